// From the first line to a good solution: Run, the exercise, help step by step, the measured search, a class's lesson.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { PHONE, finish, folder, inBrowsers, marbles, site } from "./support.js";

const CHROMIUM = { browsers: ["chromium"] };
const read = (path) => readFileSync(path, "utf8");
const RIGHT = read("tests/learners/bfs.js");

after(finish);

inBrowsers("Run shows both streams on the samples, and on a failing board", site, {}, async (visit) => {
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
  await visit.page.reload();
  await visit.page.waitForSelector(".run");
  assert.equal(await visit.value(".run-box textarea"), `${board}\n3 5 ##### #ROB# #####`);
  await visit.judge(".run");
  await visit.shows(".verdict h2", /1 of 2 right/);
});

inBrowsers("help comes one click at a time, or all at once if asked", site, CHROMIUM, async (visit) => {
  const told = async () => [await visit.count(".mistake"), await visit.count(".cm-line.suspect")].map(Boolean);
  await visit.click(".example");
  await visit.shows(".state .warn", /nearly a whole solution/);
  assert.equal(await visit.count(".cm-placeholder"), 1);
  await visit.click(".example");
  await visit.judge();
  assert.deepEqual(await told(), [false, false]);
  await visit.click(".tell-more");
  assert.deepEqual([await told(), await visit.count(".suspects, .find-fix")], [[true, false], 0]);
  await visit.click(".tell-more");
  assert.deepEqual([await told(), await visit.count(".find-fix")], [[true, true], 1]);

  await visit.click(".tell-all");
  await visit.page.reload();
  await visit.page.waitForSelector(".submit");
  await visit.judge();
  assert.deepEqual(await told(), [true, true]);
});

inBrowsers("the exercise has a starter, and leads on", site, { ...CHROMIUM, viewport: PHONE }, async (visit) => {
  assert.deepEqual(await visit.texts(".language option"), ["Python", "JavaScript", "C", "C++", "Java"]);
  await visit.page.select(".problem", "tilt");
  await visit.page.select(".language", "js");
  await visit.shows(".cm-content", /readFileSync/);
  await visit.sees(".run", ".submit");
  const { rules, directions } = await visit.judge();
  assert.deepEqual([rules.wrong[0], directions], ["roll", "R"]);
  await visit.sees(".tell-more");

  await visit.paste(read("tests/learners/tilt.js"));
  assert.equal((await visit.judge(".run")).passed, 4);
  assert.equal((await visit.judge()).verdict, "AC");
  await visit.click(".next-task");
  await visit.shows(".statement h2", /can it be done/);
  await visit.shows(".modes", /✓ Tilt/);
  await visit.click(".statement .primary");
  await visit.paste(read("tests/learners/bfs.go"));
  assert.deepEqual([await visit.value(".problem"), await visit.value(".language")], ["13459", "go"]);
});

inBrowsers("an accepted search is measured as the command measures it", site, CHROMIUM, async (visit) => {
  for (const language of ["js", "cpp"]) {
    const path = `examples/search/backtracking.${language}`;
    await visit.paste(read(path));
    const { work } = await visit.judge();
    assert.ok(work.tilts_tried > work.breadth_first_tilts);
    assert.deepEqual(work, JSON.parse(marbles(["judge", "--json", path]).stdout).work);
    await visit.shows(".verdict", language === "js" ? /slowest run took \d+ ms\./ : /at most \d+ MiB/);
  }
  await visit.click(".replay summary");
  await visit.click(".replay .last");
  await visit.shows(".replay .pictures:not([hidden])", /again.*done/s);
  await visit.click(".lesson summary");
  await visit.shows(".lesson .diff", /\+.*queue/);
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
