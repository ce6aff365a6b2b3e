// The part of the judge's state that survives a reload. The browser's tabs share it, and none writes over another's work.

import { Stored } from "#page/storage.js";
import { keep } from "./judge-state.js";

const isText = (/** @type {unknown} */ value) => typeof value === "string";
const isDraft = (/** @type {any} */ value) => isText(value?.text);

/** @type {Stored<Draft>} The latest of any tab. */
const latest = new Stored("localStorage", "draft", isDraft);
/** @type {Stored<Draft>} */
const ofThisTab = new Stored("sessionStorage", "draft", isDraft);
/** @type {Stored<Draft[]>} */
const earlier = new Stored("localStorage", "earlier-drafts", (all) => Array.isArray(all) && all.every(isDraft));
/** @type {Stored<boolean>} */
const tellsAll = new Stored("localStorage", "tell-all", (it) => typeof it === "boolean");
/** @type {[RunBoxKind, Stored<string>][]} */
const runTexts = [
  ["boards", new Stored("localStorage", "run-boards", isText)],
  ["drills", new Stored("localStorage", "run-drills", isText)],
];

/**
 * A damaged choice does not cost the visitor their text.
 * @type {(state: JudgeState, saved: Draft) => Draft}
 */
function sound({ setup, draft }, { text, language, problem, name, tab, keptAt, verdict }) {
  return {
    text: text.replace(/\r\n?/g, "\n"),
    language: setup.languages.some(({ id }) => id === language) ? language : draft.language,
    problem: setup.tasks.some(({ id }) => id === problem) ? problem : draft.problem,
    name: isText(name) ? name : undefined,
    tab,
    keptAt: typeof keptAt === "number" ? keptAt : undefined,
    verdict: isText(verdict) ? verdict : undefined,
  };
}

/** @param {JudgeState} state */
export function restore(state) {
  state.draft = { ...sound(state, ofThisTab.load() ?? latest.load() ?? state.draft), tab: undefined };
  state.isLanguageChosen = state.draft.text !== "";
  state.tellsAll = tellsAll.load() ?? false;
  state.runTexts = Object.fromEntries(runTexts.map(([kind, stored]) => [kind, stored.load()]));
}

/**
 * Makes a change between reading what other tabs have written, and writing what has changed.
 * @template Returned
 * @param {JudgeState} state
 * @param {string} tab tells this tab's drafts from those of others
 * @param {() => Returned} change
 */
export function saving(state, tab, change) {
  // While the browser does not let us save, they are only in the state.
  if (state.isSaved) state.earlier = (earlier.load() ?? []).map((saved) => sound(state, saved));
  const before = { ...state };
  const other = latest.load();
  const isKnown = [state.draft, ...state.earlier].some(({ text }) => text === other?.text);
  if (other && other.tab !== tab && !isKnown) keep(state, sound(state, other));

  const returned = change();
  if (state.draft !== before.draft) {
    const isEarlierSaved = (state.isSaved && state.earlier === before.earlier) || earlier.save(state.earlier);
    ofThisTab.save({ ...state.draft, tab });
    state.isSaved = latest.save({ ...state.draft, tab }) && isEarlierSaved;
  }
  if (state.tellsAll !== before.tellsAll) tellsAll.save(state.tellsAll);
  for (const [kind, stored] of runTexts) {
    const text = state.runTexts[kind];
    if (text !== undefined && text !== before.runTexts[kind]) stored.save(text);
  }
  return returned;
}
