// What the visitor has written and chosen on the judge's screen, and what that has replaced. Both survive a reload.

import { Stored } from "#page/storage.js";
import { engine } from "./engine.js";

/** @typedef {{text: string, language: string, problem: TaskId, name?: string}} Draft */
/** @typedef {Draft & {tab?: string}} Saved `tab` tells which of the browser's tabs wrote it. */

const MOST_EARLIER = 12;

const isDraft = (/** @type {any} */ value) => typeof value?.text === "string";
/** @type {Stored<Saved>} The latest of any tab. */
const latest = new Stored("localStorage", "draft", isDraft);
/** @type {Stored<Saved>} */
const ofThisTab = new Stored("sessionStorage", "draft", isDraft);
/** @type {Stored<Saved[]>} */
const stored = new Stored("localStorage", "earlier-drafts", (all) => Array.isArray(all) && all.every(isDraft));
/** @type {Saved[] | undefined} They are here only while the browser does not let us save. */
let unsaved;
const tab = String(Math.random()).slice(2);

/** @type {Draft} */
export const draft = { text: "", language: "py", problem: 13460 };

/**
 * A damaged choice does not cost the visitor their text.
 * @param {Saved} saved
 * @returns {Draft}
 */
function sound({ text, language, problem, name }) {
  return {
    text: text.replace(/\r\n?/g, "\n"),
    language: engine.languages().some(({ id }) => id === language) ? language : draft.language,
    problem: engine.statements("en").some(({ id }) => id === problem) ? problem : draft.problem,
    name: typeof name === "string" ? name : undefined,
  };
}

/** Needs the engine. */
export const restoreDraft = () => void Object.assign(draft, sound(ofThisTab.load() ?? latest.load() ?? draft));

const allEarlier = () => unsaved ?? stored.load() ?? [];

/** The newest first. */
export const earlierDrafts = () =>
  allEarlier()
    .filter(({ text }) => text !== draft.text)
    .map(sound);

/**
 * Keeps a draft that is about to be replaced. Of those that another tab is still writing, its newest is enough.
 * @param {Saved} saved
 */
export function keep(saved) {
  if (saved.text.trim() === "") return;
  const others = allEarlier().filter((it) => it.text !== saved.text && (!saved.tab || it.tab !== saved.tab));
  const all = [{ ...saved }, ...others].slice(0, MOST_EARLIER);
  unsaved = stored.save(all) ? undefined : all;
}

/**
 * Returns whether it was saved.
 * @param {Partial<Draft>} change
 */
export function changeDraft(change) {
  const other = latest.load();
  if (other && other.tab !== tab && other.text !== draft.text) keep(other);
  const saved = { ...Object.assign(draft, change), tab };
  ofThisTab.save(saved);
  return latest.save(saved) && !unsaved;
}
