// Ways of writing a value that a recorder could miss or get wrong.
const lines = [];
let count = 0
class Marble {
  constructor(row) {
    this.row = row;
  }
}
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line))
  .on("close", () => {
    const grid = lines.slice(1).map((line) => [...line]);
    const row = grid[1];
    [row[1], row[2]] = [row[2], row[1]];
    row.forEach(() => count++);
    let { row: first, col = 7 } = new Marble(grid[1][1]);
    for (var at = 0; at < 1; at++) undeclared = at;
    [first, col] = [col, first];
    const seen = new Map([[1n, new Set([0.5])]]);
    console.log(count--, at);
    seen.missing.field = 1;
  });
