// Draws the board as a program sees it at one step: its grid, its coordinates as pins, and the cells that it touches.

import { emptyBoard, marble, shape } from "#page/board.js";
import { element, say, withAttributes } from "#page/common.js";

/** @typedef {{rows: number, cols: number, ground: string}} Ground */

const LETTERS = { red: "R", blue: "B", either: "" };
const placed = (/** @type {Spot} */ { row, col }) => `translate(${col + 0.5} ${row + 0.5})`;

/** @type {(ground: Ground, spot: Spot) => boolean} */
const isOn = ({ rows, cols }, { row, col }) => row >= 0 && row < rows && col >= 0 && col < cols;

/**
 * The border is as wide as any cell here, since a wrong program puts marbles on it.
 * @param {string[]} rows
 */
function walledBoard(rows) {
  const ground = { rows: rows.length, cols: rows[0].length, ground: rows.join("").replace(/[^#O]/g, ".") };
  const board = withAttributes(emptyBoard(ground, "small"), {
    class: "seen",
    viewBox: `-0.45 -0.45 ${ground.cols + 0.5} ${ground.rows + 0.5}`,
    "aria-label": rows.join(" "),
  });
  board.style.setProperty("--width", String(ground.cols + 0.5));
  withAttributes(board.children[0], { x: 0, y: 0, width: ground.cols, height: ground.rows, rx: 0.15 });
  /** @type {(number: number, x: number, y: number) => SVGElement} */
  const label = (number, x, y) =>
    shape("text", { class: "index", transform: `translate(${x} ${y}) scale(0.02)` }, String(number));
  board.append(
    ...Array.from(rows[0], (_, col) => label(col, col + 0.5, -0.12)),
    ...rows.map((_, row) => label(row, -0.24, row + 0.6)),
  );
  return { ground, board };
}

/** @type {(ground: Ground, marbles: [letter: string, spot: Spot][]) => SVGElement[]} */
function marblesOn(ground, marbles) {
  return marbles
    .filter(([, spot]) => isOn(ground, spot))
    .map(([letter, { row, col }]) => {
      const made = marble(ground, letter, row * ground.cols + col);
      const isShared = marbles.some(([other, spot]) => other !== letter && spot.row === row && spot.col === col);
      made.classList.toggle("beside", isShared);
      return made;
    });
}

/** @type {(pins: Pin[], ground: Ground) => SVGElement[]} Those on one cell are stacked. */
function pinsOn(pins, ground) {
  return pins.flatMap(([label, colour, spot], index) => {
    if (!isOn(ground, spot)) return [];
    const isInItsWay = (/** @type {Pin} */ [, other, { row, col }]) =>
      row === spot.row && col === spot.col && (other === "blue") === (colour === "blue");
    const below = pins.slice(0, index).filter(isInItsWay).length;
    const width = 0.14 + 0.125 * label.length;
    const x = Math.max(width / 2 - spot.col - 0.9, Math.min(0, ground.cols - spot.col - 0.5 - width / 2));
    const tag = shape(
      "g",
      { transform: `translate(${x} ${(colour === "blue" ? 1 : -1) * (0.36 + 0.29 * below)})` },
      shape("rect", { x: -width / 2, y: -0.14, width, height: 0.28, rx: 0.08 }),
      shape("text", { transform: "scale(0.02)", y: 3.5 }, label),
    );
    return [shape("g", { class: `pin ${colour}`, transform: placed(spot) }, shape("circle", { r: 0.3 }), tag)];
  });
}

/** @type {(run: Recording, step: number) => HTMLElement} */
export function seenBoard(run, step) {
  const { scene, cells = [] } = run.steps[step];
  const [grid, ...numbers] = run.scenes[scene];
  const [[name, rows], pins] = [run.grids[grid], numbers.map((number) => run.pins[number])];
  const { ground, board } = walledBoard(rows);

  /** @type {[string, Spot][]} */
  const letters = rows.flatMap((text, row) =>
    Array.from(text, (letter, col) => /** @type {[string, Spot]} */ ([letter, { row, col }])),
  );
  const isMarble = (/** @type {string} */ letter) => "RB".includes(letter) && (run.movesLetters || pins.length === 0);
  const marbles = letters.filter(([letter]) => isMarble(letter));
  // The input's own letters say nothing of the program.
  for (const [letter, spot] of letters.filter(([it]) => name && !"#.O".includes(it) && !isMarble(it)))
    board.append(shape("text", { class: "letter", transform: `${placed(spot)} scale(0.02)`, y: 6 }, letter));
  for (const colour of run.movesLetters ? [] : /** @type {const} */ (["red", "blue"])) {
    const newest = pins.find((pin) => pin[1] === colour);
    if (newest) marbles.push([LETTERS[colour], newest[2]]);
  }
  const touched = cells
    .filter(([spot]) => isOn(ground, spot))
    .map(([{ row, col }, isWritten]) =>
      shape("rect", { class: isWritten ? "written" : "read", x: col, y: row, width: 1, height: 1, rx: 0.1 }),
    );
  board.append(...marblesOn(ground, marbles), ...touched, ...pinsOn(pins, ground));
  const caption = name ? say("page-run-grid", name) : say("page-run-input");
  return element("figure", "", element("figcaption", "", caption), board);
}

/**
 * Where the rules leave the marbles.
 * @type {(run: Recording, right: (Spot | null)[], caption: string) => HTMLElement}
 */
export function rightBoard({ input }, right, caption) {
  const { ground, board } = walledBoard(input.split("\n").filter((line) => line.startsWith("#")));
  const resting = right.flatMap((spot, index) => (spot ? [/** @type {[string, Spot]} */ (["RB"[index], spot])] : []));
  board.append(...marblesOn(ground, resting));
  return element("figure", "", element("figcaption", "", caption), board);
}
