// The `process` that npm's ports of Node's libraries get, at build time. No stream of theirs waits for a timer.

export const process = {
  env: {},
  /** @type {(task: (...values: unknown[]) => void, ...values: unknown[]) => void} */
  nextTick: (task, ...values) => queueMicrotask(() => task(...values)),
};
export const { env, nextTick } = process;
