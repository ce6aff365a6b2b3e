// Opens the site, and pages that the built program writes, in Chromium or in the browsers that BROWSERS names.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import sirv from "sirv";

export const MARBLES = process.env.MARBLES ?? "target/debug/marbles";
const SUB_PATH = "/some/where";
const KEYS = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown" };

export const BROWSERS = (process.env.BROWSERS ?? "chromium").split(" ");
export const [DESKTOP, PHONE, SIDEWAYS] = [
  [1280, 800],
  [360, 640],
  [640, 360],
].map(([width, height]) => ({ width, height }));
export const folder = mkdtempSync(join(tmpdir(), "marbles-pages-"));

/** Every path that the server was asked for outside the site. */
export const strays = [];
const files = sirv(process.env.SITE ?? "dist", { dev: true });
/** `gone` matches the files that a newer version of the site no longer has. */
export const network = { isDown: false, gone: undefined };
const server = createServer((request, response) => {
  if (network.isDown) return request.socket.destroy();
  if (network.gone?.test(request.url)) return response.writeHead(404).end();
  if (request.url.startsWith(`${SUB_PATH}/`))
    return files(Object.assign(request, { url: request.url.slice(SUB_PATH.length) }), response);
  strays.push(request.url);
  response.writeHead(404).end();
}).on("upgrade", (request, socket) => (strays.push(request.url), socket.destroy()));
// A file may have no test for the chosen browser, and must still end.
await once(server.listen(0, "127.0.0.1").unref(), "listening");
export const ORIGIN = `http://127.0.0.1:${server.address().port}`;
export const site = (fragment = "") => `${ORIGIN}${SUB_PATH}/#${fragment}`;

const launched = {};
function launch(name) {
  const executablePath = execFileSync("which", [name], { encoding: "utf8" }).trim();
  if (name !== "chromium") return puppeteer.launch({ browser: "firefox", executablePath });
  // Chromium's sandbox refuses to start as root.
  const args = ["--disable-component-update", "--disable-quic", ...(process.getuid() === 0 ? ["--no-sandbox"] : [])];
  return puppeteer.launch({ executablePath, args });
}

export async function finish() {
  for (const browser of Object.values(launched)) await (await browser).close();
  server.closeAllConnections();
  server.close();
  rmSync(folder, { recursive: true });
}

export function marbles(words, input = "") {
  return spawnSync(MARBLES, words.includes("--lang") ? words : ["--lang", "en", ...words], { input, encoding: "utf8" });
}

let written = 0;
/** Runs marbles with the path of a new page in place of PAGE. */
export function write(words, input) {
  const path = join(folder, `${written++}.html`);
  marbles(
    words.map((word) => (word === "PAGE" ? path : word)),
    input,
  );
  return path;
}

/** A page with a visitor's verbs. */
class Visit {
  /** Console errors, uncaught errors, and requests for anything but the site or the page. */
  troubles = [];

  constructor(page, browser) {
    Object.assign(this, { page, browser });
  }

  text = (selector) => this.page.$eval(selector, (it) => it.innerText);
  texts = (selector) => this.page.$$eval(selector, (all) => all.map((it) => it.innerText));
  value = (selector) => this.page.$eval(selector, (it) => it.value);
  fill = (selector, value) =>
    this.page.$eval(
      selector,
      (field, value) =>
        ["input", "change"].forEach((event) => Object.assign(field, { value }).dispatchEvent(new Event(event))),
      value,
    );
  count = async (selector) => (await this.page.$$(selector)).length;
  box = (selector) => this.page.$eval(selector, (it) => it.getBoundingClientRect().toJSON());

  /** A worker's answer can move a button, so the click waits until it is in view and stands still. */
  click = (selector) => this.page.locator(selector).click();

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async pressWithControl(key) {
    await this.page.keyboard.down("Control");
    await this.press(key);
    await this.page.keyboard.up("Control");
  }

  tilt = (letters) => this.press(...[...letters].map((letter) => KEYS[letter]));

  async shows(selector, pattern, timeout = 20_000) {
    const matches = (selector, source, flags) =>
      new RegExp(source, flags).test(document.querySelector(selector)?.innerText ?? "");
    await this.page
      .waitForFunction(matches, { timeout, polling: 50 }, selector, pattern.source, pattern.flags)
      .catch(async () => {
        assert.match((await this.texts(selector))[0] ?? `no ${selector}`, pattern);
      });
  }

