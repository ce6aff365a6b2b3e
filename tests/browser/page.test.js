// The page that `marbles view` and `marbles judge --html` write. Its components are the site's too.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { after } from "node:test";
import { page } from "./pages.js";
import { DESKTOP, PHONE, SIDEWAYS, finish, inBrowsers, marbles } from "./support.js";

const FIRST = "boards/first.txt";
const DEAD_END = "##### #.R.# #.O.# #...# ##### #B### #####";
const RECORD = marbles(["hardest", "--known", "--rows", "10", "--cols", "10"]).stdout;
const CHROMIUM = { browsers: ["chromium"] };

after(finish);

const viewing = (file, input, ...flags) => page(["view", file, "-o", "PAGE", ...flags], input);
const judging = (...words) => page(["judge", "--html", "PAGE", ...words]);

inBrowsers("keys play the solution to a win", viewing(resolve(FIRST)), {}, async (visit) => {
  const { path, tilts } = JSON.parse(marbles(["solve", "--json", FIRST]).stdout);
  assert.equal(await visit.text(".name"), "first.txt");
  assert.doesNotMatch(await visit.text(".scores"), new RegExp(tilts));
  await visit.click(".reveal");
  await visit.shows(".needed", new RegExp(`^${tilts}$`));
  await visit.tilt(path);
  await visit.shows(".status", /Red escaped, in the fewest/);
  assert.equal(await visit.count(".won .cheer"), 1);
});

inBrowsers("a restart can be undone, and a reload keeps the game and the tab", viewing(FIRST), {}, async (visit) => {
  await visit.tilt("DR");
  await visit.press("r");
  await visit.shows(".made", /^0$/);
  await visit.press("z");
  await visit.shows(".made", /^2$/);
  await visit.click(".mode-watch");
  await visit.page.reload();
  await visit.shows('.modes [aria-pressed="true"]', /Watch/);
  await visit.click(".mode-play");
  await visit.shows(".made", /^2$/);
});

for (const viewport of [PHONE, SIDEWAYS]) {
  inBrowsers(
    `Undo is in view when blue drops, at ${viewport.width} wide`,
    viewing("-", "##### #ROB# #####"),
    { viewport },
    async (visit) => {
      await visit.tilt("L");
      await visit.shows(".status", /Blue dropped, so/);
      await visit.sees(".undo", ".stage", ".status", ".pad");
      await visit.press("z", "h");
      await visit.click(".hinted");
      await visit.shows(".status", /Red escaped/);
    },
  );
}

inBrowsers(
  "two marbles in the hole lie apart, and red's coming first is said not to count",
  viewing("-", "##### #BRO# #####"),
  {},
  async (visit) => {
    await visit.shows(".status", /No sequence of tilts wins/);
    await visit.tilt("R");
    await visit.shows(".status", /Red dropping first does not count/);
    await visit.page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    assert.ok((await visit.box(".red circle")).right <= (await visit.box(".blue circle")).left + 4);
    await visit.click(".mode-watch");
    assert.doesNotMatch(await visit.text(".watch"), /solution|step/);
    await visit.click(".mode-understand");
    await visit.press("End");
    await visit.shows(".breadth .status", /no solution/);
  },
);

inBrowsers("a dead end stays told, with a way back", viewing("-", DEAD_END), {}, async (visit) => {
  await visit.tilt("RDD");
  await visit.shows(".status", /can no longer be won/);
  await visit.click(".rescue");
  await visit.shows(".made", /^0$/);
});

inBrowsers("the goal fits the marbles", viewing("-", "###### #RR.O# #B#### ######"), {}, (visit) =>
  visit.shows(".status", /every red/),
);

inBrowsers("a drag tilts, but not with the right button", viewing(FIRST), {}, async (visit) => {
  await visit.drag(".stage", 0, 80);
  await visit.shows(".made", /^1$/);
  await visit.drag(".stage", 80, 0, "right");
  assert.equal(await visit.text(".made"), "1");
});

const large = marbles(["gen", "--rows", "40", "--cols", "40", "--tilts", "3", "--walls", "0.5", "--seed", "1"]).stdout;
inBrowsers(
  "a pinch zooms, and a phone is not told of keys",
  viewing("-", large),
  { ...CHROMIUM, viewport: { ...PHONE, isMobile: true, hasTouch: true } },
  async (visit) => {
    const { x, y, width, height } = await visit.box(".stage");
    const devTools = await visit.page.createCDPSession();
    const fingers = (apart) =>
      [-apart, apart].map((offset, id) => ({ id, x: x + width / 2 + offset, y: y + height / 2 }));
    await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
    for (let apart = 30; apart <= 120; apart += 10)
      await devTools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.ok(await visit.page.evaluate(() => visualViewport.scale > 1.2));
    assert.equal(await visit.text(".made"), "0");
    assert.doesNotMatch(await visit.text(".side"), /arrow keys/);
  },
);

