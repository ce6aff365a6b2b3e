// Judging on the site, over many programs: the command's verdicts, and every way for a run to end.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { PHONE, finish, inBrowsers, marbles, site } from "../browser/support.js";

const CHROMIUM = { browsers: ["chromium"] };
const read = (name) => readFileSync(`tests/learners/${name}`, "utf8");

after(finish);

inBrowsers("the example is judged, marked, fixed and judged again", site, {}, async (visit) => {
  await visit.example();
  const { verdict, mistakes, faults, board } = await visit.judge();
  assert.deepEqual([verdict, mistakes], ["WA", ["limit-too-high", "visited-red-only"]]);
  await visit.sees(".verdict h2", ".copyable .drawing", ".tell-more");
  await visit.tellAll();
  assert.equal(await visit.count(".cm-line.suspect"), new Set(faults.flatMap((fault) => fault.lines)).size);
  assert.equal(await visit.page.$eval(".clean", (it) => it.textContent), board);
  await visit.click(".failing .stage");
  await visit.tilt(JSON.parse(marbles(["solve", "--json"], board).stdout).path);
  await visit.shows(".failing .status", /Red escaped/);
  await visit.click(".other-language");
  await visit.shows(".verdict h2", /틀렸습니다/);

  await visit.judge(".find-fix");
  await visit.sees(".apply-fix", ".diff:has(+ .apply-fix)");
  await visit.click(".apply-fix");
  await visit.page.reload();
  await visit.page.waitForSelector(".submit");
  assert.equal((await visit.judge()).verdict, "AC");
});

inBrowsers("JavaScript is followed and fixed, as an ES module too", site, CHROMIUM, async (visit) => {
  const module = `import fs from "fs";\n${read("bfs.js").replace('require("fs")', "fs")}`;
  const { lines, faults } = await visit.judgeCode(module.replace("count > 10", "count > 11"), "js");
  assert.deepEqual([lines, faults[0].mistake], [[12], "limit-too-high"]);
  await visit.tellAll();
  assert.match((await visit.judge(".find-fix")).fix, /^\+.*count > 10/m);
});

inBrowsers("a slow program is told what it has passed, and Stop keeps that", site, CHROMIUM, async (visit) => {
  await visit.paste(`for (const end = Date.now() + 300; Date.now() < end; );\n${read("bfs.js")}`);
  await visit.click(".submit");
  await visit.shows(".state", /passed so far: [3-9]\b/);
  await visit.click(".submit");
  await visit.shows(".verdict", /Boards passed until then: ([3-9]|\d\d)\./);
});

