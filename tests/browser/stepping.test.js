// Stepping through a recorded run, on the site and on a saved page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { PHONE, finish, inBrowsers, site, write } from "./support.js";

const BOARD = "6 7\n#######\n#R.B..#\n#.###.#\n#..#..#\n##.O#.#\n#######\n";
const read = (name) => readFileSync(`tests/${name}`, "utf8");

after(finish);

const page = () => `file://${write(["run", "examples/almost.py", "--html", "PAGE"], BOARD)}`;

inBrowsers("a saved page steps on, back, over a call, to a tilt, a line and a writer", page, {}, async (visit) => {
  const isAt = async (line, pattern = /./) => {
    assert.match(await visit.text(".did"), new RegExp(`^Line ${line}\\b`));
    assert.match(await visit.text(".did"), pattern);
    assert.match(await visit.text(".run-code [aria-current]"), new RegExp(`^${line}`));
  };
  await isAt(20, /step\s*-1/);
  assert.deepEqual(await visit.page.$$eval(".pin", (pins) => pins.map((it) => it.textContent)), ["red", "blue"]);
  await visit.click(".stepping .next");
  await visit.press("ArrowRight");
  await isAt(9, /roll is called/);
  assert.deepEqual(await visit.texts(".calls button"), ["fewest_tilts()", "roll(8, -1)"]);
  await visit.press("ArrowLeft", "ArrowDown");
  await isAt(21, /new_red\s*8\s*new_blue\s*8/);
  await visit.press("PageDown");
  await isAt(20, /step\s*1/);
  await visit.click(".run-code li:nth-child(32)");
  await isAt(32);
  assert.deepEqual(await visit.texts(".queued li"), ["(11, 12, 1)"]);
  await visit.click(".variables ::-p-text(new_red)");
  await isAt(27, /new_red\s*11/);
  await visit.press("End");
  await isAt(36, /prints 4.*ends here/s);
  assert.equal((await visit.text(".output pre")).trim(), "4");
});

inBrowsers("a failing board can be watched on a phone", site, { viewport: PHONE }, async (visit) => {
  const code = read("learners/bfs.js").replace("> 10", "> 9").replace(">= 10", ">= 9").replace("< 10", "< 9");
  assert.equal((await visit.judgeCode(code, "js")).verdict, "WA");
  await visit.watch();
  await visit.sees(".stepping .next", ".next-tilt", ".run-code [aria-current] span", ".did", ".seen");
  assert.equal(await visit.count(".seen .marble"), 2);
  await visit.click(".tab-judge");
  await visit.shows(".verdict h2", /Wrong answer/);
});

inBrowsers("a run that is asked for during a judgement opens after Stop", site, {}, async (visit) => {
  await visit.paste(read("learners/wrong/p20.js"));
  await visit.click(".submit");
  await visit.click(".early .watch-run");
  await visit.shows(".state", /opens when judging ends/);
  await visit.click(".submit");
  await visit.shows(".did", /Line \d+/);
});

inBrowsers("the exercise opens at its first wrong line, beside the rules' result", site, {}, async (visit) => {
  await visit.page.select(".problem", "tilt");
  await visit.judgeCode(read("learners/tilt.js").replace("ahead(red) >", "ahead(red) <"), "js");
  await visit.watch();
  await visit.shows(".did", /not where the rules leave them/);
  assert.equal(await visit.count(".run-boards figure"), 2);
});

inBrowsers("the editor marks the step's line, and a crash is the last step", site, {}, async (visit) => {
  await visit.runAndWatch(read("recording/ways.js"), "js", "3 5 ##### #BRO# #####");
  await visit.shows(".did", /Line 22.*with an error/s);
  assert.match(await visit.text(".stepped"), /seen\.missing/);
  await visit.click(".cm-line:nth-child(15)");
  await visit.shows(".did", /Line 15.*#RBO#/s);
});
