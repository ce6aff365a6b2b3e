// Node's `readline`, for streams that are no terminal. npm has no port of it.

import { EventEmitter } from "events";
import { filledOut } from "./lacking.js";

class Interface extends EventEmitter {
  closed = false;
  #prompt = "> ";
  #rest = "";
  /** @type {((line: string) => void) | undefined} */
  #answer;

  /** @type {(chunk: unknown) => void} */
  #onData = (chunk) => {
    const lines = (this.#rest + chunk).split(/\r?\n/);
    this.#rest = lines.pop() ?? "";
    // As in Node, the lines of a chunk still come after `close`.
    lines.forEach((line) => this.#take(line));
  };

  #onEnd = () => {
    if (this.#rest) this.emit("line", this.#rest);
    this.close();
  };

  /** @param {{input: any, output?: any, prompt?: string}} options */
  constructor({ input, output, prompt }) {
    super();
    Object.assign(this, { input, output, terminal: false });
    this.input = input.on("data", this.#onData).on("end", this.#onEnd).resume();
    this.output = output;
    this.#prompt = prompt ?? this.#prompt;
  }

  /** @param {string} line */
  #take(line) {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.input.off("data", this.#onData).off("end", this.#onEnd).pause();
    this.emit("close");
  }

  /** @type {(query: string, ...rest: any[]) => unknown} */
  question(query, ...rest) {
    if (this.closed) throw new Error("readline was closed");
    this.output?.write(query);
    this.#answer ??= rest.at(-1);
    return undefined;
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  prompt() {
    this.output?.write(this.#prompt);
  }

  /** @param {string} text */
  write(text) {
    this.#onData(text);
  }

  pause = () => (this.input.pause(), this);
  resume = () => (this.input.resume(), this);

  [Symbol.asyncIterator]() {
    /** @type {string[]} */
    const lines = [];
    let wake = () => {};
    this.on("line", (line) => (lines.push(line), wake())).on("close", () => wake());
    const isOpen = () => !this.closed;
    return (async function* () {
      while (lines.length > 0 || isOpen()) {
        if (lines.length > 0) yield* lines.splice(0);
        else await new Promise((resolve) => (wake = () => resolve(undefined)));
      }
    })();
  }
}

class InterfaceOfPromises extends Interface {
  /** @param {string} query */
  question(query) {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

/** @type {(name: string, Kind: typeof Interface) => object} */
const library = (name, Kind) =>
  filledOut(name, {
    Interface: Kind,
    /** @type {(first: any, output?: unknown) => Interface} */
    createInterface: (first, output) => new Kind(first.input ? first : { input: first, output }),
  });

export function readlines() {
  const promises = library("readline/promises", InterfaceOfPromises);
  return { readline: Object.assign(library("readline", Interface), { promises }), "readline/promises": promises };
}
