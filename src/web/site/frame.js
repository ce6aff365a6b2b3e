// Where the visitor's code runs: workers of a frame that has no origin and may load nothing.

import { transfer, windowEndpoint, wrap } from "comlink";
import { DownloadFailed, StartFailed } from "./failures.js";

/** @typedef {import("comlink").Remote<typeof import("../sandbox/frame.js").frame>} Inner */
/** @typedef {import("comlink").Remote<Runtime & {load(files: Record<string, Blob>): void}>} Remote */

const LONGEST_SILENCE = 3000;
const LONGEST_OPENING = 15_000;
const LONGEST_START = 60_000;

/**
 * @template Result
 * @param {Promise<Result>} work
 * @param {number} milliseconds
 * @returns {Promise<Result | "late">}
 */
export async function within(work, milliseconds) {
  let timer = 0;
  try {
    return await Promise.race([
      work,
      new Promise((resolve) => (timer = window.setTimeout(resolve, milliseconds, "late"))),
    ]);
  } finally {
    clearTimeout(timer);
  }
}

export class Frame {
  #element = Object.assign(document.createElement("iframe"), { hidden: true, src: ASSETS.frame });
  /** @type {Promise<{inner: Inner}>} */
  #opened = new Promise((resolve, reject) => {
    this.#element.onload = () => {
      const inner = this.#element.contentWindow?.length ? this.#element.contentWindow.frames[0] : undefined;
      if (inner) resolve({ inner: wrap(windowEndpoint(inner)) });
      else reject(new DownloadFailed(ASSETS.frame));
    };
  });
  #lastId = 0;
  /** The browser has ended it, as it does when memory runs out, or it never opened. */
  isDead = false;

  constructor() {
    document.body.append(this.#element);
  }

  /**
   * Starts a worker with the files of its runtime.
   * @param {WorkerName} name
   * @param {Record<string, Blob>} files
   * @returns {Promise<{remote: Remote, end(): Promise<Echo | undefined>}>}
   */
  async start(name, files) {
    const [id, { port1, port2 }] = [++this.#lastId, new MessageChannel()];
    /** @type {Remote} */
    const remote = wrap(port1);
    const listening = Promise.all([files[`${name}.js`].text(), this.#opened]).then(([script, { inner }]) =>
      inner.start(id, script, transfer(port2, [port2])),
    );
    try {
      if (
        (await within(listening, LONGEST_OPENING)) === "late" ||
        (await within(remote.load(files), LONGEST_START)) === "late"
      )
        throw new Error("no answer");
    } catch (cause) {
      this.#end(id);
      if (cause instanceof DownloadFailed) throw cause;
      throw new StartFailed(cause instanceof Error ? cause.message : String(cause));
    }
    return { remote, end: () => this.#end(id) };
  }

  /**
   * Gives what the worker's last run has echoed, unless the frame is dead.
   * @param {number} id
   */
  async #end(id) {
    const ending = this.#opened.then(({ inner }) => inner.end(id)).catch(() => /** @type {const} */ ("late"));
    const echo = this.isDead ? "late" : await within(ending, LONGEST_SILENCE);
    if (echo !== "late") return echo;
    this.isDead = true;
    this.#element.remove();
  }
}
