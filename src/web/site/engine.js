// The Rust engine: here for what takes no time, and in workers for the rest.

import { wrap } from "comlink";
import * as engine from "#engine";
import { DownloadFailed } from "./failures.js";

export { engine };

/** @typedef {import("comlink").Remote<typeof import("./engine-worker.js").work>} Remote */

/** A search that is called off may run on this long. Most end sooner than a new worker starts. */
const GRACE = 150;

/** @type {WebAssembly.Module} */
let compiled;

export async function startEngine() {
  const response = await fetch(ASSETS.engine);
  compiled = await WebAssembly.compile(await response.arrayBuffer());
  await engine.default({ module_or_path: compiled });
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<never>}
 */
export const aborted = (signal) =>
  new Promise((_, reject) =>
    signal.aborted ? reject(signal.reason) : signal.addEventListener("abort", () => reject(signal.reason)),
  );

/**
 * A worker that does not load, or that crashes between two calls, answers nothing.
 * @param {Worker} worker
 * @returns {Promise<never>}
 */
const failureOf = (worker) =>
  new Promise((_, reject) => {
    worker.onerror = ({ message }) => reject(message ? new Error(message) : new DownloadFailed(ASSETS.worker));
  });

/** A worker that does one job after another, and is replaced if one that was called off goes on. */
export class EngineWorker {
  /** @type {{worker: Worker, remote: Remote, failed: Promise<never>} | undefined} */
  #running;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @template Result
   * @param {(remote: Remote) => Promise<Result>} job
   * @param {AbortSignal} signal
   */
  run(job, signal) {
    const done = this.#queue.then(() => this.#attempt(job, signal));
    this.#queue = done.catch(() => {});
    return Promise.race([done, aborted(signal)]);
  }

  /**
   * @template Result
   * @param {(remote: Remote) => Promise<Result>} job
   * @param {AbortSignal} signal
   */
  async #attempt(job, signal) {
    signal.throwIfAborted();
    if (!this.#running) {
      const worker = new Worker(ASSETS.worker);
      this.#running = { worker, remote: wrap(worker), failed: failureOf(worker) };
      this.#running.remote.start(compiled);
    }
    const { worker, remote, failed } = this.#running;
    const overdue = aborted(signal).catch((reason) => new Promise((_, reject) => setTimeout(reject, GRACE, reason)));
    try {
      return await Promise.race([job(remote), failed, /** @type {Promise<never>} */ (overdue)]);
    } catch (error) {
      // A string is a message for the visitor. After anything else the engine is not to be trusted.
      if (typeof error !== "string") {
        worker.terminate();
        this.#running = undefined;
      }
      throw error;
    }
  }
}

export const searcher = new EngineWorker();
