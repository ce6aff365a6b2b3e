// The text under Boards, with one history for all that changes it. Both survive a reload.

import { Stored } from "#page/storage.js";

const [MOST_STEPS, MOST_LETTERS] = [100, 1 << 20];

/** @type {Stored<string>} Be it a board or not. */
const present = new Stored("localStorage", "board", (text) => typeof text === "string");
/** @type {Stored<string[]>} */
const past = new Stored(
  "localStorage",
  "earlier-boards",
  (all) => Array.isArray(all) && all.every((it) => typeof it === "string"),
);

export class BoardText {
  text;
  isSaved = true;
  #past = past.load() ?? [];
  #wasTyped = false;

  /** @param {string} first what a new visitor finds */
  constructor(first) {
    this.text = present.load() ?? first;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /**
   * @param {string} text
   * @param {boolean} [isTyped] keys that follow each other are one step
   */
  change(text, isTyped = false) {
    if (text === this.text) return;
    if (!(isTyped && this.#wasTyped)) this.#past.push(this.text);
    // Another tab may have written since.
    const other = present.load();
    if (this.isSaved && other !== undefined && other !== this.text) this.#past.splice(-1, 0, other);
    while (this.#past.length > MOST_STEPS || (this.#past.length > 1 && this.#past.join("").length > MOST_LETTERS))
      this.#past.shift();
    this.#save(text, isTyped);
  }

  undo() {
    this.#save(this.#past.pop() ?? this.text, false);
  }

  /** @type {(text: string, isTyped: boolean) => void} */
  #save(text, isTyped) {
    [this.text, this.#wasTyped] = [text, isTyped];
    this.isSaved = [present.save(text), past.save(this.#past)].every(Boolean);
  }
}
