// What every runtime's worker needs: the page's port, its files, and a bound on memory.

import { expose } from "comlink";

const WASM_PAGE = 1 << 16;

/** @type {Record<string, Blob>} */
let held = {};

// The runtimes fetch their own files. There is no network here, so the page hands those over first.
globalThis.fetch = async (/** @type {unknown} */ resource) => {
  const name = String(resource).split("/").at(-1) ?? "";
  if (!Object.hasOwn(held, name)) throw new TypeError("There is no network here");
  return new Response(held[name], {
    headers: { "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "text/plain" },
  });
};
// Pyodide takes a worker that has this for one that it cannot run in.
Object.assign(globalThis, { importScripts: undefined });

/** @param {Partial<Runtime>} runtime */
export function serve(runtime) {
  /** @param {Record<string, Blob>} files */
  const load = (files) =>
    new Promise((resolve, reject) => {
      held = files;
      // A runtime that fails deep in its start leaves its own promise unsettled.
      addEventListener("unhandledrejection", ({ reason }) => reject(reason), { once: true });
      Promise.resolve(runtime.start?.()).then(resolve, reject);
    });
  addEventListener("message", ({ data }) => expose({ ...runtime, load }, data), { once: true });
  postMessage("listening");
}

/** @param {() => number} mostBytes */
export function boundMemory(mostBytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > mostBytes()) throw new RangeError("The memory limit is reached");
    return grow.call(this, pages);
  };
}

/** @param {unknown} error */
export const isOutOfMemory = (error) => /out of memory|allocation (failed|size overflow)/i.test(String(error));

/** @param {unknown} error */
export const isStackOverflow = (error) =>
  /Maximum call stack|too much recursion|call stack exhausted/i.test(String(error));
