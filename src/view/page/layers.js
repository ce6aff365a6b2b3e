// Understand: the positions that breadth-first search has found so far, layer under layer.

import { card } from "#page/board.js";
import { ARROWS, element, say } from "#page/common.js";
import { tiltOf } from "#page/graph.js";

const CHIP_WORDS = {
  new: "page-chip-new",
  seen: "page-chip-seen",
  still: "page-chip-still",
  lost: "page-chip-lost",
  won: "page-chip-won",
};

/** Each position is shown with what its tilts turned out to be. */
export class Layers {
  root = element("div", "pane", element("p", "lead", say("page-idea")));
  /** @type {HTMLElement[]} */
  cards = [];
  /** @type {HTMLElement[]} */
  sections = [];
  /** @type {(() => void)[]} How to take back each deed that is shown. */
  #undos = [];
  #game;
  #deeds;
  #depths;

  /**
   * @param {Game} game
   * @param {{deeds: Deed[], depths: number[]}} search
   */
  constructor(game, { deeds, depths }) {
    this.#game = game;
    this.#deeds = deeds;
    this.#depths = depths;
  }

  /** @param {number} step */
  showUpTo(step) {
    while (this.#undos.length > step + 1) this.#undos.pop()?.();
    while (this.#undos.length <= step) this.#undos.push(this.#add(this.#deeds[this.#undos.length]));
  }

  /** @param {Deed} deed */
  #add(deed) {
    const { kind, from, direction } = deed;
    if (kind === "empty") return () => {};
    if (kind === "start") return this.#addCard();
    if (kind === "take") {
      this.cards[from].classList.remove("waiting");
      return () => this.cards[from].classList.add("waiting");
    }
    const text = say(CHIP_WORDS[kind], Number(tiltOf(this.#game, deed).to) + 1);
    const chip = element("li", `chip ${kind}`, element("b", "", ARROWS[direction]), text);
    this.cards[from].querySelector(".chips")?.append(chip);
    const removeCard = kind === "new" ? this.#addCard() : undefined;
    return () => {
      chip.remove();
      removeCard?.();
    };
  }

  #addCard() {
    const depth = this.#depths[this.cards.length];
    const opensLayer = depth === this.sections.length;
    if (opensLayer) {
      const heading = element("h3", "", depth === 0 ? say("page-start") : say("page-layer", depth));
      this.sections.push(this.root.appendChild(element("section", "layer", heading, element("ol", "cards"))));
    }
    const made = card(this.#game, this.cards.length, "waiting");
    made.append(element("ul", "chips"), element("p", "aside", say("page-waiting")));
    this.sections[depth].lastElementChild?.append(made);
    this.cards.push(made);
    return () => {
      this.cards.pop()?.remove();
      if (opensLayer) this.sections.pop()?.remove();
    };
  }
}
