// A stream that a program writes to, up to a bound.

/** Thrown through the program, to end it. */
export class Ended {
  /** @param {Ending} ending */
  constructor(ending) {
    this.ending = ending;
  }
}

/** A message for each write would slow a flood down, so after so many, text is echoed only in pieces of that size. */
const [PROMPT_WRITES, PIECE] = [20_000, 1 << 12];

/** A program may take the name for its own. */
const post = globalThis.postMessage?.bind(globalThis);

export class Sink {
  #text = "";
  #size = 0;
  #most;
  #kept;
  #flood;
  #decoder = new TextDecoder();
  #echo;
  #writes = 0;
  #unechoed = "";

  /**
   * @param {number} most
   * @param {number} kept how much of its end is worth keeping, since that is where a crash or a log is
   * @param {Ending} flood
   * @param {(text: string) => void} [echo]
   */
  constructor(most, kept, flood, echo) {
    this.#echo = echo;
    this.#most = most;
    this.#kept = kept;
    this.#flood = flood;
  }

  get text() {
    return this.#text.slice(-this.#kept);
  }

  /** Whether the next write is echoed at once, so that a writer should not hold it back. */
  get isPrompt() {
    return this.#echo !== undefined && this.#writes < PROMPT_WRITES;
  }

  /** @param {string} text */
  append(text) {
    this.#text += text;
    if (this.#text.length > 2 * this.#kept) this.#text = this.text;
  }

  /** @param {string | Uint8Array} piece */
  write(piece) {
    const text = typeof piece === "string" ? piece : this.#decoder.decode(piece, { stream: true });
    this.append(text);
    if (this.#echo) this.#unechoed += text;
    if (this.isPrompt || this.#unechoed.length >= PIECE) {
      this.#echo?.(this.#unechoed);
      this.#unechoed = "";
    }
    this.#writes++;
    this.#size += piece.length;
    if (this.#size > this.#most) throw new Ended(this.#flood);
  }
}

/** @param {RunRequest} request */
export function sinksFor({ mostOutput, mostErrors, hasFiles, isEchoed }) {
  if (isEchoed) post("new run");
  /** @param {StreamName} stream */
  const echo = (stream) => (isEchoed ? (/** @type {string} */ text) => post({ stream, text }) : undefined);
  const sinks = {
    output: new Sink(mostOutput, mostOutput, "output-flood", echo("output")),
    errors: new Sink(mostErrors, mostOutput, "errors-flood", echo("errors")),
    file: new Sink(mostOutput, mostOutput, "file-flood", echo("file")),
  };
  return {
    ...sinks,
    texts: () => ({ output: sinks.output.text || (hasFiles ? sinks.file.text : ""), errors: sinks.errors.text }),
  };
}
