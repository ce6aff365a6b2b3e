// The boards that Run gives the program. The exercise has its own, since they come with tilts.

import { element, say, withAttributes } from "#page/common.js";
import { Stored } from "#page/storage.js";
import { engine } from "./engine.js";

/** @typedef {"drills" | "boards"} Kind */

/** @type {(kind: Kind) => Stored<string>} */
const storedAs = (kind) => new Stored("localStorage", `run-${kind}`, (text) => typeof text === "string");

export class RunBox {
  #text = withAttributes(element("textarea", ""), { rows: 6, spellcheck: false, autocapitalize: "off", wrap: "off" });
  #summary = element("summary", "");
  root = element("details", "run-box", this.#summary, this.#text);
  /** @type {Kind | undefined} */
  #kind;
  /** @type {Partial<Record<Kind, string>>} */
  #typed = {};
  #samples = "";

  constructor() {
    this.#text.oninput = () => this.#keep();
  }

  /** An empty box gets the samples back. */
  get boards() {
    if (this.#text.value.trim() === "") this.#text.value = this.#samples;
    return this.#text.value;
  }

  /** @param {TaskId} task */
  show(task) {
    const kind = task === "tilt" ? "drills" : "boards";
    this.#summary.textContent = this.#text.ariaLabel = say("site-run-boards");
    if (kind === this.#kind) return;
    this.#kind = kind;
    const samples = engine.statements("en").find(({ id }) => id === task)?.samples ?? [];
    this.#samples = samples.map(({ input }) => input).join("\n");
    this.#text.value = this.#typed[kind] ?? storedAs(kind).load() ?? this.#samples;
  }

  /**
   * Puts a board first, and keeps the others.
   * @param {string} input
   */
  add(input) {
    const others = this.#text.value.replace(`${input}\n`, "");
    this.#text.value = `${input}\n${others}`;
    this.#keep();
    this.root.open = true;
    this.#text.scrollTop = 0;
    this.root.scrollIntoView({ block: "center" });
  }

  #keep() {
    if (this.#kind) storedAs(this.#kind).save((this.#typed[this.#kind] = this.#text.value));
  }
}
