// A stream that a program writes to, up to a bound.

/** Thrown through the program, to end it. */
export class Ended {
  /** @param {Ending} ending */
  constructor(ending) {
    this.ending = ending;
  }
}

export class Sink {
  #text = "";
  #size = 0;
  #most;
  #kept;
  #flood;
  #decoder = new TextDecoder();

  /**
   * @param {number} most
   * @param {number} kept how much of its end is worth keeping, since that is where a crash or a log is
   * @param {Ending} flood
   */
  constructor(most, kept, flood) {
    this.#most = most;
    this.#kept = kept;
    this.#flood = flood;
  }

  get text() {
    return this.#text.slice(-this.#kept);
  }

  /** @param {string} text */
  append(text) {
    this.#text += text;
    if (this.#text.length > 2 * this.#kept) this.#text = this.text;
  }

  /** @param {string | Uint8Array} piece */
  write(piece) {
    this.append(typeof piece === "string" ? piece : this.#decoder.decode(piece, { stream: true }));
    this.#size += piece.length;
    if (this.#size > this.#most) throw new Ended(this.#flood);
  }
}

/** @param {RunRequest} request */
export function sinksFor({ mostOutput, mostErrors, hasFiles }) {
  const sinks = {
    output: new Sink(mostOutput, mostOutput, "output-flood"),
    errors: new Sink(mostErrors, mostOutput, "errors-flood"),
    file: new Sink(mostOutput, mostOutput, "file-flood"),
  };
  return {
    ...sinks,
    texts: () => ({ output: sinks.output.text || (hasFiles ? sinks.file.text : ""), errors: sinks.errors.text }),
  };
}
