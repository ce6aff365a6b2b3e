// The engine's long work, away from the page. No code of the visitor's runs here.

import { expose } from "comlink";
import { advise, answer, generate, initSync, judge, record, study, tryOut } from "#engine";

export const work = {
  start: (/** @type {WebAssembly.Module} */ module) => void initSync({ module }),
  advise,
  answer,
  generate,
  judge,
  record,
  study,
  tryOut,
};

// A panic after an `await` rejects no promise that the page holds.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));

expose(work);
