// Builds and runs the visitor's code, on as many workers as the device allows.

import { within } from "./frame.js";
import { Pool } from "./pool.js";

/** @typedef {import("./pool.js").Station} Station */

/** How long past its limit a run may take to answer. Python stops itself, which saves starting it anew. */
const GRACE = { python: 1500, javascript: 200, wasi: 200, jvm: 200 };
/** Where the programs of each runtime run. */
const RUNNERS = /** @type {const} */ ({ python: "python", javascript: "javascript", clang: "wasi", java: "jvm" });
const LONGEST_BUILD = 180_000;
/** A judgement builds the copy that Watch it run needs, among a few others. */
const KEPT_BUILDS = 6;
/** Each worker may take a whole memory limit of 1 GiB. A browser that does not tell is taken to have 4. */
const GIGABYTES = /** @type {{deviceMemory?: number}} */ (navigator).deviceMemory ?? 4;

/** How many runs go side by side. */
export const LANES = Math.max(1, Math.min(navigator.hardwareConcurrency ?? 1, Math.floor(GIGABYTES / 2), 4));

/**
 * A browser compiles a compiler as it runs, so its first build takes three times as long.
 * @type {Partial<Record<RuntimeName, BuildOrder>>}
 */
const REHEARSALS = {
  clang: {
    runtime: "clang",
    main: "main.cpp",
    files: { "main.cpp": "int main() { std::queue<int> all; all.push(1); std::cout << all.front(); }" },
    arguments: ["clang++", "-std=gnu++17", "-fno-exceptions", "-O1", "main.cpp"],
    usesPrecompiled: true,
  },
  java: {
    runtime: "java",
    main: "Main.java",
    files: {
      "Main.java": `class Main { public static void main(String[] words) {
        System.out.println(new java.util.LinkedList<String>().add(new java.util.Scanner(System.in).next())); } }`,
    },
    arguments: ["Main"],
    usesPrecompiled: false,
  },
};

export class Sandbox {
  /** One run may be left to meet its limit while others go on, so there are at least two of each. */
  #pools = {
    python: new Pool("python", Math.max(2, LANES)),
    javascript: new Pool("javascript", Math.max(2, LANES)),
    wasi: new Pool("wasi", Math.max(2, LANES)),
    jvm: new Pool("jvm", Math.max(2, LANES)),
    clang: new Pool("clang", 1),
    java: new Pool("java", 1),
  };
  /** @type {Map<number, {worker: keyof typeof GRACE, artifact: Artifact}>} */
  #programs = new Map();
  /** @type {WeakSet<Station>} WebAssembly never gives memory back. */
  #bloated = new WeakSet();
  /** @type {Map<string, {artifact: Artifact, said: string}>} By their orders, the oldest first. */
  #builds = new Map();
  #lastId = 0;
  /** @type {Set<RuntimeName>} */
  #hasCompiled = new Set();

  /**
   * @param {RuntimeName} runtime
   * @param {Record<string, Blob>} files
   */
  supply(runtime, files) {
    this.#pools[runtime].files = this.#pools[RUNNERS[runtime]].files = files;
  }

  /**
   * Starts a runtime ahead of its use.
   * @param {RuntimeName} runtime
   */
  async warm(runtime) {
    await this.#pools[runtime].fill();
    if (REHEARSALS[runtime] && !this.#hasCompiled.has(runtime)) await this.build(REHEARSALS[runtime]);
  }

  /** Ends a judgement. Python and the compilers are slow to start, so they stay if they are idle. */
  finish() {
    const { python, clang, java, javascript, wasi, jvm } = this.#pools;
    [python, clang, java].forEach((pool) => pool.clear((station) => !this.#bloated.has(station)));
    [javascript, wasi, jvm].forEach((pool) => pool.clear(() => false));
    this.#programs.clear();
  }

  /** @param {BuildOrder} order */
  async build(order) {
    const key = JSON.stringify(order);
    const { artifact, said } = this.#builds.get(key) ?? (await this.#compile(order));
    if (!artifact) return { said };
    this.#builds.delete(key);
    this.#builds = new Map([...this.#builds.set(key, { artifact, said })].slice(-KEPT_BUILDS));
    this.#programs.set(++this.#lastId, { worker: RUNNERS[order.runtime], artifact });
    return { program: this.#lastId, said };
  }

  /** @param {BuildOrder} order */
  async #compile(order) {
    this.#hasCompiled.add(order.runtime);
    const pool = this.#pools[order.runtime];
    const station = await pool.take();
    const built = await within(station.remote.build(order), LONGEST_BUILD).catch((error) => {
      pool.end(station);
      throw error;
    });
    if (built === "late") throw new Error("the compiler did not finish");
    pool.giveBack(station);
    return built;
  }

  /**
   * @param {RunRequest} request
   * @returns {Promise<Ran>}
   */
  async run(request) {
    const program = this.#programs.get(request.program);
    if (!program) throw new Error("no such program");
    const [{ worker, artifact }, pool] = [program, this.#pools[program.worker]];
    let station = await pool.take();
    while (request.isFresh && station.programs.size > 0) {
      await pool.end(station);
      station = await pool.take();
    }
    if (!station.programs.has(request.program)) await station.remote.install(request.program, artifact);
    station.programs.add(request.program);

    const ran = await within(station.remote.run(request), request.milliseconds + GRACE[worker]);
    if (!pool.has(station)) throw new DOMException("Stopped", "AbortError");
    if (ran === "late") {
      const echo = await pool.end(station);
      const { output = "", errors = "", file = "" } = (request.isEchoed && echo) || {};
      const ending = station.frame.isDead ? "memory" : "time";
      const texts = { output: output || (request.hasFiles ? file : ""), errors: errors.slice(-request.mostOutput) };
      return { ending, ...texts, milliseconds: request.milliseconds };
    }
    if (ran.ending === "memory") this.#bloated.add(station);
    if (ran.isSpent) pool.end(station);
    else pool.giveBack(station);
    return ran.milliseconds > request.milliseconds && typeof ran.ending === "object" ? { ...ran, ending: "time" } : ran;
  }
}
