// Understand: what a position is, how its coordinates are read, and why red's cell is not enough.

import { card, picture, rowAndCol } from "#page/board.js";
import { element, say } from "#page/common.js";
import { solutionMoves } from "#page/graph.js";

/** @param {Position} position */
const redCells = ({ cells, colours }) => cells.filter((_, index) => colours[index] === "R");

/**
 * For each position, an earlier one with red on the same cell, if there is one.
 * @param {Game} game
 */
export function twinsOf(game) {
  /** @type {Map<string, number>} */
  const firsts = new Map();
  return game.nodes.map((position, node) => {
    const reds = redCells(position).join();
    const earlier = firsts.get(reds);
    if (earlier === undefined) firsts.set(reds, node);
    return earlier;
  });
}

/** @param {Game} game */
export function coordinatesPanel(game) {
  const [row, col] = rowAndCol(game, redCells(game.nodes[0])[0]);
  const text = element("p", "", say("page-coordinates-how", row, col));
  return element(
    "section",
    "panel coordinates",
    element("h2", "", say("page-coordinates")),
    text,
    picture(game, 0, "large"),
  );
}

/**
 * A pair whose later one is on the shortest solution makes the point best.
 * @param {Study} study
 * @returns {HTMLElement[]} nothing, if no two positions share red's cell
 */
export function twinsPanel(study) {
  const twins = twinsOf(study);
  const onPath = solutionMoves(study).find(({ from }) => twins[from] !== undefined)?.from;
  const later = onPath ?? twins.findIndex((earlier) => earlier !== undefined);
  const earlier = twins[later];
  if (earlier === undefined) return [];
  const text = [
    say("page-twins-why", earlier + 1, later + 1),
    onPath === undefined ? "" : say("page-twins-on-path", later + 1),
  ];
  const pair = element("ol", "cards", card(study, earlier), card(study, later));
  return [
    element("section", "panel twins", element("h2", "", say("page-twins")), element("p", "", text.join(" ")), pair),
  ];
}
