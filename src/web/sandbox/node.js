// Stand-ins for the parts of Node that solutions use.

/** Thrown at a program that wants a part of Node that is not here. */
export class Lacking extends Error {}

const NODE_LIBRARIES =
  /^(assert|buffer|child_process|cluster|crypto|dns|https?|module|net|perf_hooks|stream|string_decoder|timers|tty|url|v8|vm|worker_threads|zlib)(\/|$)/;

/** @typedef {(...values: any[]) => unknown} Listener */

class Emitter {
  /** @type {Record<string, Listener[]>} */
  #listeners = {};

  /** @type {(event: string, listener: Listener) => this} */
  on(event, listener) {
    (this.#listeners[event] ??= []).push(listener);
    return this;
  }

  addListener = this.on;

  /** @type {(event: string, listener: Listener) => this} */
  off(event, listener) {
    this.#listeners[event] = (this.#listeners[event] ?? []).filter((known) => known !== listener);
    return this;
  }

  /** @type {(event: string, listener: Listener) => this} */
  once(event, listener) {
    /** @type {Listener} */
    const first = (...values) => (this.off(event, first), listener(...values));
    return this.on(event, first);
  }

  /** @type {(event: string, ...values: unknown[]) => void} */
  emit(event, ...values) {
    [...(this.#listeners[event] ?? [])].forEach((listener) => listener(...values));
  }
}

/** @param {string} text */
const bufferOf = (text) => Object.assign(new TextEncoder().encode(text), { toString: () => text });

/**
 * @param {unknown} value
 * @returns {string} near enough to what Node prints for a learner to know it
 */
function shown(value, depth = 0) {
  if (typeof value === "string") return depth === 0 ? value : `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null || value instanceof Error)
    return Object.is(value, -0) ? "-0" : String(value);
  if (depth > 2) return Array.isArray(value) ? "[Array]" : "[Object]";
  if (Array.isArray(value))
    return value.length > 0 ? `[ ${value.map((item) => shown(item, depth + 1)).join(", ")} ]` : "[]";
  return `{ ${Object.entries(value)
    .map(([name, item]) => `${name}: ${shown(item, depth + 1)}`)
    .join(", ")} }`;
}

/** @param {unknown[]} values */
function format(...values) {
  const [first, ...rest] = values;
  const filled =
    typeof first === "string"
      ? first.replace(/%[sdi]/g, (mark) => (rest.length > 0 ? shown(rest.shift()) : mark))
      : first;
  return values.length > 0 ? [filled, ...rest].map((value) => shown(value)).join(" ") : "";
}

/**
 * A library whose other functions say that they are ours to lack, not the learner's to misspell.
 * @template {object} Library
 * @param {string} name
 * @param {Library} library
 * @param {string} others
 */
function partly(name, library, others) {
  /** @param {string} member */
  const lacking = (member) => () => {
    throw new Lacking(`${name}.${member}`);
  };
  return Object.assign(library, Object.fromEntries(others.split(" ").map((member) => [member, lacking(member)])));
}

/** What `readline.createInterface` gives. */
class Lines extends Emitter {
  #rest;
  #isClosed = false;

  /**
   * @param {string} text
   * @param {World["later"]} later
   */
  constructor(text, later) {
    super();
    this.#rest = text.replace(/\n$/, "").split("\n");
    later(() => {
      while (this.#rest.length > 0) this.emit("line", this.#rest.shift());
      later(() => this.close());
    });
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  /** @type {(query: string, answer?: Listener) => Promise<unknown> | undefined} */
  question(_query, answer) {
    if (!answer) return new Promise((resolve) => this.once("line", resolve));
    this.once("line", answer);
  }

  async *[Symbol.asyncIterator]() {
    yield* this.#rest.splice(0);
  }

  setPrompt() {}
  prompt() {}
  pause() {}
  resume() {}
}

/**
 * @typedef {object} World
 * @property {RunRequest} request
 * @property {(stream: "output" | "errors" | "file", text: string) => void} write
 * @property {(task: () => void) => void} later runs a task before the program counts as ended
 * @property {(code?: number) => never} exit
 */

/** @param {World} world */
function fileSystem({ request, write, later }) {
  let offset = 0;
  /** @type {(path: unknown, encoding?: unknown) => string | Uint8Array} */
  function readFileSync(path, encoding) {
    const isStandard = path === 0 || /(dev\/|^)stdin(\.txt)?$/.test(String(path));
    if (!isStandard && !request.hasFiles) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    return encoding ? request.input : bufferOf(request.input);
  }
  /** @type {(path: unknown, text: unknown) => void} */
  const writeFileSync = (path, text) =>
    write(path === 1 || path === "/dev/stdout" ? "output" : path === 2 ? "errors" : "file", String(text));
  const library = {
    readFileSync,
    writeFileSync,
    writeSync: writeFileSync,
    appendFileSync: writeFileSync,
    existsSync: () => request.hasFiles,
    /** @type {(path: unknown, ...rest: any[]) => void} */
    readFile: (path, ...rest) => later(() => rest.at(-1)(null, readFileSync(path, rest.length > 1))),
    createReadStream: (/** @type {unknown} */ path) => (readFileSync(path), inputStream(request.input, later)),
    /** @type {(descriptor: number, into: Uint8Array, start?: number, most?: number) => number} */
    readSync(_descriptor, into, start = 0, most = into.length - start) {
      const bytes = bufferOf(request.input).subarray(offset, offset + most);
      into.set(bytes, start);
      offset += bytes.length;
      return bytes.length;
    },
    promises: {
      readFile: async (/** @type {unknown} */ path, /** @type {unknown} */ encoding) => readFileSync(path, encoding),
    },
  };
  return partly("fs", library, "open openSync read statSync fstatSync createWriteStream writeFile");
}

/** @type {(text: string, later: World["later"]) => Emitter} */
function inputStream(text, later) {
  let [isText, isRead] = [false, false];
  const chunk = () => (isText ? text : bufferOf(text));
  const stream = Object.assign(new Emitter(), {
    fd: 0,
    setEncoding: () => ((isText = true), stream),
    resume: () => stream,
    pause: () => stream,
    read: () => (isRead ? null : ((isRead = true), chunk())),
    async *[Symbol.asyncIterator]() {
      yield chunk();
    },
  });
  later(() =>
    ["readable", "data", "end", "close"].forEach((event) => stream.emit(event, ...(event === "data" ? [chunk()] : []))),
  );
  return stream;
}

/**
 * The names that Node gives a program.
 * @param {World} world
 */
export function nodeGlobals(world) {
  const { request, write, later, exit } = world;
  /** @type {(stream: "output" | "errors", fd: number) => object} */
  const writable = (stream, fd) => ({
    fd,
    write: (/** @type {unknown} */ text) => (write(stream, String(text)), true),
  });
  const process = partly(
    "process",
    Object.assign(new Emitter(), {
      platform: "linux",
      argv: ["node", "main.js"],
      env: { ONLINE_JUDGE: "1", BOJ: "1", MARBLES_CONTROLS: request.controls },
      exitCode: 0,
      exit,
      cwd: () => "/",
      stdin: inputStream(request.input, later),
      stdout: writable("output", 1),
      stderr: writable("errors", 2),
      nextTick: (/** @type {Listener} */ task, /** @type {unknown[]} */ ...values) =>
        queueMicrotask(() => task(...values)),
    }),
    "hrtime memoryUsage",
  );
  const [log, error] = /** @type {const} */ (["output", "errors"]).map(
    (stream) =>
      (/** @type {unknown[]} */ ...values) =>
        write(stream, `${format(...values)}\n`),
  );
  const console = {
    log,
    info: log,
    debug: log,
    dir: log,
    table: log,
    error,
    warn: error,
    time() {},
    timeEnd: log,
    assert() {},
  };

  const [fs, readline] = [fileSystem(world), { createInterface: () => new Lines(request.input, later) }];
  const join = (/** @type {string[]} */ ...parts) => parts.join("/");
  const once = (/** @type {Emitter} */ emitter, /** @type {string} */ event) =>
    new Promise((resolve) => emitter.once(event, (...values) => resolve(values)));
  /** @type {Record<string, object>} */
  const libraries = {
    fs,
    "fs/promises": fs.promises,
    readline,
    "readline/promises": readline,
    process,
    console,
    os: { EOL: "\n" },
    path: partly("path", { join, resolve: join }, "dirname basename"),
    util: partly("util", { format, inspect: shown }, "promisify isDeepStrictEqual"),
    events: Object.assign(class extends Emitter {}, { once }),
  };
  const module = { exports: {} };
  /** @param {string} asked */
  function require(asked) {
    const name = asked.replace(/^node:/, "");
    if (Object.hasOwn(libraries, name)) return libraries[name];
    // Editors add imports that nothing uses, so only a use counts.
    const lacking = () => {
      throw new Lacking(name);
    };
    if (NODE_LIBRARIES.test(name)) return new Proxy(lacking, { get: () => lacking });
    throw new Error(`Cannot find module '${asked}'`);
  }
  const soon = (/** @type {Listener} */ task) => later(task);
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process,
    console,
    global: globalThis,
    __dirname: "/",
    __filename: "/main.js",
    setTimeout: soon,
    setImmediate: soon,
    Buffer: partly(
      "Buffer",
      { from: bufferOf, concat: (/** @type {unknown[]} */ parts) => bufferOf(parts.join("")) },
      "alloc allocUnsafe",
    ),
  };
}
