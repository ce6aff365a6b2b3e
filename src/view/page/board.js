// Draws boards: a large one whose marbles roll, and small ones for the searches.

import { element, game, say, tiltOf } from "./common.js";

/** @param {number} cell */
const rowOf = (cell) => Math.floor(cell / game.cols);
/** @param {number} cell */
const colOf = (cell) => cell % game.cols;
/** @param {number} cell */
const placeOf = (cell) => `translate(${colOf(cell) + 0.5}px, ${rowOf(cell) + 0.5}px)`;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
  made.append(...children);
  return made;
}

/**
 * One path over all the cells that pass a test.
 * @param {(symbol: string, cell: number) => boolean} test
 * @param {string} outline what to draw from each cell's top left corner
 */
function pathOver(test, outline) {
  return [...game.ground].map((it, cell) => (test(it, cell) ? `M${colOf(cell)} ${rowOf(cell)}${outline}` : "")).join("");
}

const SQUARE = "h1v1h-1z";
const GROUND = Object.entries({
  floor: pathOver((it) => it !== "#", SQUARE),
  chequer: pathOver((it, cell) => it !== "#" && (rowOf(cell) + colOf(cell)) % 2 === 0, SQUARE),
  shade: pathOver((it, cell) => it !== "#" && game.ground[cell - game.cols] === "#", "h1v.1h-1z"),
  hole: pathOver((it) => it === "O", "m.1 .5a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0z"),
});

/**
 * The border is drawn thinner than a cell, which leaves more room for the game.
 * @param {string} className
 */
function emptyBoard(className) {
  const [x, width, height] = [0.6, game.cols - 1.2, game.rows - 1.2];
  const frame = shape("rect", { class: "wall", x, y: x, width, height, rx: 0.3 });
  const ground = GROUND.map(([name, d]) => shape("path", { class: name, d }));
  return shape("svg", { class: className, viewBox: `${x} ${x} ${width} ${height}`, role: "img" }, frame, ...ground);
}

/**
 * Red is a plain ball and blue has a ring, so that they differ without colour too.
 * @param {string} colour
 * @param {number} cell
 */
function marble(colour, cell) {
  const ring = colour === "B" ? [shape("circle", { class: "ring", r: 0.25 })] : [];
  const gleam = shape("path", { class: "gleam", d: "M-.3-.12a.32 .32 0 0 1 .18-.18" });
  const letter = shape("text", { transform: "scale(0.02)", y: 6 }, colour);
  const ball = shape("g", { class: "ball" }, shape("circle", { r: 0.39 }), gleam, ...ring, letter);
  const made = shape("g", { class: `marble ${colour === "R" ? "red" : "blue"}` }, ball);
  made.style.transform = placeOf(cell);
  return made;
}

/**
 * Where the marbles are: `R(1,2) B(3,4)`.
 * @param {number} node
 */
function describe(node) {
  const { cells, colours } = game.nodes[node];
  return cells.map((cell, index) => `${colours[index]}(${rowOf(cell)},${colOf(cell)})`).sort().reverse().join(" ");
}

/**
 * A position as a small board under its number.
 * @param {number} node
 * @param {string} className
 */
export function card(node, className) {
  const { cells, colours } = game.nodes[node];
  const board = emptyBoard("small");
  board.append(...cells.map((cell, index) => marble(colours[index], cell)));
  board.setAttribute("aria-label", describe(node));
  const place = element("span", "place", cells.length <= 2 ? describe(node) : "");
  return element("li", `card ${className}`, element("p", "title", element("b", "", `#${node + 1}`), place), board);
}

export class Stage {
  #board = emptyBoard("large");
  #marbles = shape("g", {});

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#board.append(this.#marbles);
    parent.append(this.#board);
    parent.style.setProperty("--cols", String(game.cols));
  }

  /**
   * Shows the board after a move, or at the start without one.
   * @param {Move | undefined} move
   * @param {boolean} rolls whether the marbles are seen to get there
   */
  show(move, rolls) {
    const { cells, colours } = game.nodes[move?.from ?? 0];
    const { ends, to } = move ? tiltOf(move) : { ends: cells, to: 0 };
    const marbles = ends.map((end, index) => {
      const made = marble(colours[index], end);
      made.classList.toggle("dropped", game.ground[end] === "O");
      return made;
    });
    this.#marbles.replaceChildren(...marbles);
    const ending = to === "won" ? say("page-chip-won") : say("page-chip-lost");
    this.#board.setAttribute("aria-label", typeof to === "number" ? describe(to) : ending);
    if (rolls && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      marbles.forEach((made, index) => animateRoll(made, cells[index], ends[index]));
    }
  }
}

/**
 * @param {SVGElement} made
 * @param {number} from
 * @param {number} to
 */
function animateRoll(made, from, to) {
  // Every marble gathers speed alike, so one never passes through another.
  const duration = 170 * Math.sqrt(Math.abs(rowOf(to) - rowOf(from)) + Math.abs(colOf(to) - colOf(from)));
  made.animate({ transform: [placeOf(from), placeOf(to)] }, { duration, easing: "cubic-bezier(0.33, 0, 0.67, 0.33)" });
  if (made.classList.contains("dropped")) {
    const falling = { transform: ["scale(1)", "scale(0.45)"], opacity: [1, 0.55] };
    made.firstElementChild?.animate(falling, { delay: duration, duration: 240, fill: "backwards" });
  }
}