inBrowsers("forced colours show the chosen tab", viewing(FIRST), CHROMIUM, async (visit) => {
  const devTools = await visit.page.createCDPSession();
  await devTools.send("Emulation.setEmulatedMedia", { features: [{ name: "forced-colors", value: "active" }] });
  const grounds = await visit.page.$$eval(".modes button", (tabs) =>
    tabs.map((tab) => getComputedStyle(tab).backgroundColor),
  );
  assert.notEqual(grounds[0], grounds[1]);
});

for (const viewport of [DESKTOP, PHONE]) {
  inBrowsers(
    `the record is watched with everything in view, at ${viewport.width} wide`,
    viewing("-", RECORD),
    { viewport },
    async (visit) => {
      await visit.click(".mode-watch");
      await visit.sees(".stage", ".next", ".auto", ".slider");
      await visit.click(".slider");
      await visit.shows(".status", /made: 5\d of 113/);
      await visit.press("End");
      await visit.shows(".status", /Red escaped/);
      await visit.sees(".stage", ".path li:last-child");
    },
  );

  const tenTilts = marbles(["gen", "--tilts", "10", "--walls", "0.15", "--seed", "1"]).stdout;
  inBrowsers(
    `the searches keep their buttons still and their marks in view, at ${viewport.width} wide`,
    viewing("-", tenTilts),
    { viewport },
    async (visit) => {
      await visit.click(".mode-understand");
      const place = await visit.box(".next-layer");
      for (let layer = 1; layer < 10; layer++) {
        await visit.click(".next-layer");
        assert.deepEqual(await visit.box(".next-layer"), place);
        await visit.sees(`.layer:nth-of-type(${layer}) .card:first-child .chips`, ".queue", ".code .current");
      }
      await visit.click(".next-layer");
      await visit.sees(".winning .card:first-child", ".winning .card:last-child");
      assert.equal(await visit.count(".winning .card"), 10);

      await visit.click(".methods button:last-child");
      for (let step = 0; step < 12; step++) await visit.click(".backtrack .next");
      await visit.sees(".backtrack .next", ".line .card:last-child");
    },
  );
}

inBrowsers("both searches step to the solver's own counts", viewing(FIRST), {}, async (visit) => {
  const examined = (...flags) => marbles(["solve", "--stats", FIRST, ...flags]).stderr.match(/\d+/)[0];
  const counts = [examined(), examined("--method", "backtrack", "--limit", "10")];
  await visit.click(".mode-understand");
  assert.deepEqual((await visit.texts(".counts dd")).slice(0, 2), counts);
  const [one, other] = await visit.texts(".twins .place");
  assert.ok(one !== other && one.split(" ")[0] === other.split(" ")[0]);

  await visit.click(".breadth .next");
  await visit.shows(".code .current", /take_first/);
  await visit.click(".next-position");
  assert.deepEqual(await visit.texts(".queue li"), await visit.texts(".layer .waiting b"));
  assert.equal(await visit.count(".chip"), 4);
  await visit.press("End");
  await visit.shows(".breadth .status", /Tilt 5 wins/);
  assert.deepEqual(await visit.texts(".winning .onward"), ["↓", "→", "↑", "←", "↑"]);
  assert.equal(String(await visit.count(".layer .card:not(.waiting)")), counts[0]);
  await visit.press("Home");
  assert.deepEqual([await visit.count(".layer .card"), await visit.count(".chip")], [1, 0]);

  await visit.click(".methods button:last-child");
  await visit.press("End");
  assert.equal(await visit.text(".visits"), counts[1]);
  assert.equal(await visit.count(".line .lit"), 5);
});

inBrowsers("a large search leaves the replay alone", viewing("boards/crowded.txt"), CHROMIUM, async (visit) => {
  await visit.shows(".notice", /more than 4,000 positions/);
  assert.equal(await visit.count(".mode-play"), 0);
  await visit.press("End");
  await visit.shows(".status", /Red escaped/);
});

const MARKUP = "<!--<img src=x><script>console.error(1)";
inBrowsers(
  "a program's name and output stay text",
  judging("--", "echo", `</pre></title></script>${MARKUP}`),
  {},
  async (visit) => {
    await visit.shows(".verdict h2", /Wrong answer/);
    assert.equal((await visit.texts(".quote")).at(-1), `</pre></title></script>${MARKUP}`);
    assert.ok((await visit.text(".name")).endsWith(MARKUP));
  },
);
