// Java on the site, in each browser, and every public method of the usual classes against the JDK's.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { BROWSERS, finish, inBrowsers, marbles, site } from "../browser/support.js";
import { BOARD, inTheWorkers, judged, onTheJdk, program } from "../java/runtimes.js";
import { sweep } from "../java/sweep.js";

const CHROMIUM = { browsers: ["chromium"] };
const OTHERS = BROWSERS.filter((it) => it !== "chromium");
const REFUSED = "tests/java/refused.txt";
const read = (name) => readFileSync(`tests/learners/${name}`, "utf8");

after(finish);

test("each method does what the JDK's does, or is refused by name and line", { timeout: 600_000 }, async (context) => {
  const methods = await sweep(await inTheWorkers("chromium"));
  assert.deepEqual(
    methods.filter(({ differ }) => differ.length > 0).map(({ name, differ }) => ({ name, ...differ[0] })),
    [],
  );
  const refused = methods.filter((it) => it.refused.length > 0);
  for (const { refusal } of refused.flatMap((it) => it.refused))
    assert.match(refusal, /^Main\.java:\d+: ((new )?java\.[^/;]+|RuntimeError: \w+ by zero)$/);

  const isWhole = ({ cases, refused }) => refused.length === cases.length;
  const list = refused.map((it) => `${it.name}${isWhole(it) ? "" : ", at times"}\n`).join("");
  if (process.env.UPDATE) writeFileSync(REFUSED, list);
  assert.equal(list, readFileSync(REFUSED, "utf8"));
  const [calls, whole] = [methods.flatMap((it) => it.cases).length, refused.filter(isWhole).length];
  context.diagnostic(
    `${methods.length} methods, ${calls} calls; ${whole} refused, and ${refused.length - whole} at times`,
  );
});

inBrowsers("an error, a crash and a class that is lacking each get their line", site, CHROMIUM, async (visit) => {
  const refused = await judged(visit, program("int one = 1;\nString two = one;"));
  assert.deepEqual([refused.verdict, refused.lines], ["CE", [4]]);
  assert.match(refused.message, /int cannot be converted to String/);

  const crashed = await judged(visit, program("int[] all = new int[1];\nall[words.length + 1] = 1;"));
  assert.deepEqual([crashed.verdict, crashed.lines[0]], ["RTE", 4]);

  assert.equal((await judged(visit, program("\nnew java.awt.Rectangle();"))).verdict, null);
  await visit.shows(".verdict", /\.java:4: java\.awt\.Rectangle/);
});

inBrowsers("Java is accepted and followed", site, { browsers: OTHERS }, async (visit) => {
  const right = await judged(visit, readFileSync("examples/search/backtracking.java", "utf8"));
  assert.deepEqual([right.verdict, right.work.tilts_tried], ["AC", 2647]);
});

inBrowsers("a wrong Java program gets the command's findings, and a fix", site, CHROMIUM, async (visit) => {
  const path = "tests/learners/wrong/p15.java";
  const [here, there] = [
    await judged(visit, readFileSync(path, "utf8")),
    JSON.parse(marbles(["judge", "--json", path]).stdout),
  ];
  const findings = ({ verdict, mistakes, observations, lines }) => ({ verdict, mistakes, observations, lines });
  assert.deepEqual(findings(here), findings(there));

  await judged(
    visit,
    readFileSync("examples/search/breadth_first.java", "utf8")
      .replace("== LIMIT", "> LIMIT")
      .replace("<= LIMIT ?", "< 99 ?")
      .replace("LIMIT + 1", "99"),
  );
  await visit.tellAll();
  assert.match((await visit.judge(".find-fix")).fix, /^\+.*from\.tilts (>=|==) LIMIT/m);
});

inBrowsers("a bad index and a full stack are thrown, on their line", site, {}, async (visit) => {
  for (const [body, error] of [
    ["int[] all = new int[1];\nall[words.length + 1] = 1;", "ArrayIndexOutOfBoundsException"],
    ["new Object() { void go(int cell) {\ngo(1 - cell);\n} }.go(0);", "StackOverflowError"],
  ]) {
    const { verdict, lines, message } = await judged(visit, program(body));
    assert.deepEqual([verdict, lines[0], message.includes(error)], ["RTE", 4, true], `${body}\n${message}`);
  }
});

for (const browser of OTHERS) {
  test(`the library prints what a JVM prints (${browser})`, async () => {
    const { run } = await (await inTheWorkers(browser))(read("Library.java"));
    assert.equal((await run(BOARD)).output, onTheJdk(read("Library.java"))(BOARD));
  });
}

inBrowsers("a hang can be stopped, and the next program is judged", site, CHROMIUM, async (visit) => {
  await visit.paste(program("while (true) System.nanoTime();"));
  await visit.click(".submit");
  await visit.shows(".state", /running the suite/, 60_000);
  await visit.click(".submit");
  await visit.shows(".submit", /Judge/, 5000);
  const { verdict, observations } = await judged(visit, read("forms/f04.java"));
  assert.deepEqual([verdict, observations], ["AC", ["needs-edit-to-submit"]]);
});
