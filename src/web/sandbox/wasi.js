// Runs compiled C and C++, each board in a new instance.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { Ended, sinksFor } from "./sink.js";
import { isOutOfMemory, isStackOverflow, serve } from "./worker.js";

/** @type {Map<number, WebAssembly.Module>} */
const programs = new Map();

/** A file whose bytes go to a stream, so that it has the same bound. */
class StreamedFile extends File {
  /** @param {(bytes: Uint8Array) => void} write */
  constructor(write) {
    super([]);
    this.write = write;
  }

  /** @type {File["path_open"]} */
  path_open() {
    return { ret: 0, fd_obj: /** @type {any} */ (new ConsoleStdout(this.write)) };
  }
}

/**
 * @param {unknown} trap
 * @param {boolean} isMemoryFull
 * @returns {Ending}
 */
function endingOf(trap, isMemoryFull) {
  if (trap instanceof Ended) return trap.ending;
  if (isStackOverflow(trap)) return "stack-overflow";
  if (isMemoryFull || isOutOfMemory(trap)) return "memory";
  if (/unreachable/i.test(String(trap))) return "abort";
  return /by zero|overflow|unrepresentable|trunc/i.test(String(trap)) ? "arithmetic" : "bad-access";
}

serve({
  async install(program, artifact) {
    programs.set(program, await WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (artifact)));
  },

  async run(request) {
    const [sinks, { files }] = [sinksFor(request), request];
    const board = () => new File(new TextEncoder().encode(request.input));
    const folder = new Map([
      [files.standardInput, board()],
      [files.output, new StreamedFile((bytes) => sinks.file.write(bytes))],
    ]);
    if (request.hasFiles) folder.set(files.input, board());
    const streams = [sinks.output, sinks.errors].map((sink) => new ConsoleStdout((bytes) => sink.write(bytes)));
    const descriptors = [new OpenFile(board()), ...streams, new PreopenDirectory(".", folder)];
    const wasi = new WASI(["main"], [`MARBLES_CONTROLS=${request.controls}`], descriptors, { debug: false });
    const module = /** @type {WebAssembly.Module} */ (programs.get(request.program));
    const instance = /** @type {any} */ (
      await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi.wasiImport })
    );

    const started = performance.now();
    /** @type {Ending} */
    let ending;
    try {
      ending = { exit: wasi.start(instance) & 255 };
    } catch (trap) {
      // A container that doubles fails with half the memory still free.
      const isMemoryFull =
        instance.exports.memory.buffer.byteLength > request.memory / 2 || /bad_alloc/.test(sinks.errors.text);
      ending = endingOf(trap, isMemoryFull);
      // An instrumented copy's record says where it had come to.
      instance.exports.marbles_flush?.();
    }
    const bytes = instance.exports.memory.buffer.byteLength;
    return { ending, ...sinks.texts(), milliseconds: performance.now() - started, bytes };
  },
});
