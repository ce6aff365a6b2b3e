// The frame's whole job: start and end workers for the page, which then talks to them directly.

import { expose, windowEndpoint } from "comlink";

/** @type {Map<number, {worker: Worker, echo: Echo}>} */
const workers = new Map();

export const frame = {
  /**
   * Settles once the worker's script has run.
   * @param {number} id
   * @param {string} script
   * @param {MessagePort} port
   */
  start(id, script, port) {
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.postMessage(port, [port]);
    /** @type {{worker: Worker, echo: Echo}} */
    const entry = { worker, echo: {} };
    workers.set(id, entry);
    return new Promise((resolve, reject) => {
      /** @param {MessageEvent<"listening" | "new run" | {stream: StreamName, text: string}>} message */
      worker.onmessage = ({ data }) => {
        if (data === "listening") resolve(undefined);
        else if (data === "new run") entry.echo = {};
        else entry.echo[data.stream] = (entry.echo[data.stream] ?? "") + data.text;
      };
      worker.onerror = (event) => reject(new Error(event.message));
    });
  },

  /**
   * Gives what its last run has echoed.
   * @param {number} id
   */
  end(id) {
    const { worker, echo } = workers.get(id) ?? {};
    worker?.terminate();
    workers.delete(id);
    return echo;
  },
};

// Opened in any other way it would have the site's origin, and must run nothing.
if (self.origin === "null") expose(frame, windowEndpoint(parent.parent));
