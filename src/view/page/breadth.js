// Understand: breadth-first search, layer by layer.

import { card } from "./board.js";
import { ARROWS, byId, element, say, setStatus, solutionMoves, tiltOf } from "./common.js";
import { Stepper } from "./stepper.js";

/** @typedef {"new" | "seen" | "still" | "lost" | "won"} Kind */

/**
 * The positions at each distance from the start, and what each tilt that was tried turned out to be.
 * @param {number} examined
 */
function replaySearch(examined) {
  const [layers, depths] = [[[0]], [0]];
  /** @type {Kind[][]} */
  const kinds = [];
  for (let from = 0; from < examined; from++) {
    kinds.push([]);
    for (let direction = 0; direction < 4 && !kinds[from].includes("won"); direction++) {
      const { to } = tiltOf({ from, direction });
      if (to === depths.length) {
        depths.push(depths[from] + 1);
        (layers[depths[to]] ??= []).push(to);
        kinds[from].push("new");
      } else if (typeof to === "number") {
        kinds[from].push(to === from ? "still" : "seen");
      } else {
        kinds[from].push(to);
      }
    }
  }
  return { layers: layers.slice(0, depths[examined - 1] + 1), kinds };
}

/**
 * @param {Move} move
 * @param {Kind} kind
 */
function chip(move, kind) {
  const keys = { new: "page-chip-new", seen: "page-chip-seen", still: "page-chip-still", lost: "page-chip-lost", won: "page-chip-won" };
  const text = say(keys[kind], String(Number(tiltOf(move).to) + 1));
  return element("li", `chip ${kind}`, element("b", "", ARROWS[move.direction]), text);
}

/** @param {Searches} searches */
export function startBreadth(searches) {
  const { layers, kinds } = replaySearch(searches.breadthFirst);
  const winning = new Map(solutionMoves().map(({ from, direction }) => [from, direction]));

  /** @type {(node: number, isTried: boolean, isOver: boolean) => HTMLElement} */
  function position(node, isTried, isOver) {
    const isLit = isOver && winning.has(node);
    const made = card(node, isLit ? "lit" : isTried && kinds[node] ? "" : "waiting");
    const chips = isTried ? (kinds[node] ?? []).map((kind, direction) => chip({ from: node, direction }, kind)) : [];
    if (isLit) chips[winning.get(node) ?? 0].classList.add("taken");
    const note = isTried ? say("page-not-needed") : say("page-waiting");
    made.append(chips.length > 0 ? element("ul", "chips", ...chips) : element("p", "aside", note));
    return made;
  }

  const sequence = { last: layers.length, pause: 1500, next: say("page-next-layer") };
  return new Stepper(byId("breadth-controls"), sequence, (step, isNext) => {
    const isOver = step === layers.length;
    const rows = layers.slice(0, step + 1).map((nodes, depth) => {
      const cards = element("ol", "cards", ...nodes.map((node) => position(node, depth < step, isOver)));
      return element("section", "layer", element("h3", "", depth === 0 ? say("page-start") : say("page-layer", depth)), cards);
    });
    byId("layers").replaceChildren(...rows);
    if (isNext) rows.at(-1)?.scrollIntoView({ block: "nearest" });

    if (isOver && winning.size > 0) setStatus("breadth-status", say("page-breadth-won", step), "good");
    else if (isOver) setStatus("breadth-status", say("page-breadth-exhausted"), "warn");
    else if (step === 0) setStatus("breadth-status", say("page-breadth-start"));
    else setStatus("breadth-status", say("page-breadth-step", step, layers[step].length));
  });
}