  /** Each is wholly on the screen, and nothing covers it. */
  async sees(...selectors) {
    for (const selector of selectors) {
      const isSeen = await this.page.$eval(selector, (it) => {
        const { left, right, top, bottom, width } = it.getBoundingClientRect();
        const isOnTop = (y) => it.contains(document.elementFromPoint((left + right) / 2, y));
        return width > 0 && left >= 0 && right <= innerWidth && isOnTop(top + 2) && isOnTop(bottom - 2);
      });
      assert.ok(isSeen, `${selector} is not in view: ${JSON.stringify(await this.box(selector))}`);
    }
    assert.ok(
      await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      "it scrolls sideways",
    );
  }

  async drag(selector, right, down, button = "left") {
    const { x, y, width, height } = await this.box(selector);
    await this.page.mouse.move(x + width / 2, y + height / 2);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(x + width / 2 + right, y + height / 2 + down);
    await this.page.mouse.up({ button });
  }

  /** The first press only warns. */
  async example() {
    await this.click(".example");
    if (await this.count(".state .warn")) await this.click(".example");
  }

  /** Pastes over what the site's editor holds. */
  async paste(code) {
    await this.click(".cm-content");
    await this.pressWithControl("a");
    await this.page.$eval(
      ".cm-content",
      (editor, code) => {
        const clipboardData = { getData: () => code };
        editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }));
      },
      code,
    );
  }

  /** Asks for each step of help that there is, short of the edit. */
  async tellAll() {
    while (await this.count(".tell-more")) await this.page.$eval(".tell-more", (it) => it.click());
  }

  /** Pastes a program and judges it, in the language that the site sees unless one is given. */
  async judgeCode(code, language) {
    await this.paste(code);
    if (language) await this.page.select(".language", language);
    return this.judge();
  }

  /** Presses a button that starts judging, and gives the report's JSON fields. */
  async judge(button = ".submit") {
    await this.page.$eval(button, (it) => it.click());
    await this.page.waitForSelector('.results[aria-busy="false"]', { timeout: 240_000 });
    assert.equal(await this.count(".state .bad"), 0, await this.text(".state"));
    return this.page.$eval(".report", (report) => JSON.parse(report.dataset.fields));
  }

  /** Opens the stepper on the first board that has one. */
  async watch() {
    await this.click(".watch-run");
    await this.page.waitForSelector('.results[aria-busy="false"] .stepping, .state .bad', { timeout: 120_000 });
    assert.equal(await this.count(".stepping"), 1, await this.text(".state"));
  }

  async runAndWatch(code, language, board) {
    await this.paste(code);
    await this.page.select(".language", language);
    await this.fill(".run-box textarea", board);
    await this.judge(".run");
    await this.watch();
  }
}

export async function open(browser, url, viewport = DESKTOP, language = "en-US") {
  const context = await (await (launched[browser] ??= launch(browser))).createBrowserContext();
  const page = await context.newPage();
  const visit = new Visit(page, browser);
  const isOwn = (address) => /^(data|blob):/.test(address) || address.startsWith(url.replace(/#.*/, ""));
  page.on("console", (message) => ["error", "warn"].includes(message.type()) && visit.troubles.push(message.text()));
  page.on("pageerror", (error) => visit.troubles.push(error.message));
  page.on("request", (request) => isOwn(request.url()) || visit.troubles.push(request.url()));
  await page.evaluateOnNewDocument((value) => Object.defineProperty(navigator, "language", { value }), language);
  await page.setViewport(viewport);
  await page.goto(url);
  await page.waitForSelector("h1");
  return visit;
}

/** A test in each browser, in which the page must also stay quiet and make no outside request. */
export function inBrowsers(name, url, { browsers = BROWSERS, viewport, language } = {}, check) {
  for (const browser of browsers.filter((it) => BROWSERS.includes(it))) {
    test(`${name} (${browser})`, async () => {
      const visit = await open(browser, await url(), viewport, language);
      try {
        await check(visit);
        assert.deepEqual([...visit.troubles, ...strays], []);
      } finally {
        await visit.page.browserContext().close();
      }
    });
  }
}
