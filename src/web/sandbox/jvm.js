// Runs compiled Java, each board in a new instance, and so with fresh static fields.

import { defaults } from "teavm-loader";
import { Ended, Sink, sinksFor } from "./sink.js";
import { isStackOverflow, serve } from "./worker.js";

const PIECE = 1 << 12;

/** @type {Map<number, {module: WebAssembly.Module, fileName: string}>} */
const programs = new Map();
/** @type {WebAssembly.Memory | undefined} Objects are not in it, and each instance sets it up anew. */
let memory;

/** Gathers the bytes that come one by one. */
class Stream {
  #bytes = new Uint8Array(PIECE);
  #count = 0;

  /** @param {Sink} sink */
  constructor(sink) {
    this.sink = sink;
  }

  /** @param {number} byte */
  write(byte) {
    this.#bytes[this.#count++] = byte;
    if (this.#count === PIECE || this.sink.isPrompt) this.flush();
  }

  flush() {
    const count = this.#count;
    this.#count = 0;
    this.sink.write(this.#bytes.subarray(0, count));
  }
}

/**
 * What java/runtime/marbles/runtime/Host.java imports.
 * @param {RunRequest} request
 * @param {Stream[]} streams
 * @param {string} fileName
 */
function hostFor({ input, controls, files, hasFiles }, streams, fileName) {
  const texts = [input, controls, `/${files.standardInput}/${hasFiles ? `${files.input}/` : ""}`];
  /** @param {Ending} ending */
  const end = (ending) => {
    throw new Ended(ending);
  };
  return {
    charAt: (/** @type {number} */ text, /** @type {number} */ index) => texts[text].codePointAt(index) ?? -1,
    write: (/** @type {number} */ stream, /** @type {number} */ byte) => streams[stream].write(byte),
    exit: (/** @type {number} */ code) => end({ exit: code & 255 }),
    lack(/** @type {number} */ line) {
      streams.forEach((stream) => stream.flush());
      streams[1].sink.append(`\n${fileName}:${line}: ${streams[3].sink.text}\n`);
      end("lacks");
    },
    crash(/** @type {number} */ line) {
      streams[1].flush();
      streams[1].sink.append(`\tat ${fileName}:${line}\n`);
      end({ exit: 1 });
    },
  };
}

serve({
  async install(program, artifact) {
    const { bytes, fileName } = /** @type {JavaArtifact} */ (artifact);
    programs.set(program, { module: await WebAssembly.compile(bytes), fileName });
  },

  async run(request) {
    const { module, fileName } = /** @type {NonNullable<ReturnType<typeof programs.get>>} */ (
      programs.get(request.program)
    );
    const sinks = sinksFor(request);
    const lacked = new Sink(PIECE, PIECE, "lacks");
    const streams = [sinks.output, sinks.errors, sinks.file, lacked].map((sink) => new Stream(sink));
    /** @type {any} */
    const imports = { host: hostFor(request, streams, fileName) };
    const loader = defaults(imports, {}, { memory: { external: memory } }, module, false);
    memory = imports.teavm.memory;
    // The program's line is kept as it runs, which is far cheaper than a trace for each exception.
    imports.teavm.takeStackTrace = () => ({ getStack: () => [] });
    imports.teavmConsole.putcharStderr = imports.teavmConsole.putcharStdout = (/** @type {number} */ letter) =>
      streams[1].write(letter);
    const instance = await WebAssembly.instantiate(module, imports);
    loader.supplyExports(instance.exports);

    const main = () => /** @type {WebAssembly.Global} */ (instance.exports.main).value([]);
    const started = performance.now();
    /** @type {Ending} */
    let ending = { exit: 0 };
    try {
      try {
        main();
      } catch (trap) {
        if (trap instanceof Ended || isStackOverflow(trap)) throw trap;
        // The second call only reports the line.
        lacked.append(String(trap));
        main();
      } finally {
        streams.forEach((stream) => stream.flush());
      }
    } catch (end) {
      ending = end instanceof Ended ? end.ending : isStackOverflow(end) ? "stack-overflow" : "lacks";
      if (ending === "stack-overflow") sinks.errors.append('Exception in thread "main" java.lang.StackOverflowError\n');
      else if (!(end instanceof Ended)) sinks.errors.append(`\n${end}\n`);
    }
    return { ending, ...sinks.texts(), milliseconds: performance.now() - started };
  },
});
