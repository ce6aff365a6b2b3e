// The site's stand-in for Node against the real one: the same output and exit code, or no verdict at all.
// MARBLES_PROGRAMS names a folder of other programs to compare, for any problem.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { gunzipSync } from "node:zlib";
import { finish, folder, inBrowsers, site } from "../browser/support.js";

const INPUT = "3 2\n1 2\n2 3\n1 3\n";
const LINES = 'const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });\n';
const ALIKE = [
  'import fs, { readFileSync as read } from "fs";\nimport * as os from "node:os"\nexport const a = 1;\nconsole.log(read(0, "utf8"), typeof fs, os.EOL, typeof require)',
  'const { start } = require("repl"), { count } = require("console"); require("fs").open; console.log(1)',
  `${LINES}rl.on("line", function (line) { console.log(line); this.close(); }).on("close", () => console.log("end"))`,
  `${LINES}rl.on("line", (line) => { console.log(line); rl.removeAllListeners(); })`,
  `${LINES}rl.question("? ", (line) => { console.log(line); rl.prompt(); rl.close(); })`,
  `${LINES}(async () => { for await (const line of rl) console.log(line); console.log("end"); })()`,
  `${LINES}(async () => { const next = rl[Symbol.asyncIterator](); console.log((await next.next()).value); rl.close(); })()`,
  'process.stdin.on("data", (text) => { console.log(String(text)); process.stdin.destroy(); })',
  'let all = ""; process.stdin.setEncoding("utf8").on("data", (it) => (all += it)).on("end", () => console.log(all))',
  'process.stdin.on("readable", () => { for (let it; (it = process.stdin.read()); ) console.log(it.length); })',
  "for await (const chunk of process.stdin) process.stdout.write(chunk)",
  'const fs = require("fs"); console.log(fs.existsSync("/dev/stdin"), fs.existsSync("nowhere.txt"), fs.readFileSync(0)[0])',
  'console.count(); console.count(); console.count("a"); console.log("%d %s%%", 1.5, [1], new Map([[1, { a: [[[2n]]] }]]), Array(30).fill(-0))',
  'setTimeout(console.log, 20, "late", 2); clearTimeout(setTimeout(console.log, 1, "never")); setTimeout(console.log, 1, "soon"); process.nextTick(console.log, 0)',
  "let count = 0; const timer = setInterval(() => (console.log(count), ++count > 2 && clearInterval(timer)), 1)",
  'const bytes = Buffer.alloc(4); require("fs").readSync(0, bytes); console.log(bytes.toString("hex"), Buffer.concat([bytes, bytes]).length)',
  'const { promisify } = require("util"); promisify(require("fs").readFile)(0, "utf8").then(console.log)',
  'require("assert").strictEqual(1, 1); console.log(require("path").basename("a/b.txt")); process.exitCode = 3',
  "process.stdout.write(1)",
];
const LACKING = ['require("vm").runInThisContext("1")', "try { process.memoryUsage(); } catch { console.log(1); }"];

after(finish);

function inNode(text) {
  const run = (name) => {
    writeFileSync(join(folder, name), text);
    // A pipe of Node's own making is a socket, which /dev/stdin cannot open.
    return spawnSync("sh", ["-c", `cat | timeout 5 node ${name}`], {
      input: INPUT,
      cwd: folder,
      encoding: "utf8",
    });
  };
  const asScript = run("main.cjs");
  const { stdout, status } = asScript.stderr?.includes("SyntaxError") ? run("main.mjs") : asScript;
  return { output: stdout, ending: { exit: status } };
}

/** Starts the worker on an empty page, and gives a function that runs a program in it. */
async function runner(page) {
  const packed = readdirSync("dist/runtimes/javascript").find((name) => name.endsWith(".packed"));
  await page.goto("about:blank");
  await page.addScriptTag({ path: "node_modules/comlink/dist/umd/comlink.js" });
  const script = gunzipSync(readFileSync(`dist/runtimes/javascript/${packed}`)).toString();
  const run = async (script, text, input) => {
    const [worker, { port1, port2 }] = [new Worker(URL.createObjectURL(new Blob([script]))), new MessageChannel()];
    worker.postMessage(port2, [port2]);
    const remote = globalThis.Comlink.wrap(port1);
    const { artifact } = await remote.build({ main: "main.js", files: { "main.js": text } });
    if (!artifact) return { output: "", ending: { exit: 1 } };
    await remote.install(1, artifact);
    const limits = { milliseconds: 5000, memory: 1 << 30, mostOutput: 1 << 20, mostErrors: 1 << 20 };
    const late = new Promise((resolve) => setTimeout(resolve, limits.milliseconds, { ending: "time" }));
    const { output, ending } = await Promise.race([
      remote.run({ program: 1, input, controls: "", hasFiles: false, ...limits }),
      late,
    ]);
    worker.terminate();
    return { output, ending };
  };
  return (text) => page.evaluate(run, script, text, INPUT);
}

inBrowsers("JavaScript does what it does in Node, or names what it lacks", site, {}, async ({ page }) => {
  const [inBrowser, others] = [await runner(page), process.env.MARBLES_PROGRAMS];
  const programs = others ? readdirSync(others).map((name) => readFileSync(join(others, name), "utf8")) : ALIKE;
  const [here, there] = [{}, {}];
  for (const text of programs) [here[text], there[text]] = [await inBrowser(text), inNode(text)];
  assert.deepEqual(here, there);
  for (const text of LACKING) assert.equal((await inBrowser(text)).ending, "lacks", text);
});
