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

/** @type {(firstRed: number, firstBlue: number) => number} */
function search(firstRed, firstBlue) {
  const queue = [[firstRed, firstBlue, 0]];
  const seen = new Set([`${firstRed} ${firstBlue}`]);
  for (const [red, blue, tilts] of queue) {
    if (tilts === LIMIT) break;
    for (const step of STEPS) {
      const [newRed, newBlue] = tilt(red, blue, step);
      if (grid[newBlue] === "O") continue;
      if (grid[newRed] === "O") return tilts + 1;
      if (seen.has(`${newRed} ${newBlue}`)) continue;
      seen.add(`${newRed} ${newBlue}`);
      queue.push([newRed, newBlue, tilts + 1]);
    }
  }
  return LIMIT + 1;
}

const fewest = search(grid.indexOf("R"), grid.indexOf("B"));
console.log(fewest <= LIMIT ? fewest : -1);
