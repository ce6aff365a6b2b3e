// Runs JavaScript with the browser's own engine.

import { nodeGlobals } from "./node/globals.js";
import { used } from "./node/lacking.js";
import { asFunction } from "./node/script.js";
import { Timers } from "./node/timers.js";
import { Ended, sinksFor } from "./sink.js";
import { isOutOfMemory, isStackOverflow, serve } from "./worker.js";

const LARGE_ARRAY = 1 << 20;
const REFERENCE = 8;
const evaluate = eval;

/** @type {Map<number, (globals: object) => unknown>} */
const programs = new Map();
/** @type {((error: unknown) => void) | undefined} */
let onUncaught;
let mostMemory = Infinity;
let filledBytes = 0;
const filled = new WeakSet();

addEventListener("error", (event) => (event.preventDefault(), onUncaught?.(event.error)));
addEventListener("unhandledrejection", (event) => (event.preventDefault(), onUncaught?.(event.reason)));

/** @param {any} item */
function bytesOf(item) {
  if (typeof item !== "object" || item === null) return 2 * REFERENCE + (item?.length ?? 0);
  return 8 * REFERENCE + (item.byteLength ?? REFERENCE * (item.length ?? 0));
}

// A browser tells nothing of a worker's memory, and a full heap can take the tab with it. So an
// array ends the run once its length, in items like its newest, would be past the limit.
const { push } = Array.prototype;
Array.prototype.push = function (/** @type {any[]} */ ...items) {
  const item = items[0];
  // The same item again takes only a reference.
  const bytes = item === this[this.length - 1] ? REFERENCE : bytesOf(item);
  if (this.length * bytes > mostMemory) throw new Ended("memory");
  return push.apply(this, items);
};

// So does filling large arrays with several times the limit, which no run has time for unless it keeps them.
for (const prototype of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
  const { fill } = prototype;
  prototype.fill = function (/** @type {unknown[]} */ ...values) {
    const bytes = this.byteLength ?? REFERENCE * this.length;
    if (bytes > LARGE_ARRAY && !filled.has(this)) {
      filled.add(this);
      filledBytes += bytes;
    }
    if (filledBytes > 3 * mostMemory) throw new Ended("memory");
    return fill.apply(this, values);
  };
}

/** Unlike a timer's, a message's turn comes without delay. */
const { port1, port2 } = new MessageChannel();
const nextTurn = () => new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));

/** @param {any} error */
function crashText(error) {
  const stack = error instanceof Error ? (error.stack ?? "").split("\n") : [];
  const frames = stack.filter((line) => /main\.js:\d/.test(line));
  // WebKit gives evaluated code no place in a stack, but has the line on the error itself.
  if (frames.length === 0 && error?.line && !error.sourceURL?.startsWith("blob:"))
    frames.push(`    at main.js:${error.line}`);
  return `${[String(error), ...frames.slice(0, 10)].join("\n")}\n`;
}

/**
 * @param {unknown} error
 * @returns {Ending}
 */
function endingOf(error) {
  if (error instanceof Ended) return error.ending;
  if (isStackOverflow(error)) return "stack-overflow";
  return isOutOfMemory(error) ? "memory" : { exit: 1 };
}

serve({
  async build(order) {
    try {
      asFunction(order.files[order.main]);
      return { artifact: order, said: "" };
    } catch (/** @type {any} */ error) {
      return { said: `${order.main}:${error.loc?.line}\n${String(error).replace(/ \(\d+:\d+\)$/, "")}` };
    }
  },

  async install(program, artifact) {
    const { files, main } = /** @type {BuildOrder} */ (artifact);
    programs.set(program, evaluate(`${asFunction(files[main])}\n//# sourceURL=${main}`));
  },

  async run(request) {
    const [sinks, known, timers] = [sinksFor(request), new Set(Object.keys(globalThis)), new Timers()];
    /** @type {Ending | undefined} */
    let ending;
    let isExiting = false;
    /** @param {unknown} error */
    function crash(error) {
      if (!ending && !(error instanceof Ended)) {
        sinks.errors.append(crashText(error));
        tellOfExit(1);
      }
      ending ??= endingOf(error);
    }
    /** @param {number} status */
    function tellOfExit(status) {
      if (isExiting) return;
      isExiting = true;
      try {
        everywhere.process.emit("exit", status);
      } catch (error) {
        crash(error);
      }
    }
    /** @type {(code?: number) => never} */
    function exit(code) {
      const status = code ?? everywhere.process.exitCode ?? 0;
      tellOfExit(status);
      throw new Ended((ending ??= { exit: status & 255 }));
    }
    const { everywhere, inAScript } = nodeGlobals({
      request,
      exit,
      later: timers.later,
      timers: timers.globals,
      write: (stream, text) => ending ?? sinks[stream].write(text),
    });
    Object.assign(globalThis, everywhere);
    [onUncaught, mostMemory, filledBytes, used.name] = [crash, request.memory, 0, ""];

    const started = performance.now();
    timers.later(() => programs.get(request.program)?.(inAScript));
    while (!ending) {
      try {
        if (timers.isIdle) exit();
        timers.runNext();
      } catch (error) {
        crash(error);
      }
      // Promises settle, and the browser tells of those that nobody caught.
      await nextTurn();
      if (timers.isIdle) await nextTurn();
      if (timers.skipped > request.milliseconds) ending ??= "time";
    }
    const milliseconds = performance.now() - started + timers.skipped;
    mostMemory = Infinity;
    // A variable that was never declared would live on into the next run.
    Object.keys(globalThis)
      .filter((name) => !known.has(name))
      .forEach((name) => Reflect.deleteProperty(globalThis, name));
    if (used.name) return { ending: "lacks", output: "", errors: used.name, milliseconds };
    return { ending, ...sinks.texts(), milliseconds, isSpent: ending === "memory" };
  },
});
