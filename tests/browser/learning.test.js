// From the first line to a good solution: Run, help step by step, a class's lesson.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { PHONE, finish, folder, inBrowsers, marbles, site } from "./support.js";

const CHROMIUM = { browsers: ["chromium"] };
const read = (path) => readFileSync(path, "utf8");
const RIGHT = read("tests/learners/bfs.js");

after(finish);

inBrowsers(
  "Run shows both streams on the samples and on a failing board, and leaves the report",
  site,
  {},
  async (visit) => {
    await visit.paste(`console.error("<b>seen</b>");\n${RIGHT.replace("count > 10", "count > 11")}`);
    assert.equal((await visit.judge(".run")).passed, 3);
    await visit.shows(".verdict", /3 of 4 right.*Standard error\s+<b>seen<\/b>.*Right answer/s);
    assert.equal(await visit.count(".copyable svg"), 4);

    await visit.fill(".run-box textarea", "3 5\n#####\n#RXB#\n#####\n");
    await visit.click(".run");
    await visit.shows(".state .bad", /line 3/);
    await visit.fill(".run-box textarea", "3 5 ##### #ROB# #####");
    const { board } = await visit.judge();
    await visit.click(".add-to-run");
    await visit.judge(".run");
    await visit.shows(".verdict h2", /1 of 2 right/);
    await visit.click(".tab-judge");
    await visit.shows(".verdict h2", /Wrong answer/);
    await visit.click(".other-language");
    await visit.shows(".verdict h2", /틀렸습니다/);
    await visit.page.reload();
    await visit.page.waitForSelector(".run");
    assert.equal(await visit.value(".run-box textarea"), `${board}\n3 5 ##### #ROB# #####`);
  },
);

inBrowsers("Run shows a long output whole", site, {}, async (visit) => {
  const lines = Array.from({ length: 3000 }, (_, line) => (line === 1500 ? "long ".repeat(99) + line : line));
  await visit.paste(`require("fs");\nconsole.log(${JSON.stringify(lines)}.join("\\n"));`);
  await visit.fill(".run-box textarea", "3 5 ##### #ROB# #####");
  await visit.judge(".run");
  assert.equal(await visit.text(".quote"), lines.join("\n"));
});

inBrowsers("on a phone, each step of help is in view", site, { ...CHROMIUM, viewport: PHONE }, async (visit) => {
  const told = async () => [await visit.count(".mistake"), await visit.count(".cm-line.suspect")].map(Boolean);
  // A visitor's click would scroll to its button.
  const press = (selector) => visit.page.$eval(selector, (it) => it.click());
  const { verdict, board } = await visit.judgeCode(read("tests/learners/wrong/p01.py"));
  await visit.sees(".verdict h2", ".copyable .drawing", ".tell-more");
  assert.deepEqual([verdict, await told()], ["WA", [false, false]]);
  await visit.click(".failing .stage");
  await visit.tilt(JSON.parse(marbles(["solve", "--json"], board).stdout).path);
  await visit.shows(".failing .status", /Red escaped/);
  await press(".tell-more");
  await visit.sees(".mistake", ".tell-more");
  assert.deepEqual([await told(), await visit.count(".suspects, .find-fix")], [[true, false], 0]);
  await press(".tell-more");
  await visit.sees(".suspects", ".find-fix");
  assert.deepEqual(await told(), [true, true]);
  await press(".find-fix");
  await visit.sees(".submit", ".state progress");
  await visit.page.waitForSelector(".apply-fix", { timeout: 120_000 });
  await visit.sees(".diff", ".apply-fix");
  await press(".apply-fix");
  await visit.sees(".restore", ".submit");
  assert.equal((await visit.judge()).verdict, "AC");
  await visit.shows(".verdict", /failed last time\s+✓ now right/);
});

inBrowsers("a question is offered, and an answer is checked and told step by step", site, CHROMIUM, async (visit) => {
  await visit.judgeCode(read("tests/learners/drafts/d27.js"));
  assert.match(await visit.page.$eval(".elsewhere pre", (it) => it.textContent), /```js\nconst fs.*Infinity/s);
  await visit.fill(".pasted-answer", "Try a set.");
  await visit.click(".check-answer");
  await visit.shows(".state .bad", /no whole program/);

  await visit.fill(".pasted-answer", read("tests/learners/drafts/d27.answer.md"));
  const { other, faults } = await visit.judge(".check-answer");
  assert.deepEqual([other.verdict, faults.length], ["AC", 2]);
  await visit.page.$eval(".tell-more", (it) => it.click());
  await visit.page.$eval(".tell-more", (it) => it.click());
  assert.deepEqual([await visit.count(".suspects"), await visit.count(".diff")], [2, 0]);
  await visit.tellAll();
  await visit.shows(".diff", /\+console.log\(answer === Infinity|\+ +const k = /);
  await visit.shows(".cm-content", /^const fs = require\('fs'\)/);
});

function classIndex() {
  const [students, out] = [join(folder, "class"), join(folder, "grades")];
  mkdirSync(students);
  copyFileSync("tests/learners/bfs.js", join(students, "Haneul.js"));
  writeFileSync(join(students, "Bada.js"), RIGHT.replace(/count > 10(.*)/, "count > 11$1 // by Bada"));
  writeFileSync(join(students, "Sol.cpp"), "int main() { return Sol; }");
  marbles(["grade", students, "--out", out]);
  return `file://${out}/index.html`;
}

inBrowsers(
  "a class's index has a board to play for a fault, and hides every name",
  classIndex,
  CHROMIUM,
  async (visit) => {
    await visit.shows(".chapter .suspects", /count > 11/);
    await visit.click(".playable summary");
    await visit.click(".playable .stage");
    assert.ok((await visit.box(".playable .stage svg")).width > 250);
    await visit.tilt(JSON.parse(marbles(["solve", "--json"], await visit.text(".chapter .clean")).stdout).path);
    await visit.shows(".playable .status", /Red escaped/);
    assert.match(await visit.text("body"), /Bada.*Haneul.*Sol.*not declared/s);
    await visit.click(".hide-names");
    assert.doesNotMatch(await visit.text("body"), /Bada|Haneul|Sol/);
    await visit.page.reload();
    assert.doesNotMatch(await visit.text("body"), /Bada|Haneul|Sol/);
    const studentsPage = await visit.page.$eval(".student", (link) => link.href);
    await visit.page.goto(studentsPage);
    visit.troubles = visit.troubles.filter((trouble) => trouble !== studentsPage);
    await Promise.all([visit.page.waitForNavigation(), visit.click('a[href="../index.html"]')]);
    assert.doesNotMatch(await visit.text("body"), /Bada|Haneul|Sol/);
    await visit.click(".hide-names");
    await visit.page.reload();
    assert.match(await visit.text("body"), /Bada/);
  },
);
