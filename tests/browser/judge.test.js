// Judging on the site: the same verdicts as the command's, and no way out of the sandbox.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { ORIGIN, finish, inBrowsers, marbles, network, site } from "./support.js";

const CHROMIUM = { browsers: ["chromium"] };
const read = (name) => readFileSync(`tests/learners/${name}`, "utf8");

after(finish);

async function judged(visit, code, language) {
  await visit.paste(code);
  if (language) await visit.page.select(".language", language);
  return visit.judge();
}

inBrowsers("the example is judged, marked, fixed and judged again", site, {}, async (visit) => {
  await visit.example();
  const { verdict, mistakes, faults, board } = await visit.judge();
  assert.deepEqual([verdict, mistakes], ["WA", ["limit-too-high", "visited-red-only"]]);
  await visit.tellAll();
  assert.equal(await visit.count(".cm-line.suspect"), new Set(faults.flatMap((fault) => fault.lines)).size);
  assert.equal(await visit.page.$eval(".clean", (it) => it.textContent), board);
  await visit.click(".failing .stage");
  await visit.tilt(JSON.parse(marbles(["solve", "--json"], board).stdout).path);
  await visit.shows(".failing .status", /Red escaped/);
  await visit.click(".other-language");
  await visit.shows(".verdict h2", /틀렸습니다/);

  await visit.judge(".find-fix");
  await visit.click(".apply-fix");
  await visit.page.reload();
  await visit.page.waitForSelector(".submit");
  assert.equal((await visit.judge()).verdict, "AC");
});

const cases = read("wrong/cases.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
/** Recorded runs cover the explaining itself, so each runtime gets a few programs. Clang is slow. */
const WRONG = {
  chromium: ["p01.py", "p06.py", "p08.cpp", "p20.js"],
  "firefox-esr": ["p02.py", "p19.c"],
};
const commands = {};

inBrowsers("the wrong programs get the command's verdicts", site, {}, async (visit) => {
  for (const file of WRONG[visit.browser]) {
    const { problem } = cases.find((it) => it.file === file);
    await visit.page.select(".problem", String(problem));
    const here = await judged(visit, read(`wrong/${file}`));
    const there = (commands[file] ??= JSON.parse(
      marbles(["judge", "--json", "--problem", String(problem), `tests/learners/wrong/${file}`]).stdout,
    ));
    // An index outside an array does not trap here, so such a program may fail in another way.
    if (there.observations.includes("out-of-bounds"))
      assert.ok(here.verdict !== "AC" && here.observations.includes("out-of-bounds"), file);
    else
      assert.deepEqual(
        [file, here.verdict, here.mistakes, here.departure?.kind, here.lines],
        [file, there.verdict, there.mistakes, there.departure?.kind, there.lines],
      );
  }
});

inBrowsers("JavaScript is followed and fixed, as an ES module too", site, CHROMIUM, async (visit) => {
  const module = `import fs from "fs";\n${read("bfs.js").replace('require("fs")', "fs")}`;
  const { lines, faults } = await judged(visit, module.replace("count > 10", "count > 11"), "js");
  assert.deepEqual([lines, faults[0].mistake], [[12], "limit-too-high"]);
  await visit.tellAll();
  assert.match((await visit.judge(".find-fix")).fix, /^\+.*count > 10/m);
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
  assert.equal((await judged(visit, sharing + read("bfs.js"), "js")).verdict, "AC");
  const fenced = await judged(visit, "```js\nlet x;\nx.y;\nconsole.log(process.stdin);\n```\n", "js");
  assert.deepEqual([fenced.verdict, fenced.lines], ["RTE", [3]]);
  assert.equal((await judged(visit, "int f() { return; }\nint main() { f(); }", "cpp")).verdict, "CE");
});

inBrowsers("a language with no runtime is told at once what to run", site, {}, async (visit) => {
  for (const [file, command] of [
    ["bfs.rs", /judge main\.rs/],
    ["bfs.go", /judge main\.go/],
  ]) {
    await visit.paste(read(file));
    await visit.shows(".state", command);
  }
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
    const report = await judged(visit, code, language);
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
    assert.equal((await judged(visit, code, language)).verdict, null, code);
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
  assert.equal((await judged(visit, "print(1)", "py")).verdict, "WA");
});

inBrowsers("a slow program is told what it has passed, and Stop keeps that", site, CHROMIUM, async (visit) => {
  await visit.paste(`for (const end = Date.now() + 300; Date.now() < end; );\n${read("bfs.js")}`);
  await visit.click(".submit");
  await visit.shows(".state", /passed so far: [3-9]\b/);
  await visit.click(".submit");
  await visit.shows(".verdict", /Boards passed until then: ([3-9]|\d\d)\./);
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
  await visit.shows(".early", /Wrong answer.*Your program printed/s, 60_000);
  const board = await visit.text(".early .clean");
  await visit.shows(".report:not(.early)", /Moves the wrong marble back/, 120_000);
  assert.ok((await visit.page.$$eval(".clean", (all) => all.map((it) => it.textContent))).includes(board));
});

inBrowsers(
  "a runtime is fetched when its language is seen, and a later visit needs no network",
  site,
  {},
  async (visit) => {
    await visit.paste(read("bfs.js"));
    const isKept = async () =>
      (await navigator.serviceWorker.ready) &&
      (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys())))
        .flat()
        .some(({ url }) => url.includes("runtimes/javascript"));
    await visit.page.waitForFunction(isKept, { polling: 100 });
    network.isDown = true;
    try {
      await visit.page.reload();
      await visit.page.waitForSelector(".submit");
      assert.equal((await visit.judge()).verdict, "AC");
    } finally {
      network.isDown = false;
    }
    // The browser tells of its look for a newer version.
    visit.troubles.length = 0;
  },
);

inBrowsers("code reaches neither the page, its storage nor the network", site, {}, async (visit) => {
  const reached = await judged(
    visit,
    `
    const own = (name) => Reflect.get(Object.getPrototypeOf(Object.getPrototypeOf(self)), name, self);
    const tries = {
      page: () => parent.document,
      storage: () => localStorage.length,
      database: () => indexedDB.open("x"),
      caches: () => caches.keys(),
      fetch: () => own("fetch").call(self, "${ORIGIN}/fetch", { mode: "no-cors" }),
      script: () => own("importScripts").call(self, "${ORIGIN}/script"),
      module: () => import("${ORIGIN}/module"),
      request: () => { const request = new XMLHttpRequest(); request.open("GET", "${ORIGIN}/request", false); request.send(); },
      socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket("${ORIGIN.replace("http", "ws")}/socket"), { onopen, onerror })),
    };
    const isTried = Object.isFrozen(Math);
    Object.freeze(Math);
    console.log(self.origin, typeof own("fetch"));
    if (!isTried) for (const [name, attempt] of Object.entries(tries)) (async () => attempt())().then(() => console.log(name), () => {});
  `,
    "js",
  );
  assert.equal(reached.got, "null function");
  // The browser reports what it refused. What counts is that the server heard nothing.
  visit.troubles.length = 0;
});
