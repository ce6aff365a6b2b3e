// Makes pages with the built program, and opens them in the Chromium on PATH.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const MARBLES = process.env.MARBLES ?? "target/release/marbles";
const folder = mkdtempSync(join(tmpdir(), "marbles-pages-"));
let made = 0;

export const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  // Chromium's sandbox refuses to start as root.
  chromiumSandbox: process.getuid() !== 0,
});

export async function finish() {
  await browser.close();
  rmSync(folder, { recursive: true });
}

export function marbles(words, input = "") {
  return spawnSync(MARBLES, words.includes("--lang") ? words : ["--lang", "en", ...words], { input, encoding: "utf8" });
}

/** Runs marbles with the path of a new page in place of PAGE. */
export function write(words, input) {
  const path = join(folder, `${made++}.html`);
  marbles(words.map((word) => (word === "PAGE" ? path : word)), input);
  return path;
}

/** Opens a page. `troubles` gathers console messages, errors, and requests for anything else. */
export async function open(path, options = {}) {
  const page = await browser.newPage(options);
  const [url, troubles] = [pathToFileURL(path).href, []];
  page.on("console", (message) => troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => request.url() !== url && troubles.push(request.url()));
  page.setDefaultTimeout(20_000);
  await page.goto(url);
  return { page, troubles };
}
