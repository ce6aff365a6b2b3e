// What the visitor has written and chosen on the judge's screen. It survives a reload.

import { Stored } from "#page/storage.js";
import { engine } from "./engine.js";

/** @typedef {{text: string, language: string, problem: number, name?: string}} Draft */

/** @type {Stored<Draft>} */
const stored = new Stored("localStorage", "draft", ({ text }) => typeof text === "string");

/** @type {Draft} */
export const draft = { text: "", language: "py", problem: 13460 };

/** Needs the engine. A damaged choice does not cost the visitor their text. */
export function restoreDraft() {
  const { text, language, problem, name } = stored.load() ?? draft;
  draft.text = text.replace(/\r\n?/g, "\n");
  if (engine.languages().some(({ id }) => id === language)) draft.language = language;
  if (engine.statements("en").some(({ number }) => number === problem)) draft.problem = problem;
  if (typeof name === "string") draft.name = name;
}

/**
 * Returns whether it was saved.
 * @param {Partial<Draft>} change
 */
export const changeDraft = (change) => stored.save(Object.assign(draft, change));
