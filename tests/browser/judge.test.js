// Judging on the site: verdicts, Stop, and no way out of the sandbox.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { ORIGIN, finish, inBrowsers, network, site } from "./support.js";

const CHROMIUM = { browsers: ["chromium"] };
const read = (name) => readFileSync(`tests/learners/${name}`, "utf8");

after(finish);

inBrowsers("C is accepted, its output outlives a hang, and an overrun is found in C++", site, {}, async (visit) => {
  assert.equal((await visit.judgeCode(read("dfs.c"), "c")).verdict, "AC");

  await visit.paste(
    '#include <stdio.h>\nint main() { puts("before"); fputs("the loop", stderr); for (volatile int x;;) x = 1; }',
  );
  await visit.fill(".run-box textarea", "3 5 ##### #ROB# #####");
  await visit.judge(".run");
  await visit.shows(".verdict", /Time limit.*printed\s+before.*Standard error\s+the loop/s);

  // An index outside an array does not trap here, so only the checked copy can find it. Line 7 has the array's size.
  const { verdict, observations, lines } = await visit.judgeCode(read("wrong/p09.cpp"), "cpp");
  assert.deepEqual([verdict, observations, lines.includes(7)], ["WA", ["out-of-bounds"], true]);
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

inBrowsers("a crash gets its line, and a limit of the browser's none", site, {}, async (visit) => {
  const crash = await visit.judgeCode("let x;\nx.y", "js");
  assert.deepEqual([crash.verdict, crash.lines], ["RTE", [2, 1]]);
  assert.equal((await visit.judgeCode("require('vm').runInThisContext('1')", "js")).verdict, null);
  await visit.shows(".verdict", /not to be had/);
});

inBrowsers("Stop ends a hang, and an engine that is busy", site, CHROMIUM, async (visit) => {
  await visit.paste("for (;;);");
  await visit.page.select(".language", "js");
  await visit.click(".submit");
  await visit.shows(".state", /running the suite/);
  const engine = visit.page.workers().findLast((worker) => worker.url().includes("/worker."));
  await engine.evaluate("setTimeout(() => { for (;;); })");
  await visit.click(".submit");
  await visit.shows(".state", /Stopped/);
  assert.equal((await visit.judgeCode(read("bfs.js"))).verdict, "AC");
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
  const reached = await visit.judgeCode(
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
