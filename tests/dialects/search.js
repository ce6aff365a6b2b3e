const row = require("fs").readFileSync(0, "utf8");

function roll(x) {
  return row[x + 1] === "#" ? x : roll(x + 1);
}

const queue = [[1, 2, 0]];
while (queue.length) {
  const [rx, bx, count] = queue.pop();
  if (count > 10) break;
  console.log(count);
  queue.push([roll(rx), roll(bx), count + 1]);
}
