// A solution of 13460. A cell is one number: row * cols + col.

const [, width, ...lines] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const cols = Number(width);
const grid = lines.join("");
const STEPS = [-1, 1, -cols, cols];
const LIMIT = 10;

/** @type {(cell: number, step: number) => number} */
function roll(cell, step) {
  while (grid[cell] !== "O" && grid[cell + step] !== "#") cell += step;
  return cell;
}

/** @type {(red: number, blue: number, step: number) => number[]} */
function tilt(red, blue, step) {
  const [newRed, newBlue] = [roll(red, step), roll(blue, step)];
  if (newRed !== newBlue || grid[newRed] === "O") return [newRed, newBlue];
  if (Math.abs(newRed - red) > Math.abs(newBlue - blue)) return [newRed - step, newBlue];
  return [newRed, newBlue - step];
}

/** @type {(red: number, blue: number, tilts?: number, last?: number) => number} */
function search(red, blue, tilts = 0, last = 0) {
  let best = LIMIT + 1;
  if (tilts === LIMIT) return best;
  for (const step of STEPS) {
    if (Math.abs(step) === Math.abs(last)) continue;
    const [newRed, newBlue] = tilt(red, blue, step);
    if (grid[newBlue] === "O") continue;
    if (grid[newRed] === "O") return tilts + 1;
    best = Math.min(best, search(newRed, newBlue, tilts + 1, step));
  }
  return best;
}

const fewest = search(grid.indexOf("R"), grid.indexOf("B"));
console.log(fewest <= LIMIT ? fewest : -1);
