// The parts of the workers that need no browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { test } from "node:test";
import { Sink } from "../../src/web/sandbox/sink.js";
import { isOutOfMemory } from "../../src/web/sandbox/worker.js";
import { EngineWorker } from "../../src/web/site/engine.js";
import { DownloadFailed } from "../../src/web/site/failures.js";

/** Workers that answer nothing, as one does that is busy, has crashed or has no script. */
const workers = [];
globalThis.ASSETS = { worker: "worker.js" };
globalThis.Worker = class extends EventTarget {
  isEnded = false;
  postMessage = () => workers.includes(this) || workers.push(this);
  terminate = () => (this.isEnded = true);
};

for (const [mishap, befall, expected] of [
  ["has no script", (worker) => worker.onerror({}), DownloadFailed],
  ["crashes", (worker) => worker.onerror({ message: "unreachable" }), /unreachable/],
  ["is too busy to hear Stop", (_, stop) => stop.abort(), { name: "AbortError" }],
]) {
  test(`an engine worker that ${mishap} fails its job, and is replaced`, async () => {
    const [engine, stop] = [new EngineWorker(), new AbortController()];
    const job = engine.run((remote) => remote.study(""), stop.signal);
    await new Promise(setImmediate);
    const worker = workers.at(-1);
    befall(worker, stop);
    await assert.rejects(job, expected);
    assert.notEqual(await engine.run(async () => workers.at(-1), new AbortController().signal), worker);
    assert.ok(worker.isEnded);
  });
}

test("each browser's words for a full memory are known", () => {
  for (const words of ["RangeError: Out of memory", "out of memory", "RangeError: Array buffer allocation failed"])
    assert.ok(isOutOfMemory(words), words);
  assert.ok(!isOutOfMemory("RuntimeError: Out of bounds memory access"));
});

test("a write is echoed at once, and a flood in few pieces", () => {
  const echoed = [];
  const sink = new Sink(Infinity, Infinity, "output-flood", (text) => echoed.push(text));
  for (const byte of new TextEncoder().encode("구슬")) sink.write(Uint8Array.of(byte));
  assert.equal(echoed.join(""), "구슬");
  for (let line = 0; line < 100_000; line++) sink.write(`${line}\n`);
  assert.ok(sink.text.startsWith(echoed.join("")) && sink.text.length - echoed.join("").length < 4096);
  assert.ok(echoed.length < 21_000);
});

test("a Python traceback quotes the program that ran, and not a copy that was built since", (context) => {
  const desk = mkdtempSync(join(tmpdir(), "marbles-driver-"));
  context.after(() => rmSync(desk, { recursive: true }));
  mkdirSync(join(desk, "run"));
  const script = `import driver
driver.launch.real_open("stdin.txt", "w").close()
driver.install(1, "the_learners_line", "main.py")
driver.install(2, "a_line_of_the_copy", "main.py")
driver.run(1, "")`;
  const PYTHONPATH = ["src/web/sandbox", "src/submission/helpers"].map((it) => resolve(it)).join(delimiter);
  execFileSync("python3", ["-B", "-c", script], { cwd: join(desk, "run"), env: { ...process.env, PYTHONPATH } });
  assert.match(readFileSync(join(desk, "stderr"), "utf8"), /line 1, in <module>\s+the_learners_line\n/);
});
