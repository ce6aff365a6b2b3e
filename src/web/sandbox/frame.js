// The frame's whole job: start and end workers for the page, which then talks to them directly.

import { expose, windowEndpoint } from "comlink";

/** @type {Map<number, Worker>} */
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
    workers.set(id, worker);
    return new Promise((resolve, reject) => {
      worker.onmessage = () => resolve(undefined);
      worker.onerror = (event) => reject(new Error(event.message));
    });
  },

  /** @param {number} id */
  end(id) {
    workers.get(id)?.terminate();
    workers.delete(id);
  },
};

// Opened in any other way it would have the site's origin, and must run nothing.
if (self.origin === "null") expose(frame, windowEndpoint(parent.parent));
