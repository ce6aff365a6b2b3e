// The site's long searches.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { finish, inBrowsers, marbles, site } from "../browser/support.js";

after(finish);

const at = (fragment) => () => site(fragment);
const solution = (board) => JSON.parse(marbles(["solve", "--json"], board).stdout).path;

inBrowsers(
  "a board with too many positions for a graph is played, while its search runs aside",
  at("boards"),
  {},
  async (visit) => {
    const crowded = readFileSync("boards/crowded.txt", "utf8");
    await visit.page.waitForSelector(".outputs dd");
    const place = await visit.box(".play-board");
    await visit.fill(".paste", crowded);
    await visit.page.waitForFunction(() => !document.querySelector(".outputs dd"));
    assert.deepEqual(await visit.box(".play-board"), place);
    await visit.click(".play-board");
    await visit.page.waitForSelector(".made");
    await visit.tilt(solution(crowded));
    await visit.shows(".status", /Red escaped, in the fewest/, 120_000);
  },
);

inBrowsers("a seed gives the boards that it gives on 64 bits", at("boards"), {}, async (visit) => {
  await visit.page.evaluate(() => (crypto.getRandomValues = () => [7]));
  for (const [side, tilts] of [
    ["8", "12"],
    ["43", "40"],
    ["66", "30"],
  ]) {
    for (const [field, value] of [
      [".paste", "##### #ROB# #####"],
      [".tilts", tilts],
      [".rows", side],
      [".cols", side],
    ])
      await visit.fill(field, value);
    await visit.click(".random");
    await visit.shows(".answer .status", new RegExp(`^${tilts} tilts`), 120_000);
    assert.equal(
      await visit.value(".paste"),
      marbles(["gen", "--rows", side, "--cols", side, "--tilts", tilts, "--seed", "7"]).stdout,
    );
  }
});
