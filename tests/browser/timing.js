// Prints how long the site takes to judge: at first, and once the runtime is loaded.

import { readFileSync } from "node:fs";
import { BROWSERS, finish, open, site } from "./support.js";

const PROGRAMS = ["bfs.py", "wrong/p01.py", "bfs.js", "wrong/p20.js", "bfs.cpp", "wrong/p08.cpp"];
const AGAIN = 2;

for (const browser of BROWSERS) {
  for (const program of PROGRAMS) {
    const visit = await open(browser, site());
    await visit.paste(readFileSync(`tests/learners/${program}`, "utf8"));
    const seconds = [];
    for (let round = 0; round <= AGAIN; round++) {
      const started = performance.now();
      await visit.judge();
      seconds.push((performance.now() - started) / 1000);
    }
    const [first, ...later] = seconds;
    console.log(
      browser,
      program,
      `first ${first.toFixed(1)} s, then ${Math.min(...later).toFixed(1)} to ${Math.max(...later).toFixed(1)} s`,
    );
    await visit.page.browserContext().close();
  }
}
await finish();
