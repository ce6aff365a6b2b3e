// Holds the site's verdicts against the command's, each stopped once its verdict is shown:
// node tests/browser/verdicts.js PROGRAM... It needs `script`, since only a terminal is told the verdict early.

import { spawn } from "node:child_process";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { BROWSERS, MARBLES, finish, open, site } from "./support.js";

const [NONE, NOT_YET] = ["No verdict in the browser", "Still running"];

async function ofTheCommand(path) {
  const env = { ...process.env, MARBLES, PROGRAM: path, NO_COLOR: "1" };
  const terminal = spawn("script", ["-qfc", 'exec "$MARBLES" --lang en judge "$PROGRAM" 2>/dev/null', "/dev/null"], {
    env,
  });
  const closed = new Promise((resolve) => terminal.on("close", resolve));
  for await (const line of createInterface(terminal.stdout)) {
    if (!line.includes(path) || line.startsWith(NOT_YET)) continue;
    terminal.stdin.on("error", () => {}).write("\x03");
    terminal.stdout.resume();
    await closed;
    return line.split("  ")[0];
  }
}

async function ofTheSite({ page }, path) {
  await (await page.$("input[type=file]")).uploadFile(path);
  await page.waitForFunction((name) => localStorage["marble-escape/draft"]?.includes(name), {}, basename(path));
  await page.$eval(".submit", (it) => it.click());
  const shown = (notYet) => [document.querySelector(".verdict h2, .state .bad")?.innerText].find((it) => it !== notYet);
  const verdict = await (await page.waitForFunction(shown, { polling: 100, timeout: 0 }, NOT_YET)).jsonValue();
  await page.$eval(".submit", (it) => it.innerText === "Stop" && it.click());
  await page.waitForSelector('.results[aria-busy="false"]');
  return verdict;
}

const visit = await open(BROWSERS[0], site());
const tally = { same: 0, none: 0, other: 0 };
for (const path of process.argv.slice(2)) {
  const [there, here] = [await ofTheCommand(path), await ofTheSite(visit, path)];
  const kind = here === there ? "same" : here === NONE ? "none" : "other";
  tally[kind]++;
  console.log(`${kind}: ${basename(path)}: ${there}${kind === "other" ? `, but on the site: ${here}` : ""}`);
}
console.log(tally);
await finish();
