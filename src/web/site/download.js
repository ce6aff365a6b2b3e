// Fetches a runtime's files once, and keeps them for later visits. They are gzipped by us, since not every host would.

import { RUNTIME_CACHE } from "./caches.js";
import { DownloadFailed } from "./failures.js";

/** @typedef {{files: Promise<Record<string, Blob>>, onProgress: (done: number, all: number) => void}} Download */

/** @type {Partial<Record<RuntimeName, Download>>} */
const downloads = {};

/**
 * @param {string} path
 * @param {(bytes: number) => void} onBytes
 */
async function unpacked(path, onBytes) {
  // There is no cache over plain HTTP, nor in some private windows.
  const cache = await globalThis.caches?.open(RUNTIME_CACHE).catch(() => undefined);
  const kept = await cache?.match(path);
  const response = kept ?? (await fetch(path));
  if (!response.ok || !response.body) throw new DownloadFailed(path);
  const counter = new TransformStream({
    transform(chunk, controller) {
      if (!kept) onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const packed = await new Response(response.body.pipeThrough(counter)).blob();
  const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  // Only what unpacks is kept. With no room for it, the next visit fetches it again.
  if (!kept) await cache?.put(path, new Response(packed)).catch(() => {});
  return new Blob([bytes]);
}

/**
 * The download of a runtime, which starts with the first call. One that failed starts anew.
 * @param {RuntimeName} runtime
 * @returns {Download}
 */
export function download(runtime) {
  const files = Object.entries(RUNTIME_FILES[runtime]);
  const all = files.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  let done = 0;
  const count = (/** @type {number} */ bytes) => downloads[runtime]?.onProgress((done += bytes), all);
  return (downloads[runtime] ??= {
    onProgress() {},
    files: Promise.all(files.map(async ([name, { path }]) => [name, await unpacked(`runtimes/${path}`, count)])).then(
      Object.fromEntries,
      (cause) => {
        delete downloads[runtime];
        throw new DownloadFailed(runtime, { cause });
      },
    ),
  });
}
