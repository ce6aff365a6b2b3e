// The workers of one kind. Work goes to whichever is ready first, and never waits for one that is starting.

import { Frame } from "./frame.js";

/** @typedef {Awaited<ReturnType<Frame["start"]>> & {frame: Frame, programs: Set<number>}} Station */

/** @type {Frame | undefined} */
let frame;

export class Pool {
  #name;
  #most;
  /** @type {Record<string, Blob>} */
  files = {};
  /** @type {Station[]} */
  #idle = [];
  /** @type {Set<Station>} */
  #busy = new Set();
  /** @type {{resolve(station: Station): void, reject(error: unknown): void}[]} */
  #waiting = [];
  /** @type {Promise<void> | undefined} */
  #starting;

  /**
   * @param {WorkerName} name
   * @param {number} most
   */
  constructor(name, most) {
    this.#name = name;
    this.#most = most;
  }

  /** @returns {Promise<Station>} */
  take() {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#serve();
    });
  }

  /** @param {Station} station */
  giveBack(station) {
    if (this.#busy.delete(station)) this.#idle.unshift(station);
    this.#serve();
  }

  /** @param {Station} station */
  async end(station) {
    this.#busy.delete(station);
    const echo = await station.end();
    this.#serve();
    return echo;
  }

  /** @param {Station} station */
  has = (station) => this.#busy.has(station);

  /** Starts all that it may have, one after another. */
  async fill() {
    for (let count = 0; count < this.#most; count++) await this.#grow();
  }

  /**
   * Drops all work. Idle workers stay if they are `worthKeeping`.
   * @param {(station: Station) => boolean} worthKeeping
   */
  clear(worthKeeping) {
    this.#waiting = [];
    [...this.#busy, ...this.#idle.filter((it) => !worthKeeping(it))].forEach((station) => station.end());
    this.#busy.clear();
    this.#idle = this.#idle.filter(worthKeeping);
  }

  #serve() {
    this.#idle = this.#idle.filter((station) => !station.frame.isDead);
    while (this.#waiting.length > 0 && this.#idle.length > 0) {
      const [station] = this.#idle.splice(0, 1);
      this.#busy.add(station);
      this.#waiting.shift()?.resolve(station);
    }
    if (this.#waiting.length > 0) this.#grow();
  }

  #grow() {
    if (this.#idle.length + this.#busy.size >= this.#most) return;
    return (this.#starting ??= this.#start().finally(() => {
      this.#starting = undefined;
      this.#serve();
    }));
  }

  async #start() {
    const own = frame && !frame.isDead ? frame : (frame = new Frame());
    try {
      const started = await own.start(this.#name, this.files);
      this.#idle.push({ ...started, frame: own, programs: new Set() });
    } catch (error) {
      // A device that has no room for another makes do with those that it has.
      const count = this.#idle.length + this.#busy.size;
      if (count > 0) this.#most = count;
      else this.#waiting.splice(0).forEach(({ reject }) => reject(error));
    }
  }
}
