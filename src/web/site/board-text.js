// The text under Boards, with one history for all that changes it. Both survive a reload.

import { Stored } from "#page/storage.js";

const [MOST_STEPS, MOST_LETTERS] = [100, 1 << 20];

const isText = (/** @type {unknown} */ value) => typeof value === "string";
const areTexts = (/** @type {unknown} */ all) => Array.isArray(all) && all.every(isText);

/** @type {Stored<string>} The latest of any tab, be it a board or not. */
const latest = new Stored("localStorage", "board", isText);
/** @type {Stored<string>} */
const ofThisTab = new Stored("sessionStorage", "board", isText);
/** @type {Stored<string[]>} */
const past = new Stored("localStorage", "earlier-boards", areTexts);
/** @type {Stored<string[]>} */
const future = new Stored("localStorage", "later-boards", areTexts);

export class BoardText {
  text;
  isSaved = true;
  #past = past.load() ?? [];
  #future = future.load() ?? [];
  #wasTyped = false;

  /** @param {string} first what a new visitor finds */
  constructor(first) {
    this.text = ofThisTab.load() ?? latest.load() ?? first;
    this.#past.push(...this.#ofOtherTabs());
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {string} text
   * @param {boolean} [isTyped] keys that follow each other are one step
   */
  change(text, isTyped = false) {
    if (text === this.text) return;
    this.#step(isTyped, () => {
      if (!(isTyped && this.#wasTyped)) this.#past.push(this.text);
      [this.text, this.#future] = [text, []];
    });
  }

  undo() {
    this.#move(this.#past, this.#future);
  }

  redo() {
    this.#move(this.#future, this.#past);
  }

  /** @type {(from: string[], to: string[]) => void} */
  #move(from, to) {
    if (from.length === 0) return;
    this.#step(false, () => {
      to.push(this.text);
      [this.text] = from.splice(-1);
    });
  }

  /**
   * Saving writes over what other tabs have stored, so that goes into the past, behind this tab's last step.
   * @type {(isTyped: boolean, take: () => void) => void}
   */
  #step(isTyped, take) {
    const others = this.isSaved ? this.#ofOtherTabs() : [];
    take();
    this.#past.splice(-1, 0, ...others);
    while (this.#past.length > MOST_STEPS || (this.#past.length > 1 && this.#past.join("").length > MOST_LETTERS))
      this.#past.shift();
    this.#wasTyped = isTyped;
    ofThisTab.save(this.text);
    this.isSaved = [latest.save(this.text), past.save(this.#past), future.save(this.#future)].every(Boolean);
  }

  /** The stored texts that this tab does not know. */
  #ofOtherTabs() {
    const known = new Set([...this.#past, this.text, ...this.#future]);
    const stored = new Set([...(past.load() ?? []), ...(future.load() ?? []), latest.load() ?? this.text]);
    return [...stored].filter((text) => !known.has(text));
  }
}
