// The names that Node gives a program: npm's ports where there are any, and else our own.

import assert from "assert";
import * as buffer from "buffer";
import events from "events";
import { format, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import stream from "readable-stream";
import decoder from "string_decoder";
import util from "util";
import { fileSystems, readableOf, writableOf } from "./fs.js";
import { filledOut, lacking } from "./lacking.js";
import { readlines } from "./readline.js";
import { nextTick } from "./tick.js";

/**
 * @typedef {object} World
 * @property {RunRequest} request
 * @property {(stream: "output" | "errors" | "file", text: string) => void} write
 * @property {(task: () => void) => unknown} later runs a task before the program counts as ended
 * @property {Record<string, unknown>} timers
 * @property {(code?: number) => never} exit
 */

/** These keep nothing of a run. */
const PORTS = {
  assert: filledOut("assert", assert),
  buffer: filledOut("buffer", { ...buffer }),
  events: filledOut("events", events),
  os: filledOut("os", { EOL: "\n", platform: () => "linux", type: () => "Linux" }),
  path: filledOut("path", { ...path, resolve: (/** @type {string[]} */ ...parts) => path.resolve("/", ...parts) }),
  perf_hooks: filledOut("perf_hooks", { performance }),
  stream: filledOut("stream", stream),
  string_decoder: filledOut("string_decoder", decoder),
  util: filledOut("util", { ...util, format, inspect, TextDecoder, TextEncoder }),
  ...readlines(),
};

/** @param {World} world */
function processOf({ request, write, later, exit }) {
  const nanoseconds = () => Math.round(performance.now() * 1e6);
  /** @param {[number, number]} since */
  function hrtime([seconds, rest] = [0, 0]) {
    const passed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
  }
  const own = {
    platform: "linux",
    argv: ["node", "/main.js"],
    execArgv: [],
    env: { ONLINE_JUDGE: "1", BOJ: "1", MARBLES_CONTROLS: request.controls },
    exitCode: undefined,
    exit,
    nextTick,
    cwd: () => "/",
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    uptime: () => performance.now() / 1000,
    stdin: Object.assign(readableOf(request.input, later), { fd: 0 }),
    stdout: Object.assign(
      writableOf((text) => write("output", text)),
      { fd: 1 },
    ),
    stderr: Object.assign(
      writableOf((text) => write("errors", text)),
      { fd: 2 },
    ),
  };
  return filledOut("process", Object.assign(new events.EventEmitter(), own));
}

/** @param {World} world */
function consoleOf({ write }) {
  const [log, error] = /** @type {const} */ (["output", "errors"]).map(
    (stream) =>
      (/** @type {unknown[]} */ ...values) =>
        write(stream, `${format(...values)}\n`),
  );
  /** @type {[Map<unknown, number>, Map<unknown, number>]} */
  const [counts, starts] = [new Map(), new Map()];
  const timeLog = (label = "default") =>
    starts.has(label) && log(`${label}: ${(performance.now() - Number(starts.get(label))).toFixed(3)}ms`);
  return filledOut("console", {
    ...{ log, info: log, debug: log, error, warn: error, trace: error, timeLog, timeEnd: timeLog },
    dir: (/** @type {unknown} */ value) => log(inspect(value)),
    // No judge takes a table for an answer, however it is drawn.
    table: (/** @type {unknown} */ value) => log(value),
    count: (label = "default") => log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void starts.set(label, performance.now()),
    assert: (/** @type {unknown} */ holds) => void (holds || error("Assertion failed")),
    clear() {},
  });
}

/** @param {World} world */
export function nodeGlobals(world) {
  const [process, console, module] = [processOf(world), consoleOf(world), { exports: {} }];
  /** @type {Record<string, object>} */
  const libraries = {
    ...PORTS,
    ...fileSystems(world),
    process,
    console,
    timers: filledOut("timers", { ...world.timers }),
    module: filledOut("module", { createRequire: () => require }),
    url: filledOut("url", { URL, fileURLToPath: (/** @type {unknown} */ url) => new URL(String(url)).pathname }),
  };
  /** @param {string} asked */
  function require(asked) {
    const name = asked.replace(/^node:/, "");
    if (Object.hasOwn(libraries, name)) return libraries[name];
    if (NODE_LIBRARIES.includes(name)) return lacking(name);
    throw Object.assign(new Error(`Cannot find module '${asked}'`), { code: "MODULE_NOT_FOUND" });
  }
  return {
    everywhere: { ...world.timers, process, console, global: globalThis, Buffer: buffer.Buffer },
    inAScript: {
      require: Object.assign(require, { main: module }),
      module,
      exports: module.exports,
      __dirname: "/",
      __filename: "/main.js",
    },
  };
}
