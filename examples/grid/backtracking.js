// A solution of 13460 that moves the letters on a copy of the grid.

const [, width, ...lines] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const cols = Number(width);
const start = lines.map((line) => [...line]);
const DOWN = [0, 0, -1, 1];
const ACROSS = [-1, 1, 0, 0];
const LIMIT = 10;
const GONE = -1;

/** @type {(grid: string[][], letter: string) => number} */
function find(grid, letter) {
  const row = grid.findIndex((cells) => cells.includes(letter));
  return row < 0 ? GONE : row * cols + grid[row].indexOf(letter);
}

/** @type {(grid: string[][], letter: string, way: number) => void} */
function roll(grid, letter, way) {
  const cell = find(grid, letter);
  if (cell === GONE) return;
  let row = Math.floor(cell / cols);
  let col = cell % cols;
  grid[row][col] = ".";
  while (grid[row + DOWN[way]][col + ACROSS[way]] === ".") {
    row += DOWN[way];
    col += ACROSS[way];
  }
  if (grid[row + DOWN[way]][col + ACROSS[way]] !== "O") grid[row][col] = letter;
}

/** @type {(grid: string[][], way: number) => string[][]} */
function tilted(grid, way) {
  const copy = grid.map((row) => [...row]);
  // Red rolls twice, since blue may have been in its way.
  for (const letter of "RBR") roll(copy, letter, way);
  return copy;
}

let best = LIMIT + 1;

/** @type {(grid: string[][], tilts: number, last: number) => void} */
function search(grid, tilts, last) {
  if (tilts === LIMIT) return;
  for (let way = 0; way < 4; way++) {
    if (Math.floor(way / 2) === Math.floor(last / 2)) continue;
    const after = tilted(grid, way);
    const [red, blue] = [find(after, "R"), find(after, "B")];
    if (blue === GONE) continue;
    if (red === GONE) best = Math.min(best, tilts + 1);
    else search(after, tilts + 1, way);
  }
}

search(start, 0, 4);
console.log(best <= LIMIT ? best : -1);
