// Java on the site: the command's verdicts, and what a JVM would print and throw.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { finish, folder, inBrowsers, marbles, site } from "./support.js";

const CHROMIUM = { browsers: ["chromium"] };
const BOARD = "3 5\n#####\n#ROB#\n#####\n";
const read = (name) => readFileSync(`tests/learners/${name}`, "utf8");

after(finish);

/** A program whose body starts on line 3. */
const program = (body, members = "") =>
  `import java.io.*; import java.util.*; import java.awt.Point;\npublic class Main { public static void main(String[] words) throws Exception {\n${body}\n}\n${members} }\n`;

async function judged(visit, code) {
  await visit.paste(code);
  await visit.page.select(".language", "java");
  return visit.judge();
}

inBrowsers("Java is accepted and followed", site, {}, async (visit) => {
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

inBrowsers("what a JVM throws is thrown, on its line", site, {}, async (visit) => {
  const faults = [
    ["int[] all = new int[1];\nall[words.length + 1] = 1;", "ArrayIndexOutOfBoundsException"],
    ['String[] all = new String[1];\nall[0].equals("");', "NullPointerException"],
    [
      "try {\nSystem.out.println(one() / words.length);\n} finally { one(); }",
      "ArithmeticException: / by zero",
      "static int one() { return 1; }",
    ],
    ["Scanner in = new Scanner(System.in); in.nextLine();\nin.nextInt();", "InputMismatchException"],
    ['String row = "#";\nrow.charAt(1);', "StringIndexOutOfBoundsException"],
    ["new Object() { void go(int cell) {\ngo(1 - cell);\n} }.go(0);", "StackOverflowError"],
  ];
  // Only an index and the stack are the browser's own to check.
  for (const [body, error, members] of visit.browser === "chromium" ? faults : [faults[0], faults.at(-1)]) {
    const { verdict, lines, message } = await judged(visit, program(body, members));
    assert.deepEqual([verdict, lines[0], message.includes(error)], ["RTE", 4, true], `${body}\n${message}`);
  }
  const refused = await judged(visit, program("int one = 1;\nString two = one;"));
  assert.deepEqual([refused.verdict, refused.lines], ["CE", [4]]);
  assert.match(refused.message, /int cannot be converted to String/);
});

inBrowsers("the stand-ins and the library print what a JVM prints", site, {}, async (visit) => {
  const path = join(folder, "Main.java");
  writeFileSync(path, read("Library.java"));
  const there = JSON.parse(marbles(["run", "--json", path], BOARD).stdout);
  assert.match(there.got, /first run[^]*the end$/);
  await visit.paste(read("Library.java"));
  await visit.fill(".run-box textarea", BOARD + BOARD);
  await visit.judge(".run");
  const printed = (await visit.texts(".quote")).filter((text) => text.includes("run"));
  assert.deepEqual(printed, [there.got, there.got]);
});

inBrowsers("what the runtime lacks is named, and a hang can be stopped", site, CHROMIUM, async (visit) => {
  for (const [body, name] of [
    ["new Thread(() -> {}).start();", /java\.lang\.Thread/],
    ['new Scanner(System.in).useDelimiter("");', /Scanner\.useDelimiter/],
    ["new java.awt.Rectangle();", /java\.awt\.Rectangle/],
  ]) {
    assert.equal((await judged(visit, program(body))).verdict, null, body);
    await visit.shows(".verdict", name);
  }
  await visit.paste(program("while (true) System.nanoTime();"));
  await visit.click(".submit");
  await visit.shows(".state", /running the suite/, 60_000);
  await visit.click(".submit");
  await visit.shows(".submit", /Judge/, 5000);
  const { verdict, observations } = await judged(visit, read("forms/f04.java"));
  assert.deepEqual([verdict, observations], ["AC", ["needs-edit-to-submit"]]);
});

inBrowsers("a browser that cannot run Java is told so at once", site, CHROMIUM, async (visit) => {
  await visit.page.evaluate(() => (WebAssembly.validate = () => false));
  await visit.paste(read("Main.java"));
  await visit.shows(".state", /needs Chrome 119.*marbles judge Main\.java/s, 2000);
});
