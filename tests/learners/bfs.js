// Breadth-first search that reads /dev/stdin.
const rows = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n").slice(1);
const cells = rows.join("");
const hole = cells.indexOf("O");
const roll = (at, step) => (at === hole || cells[at + step] === "#" ? at : roll(at + step, step));

function solve() {
  const counts = new Map([[cells.indexOf("R") * 100 + cells.indexOf("B"), 1]]);
  for (const [key, count] of counts) {
    const [red, blue] = [Math.floor(key / 100), key % 100];
    for (const step of count > 10 ? [] : [-1, 1, -rows[0].length, rows[0].length]) {
      let [r, b] = [roll(red, step), roll(blue, step)];
      if (b === hole) continue;
      if (r === hole) return count;
      if (r === b && (blue - red) * step > 0) r -= step;
      else if (r === b) b -= step;
      if (!counts.has(r * 100 + b)) counts.set(r * 100 + b, count + 1);
    }
  }
  return -1;
}
console.log(solve());
