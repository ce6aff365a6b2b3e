// The game's data, its words, and small helpers for building elements.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Game} */
export const game = JSON.parse(byId("data").textContent ?? "");

export const ARROWS = ["←", "→", "↑", "↓"];

/**
 * Words a message, filling in `{n}` and `{m}`.
 * @param {string} key
 * @param {number | string} [n]
 * @param {number | string} [m]
 */
export function say(key, n = "", m = "") {
  return game.words[key].replaceAll("{n}", n.toLocaleString()).replaceAll("{m}", m.toLocaleString());
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @param {Move} move */
export const tiltOf = ({ from, direction }) => /** @type {Tilt} */ (game.nodes[from].tilts[direction]);

/**
 * @param {string} id
 * @param {string} text
 * @param {"" | "good" | "bad" | "warn"} [tone]
 */
export function setStatus(id, text, tone = "") {
  Object.assign(byId(id), { textContent: text, className: `status ${tone}` });
}

/**
 * Greys a button out but leaves it focusable, so that the keyboard keeps its place.
 * @param {HTMLElement} button
 * @param {boolean} isEnabled
 */
export function enable(button, isEnabled) {
  button.setAttribute("aria-disabled", String(!isEnabled));
}

/** The shortest solution, move by move. */
export function solutionMoves() {
  let from = 0;
  return game.solution.map((direction) => {
    const move = { from, direction };
    from = Number(tiltOf(move).to);
    return move;
  });
}
