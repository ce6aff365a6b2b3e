// The page that `marbles judge --html` writes, against the terminal's report and the JSON.

import assert from "node:assert/strict";
import { after } from "node:test";
import { page } from "../browser/pages.js";
import { finish, inBrowsers, marbles } from "../browser/support.js";

const CHROMIUM = { browsers: ["chromium"] };

after(finish);

const judging = (path) => page(["judge", "--html", "PAGE", path]);

inBrowsers("the report scrolls, and marks the source", judging("tests/learners/wrong/p02.py"), {}, async (visit) => {
  await visit.tilt("DRUL");
  assert.equal(await visit.text(".made"), "0");
  await visit.tilt("DD");
  await visit.page.waitForFunction(() => scrollY > 0);

  const { lines } = JSON.parse(marbles(["judge", "--json", "tests/learners/wrong/p02.py"]).stdout);
  const marked = await visit.page.$$eval(".source > *", (all) =>
    all.flatMap((it, index) => (it.matches("mark") ? [index + 1] : [])),
  );
  assert.deepEqual(
    marked,
    lines.toSorted((one, other) => one - other),
  );
});

inBrowsers(
  "the page says all that the terminal does",
  judging("tests/learners/wrong/p01.py"),
  CHROMIUM,
  async (visit) => {
    const squeezed = (text) => text.replaceAll(/\s+/g, " ");
    const shown = squeezed(await visit.text(".verdict"));
    const sentences = marbles(["judge", "tests/learners/wrong/p01.py"])
      .stdout.split("\n")
      .filter((line) => /^ {0,2}[A-Z].* [a-z]+ [a-z]+/.test(line));
    assert.ok(sentences.some((line) => line.includes("past the limit")));
    assert.deepEqual(
      sentences.slice(1).filter((line) => !shown.includes(squeezed(line).trim())),
      [],
    );
  },
);
