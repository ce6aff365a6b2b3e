// Runs Python with Pyodide, through the launcher that the command uses.

// It comes first, since Pyodide looks at its surroundings as it loads.
import { boundMemory, isStackOverflow, serve } from "./worker.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import launcher from "../../submission/helpers/launch.py";
import driver from "./driver.py";

const SIGINT = 2;
/** How often, in milliseconds, a running program is held against its limits. */
const WATCH = 20;

/** @type {import("pyodide").PyodideInterface["FS"]} Kept apart, since Pyodide withholds it after a fatal error. */
let disk;
/** @type {Record<"check" | "install" | "run", (...values: unknown[]) => any>} */
let drive;
let mostMemory = Infinity;
/** @type {{HEAP8: Int8Array}} */
let interpreter;
/** @type {(() => boolean) | undefined} */
let mustStop;

/** @param {string} path */
const sizeOf = (path) => (disk.analyzePath(path).exists ? disk.stat(path).size : 0);

/**
 * @param {RunRequest} request
 * @returns {Ending | undefined}
 */
function flood({ mostOutput, mostErrors, files }) {
  if (sizeOf("/desk/stdout") > mostOutput) return "output-flood";
  if (sizeOf("/desk/stderr") > mostErrors) return "errors-flood";
  return sizeOf(`/desk/run/${files.output}`) > mostOutput ? "file-flood" : undefined;
}

/** @type {(path: string, most: number) => string} */
const textOf = (path, most) => (sizeOf(path) > 0 ? new TextDecoder().decode(disk.readFile(path).subarray(-most)) : "");

serve({
  async start() {
    // Pyodide asks on the console to be told of each overflow of the stack, which the report already names.
    // When its WebAssembly does not start, it warns and waits for ever.
    Object.assign(console, {
      error() {},
      warn: (/** @type {unknown} */ said) => Promise.reject(new Error(String(said))),
    });
    boundMemory(() => mostMemory);
    const python = await loadPyodide({
      indexURL: "runtime:/",
      createPyodideModule,
      stdout() {},
      stderr() {},
      jsglobals: {},
    });
    console.warn = () => {};
    disk = python.FS;
    interpreter = /** @type {any} */ (python)._module;
    ["/desk/run", "/build"].forEach((folder) => disk.mkdirTree(folder));
    disk.chdir("/desk/run");
    disk.writeFile("/build/launch.py", launcher);
    disk.writeFile("/build/driver.py", driver);
    const { check, install, run } = python.runPython("import sys; sys.path.insert(0, '/build'); import driver; driver");
    drive = /** @type {typeof drive} */ ({ check, install, run });
    // Python reads this as it runs. A getter stands in for shared memory, which needs special headers.
    const signal = Object.defineProperty({}, 0, { get: () => (mustStop?.() ? SIGINT : 0), set() {} });
    python.setInterruptBuffer(/** @type {Uint8Array} */ (signal));
  },

  async build(order) {
    const said = drive.check(order.files[order.main], order.main);
    return { artifact: said ? undefined : order, said };
  },

  async install(program, artifact) {
    const { files, main } = /** @type {BuildOrder} */ (artifact);
    Object.entries(files).forEach(([name, text]) => disk.writeFile(`/build/${name}`, text));
    drive.install(program, files[main], main);
  },

  async run(request) {
    const { files, input, hasFiles, mostOutput } = request;
    const [outputFile, inputFile] = [`/desk/run/${files.output}`, `/desk/run/${files.input}`];
    [outputFile, inputFile].filter((path) => disk.analyzePath(path).exists).forEach((path) => disk.unlink(path));
    disk.writeFile(`/desk/run/${files.standardInput}`, input);
    if (hasFiles) disk.writeFile(inputFile, input);
    mostMemory = request.memory;

    const started = performance.now();
    let [watched, isSpent] = [started, false];
    /** @type {Ending | undefined} */
    let ending;
    mustStop = () => {
      const now = performance.now();
      if (now < watched + WATCH) return false;
      watched = now;
      ending ??= now > started + request.milliseconds ? "time" : flood(request);
      return ending !== undefined;
    };
    try {
      const outcome = drive.run(request.program, request.controls);
      ending ??= flood(request) ?? (typeof outcome === "number" ? { exit: outcome } : outcome);
    } catch (error) {
      isSpent = true;
      ending ??= isStackOverflow(error) ? "stack-overflow" : /MemoryError/.test(String(error)) ? "memory" : "abort";
    }
    mustStop = undefined;
    const milliseconds = performance.now() - started;
    const output = textOf("/desk/stdout", mostOutput) || (hasFiles ? textOf(outputFile, mostOutput) : "");
    return {
      ending: /** @type {Ending} */ (ending),
      output,
      errors: textOf("/desk/stderr", mostOutput),
      milliseconds,
      bytes: interpreter.HEAP8.byteLength,
      isSpent,
    };
  },
});
