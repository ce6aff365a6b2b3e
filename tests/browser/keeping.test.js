// Nothing that was typed or drawn is lost, and a report stands only beside its own code.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { PHONE, finish, inBrowsers, network, site } from "./support.js";

const CHROMIUM = { browsers: ["chromium"] };
const RIGHT = readFileSync("tests/learners/bfs.js", "utf8");
const CORRIDOR = "3 9\n#########\n#R.....O#\n#########\n";
const boards = () => site("boards");

after(finish);

async function reload(visit, selector) {
  await visit.page.reload();
  await visit.page.waitForSelector(selector);
}

inBrowsers("what the site replaces comes back in one step, after a reload too", site, {}, async (visit) => {
  await visit.paste("print('mine')");
  await visit.page.select(".problem", "15653");
  await visit.example();
  await visit.example();
  await reload(visit, ".restore");
  await visit.click(".restore");
  assert.deepEqual([await visit.text(".cm-content"), await visit.value(".problem")], ["print('mine')", "15653"]);

  await (await visit.page.$("input[type=file]")).uploadFile("tests/learners/bfs.js");
  await visit.shows(".cm-content", /require/);
  await visit.click(".restore");
  await visit.shows(".cm-content", /mine/);

  await visit.click(".cm-content");
  await visit.page.keyboard.type("# typed");
  await visit.pressWithControl("a");
  await visit.press("Delete");
  await visit.paste("print('pasted')");
  await visit.click(".restore");
  await visit.shows(".cm-content", /mine.*typed/s);
});

inBrowsers("a report goes with its code, and its lines move with theirs", site, CHROMIUM, async (visit) => {
  await visit.paste(RIGHT);
  await visit.page.click(".submit", { count: 2 });
  await visit.shows(".verdict h2", /Accepted/);
  assert.doesNotMatch(await visit.text(".verdict"), /--/);
  await visit.paste(readFileSync("tests/learners/bfs.go", "utf8"));
  await visit.page.waitForSelector(".task[open]");
  await visit.click('.state a[href="#command"]');
  const address = await visit.page.waitForSelector("article a[href^=source]").then((it) => it.evaluate((a) => a.href));
  assert.ok((await fetch(address)).ok);

  await visit.page.goto(site());
  await visit.paste("if (process.stdin) {\n  console.log(1);\n  let = = 2;\n}");
  assert.deepEqual((await visit.judge()).lines, [3]);
  await visit.click(".cm-line");
  await visit.press("Home", "Enter", "Enter");
  await visit.shows(".stale", /before your edits/);
  await visit.click(".suspects .line");
  await visit.page.keyboard.type("x");
  await visit.shows(".cm-line.suspect", /xlet = = 2/);
});

inBrowsers("a runtime that does not start says so", site, CHROMIUM, async (visit) => {
  const isRefused = (text) => (text.includes("listening") ? "throw new Error('no room')" : text);
  await visit.page.evaluate(
    `{ const { text } = Blob.prototype; Blob.prototype.text = function () { return text.call(this).then(${isRefused}); }; }`,
  );
  await visit.paste(RIGHT);
  await visit.click(".submit");
  await visit.shows(".state .bad", /did not start.*no room/, 5000);
  visit.troubles.length = 0;
});

