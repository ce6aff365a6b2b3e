// Starts a learner's program: launch.cjs once|serve FILE.
//
// Whatever file the program opens, it reads the board and writes into its own folder. `serve` runs it
// in a new context for each request, as `station.rs` describes.

"use strict";

const fs = require("node:fs");
const modules = require("node:module");
const path = require("node:path");
const { Readable, Writable } = require("node:stream");
const vm = require("node:vm");
const threads = require("node:worker_threads");

const STACK_MB = 64;
const [mode, main] = process.argv.slice(2);
const folder = process.cwd();
const real = { ...fs };
/** The descriptors that stand for the program's standard streams. */
let standard = [0, 1, 2];

// A crash text lists the learner's own calls, not Node's or ours.
Error.prepareStackTrace = (error, calls) =>
  [error, ...calls.filter((call) => call.getFileName()?.endsWith(path.basename(main)))].join("\n    at ");

/**
 * @param {unknown} file A path or a descriptor.
 * @param {boolean} isWritten
 */
function redirected(file, isWritten) {
  if (typeof file === "number") return standard[file] ?? file;
  const name = String(file).replaceAll("\\", "/");
  if (/\.[cm]?js$|package\.json$/.test(name) && !isWritten) return file;
  if (name.endsWith("dev/stdout")) return standard[1];
  const own = isWritten
    ? "output.txt"
    : /(dev\/|^)stdin(\.txt)?$|\/run\/stdin\.txt$/.test(name)
      ? "stdin.txt"
      : "input.txt";
  return path.join(folder, own);
}

/** The functions of `fs` that the program gets in place of the real ones. */
function redirectedFs() {
  /** @type {(module: any, names: string[], isWritten: (mode: unknown) => boolean) => object} */
  const wrapped = (module, names, isWritten) =>
    Object.fromEntries(
      names.map((name) => {
        const original = module[name];
        /** @type {(file: unknown, ...rest: unknown[]) => unknown} */
        const call = (file, ...rest) => original(redirected(file, isWritten(rest[0])), ...rest);
        return [name, call];
      }),
    );
  const writers = ["writeFileSync", "writeFile", "appendFileSync", "createWriteStream", "writeSync"];
  return {
    ...wrapped(real, ["readFileSync", "readFile", "createReadStream", "readSync"], () => false),
    ...wrapped(real, writers, () => true),
    ...wrapped(real, ["openSync"], (flags) => /^[wa]/.test(String(flags))),
    promises: { ...real.promises, ...wrapped(real.promises, ["readFile"], () => false) },
  };
}

function runOnce() {
  const { promises, ...functions } = redirectedFs();
  // Node's own streams go through these two, with descriptors that are right already.
  Object.assign(fs, functions, { writeSync: real.writeSync, readSync: real.readSync });
  Object.assign(fs.promises, { readFile: promises.readFile });
  modules.syncBuiltinESMExports();
  if (!threads.isMainThread) {
    const streams = standardStreams(() => true);
    Object.defineProperty(process, "stdin", { value: streams.stdin });
    // A thread's own streams go through the main thread, and so wait for the program to yield.
    process.stdout.write = streams.stdout.write.bind(streams.stdout);
    process.stderr.write = streams.stderr.write.bind(streams.stderr);
  }
  // Programs choose between a file and standard input by this, and online judges run Linux.
  Object.defineProperty(process, "platform", { value: "linux" });
  process.argv = [process.argv[0], main];
  // Node would quote the line that threw, even where that is one of its own or of ours.
  process.on("uncaughtException", (/** @type {any} */ error) => {
    if (process.listenerCount("uncaughtException") > 1) return;
    real.writeSync(2, `${error?.stack ?? error}\n`);
    process.exit(1);
  });
  modules.runMain(main);
}

/** @param {() => boolean} isOpen Whether what is written still counts. */
function standardStreams(isOpen) {
  /** @param {number} descriptor */
  const writing = (descriptor) =>
    new Writable({
      write(chunk, _encoding, done) {
        if (isOpen()) real.writeSync(standard[descriptor], chunk);
        done();
      },
    });
  const stdin = new Readable({
    read() {
      this.push(real.readFileSync(standard[0]));
      this.push(null);
    },
  });
  return {
    stdin: Object.assign(stdin, { fd: 0 }),
    stdout: Object.assign(writing(1), { fd: 1 }),
    stderr: Object.assign(writing(2), { fd: 2 }),
  };
}

