// What the site's modules need outside a browser: the built engine, and storage.

import { readFileSync } from "node:fs";
import * as engine from "#engine";

engine.initSync({ module: readFileSync("target/engine/engine_bg.wasm") });

export { engine };

export const SETUP = {
  languages: engine.languages(),
  tasks: engine.statements("en").map(({ id, samples }) => ({ id, samples: samples[0].input })),
  example: "print('the example')",
  mostSourceBytes: 1 << 20,
  now: () => 1000,
  languageOf: engine.languageOf,
  faultOfBoards: (boards, task) => engine.faultOfBoards("en", boards, String(task)),
  isBrowserTooOld: () => false,
};

class Storage extends Map {
  getItem = (key) => this.get(key) ?? null;
  setItem = (key, text) => void this.set(key, text);
}

/** Starts a browser that has stored these values, by their names. */
export function newBrowser(values = {}) {
  const entry = ([name, value]) => [`marble-escape/${name}`, JSON.stringify({ version: 1, value })];
  globalThis.localStorage = new Storage(Object.entries(values).map(entry));
}

/** Gives a function that does its work in the new tab. */
export function newTab() {
  const own = new Storage();
  return (work) => {
    globalThis.sessionStorage = own;
    return work();
  };
}
