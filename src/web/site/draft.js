// What the visitor has written and chosen on the judge's screen. It survives a reload.

import { Stored } from "../../view/page/storage.js";

/** @typedef {{text: string, language: string, problem: number, name?: string}} Draft */

/** @type {Stored<Draft>} */
const stored = new Stored(
  "localStorage",
  "draft",
  ({ text, language, problem }) =>
    typeof text === "string" && typeof language === "string" && Number.isInteger(problem),
);

/** @type {Draft} */
export const draft = stored.load() ?? { text: "", language: "py", problem: 13460 };

/**
 * Returns whether it was saved.
 * @param {Partial<Draft>} change
 */
export const changeDraft = (change) => stored.save(Object.assign(draft, change));