function serve() {
  const source = real.readFileSync(main, "utf8").replace(/^#!/, "//");
  const isModule = main.endsWith(".mjs");
  const script = new vm.Script(isModule ? "" : `(function (require, module, exports) {${source}\n})`, {
    filename: main,
  });
  const files = { ...real, ...redirectedFs() };
  const EXIT = Symbol("exit");
  /** @type {{ code: number, isOver: boolean, process: NodeJS.Process } | undefined} */
  let current;

  /** @param {string} controls */
  function start(controls) {
    const paths = ["stdin.txt", "../stdout", "../stderr"];
    standard = paths.map((name, number) => real.openSync(path.join(folder, name), number ? "w" : "r"));
    const { argv, cwd, hrtime, memoryUsage, nextTick } = process;
    /** @type {NodeJS.ProcessEnv} */
    const env = { ...process.env, MARBLES_CONTROLS: controls };
    const own = Object.assign(new (require("node:events"))(), { argv, cwd, env, hrtime, memoryUsage, nextTick });
    const run = { code: 0, isOver: false, process: /** @type {NodeJS.Process} */ (own) };
    const streams = standardStreams(() => !run.isOver);
    /** @param {number | undefined} code */
    const exit = (code) => {
      if (!run.isOver) end(code ?? 0);
      throw EXIT;
    };
    Object.assign(own, streams, { platform: "linux", exit });
    current = run;

    const module = { exports: {} };
    /** @type {Record<string, unknown>} */
    const standIns = { fs: files, "fs/promises": files.promises, process: own };
    /** @param {string} name */
    const load = (name) => standIns[name.replace(/^node:/, "")] ?? require(name);
    const context = vm.createContext({
      ...{ Buffer, TextDecoder, performance, queueMicrotask, setImmediate, setTimeout, structuredClone },
      ...{ process: own, __dirname: path.dirname(main), __filename: main },
      console: new console.Console(streams.stdout, streams.stderr),
    });
    context.global = vm.runInContext("globalThis", context);
    if (isModule) runModule(context, load).catch(crash);
    else script.runInContext(context)(Object.assign(load, { main: module }), module, module.exports);
  }

  /**
   * @param {vm.Context} context
   * @param {(name: string) => any} load
   */
  async function runModule(context, load) {
    /** @param {string} name */
    function library(name) {
      const loaded = name.endsWith("module") ? { createRequire: () => load } : load(name);
      const names = Object.keys(loaded);
      const made = new vm.SyntheticModule(
        ["default", ...names],
        () => {
          made.setExport("default", loaded);
          for (const each of names) made.setExport(each, loaded[each]);
        },
        { context },
      );
      return made;
    }
    const program = new vm.SourceTextModule(source, { context, identifier: main });
    await program.link(library);
    await program.evaluate();
  }

  /** @param {any} error */
  function crash(error) {
    if (error === EXIT || current?.isOver) return;
    real.writeSync(standard[2], `${error?.stack ?? error}\n`);
    end(1);
  }

  /** @param {number} code */
  function end(code) {
    if (!current || current.isOver) return;
    current.process.emit("exit", code);
    Object.assign(current, { code: code & 255, isOver: true });
  }

  process.on("uncaughtException", crash);
  // The event loop runs dry just when the program would have ended.
  process.on("beforeExit", () => {
    if (current) {
      end(Number(current.process.exitCode ?? 0));
      standard.forEach((descriptor) => real.closeSync(descriptor));
    }
    real.writeSync(1, current ? `exit ${current.code} 0\n` : "ready\n");
    const request = Buffer.alloc(4096);
    const length = real.readSync(0, request);
    if (length > 0) setImmediate(start, request.toString("utf8", 0, length).trim());
  });
}

// Only on Linux can the main thread be given so large a stack.
if (threads.isMainThread && process.platform !== "linux") {
  const options = { argv: [mode, main], resourceLimits: { stackSizeMb: STACK_MB }, stdout: true, stderr: true };
  const worker = new threads.Worker(__filename, options);
  worker.on("error", (/** @type {any} */ error) => real.writeSync(2, `${error?.stack ?? error}\n`));
  worker.on("exit", (code) => (process.exitCode = code));
} else if (mode === "serve") {
  serve();
} else {
  runOnce();
}
