// Node's timers, on a clock that leaps to the next one.

/** @typedef {(...values: any[]) => unknown} Task */

export class Timers {
  /** How many milliseconds have been leapt over. They count towards the time limit. */
  skipped = 0;
  /** @type {{due: number, run(): void}[]} */
  #waiting = [];

  /** @type {(run: () => void, delay?: number) => object} */
  later = (run, delay = 0) => {
    const timer = { due: this.skipped + delay, run, ref: () => timer, unref: () => (this.#clear(timer), timer) };
    this.#add(timer);
    return timer;
  };

  globals = {
    /** @type {(task: Task, delay?: number, ...values: unknown[]) => object} */
    setTimeout: (task, delay, ...values) => this.later(() => task(...values), Math.max(1, Number(delay) || 1)),
    /** @type {(task: Task, ...values: unknown[]) => object} */
    setImmediate: (task, ...values) => this.later(() => task(...values)),
    /** @type {(task: Task, delay?: number, ...values: unknown[]) => object} */
    setInterval: (task, delay, ...values) => {
      const period = Math.max(1, Number(delay) || 1);
      const again = () => (this.#add(Object.assign(timer, { due: this.skipped + period })), task(...values));
      const timer = /** @type {{due: number, run(): void}} */ (this.later(again, period));
      return timer;
    },
    clearTimeout: (/** @type {unknown} */ timer) => this.#clear(timer),
    clearImmediate: (/** @type {unknown} */ timer) => this.#clear(timer),
    clearInterval: (/** @type {unknown} */ timer) => this.#clear(timer),
  };

  get isIdle() {
    return this.#waiting.length === 0;
  }

  runNext() {
    const [{ due, run }] = this.#waiting.splice(0, 1);
    this.skipped = Math.max(this.skipped, due);
    run();
  }

  /** @param {{due: number, run(): void}} timer */
  #add(timer) {
    this.#waiting.splice(this.#waiting.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
  }

  /** @param {unknown} timer */
  #clear(timer) {
    this.#waiting = this.#waiting.filter((other) => other !== timer);
  }
}
