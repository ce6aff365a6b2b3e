// Fetches a runtime's files on first use. They are gzipped by us, since not every host would.

/** @type {Partial<Record<RuntimeName, Record<string, Blob>>>} */
const fetched = {};

export class DownloadFailed extends Error {}

/**
 * @param {RuntimeName} runtime
 * @param {AbortSignal} signal
 * @param {(done: number, all: number) => void} onProgress in bytes
 */
export async function download(runtime, signal, onProgress) {
  const files = Object.entries(RUNTIME_FILES[runtime]);
  const all = files.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  let done = 0;

  /** @param {string} path */
  async function fetchOne(path) {
    const response = await fetch(`runtimes/${path}`, { signal });
    if (!response.ok || !response.body) throw new DownloadFailed(path);
    const counter = new TransformStream({
      transform(chunk, controller) {
        onProgress((done += chunk.length), all);
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }

  try {
    fetched[runtime] ??= Object.fromEntries(
      await Promise.all(files.map(async ([name, { path }]) => [name, new Blob([await fetchOne(path)])])),
    );
  } catch (cause) {
    signal.throwIfAborted();
    throw new DownloadFailed(runtime, { cause });
  }
  return /** @type {Record<string, Blob>} */ (fetched[runtime]);
}
