const [, , ...grid] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const directions = String(grid.pop());
/** @type {Record<string, [number, number]>} */
const STEPS = { L: [0, -1], R: [0, 1], U: [-1, 0], D: [1, 0] };

/** @typedef {{row: number, col: number}} Marble */

/** @type {(letter: string) => Marble} */
function find(letter) {
  const row = grid.findIndex((line) => line.includes(letter));
  return { row, col: grid[row].indexOf(letter) };
}

/** @type {(red: Marble, blue: Marble, down: number, across: number) => void} */
function tilt(red, blue, down, across) {
  const ahead = (marble) => marble.row * down + marble.col * across;
  const [front, back] = ahead(red) > ahead(blue) ? [red, blue] : [blue, red];
  for (const [marble, other] of [[front, back], [back, front]]) {
    while (grid[marble.row][marble.col] !== "O") {
      const [row, col] = [marble.row + down, marble.col + across];
      if (grid[row][col] === "#") break;
      if (row === other.row && col === other.col && grid[row][col] !== "O") break;
      Object.assign(marble, { row, col });
    }
  }
}

const [red, blue] = [find("R"), find("B")];
for (const direction of directions) {
  tilt(red, blue, ...STEPS[direction]);
  const hasLost = grid[blue.row][blue.col] === "O";
  if (hasLost || grid[red.row][red.col] === "O") {
    console.log(hasLost ? "lose" : "win");
    break;
  }
  console.log(red.row, red.col, blue.row, blue.col);
}
