// Java on the site: the command's verdict, or none.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { judged, program } from "../java/runtimes.js";
import { finish, inBrowsers, site } from "./support.js";

const CHROMIUM = { browsers: ["chromium"] };

after(finish);

inBrowsers("Java is judged and followed, or gets no verdict, with its line", site, CHROMIUM, async (visit) => {
  const right = await judged(visit, readFileSync("examples/search/backtracking.java", "utf8"));
  assert.deepEqual([right.verdict, right.work.tilts_tried], ["AC", 2647]);

  assert.equal((await judged(visit, program('\nnew Scanner(System.in).useDelimiter("");'))).verdict, null);
  await visit.shows(".verdict", /\.java:4: java\.util\.Scanner\.useDelimiter\(String\)/);
});

inBrowsers("a browser that cannot run Java is told so at once", site, CHROMIUM, async (visit) => {
  await visit.page.evaluate(() => (WebAssembly.validate = () => false));
  await visit.paste(readFileSync("tests/learners/Main.java", "utf8"));
  await visit.shows(".state", /needs Chrome 119.*marbles judge Main\.java/s, 2000);
});
