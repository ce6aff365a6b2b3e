// Judging in WebKit, the engine of every browser on an iPhone. Puppeteer cannot drive it, so this speaks WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { after, before, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { finish, site } from "../browser/support.js";

let driver, session;

async function ask(path, body, method = "POST") {
  const response = await fetch(`${session}${path}`, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, JSON.stringify(value));
  return value;
}

const inPage = (script, ...args) => ask("/execute/sync", { script: `return (${script})(...arguments)`, args });

async function until(look, seconds) {
  for (let tries = 0; tries < 10 * seconds; tries++, await setTimeout(100)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`still waiting for ${look}`);
}

before(async () => {
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = spare.address();
  await once(spare.close(), "close");
  // WebKit's own sandbox cannot start in a container.
  const env = { ...process.env, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { env, detached: true, stdio: "ignore" });
  session = `http://127.0.0.1:${port}`;
  await until(() => ask("/status", undefined, "GET").catch(() => false), 30);
  session += `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
  await ask("/url", { url: site() });
  await until(() => inPage(() => Boolean(document.querySelector(".submit"))), 30);
});

after(async () => {
  process.kill(-driver.pid);
  await finish();
});

async function judged(language, text) {
  const start = (language, text) => {
    const [editor, choice] = [".cm-content", ".language"].map((it) => document.querySelector(it));
    editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true }));
    editor.dispatchEvent(
      Object.assign(new Event("paste", { bubbles: true }), { clipboardData: { getData: () => text } }),
    );
    queueMicrotask(() => {
      Object.assign(choice, { value: language }).dispatchEvent(new Event("change"));
      document.querySelector(".submit").click();
    });
  };
  await inPage(start, language, text);
  const outcome = () =>
    document.querySelector('.results[aria-busy="false"]') &&
    (document.querySelector(".report")?.dataset.fields ??
      JSON.stringify({ failure: document.querySelector(".state").innerText }));
  return JSON.parse(await until(() => inPage(outcome), 240));
}

for (const [language, text, expected] of [
  ["js", readFileSync("tests/learners/bfs.js", "utf8"), { verdict: "AC" }],
  ["js", "let x;\nx.y", { verdict: "RTE", lines: [2, 1] }],
  ["js", "if (true) {\n  console.log(1);\n", { verdict: "CE", lines: [2] }],
  ["py", "x = []\nx[1]", { verdict: "RTE", lines: [2, 1] }],
  ["c", "#include <assert.h>\nint main() {\n  assert(0);\n}", { verdict: "RTE", lines: [3], signal: "SIGABRT" }],
]) {
  test(`${language} gets ${JSON.stringify(expected)} (webkit)`, async () => {
    const report = await judged(language, text);
    const found = { ...report, signal: report.message?.match(/SIG\w+/)?.[0] };
    assert.deepEqual(
      Object.fromEntries(Object.keys(expected).map((name) => [name, found[name]])),
      expected,
      JSON.stringify(report),
    );
  });
}
