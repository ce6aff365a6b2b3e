// Draws boards: a large one whose marbles roll, and small ones for the searches.

import { element, say, withAttributes } from "#page/common.js";

/** @typedef {Omit<Game, "nodes">} Ground */

/** Past this the numbers of the rows and columns are too small to read. */
const MOST_NUMBERED = 16;
const SQUARE = "h1v1h-1z";

/** @type {(game: Ground, cell: number) => [number, number]} */
export const rowAndCol = ({ cols }, cell) => [Math.floor(cell / cols), cell % cols];

/** @type {(game: Ground, cell: number) => string} */
function placeOf(game, cell) {
  const [row, col] = rowAndCol(game, cell);
  return `translate(${col + 0.5}px, ${row + 0.5}px)`;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function shape(tag, attributes, ...children) {
  const made = withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  made.append(...children);
  return made;
}

/** @param {Ground} game */
function groundShapes(game) {
  const { ground, cols } = game;
  /** @type {(name: string, outline: string, test: (cell: number, row: number, col: number) => boolean) => SVGElement} */
  const pathOver = (name, outline, test) => {
    const pieces = [...ground].map((letter, cell) => {
      const [row, col] = rowAndCol(game, cell);
      return letter !== "#" && test(cell, row, col) ? `M${col} ${row}${outline}` : "";
    });
    return shape("path", { class: name, d: pieces.join("") });
  };
  return [
    pathOver("floor", SQUARE, () => true),
    pathOver("chequer", SQUARE, (_, row, col) => (row + col) % 2 === 0),
    pathOver("shade", "h1v.1h-1z", (cell) => ground[cell - cols] === "#"),
    pathOver("hole", "m.1 .5a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0z", (cell) => ground[cell] === "O"),
  ];
}

/** @param {Ground} game */
function coordinates({ rows, cols }) {
  /** @type {(number: number, x: number, y: number) => SVGElement} */
  const label = (number, x, y) =>
    shape("text", { class: "coordinate", transform: `translate(${x} ${y}) scale(0.02)` }, String(number));
  const inside = (/** @type {number} */ count) => Array.from({ length: count - 2 }, (_, index) => index + 1);
  if (Math.max(rows, cols) > MOST_NUMBERED) return [];
  return [
    ...inside(cols).map((col) => label(col, col + 0.5, 0.88)),
    ...inside(rows).map((row) => label(row, 0.8, row + 0.58)),
  ];
}

/**
 * The border is drawn thinner than a cell, which leaves more room for the game.
 * @param {Ground} game
 * @param {"small" | "large"} size
 */
export function emptyBoard(game, size) {
  const [x, width, height] = [0.6, game.cols - 1.2, game.rows - 1.2];
  const frame = shape("rect", { class: "wall", x, y: x, width, height, rx: 0.3 });
  const numbers = size === "large" ? coordinates(game) : [];
  const made = shape(
    "svg",
    { class: size, viewBox: `${x} ${x} ${width} ${height}`, role: "img" },
    frame,
    ...groundShapes(game),
    ...numbers,
  );
  made.style.setProperty("--width", String(width));
  return /** @type {SVGSVGElement} */ (made);
}

/**
 * Red is a plain ball and blue has a ring, so that they differ without colour too.
 * @param {Ground} game
 * @param {string} colour
 * @param {number} cell
 */
export function marble(game, colour, cell) {
  const ring = colour === "B" ? [shape("circle", { class: "ring", r: 0.25 })] : [];
  const gleam = shape("path", { class: "gleam", d: "M-.3-.12a.32 .32 0 0 1 .18-.18" });
  const letter = shape("text", { transform: "scale(0.02)", y: 6 }, colour);
  const ball = shape("g", { class: "ball" }, shape("circle", { r: 0.39 }), gleam, ...ring, letter);
  const made = shape("g", { class: `marble ${colour === "R" ? "red" : "blue"}` }, ball);
  made.style.transform = placeOf(game, cell);
  return made;
}

/**
 * Where the marbles are: `R(1,2) B(3,4)`.
 * @param {Game} game
 * @param {number} node
 */
function describe(game, node) {
  const { cells, colours } = game.nodes[node];
  return cells
    .map((cell, index) => `${colours[index]}(${rowAndCol(game, cell)})`)
    .sort()
    .reverse()
    .join(" ");
}

/** @type {(game: Game, node: number, size: "small" | "large") => SVGSVGElement} */
export function picture(game, node, size) {
  const { cells, colours } = game.nodes[node];
  const board = withAttributes(emptyBoard(game, size), { "aria-label": describe(game, node) });
  board.append(...cells.map((cell, index) => marble(game, colours[index], cell)));
  return board;
}

/**
 * A board from its letters, in which `X` is both marbles on one cell.
 * @param {string[]} rows
 */
export function drawing(rows) {
  const letters = rows.join("");
  const game = { rows: rows.length, cols: rows[0].length, ground: letters.replace(/[RBX]/g, ".") };
  const board = withAttributes(emptyBoard(game, "large"), { "aria-label": rows.join(" "), class: "drawing" });
  [...letters].forEach((letter, cell) => {
    const marbles = [...(letter === "X" ? "RB" : letter.replace(/[^RB]/, ""))].map((it) => marble(game, it, cell));
    marbles.forEach((made) => made.classList.toggle("beside", letter === "X"));
    board.append(...marbles);
  });
  return board;
}

/**
 * A position as a small board under its number.
 * @param {Game} game
 * @param {number} node
 * @param {string} [className]
 */
export function card(game, node, className = "") {
  const place = element("span", "place", game.nodes[node].cells.length <= 2 ? describe(game, node) : "");
  const title = element("p", "title", element("b", "", `#${node + 1}`), place);
  return element("li", `card ${className}`, title, picture(game, node, "small"));
}

export class Stage {
  root = element("div", "stage");
  #game;
  #board;
  #marbles = shape("g", {});

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#board = emptyBoard(game, "large");
    this.#board.append(this.#marbles);
    this.root.append(this.#board);
  }

  /**
   * Shows the board after a tilt from a position, or that position without one.
   * @param {number} from
   * @param {Tilt | undefined} tilt
   * @param {boolean} rolls whether the marbles are seen to get there
   */
  show(from, tilt, rolls) {
    const game = this.#game;
    const { cells, colours } = game.nodes[from];
    const { ends, to } = tilt ?? { ends: cells, to: from };
    const marbles = ends.map((end, index) => {
      const made = marble(game, colours[index], end);
      made.classList.toggle("dropped", game.ground[end] === "O");
      // Red and blue in one hole lie side by side, where one over the other would be purple.
      made.classList.toggle(
        "beside",
        ends.some((other, place) => other === end && colours[place] !== colours[index]),
      );
      return made;
    });
    this.#marbles.replaceChildren(...marbles);
    if (to === "won")
      this.#marbles.append(cheer(game, /** @type {number} */ (ends.find((end) => game.ground[end] === "O"))));
    this.root.classList.toggle("won", to === "won");
    const ending = to === "won" ? say("page-chip-won") : say("page-chip-lost");
    this.#board.setAttribute("aria-label", typeof to === "number" ? describe(game, to) : ending);
    if (rolls && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      marbles.forEach((made, index) => animateRoll(game, made, cells[index], ends[index]));
    }
  }
}

/**
 * Rays round the hole that red left by.
 * @param {Game} game
 * @param {number} hole
 */
function cheer(game, hole) {
  const rays = Array.from({ length: 12 }, (_, ray) =>
    shape("path", { d: `M0 .55v${ray % 2 ? 0.16 : 0.3}`, transform: `rotate(${30 * ray})` }),
  );
  const made = shape("g", { class: "cheer" }, shape("g", {}, ...rays));
  made.style.transform = placeOf(game, hole);
  return made;
}

/** @type {(game: Game, made: SVGElement, from: number, to: number) => void} */
function animateRoll(game, made, from, to) {
  const [[fromRow, fromCol], [toRow, toCol]] = [rowAndCol(game, from), rowAndCol(game, to)];
  // Every marble gathers speed alike, so one never passes through another.
  const duration = 170 * Math.sqrt(Math.abs(toRow - fromRow) + Math.abs(toCol - fromCol));
  made.animate(
    { transform: [placeOf(game, from), placeOf(game, to)] },
    { duration, easing: "cubic-bezier(0.33, 0, 0.67, 0.33)" },
  );
  if (made.classList.contains("dropped")) {
    made.firstElementChild?.animate([{ transform: "scale(1)", offset: 0 }], {
      delay: duration,
      duration: 240,
      fill: "backwards",
    });
  }
}
