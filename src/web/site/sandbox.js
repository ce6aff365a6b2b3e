// Where the visitor's code runs: workers of a frame that has no origin and may load nothing.

import { transfer, windowEndpoint, wrap } from "comlink";

/** @typedef {import("comlink").Remote<typeof import("../sandbox/frame.js").frame>} Frame */
/** @typedef {import("comlink").Remote<Runtime & {load(files: Record<string, Blob>): void}>} Remote */
/** @typedef {{id: number, started: Promise<unknown>, remote: Promise<Remote>, programs: Set<number>}} Station */

/** How long past its limit a run may take to answer. Python stops itself, which saves starting it anew. */
const GRACE = { python: 1500, javascript: 200, wasi: 200 };
const LONGEST_BUILD = 180_000;
const LONGEST_SILENCE = 3000;

/**
 * @template Result
 * @param {Promise<Result>} work
 * @param {number} milliseconds
 * @returns {Promise<Result | "late">}
 */
async function within(work, milliseconds) {
  let timer = 0;
  try {
    return await Promise.race([
      work,
      new Promise((resolve) => (timer = window.setTimeout(resolve, milliseconds, "late"))),
    ]);
  } finally {
    clearTimeout(timer);
  }
}

export class Sandbox {
  /** @type {{element: HTMLElement, remote: Promise<{frame: Frame}>} | undefined} */
  #frame;
  /** @type {Map<WorkerName, Station>} */
  #stations = new Map();
  /** @type {Map<number, {worker: keyof typeof GRACE, artifact: Artifact}>} */
  #programs = new Map();
  /** @type {Record<string, Blob>} */
  #files = {};
  /** @type {Set<WorkerName>} */
  #busy = new Set();
  /** @type {Set<WorkerName>} WebAssembly never gives memory back. */
  #bloated = new Set();
  #lastId = 0;

  /**
   * Starts a judgement, with the files of its runtime.
   * @param {Record<string, Blob>} files
   */
  begin(files) {
    this.#files = files;
    this.#programs.clear();
  }

  /** Ends a judgement. Python and the compiler are slow to start, so they stay if they are idle. */
  finish() {
    /** @type {WorkerName[]} */
    const ended = [...this.#busy, ...this.#bloated, "javascript", "wasi"];
    ended.forEach((name) => this.#end(name));
    this.#busy.clear();
    this.#bloated.clear();
  }

  /** @param {BuildOrder} order */
  async build(order) {
    this.#busy.add(order.runtime);
    const built = await within(
      this.#station(order.runtime).remote.then((remote) => remote.build(order)),
      LONGEST_BUILD,
    );
    if (built === "late") throw new Error("the compiler did not finish");
    this.#busy.delete(order.runtime);
    const { artifact, said } = built;
    if (!artifact) return { said };
    this.#programs.set(++this.#lastId, { worker: order.runtime === "clang" ? "wasi" : order.runtime, artifact });
    return { program: this.#lastId, said };
  }

  /**
   * @param {RunRequest} request
   * @returns {Promise<Ran>}
   */
  async run(request) {
    const program = this.#programs.get(request.program);
    if (!program) throw new Error("no such program");
    const { worker, artifact } = program;
    if (request.isFresh) this.#end(worker);
    this.#busy.add(worker);
    const station = this.#station(worker);
    const remote = await station.remote;
    if (!station.programs.has(request.program)) await remote.install(request.program, artifact);
    station.programs.add(request.program);

    const ran = await within(remote.run(request), request.milliseconds + GRACE[worker]);
    // It was ended meanwhile, and another may stand in its place.
    if (this.#stations.get(worker) !== station) throw new DOMException("Stopped", "AbortError");
    this.#busy.delete(worker);
    if (ran === "late") {
      const hasCrashed = !(await this.#end(worker));
      return { ending: hasCrashed ? "memory" : "time", output: "", errors: "", milliseconds: request.milliseconds };
    }
    if (ran.ending === "memory") this.#bloated.add(worker);
    if (ran.isSpent) this.#end(worker);
    return ran.milliseconds > request.milliseconds && typeof ran.ending === "object" ? { ...ran, ending: "time" } : ran;
  }

  /** @param {WorkerName} name */
  #station(name) {
    const station = this.#stations.get(name) ?? this.#start(name);
    this.#stations.set(name, station);
    return station;
  }

  /**
   * @param {WorkerName} name
   * @returns {Station}
   */
  #start(name) {
    const [id, files, { port1, port2 }] = [++this.#lastId, this.#files, new MessageChannel()];
    const ready = Promise.all([files[`${name}.js`].text(), this.#openFrame()]);
    const started = ready.then(([script, { frame }]) => frame.start(id, script, transfer(port2, [port2])));
    /** @type {Remote} */
    const remote = wrap(port1);
    return { id, started, remote: started.then(() => remote.load(files)).then(() => remote), programs: new Set() };
  }

  /**
   * Returns whether the frame still answers. If not the browser has ended it, as it does when memory runs out.
   * @param {WorkerName} name
   */
  async #end(name) {
    const [station, frame] = [this.#stations.get(name), this.#frame];
    this.#stations.delete(name);
    if (!station || !frame) return true;
    const ending = station.started.then(async () => (await frame.remote).frame.end(station.id));
    const isAlive = (await within(ending, LONGEST_SILENCE)) !== "late";
    if (!isAlive && this.#frame === frame) this.#discardFrame();
    return isAlive;
  }

  #openFrame() {
    if (!this.#frame) {
      const element = Object.assign(document.createElement("iframe"), {
        hidden: true,
        sandbox: "allow-scripts",
        src: ASSETS.frame,
      });
      const loaded = new Promise((resolve) => (element.onload = resolve));
      const remote = loaded.then(() => ({
        frame: /** @type {Frame} */ (wrap(windowEndpoint(/** @type {Window} */ (element.contentWindow)))),
      }));
      this.#frame = { element: document.body.appendChild(element), remote };
    }
    return this.#frame.remote;
  }

  #discardFrame() {
    this.#frame?.element.remove();
    this.#frame = undefined;
    this.#stations.clear();
  }
}
