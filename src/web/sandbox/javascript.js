// Runs JavaScript with the browser's own engine.

import { Lacking, nodeGlobals } from "./node.js";
import { Ended, sinksFor } from "./sink.js";
import { isStackOverflow, serve } from "./worker.js";

const NAMES =
  "require, module, exports, process, console, global, __dirname, __filename, setTimeout, setImmediate, Buffer";
const LARGE_ARRAY = 1 << 20;
const REFERENCE = 8;
const evaluate = eval;

/** @type {Map<number, (globals: object) => unknown>} */
const programs = new Map();
/** @type {((error: unknown, line?: number) => void) | undefined} */
let onUncaught;
let mostMemory = Infinity;
let filledBytes = 0;
const filled = new WeakSet();

addEventListener("error", (event) => (event.preventDefault(), onUncaught?.(event.error, event.lineno)));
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

/**
 * The program as a function, on its own lines. A module's imports become calls of `require`.
 * @param {BuildOrder} order
 */
function asFunction({ files, main }) {
  const script = files[main].replace(/^#!/, "//");
  const text = script.replace(
    /^[ \t]*import\s+(?:\*\s*as\s+)?(\w+|\{[^}]*\})\s+from\s*(["'][^"']+["'])/gm,
    (_, names, library) => {
      return `const ${names.replaceAll(" as ", ": ")} = require(${library})`;
    },
  );
  const kind = text !== script || /^(\S.*\s)?await\s/m.test(text) ? "async function" : "function";
  return `({${NAMES}}) => (${kind} () {${text}\n}).call(exports)\n//# sourceURL=${main}`;
}

/** @param {unknown} error */
function crashText(error) {
  const frames =
    error instanceof Error ? (error.stack ?? "").split("\n").filter((line) => /main\.js:\d/.test(line)) : [];
  return `${[String(error), ...frames.slice(0, 10)].join("\n")}\n`;
}

/**
 * @param {unknown} error
 * @returns {Ending}
 */
function endingOf(error) {
  if (error instanceof Ended) return error.ending;
  if (error instanceof Lacking) return "lacks";
  if (isStackOverflow(error)) return "stack-overflow";
  return /out of memory|allocation failed/.test(String(error)) ? "memory" : { exit: 1 };
}

serve({
  // Only an error that nobody catches comes with its line.
  build: (order) =>
    new Promise((resolve) => {
      onUncaught = (error, line) => resolve({ said: `${order.main}:${line}\n${error}` });
      setTimeout(() => {
        evaluate(asFunction(order));
        resolve({ artifact: order, said: "" });
      });
    }),

  async install(program, artifact) {
    programs.set(program, evaluate(asFunction(/** @type {BuildOrder} */ (artifact))));
  },

  async run(request) {
    const [sinks, known] = [sinksFor(request), new Set(Object.keys(globalThis))];
    /** @type {(() => unknown)[]} */
    const tasks = [];
    /** @type {Ending | undefined} */
    let ending;
    let isExiting = false;
    /** @param {unknown} error */
    function crash(error) {
      if (!ending && !(error instanceof Ended))
        sinks.errors.text += error instanceof Lacking ? error.message : crashText(error);
      ending ??= endingOf(error);
    }
    /** @type {(code?: number) => never} */
    function exit(code) {
      const status = code ?? globals.process.exitCode;
      if (!isExiting) {
        isExiting = true;
        globals.process.emit("exit", status);
      }
      throw new Ended((ending ??= { exit: status & 255 }));
    }
    const globals = nodeGlobals({
      request,
      exit,
      later: (task) => tasks.push(task),
      write: (stream, text) => ending ?? sinks[stream].write(text),
    });
    [onUncaught, mostMemory, filledBytes] = [crash, request.memory, 0];

    const started = performance.now();
    tasks.unshift(() => programs.get(request.program)?.(globals));
    while (!ending) {
      try {
        (tasks.shift() ?? exit)();
      } catch (error) {
        crash(error);
      }
      // Promises settle, and the browser tells of those that nobody caught.
      await nextTurn();
      if (tasks.length === 0) await nextTurn();
    }
    const milliseconds = performance.now() - started;
    mostMemory = Infinity;
    // A variable that was never declared would live on into the next run.
    Object.keys(globalThis)
      .filter((name) => !known.has(name))
      .forEach((name) => Reflect.deleteProperty(globalThis, name));
    return { ending, ...sinks.texts(), milliseconds, isSpent: ending === "memory" };
  },
});