const cases = read("wrong/cases.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
/** The checks have their own fixtures, so each runtime gets a few programs. Clang is slow. */
const WRONG = {
  chromium: ["p01.py", "p06.py", "p08.cpp", "p20.js"],
  "firefox-esr": ["p02.py", "p19.c"],
};
const commands = {};

inBrowsers("the wrong programs get the command's verdicts", site, {}, async (visit) => {
  for (const file of WRONG[visit.browser]) {
    const { problem } = cases.find((it) => it.file === file);
    await visit.page.select(".problem", String(problem));
    const here = await visit.judgeCode(read(`wrong/${file}`));
    const there = (commands[file] ??= JSON.parse(
      marbles(["judge", "--json", "--problem", String(problem), `tests/learners/wrong/${file}`]).stdout,
    ));
    assert.deepEqual(
      [file, here.verdict, here.mistakes, here.departure?.kind, here.lines],
      [file, there.verdict, there.mistakes, there.departure?.kind, there.lines],
    );
  }
});

inBrowsers("right programs are accepted, whatever their form", site, CHROMIUM, async (visit) => {
  for (const name of [
    "bfs.py",
    "bfs.js",
    "forms/f01.py",
    "forms/f05.js",
    "forms/f07.js",
    "forms/f09.cpp",
    "forms/f10.c",
    "forms/f16.ipynb",
  ]) {
    await (await visit.page.$("input[type=file]")).uploadFile(`tests/learners/${name}`);
    await visit.page.waitForFunction(
      (name) => localStorage["marble-escape/draft"]?.includes(name),
      {},
      name.split("/").at(-1),
    );
    assert.equal((await visit.judge()).verdict, "AC", name);
  }
});

inBrowsers("what the command takes or refuses, the site does too", site, CHROMIUM, async (visit) => {
  const sharing = "{ const row = Array(1e5), all = []; while (all.length < 2000) all.push(row); }\n";
  assert.equal((await visit.judgeCode(sharing + read("bfs.js"), "js")).verdict, "AC");
  const fenced = await visit.judgeCode("```js\nlet x;\nx.y;\nconsole.log(process.stdin);\n```\n", "js");
  assert.deepEqual([fenced.verdict, fenced.lines], ["RTE", [3, 2]]);
  assert.equal((await visit.judgeCode("int f() { return; }\nint main() { f(); }", "cpp")).verdict, "CE");
});

inBrowsers("crashes, floods and memory hogs get their verdicts", site, {}, async (visit) => {
  const IS_A_SMALLEST_BOARD = "/^(3 5|5 3)/.test(require('fs').readFileSync(0))";
  const programs = [
    ["py", "print(", "CE"],
    ["py", "x = []\nx[1]", "RTE", 2],
    [
      "py",
      "import sys\nsys.setrecursionlimit(10**5)\ndef down(n): down(n - 1) if n else (print(1), exit())\ndown(9000)",
      "WA",
    ],
    ["py", "while True: print('x' * 999)", "OLE"],
    ["py", "x = []\nwhile True: x.append([0] * 10**7)", "MLE"],
    ["js", "let x = 1;\nlet = = 2", "CE"],
    ["js", "let x;\nx.y", "RTE", 2],
    ["js", "for (;;) console.log('x'.repeat(999))", "OLE"],
    ["js", "const x = []; for (;;) x.push(new Array(1e6).fill(0))", "MLE"],
    ["js", "const x = []; for (let i = 0; ; i++) x[i] = new Uint8Array(1e7).fill(1, 0, 1)", "MLE"],
    ["js", "function go(cell, count) {\n  go(1 - cell, count + 1);\n}\ngo(0, 0);", "RTE", 2],
    ["c", "int kept; void go(int cell) {\n  go(1 - cell);\n  kept += cell;\n}\nint main() { go(0); }", "RTE|TLE", 2],
    ["js", `if (${IS_A_SMALLEST_BOARD}) console.error('x'.repeat(9 << 20));\nnull.x`, "RTE", 2],
    ["c", "volatile int zero;\nint main() {\n  int ten = 10;\n  return ten / zero;\n}", "RTE", 4],
    [
      "cpp",
      "#include <vector>\nint one() { return 1; }\nint main() {\n  std::vector<int> all;\n  return all.at(one());\n}",
      "RTE",
      5,
    ],
    ["c", "int main() { for (volatile int x;;) x = 1; }", "TLE"],
  ];
  // Only JavaScript runs on the browser's own engine, and its memory is counted by our code.
  const isTheBrowsers = ([language, , verdict]) => language === "js" && verdict !== "MLE";
  const chosen = visit.browser === "chromium" ? programs : programs.filter(isTheBrowsers);
  for (const [language, code, verdict, line] of chosen) {
    const report = await visit.judgeCode(code, language);
    assert.match(String(report.verdict), new RegExp(verdict), code);
    if (line) assert.equal(report.lines[0], line, code);
  }
});

inBrowsers("a limit of the browser's is not held against the program", site, {}, async (visit) => {
  const programs = [
    ["js", read("forms/f08.js").replaceAll(/20_?000/g, "200000"), /deeper than the browser/],
    ["js", "require('vm').runInThisContext('1')", /not to be had/],
    ["py", "import numpy", /not to be had/],
    [
      "py",
      "import sys, functools\nsys.setrecursionlimit(10**6)\ndown = functools.cache(lambda n: n and down(n - 1))\ndown(10**4)",
      /deeper than the browser/,
    ],
    ["cpp", "int main() { try { throw 1; } catch (int) {} }", /no try, catch or throw/],
  ];
  for (const [language, code, reason] of programs) {
    assert.equal((await visit.judgeCode(code, language)).verdict, null, code);
    await visit.shows(".verdict", reason);
  }
});

inBrowsers("Stop ends a hang, and the page answers meanwhile", site, {}, async (visit) => {
  for (const [language, code] of [
    ["js", "for (;;);"],
    ["py", "sum(range(10**12))"],
  ]) {
    await visit.paste(code);
    await visit.page.select(".language", language);
    await visit.click(".submit");
    await visit.shows(".state", /running the suite/, 60_000);
    await visit.click(".submit");
    await visit.shows(".submit", /Judge/, 5000);
  }
  assert.equal((await visit.judgeCode("print(1)", "py")).verdict, "WA");
});

inBrowsers("the failing board, and a loop's line, come before the report", site, CHROMIUM, async (visit) => {
  await visit.page.evaluate(() => (localStorage["marble-escape/tell-all"] = '{"version":1,"value":true}'));
  await visit.page.reload();
  await visit.paste(read("slow/stuck.py"));
  await visit.click(".submit");
  await visit.shows(".early", /Still running.*while True:/s, 60_000);
  await visit.click(".submit");
  await visit.shows(".submit", /Judge/);

  await visit.paste(read("slow/unpruned.py"));
  await visit.click(".submit");
  await visit.shows(".early", /Wrong answer.*your program printed/is, 60_000);
  const board = await visit.text(".early .clean");
  await visit.shows(".report:not(.early)", /Moves the wrong marble back/, 120_000);
  assert.ok((await visit.page.$$eval(".clean", (all) => all.map((it) => it.textContent))).includes(board));
});

inBrowsers("an accepted search is measured as the command measures it", site, CHROMIUM, async (visit) => {
  for (const language of ["js", "cpp"]) {
    const path = `examples/search/backtracking.${language}`;
    await visit.paste(readFileSync(path, "utf8"));
    const { work } = await visit.judge();
    assert.ok(work.tilts_tried > work.breadth_first_tilts);
    assert.deepEqual(work, JSON.parse(marbles(["judge", "--json", path]).stdout).work);
    await visit.shows(".verdict", language === "js" ? /slowest run took \d+ ms\./ : /at most \d+ MiB/);
  }
  await visit.click(".replay summary");
  await visit.click(".replay .last");
  await visit.shows(".replay .pictures:not([hidden])", /again.*done/s);
  await visit.click(".lesson summary");
  await visit.shows(".lesson figure:last-child", /queue/);
});

inBrowsers("Run shows what a program printed before it hung", site, {}, async (visit) => {
  const java = 'System.out.println("before"); System.err.print("the loop"); while (true) System.nanoTime();';
  await visit.fill(".run-box textarea", "3 5 ##### #ROB# #####");
  for (const [language, code] of [
    ["js", 'console.log("before"); console.error("the loop"); for (;;);'],
    ["py", 'import sys\nprint("before")\nprint("the loop", file=sys.stderr)\nwhile True: pass'],
    [
      "cpp",
      '#include <iostream>\nint main() { std::cout << "before\\n"; std::cerr << "the loop"; for (volatile int x;;) x = 1; }',
    ],
    ["java", `public class Main { public static void main(String[] words) { ${java} } }`],
  ]) {
    await visit.paste(code);
    await visit.page.select(".language", language);
    await visit.judge(".run");
    await visit.shows(".verdict", /Time limit.*printed\s+before.*Standard error\s+the loop/s);
  }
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

  await visit.paste(read("tilt.js"));
  assert.equal((await visit.judge(".run")).passed, 4);
  assert.equal((await visit.judge()).verdict, "AC");
  await visit.click(".next-task");
  await visit.shows(".task", /can it be done.*Keep the reading/s);
  await visit.shows(".state .warn", /still your program for the exercise/);
  await visit.shows(".problem", /✓ Tilt/);
  await visit.paste(read("bfs.go"));
  assert.deepEqual([await visit.value(".problem"), await visit.value(".language")], ["13459", "go"]);
});
