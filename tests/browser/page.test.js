// The page in a real browser.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { HtmlValidate } from "html-validate";
import { finish, marbles, open, write } from "./support.js";

const KEYS = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown" };
const FIRST = "boards/first.txt";
const viewing = (file, input, ...flags) => write(["view", file, "-o", "PAGE", ...flags], input);

after(finish);

/** A test on a page, which must also be valid HTML, stay quiet and make no request. */
function onPage(name, makePage, options, check) {
  test(name, async () => {
    const path = makePage();
    const { page, troubles } = await open(path, options);
    await check(page);
    assert.deepEqual(troubles, []);
    const { results } = await new HtmlValidate({ extends: ["html-validate:standard"] }).validateFile(path);
    assert.deepEqual(results.flatMap((result) => result.messages), []);
    await page.close();
  });
}

async function tilt(page, letters) {
  for (const letter of letters) await page.keyboard.press(KEYS[letter]);
}

const shows = async (page, selector, pattern) => assert.match(await page.innerText(selector), pattern);

onPage("keys play the solution to a win", () => viewing(FIRST), {}, async (page) => {
  const { path, tilts } = JSON.parse(marbles(["solve", "--json", FIRST]).stdout);
  assert.equal(await page.innerText("#needed"), String(tilts));
  await tilt(page, path);
  await shows(page, "#play-status", /Red escaped, in the fewest/);
  assert.equal(await page.locator("#play .red.dropped").count(), 1);
  await page.keyboard.press("r");
  assert.equal(await page.innerText("#made"), "0");
});

onPage("losing blue is told, and can be undone", () => viewing("-", "##### #ROB# #####"), {}, async (page) => {
  await tilt(page, "LR");
  await shows(page, "#play-status", /Blue dropped/);
  await page.keyboard.press("z");
  assert.equal(await page.innerText("#needed"), "1");
  await page.click("#hint");
  await page.click(".hinted");
  await shows(page, "#play-status", /Red escaped/);
});

onPage("a dead end is told", () => viewing("-", "##### #.R.# #.O.# #...# ##### #B### #####"), {}, async (page) => {
  await tilt(page, "R");
  await shows(page, "#play-status", /can no longer be won/);
});

onPage("a swipe rolls the marbles", () => viewing(FIRST), {}, async (page) => {
  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...details) {
      document.body.dataset.animated = "yes";
      return animate.apply(this, details);
    };
  });
  const { x, y, width, height } = await page.locator("#play-board").boundingBox();
  for (const [reducedMotion, animated] of [["reduce", null], ["no-preference", "yes"]]) {
    await page.emulateMedia({ reducedMotion });
    await page.keyboard.press("r");
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height);
    await page.mouse.up();
    assert.equal(await page.innerText("#needed"), "4");
    assert.equal(await page.getAttribute("body", "data-animated"), animated);
  }
});

onPage("the keyboard alone runs the solution", () => viewing(FIRST), {}, async (page) => {
  for (const key of ["Tab", "Tab", "Enter", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await shows(page, "#watch-status", /2 of 5/);
  await page.locator("#watch .auto").press("Enter");
  await page.waitForSelector("#watch-status.good");
});

onPage("both searches step to the solver's own counts", () => viewing(FIRST), {}, async (page) => {
  const examined = (...flags) => marbles(["solve", "--stats", FIRST, ...flags]).stderr.match(/\d+/)[0];
  const counts = [examined(), examined("--method", "backtrack", "--limit", "10")];
  await page.click("#mode-understand");
  assert.deepEqual((await page.locator("#counts dd").allInnerTexts()).slice(0, 2), counts);
  for (let layers = 1; layers <= 5; layers++) {
    assert.equal(await page.locator(".layer").count(), layers);
    await page.click("#breadth .next");
  }
  await shows(page, "#breadth-status", /Tilt 5 wins/);
  assert.deepEqual(await page.locator(".taken b").allInnerTexts(), ["↓", "→", "↑", "←", "↑"]);
  assert.equal(String(await page.locator("#layers .chips").count()), counts[0]);
  await page.locator("#backtrack .next").press("End");
  assert.equal(await page.innerText("#visits"), counts[1]);
  assert.equal(await page.locator("#line .lit").count(), 5);
});

onPage("a board with no solution says so everywhere", () => viewing("-", "##### #BRO# #####"), {}, async (page) => {
  await shows(page, "#play-status", /No sequence of tilts wins/);
  await page.click("#mode-understand");
  await page.keyboard.press("End");
  await shows(page, "#breadth-status", /no solution/);
  await shows(page, ".chip.lost", /blue drops/);
});

onPage("a large search leaves the replay alone", () => viewing("boards/crowded.txt"), {}, async (page) => {
  await shows(page, "#replay-only", /more than 4,000 positions/);
  assert.equal(await page.isVisible("#mode-play"), false);
  await page.keyboard.press("End");
  await shows(page, "#watch-status", /Red escaped/);
});

const phone = { viewport: { width: 320, height: 640 }, colorScheme: "dark" };
onPage("Korean fits a phone", () => viewing("boards/eleven.txt", "", "--lang", "ko"), phone, async (page) => {
  await shows(page, "#play-status", /빨간 구슬/);
  for (const mode of ["play", "watch", "understand"]) {
    await page.click(`#mode-${mode}`);
    await page.keyboard.press("End");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  }
});

const MARKUP = "</pre></title></script><!--<img src=x><script>console.log(1)</script>";
onPage("a program's name and output stay text", () => write(["judge", "--html", "PAGE", "--", "echo", MARKUP]), {}, async (page) => {
  await shows(page, "#verdict h2", /Wrong answer/);
  assert.equal(await page.locator(".quote").last().innerText(), MARKUP);
  assert.equal(await page.innerText(".name"), `echo ${MARKUP}`);
  assert.equal(await page.innerText("#made"), "0");
});

const judging = (...words) => write(["judge", "--html", "PAGE", ...words]);
onPage("the report marks the source and steps through the program's search", () => judging("tests/learners/wrong/p05.py"), {}, async (page) => {
  const { lines } = JSON.parse(marbles(["judge", "--json", "tests/learners/wrong/p05.py"]).stdout);
  const marked = await page.locator(".source > *").evaluateAll((all) => all.flatMap((it, index) => (it.matches("mark") ? [index + 1] : [])));
  assert.deepEqual(marked, lines.toSorted((one, other) => one - other));
  await shows(page, "#replay-status", /Step 1 of/);
  await page.click("#replay .last");
  assert.equal(await page.innerText("#replay .pictures:not([hidden])"), await page.locator("#verdict > .pictures").first().innerText());
});

onPage("the page says all that the terminal does", () => judging("tests/learners/wrong/p01.py"), {}, async (page) => {
  const squeezed = (text) => text.replaceAll(/\s+/g, " ");
  const shown = squeezed(await page.innerText("#verdict"));
  const sentences = marbles(["judge", "tests/learners/wrong/p01.py"]).stdout.split("\n").filter((line) => /^ {0,2}[A-Z].* [a-z]+ [a-z]+/.test(line));
  assert.ok(sentences.some((line) => line.includes("past the limit")));
  assert.deepEqual(sentences.slice(1).filter((line) => !shown.includes(squeezed(line).trim())), []);
});