inBrowsers("a tab that is older than the published site asks for a reload", site, CHROMIUM, async (visit) => {
  try {
    for (network.gone of [/\/frame\./, /\/worker\./, /\/runtimes\//]) {
      // As in a first visit, no service worker has the old files.
      await visit.page.setBypassServiceWorker(true);
      await visit.page.setCacheEnabled(false);
      await visit.page.evaluate(() => caches.keys().then((all) => Promise.all(all.map((it) => caches.delete(it)))));
      await reload(visit, ".submit");
      await visit.paste(RIGHT);
      await visit.click(".submit");
      await visit.shows(".state .bad", /may have been updated.*Reload/);
    }
    network.gone = /\/worker\./;
    await visit.click('a[href="#boards"]');
    await visit.shows(".reload", /may have been updated/);
  } finally {
    network.gone = undefined;
  }
  await visit.click(".reload button");
  await visit.shows(".answer .status", /5 tilts/);
  visit.troubles.length = 0;
});

inBrowsers("a drawing has one history, which outlives a reload", boards, {}, async (visit) => {
  await visit.fill(".paste", CORRIDOR);
  await visit.drag(".canvas svg", (await visit.box(".canvas svg")).width / 4.5, 0);
  assert.equal(await visit.value(".paste"), CORRIDOR.replace(".....", "..###"));
  await visit.fill(".cols", "6");
  assert.match(await visit.value(".paste"), /#R.O##/);
  await visit.click(".clear");
  await reload(visit, ".canvas svg");
  assert.deepEqual([await visit.value(".cols"), await visit.count(".canvas .marble")], ["6", 0]);
  for (let step = 0; step < 3; step++) await visit.click(".undo-drawing");
  assert.equal(await visit.value(".paste"), CORRIDOR);

  await visit.page.goto(site("board/1/3x5/wwwwwwrobwwwwww/5c7caa51)."));
  await visit.click(".edit");
  await visit.click(".undo-drawing");
  assert.equal(await visit.value(".paste"), CORRIDOR);
});

inBrowsers("Ctrl+Z and Redo go through the same history, from a clean first board", boards, {}, async (visit) => {
  const first = await visit.value(".paste");
  assert.match(first, /^\d+ \d+\n(#.*#\n)+$/);
  assert.equal(await visit.count(".several:checked"), 0);
  await visit.click(".paste");
  await visit.pressWithControl("a");
  await visit.page.keyboard.type(CORRIDOR);
  await visit.click(".canvas");
  const drawn = await visit.value(".paste");
  await visit.click(".clear");
  await visit.click(".paste");
  for (const [key, text] of [
    ["z", drawn],
    ["z", CORRIDOR],
    ["y", drawn],
  ]) {
    await visit.pressWithControl(key);
    assert.equal(await visit.value(".paste"), text);
  }
  await visit.click(".redo-drawing");
  assert.deepEqual([await visit.count(".canvas .marble"), await visit.count('.canvas[aria-disabled="true"]')], [0, 0]);
});

inBrowsers("a paste of several boards is kept whole, and a bad one is named", boards, CHROMIUM, async (visit) => {
  const paste = CORRIDOR + CORRIDOR.replace("R", "X") + CORRIDOR;
  await visit.fill(".paste", paste);
  await visit.click(".canvas");
  assert.deepEqual([await visit.value(".paste"), await visit.count(".which option")], [paste, 2]);
  await visit.shows(".remarks", /line 7/);
  await visit.fill(".paste", CORRIDOR.repeat(250));
  await visit.shows(".remarks", /first 200/);

  await visit.fill(".paste", CORRIDOR.replace("R.", "RR"));
  await visit.click(".tool:nth-child(3)");
  await visit.click(".canvas");
  assert.match(await visit.value(".paste"), /#RR.R..O#/);
});

inBrowsers(
  "a touch that scrolls paints nothing",
  boards,
  { ...CHROMIUM, viewport: { ...PHONE, hasTouch: true } },
  async (visit) => {
    const [before, { x, y, width, height }] = [await visit.value(".paste"), await visit.box(".canvas")];
    const touch = await visit.page.touchscreen.touchStart(x + width / 2, y + height / 2);
    for (let step = 1; step <= 6; step++) await touch.move(x + width / 2, y + height / 2 - 15 * step);
    await touch.end();
    await visit.page.waitForFunction(() => scrollY > 0);
    assert.equal(await visit.value(".paste"), before);
  },
);

inBrowsers(
  "a won board opens at its start, and a win that cannot be saved says so",
  () => site("levels/2"),
  CHROMIUM,
  async (visit) => {
    await visit.page.evaluate(() => localStorage.setItem("marble-escape/levels", '{"version":2}'));
    await visit.page.waitForSelector(".made");
    await visit.tilt("DL");
    await visit.shows(".unsaved", /will be forgotten/);
    await reload(visit, ".made");
    await visit.shows(".made", /^0$/);
  },
);

inBrowsers(
  "the search tells of every tilt, and keeps its place in another language",
  () => site("understand"),
  CHROMIUM,
  async (visit) => {
    await visit.click(".next-layer");
    await visit.shows(".breadth .status", /^↓.*That was the last of its layer/);
    await visit.click(".other-language");
    await visit.shows(".breadth .status", /이 층을 다 봤으니/);
  },
);

inBrowsers("what 64729ed stored and linked opens", site, {}, async (visit) => {
  const { links, ...areas } = JSON.parse(readFileSync("tests/browser/stored-by-64729ed.json", "utf8"));
  await visit.page.evaluate(
    (areas) => Object.entries(areas).forEach(([name, entries]) => Object.assign(window[name], entries)),
    areas,
  );
  await reload(visit, ".submit");
  await visit.shows(".submit", /채점하기/);
  await visit.shows(".cm-content", /print\(7\) +# 구슬/);
  assert.equal(await visit.value(".problem"), "15644");
  await visit.page.goto(site("levels"));
  await visit.shows(".rung.shortest", /1단계/);
  await visit.page.goto(site("boards"));
  await visit.page.waitForSelector(".paste");
  assert.equal(await visit.value(".paste"), JSON.parse(areas.localStorage["marble-escape/board"]).value);
  for (const [fragment, board] of Object.entries(links)) {
    await visit.page.goto(site(fragment));
    await visit.shows(".made", board.startsWith("4 5") ? /^1$/ : /^0$/);
    await visit.click(".edit");
    await visit.page.waitForSelector(".paste");
    assert.equal(await visit.value(".paste"), board);
  }
});
