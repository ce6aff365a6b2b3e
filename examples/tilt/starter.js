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
  // Roll both marbles by (down, across). One that drops stays on the hole.
  // 두 구슬을 (down, across) 방향으로 굴리세요. 빠진 구슬은 구멍 칸에 둡니다.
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
