// The site's screens, apart from judging.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { PHONE, SIDEWAYS, finish, inBrowsers, marbles, site } from "./support.js";

/** As version 1 of the link writes `##### #ROB# #####`. */
const LINK = "board/1/3x5/wwwwwwrobwwwwww/5c7caa51";

after(finish);

const at = (fragment) => () => site(fragment);
const solution = (board) => JSON.parse(marbles(["solve", "--json"], board).stdout).path;

inBrowsers(
  "the language follows the browser, and the switch is remembered",
  at(""),
  { language: "ko-KR", viewport: PHONE },
  async (visit) => {
    await visit.shows(".submit", /채점하기/);
    await visit.sees("h1", ".way-example", ".way-paste", ".way-exercise", ".other-language");
    await visit.click(".other-language");
    await visit.page.reload();
    await visit.shows(".submit", /Judge/);
    await visit.sees(".menu", ".other-language");
    const widths = await visit.page.$$eval(".menu a", (tabs) => tabs.map((tab) => tab.offsetWidth));
    assert.ok(Math.min(...widths) >= 40, String(widths));
  },
);

inBrowsers("each problem has samples with the solver's answers, to play", at("problem"), {}, async (visit) => {
  for (const problem of ["13459", "13460", "15644", "15653"]) {
    await visit.click(`a[href="#problem/${problem}"]`);
    await visit.shows(".modes [aria-current]", new RegExp(problem));
    const texts = await visit.page.$$eval(".sample pre", (all) => all.map((it) => it.textContent));
    const [inputs, outputs] = [0, 1].map((kind) => texts.filter((_, index) => index % 2 === kind));
    assert.equal(marbles(["solve", "--problem", problem], inputs.join("")).stdout, outputs.join(""));
  }
  await visit.click(".play-sample");
  await visit.tilt(solution(await visit.text(".sample pre")));
  await visit.shows(".sample .status", /Red escaped/);
  await visit.click(".statement .button");
  await visit.page.waitForFunction(() => document.querySelector(".problem")?.value === "15653");
});

inBrowsers("a paste is read in any form, or refused with its cause", at("boards"), {}, async (visit) => {
  await visit.fill(".paste", readFileSync("tests/pastes/python-lists.txt", "utf8"));
  await visit.shows(".answer .status", new RegExp(`: ${solution(readFileSync("tests/pastes/python-lists.txt"))}$`));
  await visit.fill(".paste", "3 5\n#####\n#R<B#\n#####");
  await visit.shows(".answer .status", /line 3, column 3.*'<'/);
});

inBrowsers("the answer follows the drawing, and the link holds the board", at("boards"), {}, async (visit) => {
  await visit.fill(".paste", "##### #ROB# #####");
  await visit.shows(".answer .status", /: R$/);
  await visit.click(".play-board");
  await visit.shows(".status", /Drop red/);
  assert.equal(visit.page.url(), site(LINK));

  await visit.click(".edit");
  await visit.page.waitForSelector(".paste");
  await visit.fill(".paste", "####### #R..OB# #######");
  await visit.click(".canvas");
  await visit.shows(".answer .status", /No |cannot|unsolvable/i);
  await visit.page.reload();
  await visit.page.waitForSelector(".paste");
  assert.equal(await visit.value(".paste"), "3 7\n#######\n#R.#OB#\n#######\n");
});

inBrowsers("a damaged link says so", at(LINK.slice(0, 20)), {}, async (visit) => {
  await visit.shows("main", /its end is missing/);
  for (const [fragment, message] of [
    [LINK.replace("rob", "bor"), /were changed/],
    ["board/2/x", /newer version/],
    ["%E0%A4", /damaged/],
    ["levels/1", /no page/],
  ]) {
    await visit.page.goto(site(fragment));
    await visit.shows("main", message);
  }
});

for (const viewport of [PHONE, SIDEWAYS]) {
  inBrowsers(`a win leads on, and is kept, at ${viewport.width} wide`, at("levels"), { viewport }, async (visit) => {
    await visit.shows(".ladder li:last-child", /113 tilts/);
    await visit.click(".rung.next");
    await visit.shows(".bar", /Level 1\s/);
    await visit.sees(".stage", ".undo");
    for (let tilt = 1; tilt <= 2; tilt++) {
      await visit.press("h");
      await visit.click(".hinted");
    }
    await visit.click(".next-level");
    await visit.shows(".bar", /Level 2\s/);
    await visit.page.goto(site("levels"));
    await visit.page.reload();
    await visit.shows(".rung.shortest", /Level 1\s/);
  });
}

inBrowsers("what version 1 stored opens, and what is damaged or newer does no harm", at(""), {}, async (visit) => {
  const store = (entries) =>
    visit.page.evaluate(
      (entries) =>
        Object.entries(entries).forEach(([name, text]) => localStorage.setItem(`marble-escape/${name}`, text)),
      entries,
    );
  await store({
    draft: '{"version":1,"value":{"text":"print(7)","language":"py","problem":15644}}',
    levels: '{"version":1,"value":{"2":"won"}}',
    language: "{",
    board: '{"version":2,"value":[1]}',
  });
  await visit.page.reload();
  await visit.shows(".cm-content", /print\(7\)/);
  await visit.click('a[href="#levels"]');
  await visit.shows(".rung.won", /Level 1\s/);
  await visit.click('a[href="#boards"]');
  await visit.shows(".answer .status", /5 tilts/);
  assert.equal(await visit.page.evaluate(() => localStorage["marble-escape/board"]), '{"version":2,"value":[1]}');
});

/** Values of every shape, the right ones among them, drawn from a seed. */
function junkFrom(seed) {
  const pick = (choices) => choices[(seed = (seed * 48271) % 2147483647) % choices.length];
  const plain = [
    null,
    true,
    0,
    -1.5,
    15644,
    "",
    "py",
    "ko",
    "won",
    "watch",
    "LRUDDDDDDD",
    "__proto__",
    "\ud800",
    "<b>",
  ];
  const junk = (depth = 2) => {
    const fields = (names) => () => Object.fromEntries(names.map((name) => [name, junk(depth - 1)]));
    const nested = [
      () => [junk(depth - 1), junk(depth - 1)],
      fields(["2", "3"]),
      fields(["text", "language", "problem", "name"]),
    ];
    return pick([() => pick(plain), ...(depth > 0 ? nested : [])])();
  };
  return junk;
}

inBrowsers("no stored value breaks a screen", at(""), { browsers: ["chromium"] }, async (visit) => {
  const junk = junkFrom(1);
  const names = ["language", "levels", "board", `game/${LINK}`, `tab/${LINK}`];
  const screens = { judge: ".submit", problem: ".statement", levels: ".ladder", boards: ".paste", [LINK]: ".stage" };
  for (let round = 0; round < Number(process.env.MARBLES_ROUNDS ?? 2); round++) {
    const entries = Object.fromEntries(names.map((name) => [name, junk()]));
    entries.draft = { text: "print(7)", language: junk(), problem: junk(), name: junk() };
    await visit.page.evaluate((entries) => {
      for (const [name, value] of Object.entries(entries))
        for (const area of [localStorage, sessionStorage])
          area.setItem(`marble-escape/${name}`, JSON.stringify({ version: 1, value }));
    }, entries);
    // As if another tab had stored the draft: showing the editor must not write over it.
    await visit.page.goto(site("judge"));
    await visit.page.reload();
    await visit.shows(".cm-content", /print\(7\)/);
    for (const [fragment, selector] of Object.entries(screens)) {
      await visit.page.goto(site(fragment));
      await visit.page.waitForSelector(selector);
    }
  }
});

inBrowsers("the search is stepped with its queue and its code in view", at("understand"), {}, async (visit) => {
  await visit.click(".next-layer");
  await visit.sees(".next-layer", ".queue", ".code", ".card.current");
});

test("the runtimes come with their licences", () => {
  for (const runtime of ["python", "clang"])
    assert.ok(readdirSync(`dist/runtimes/${runtime}`).includes("LICENCES.txt"));
  assert.match(
    readFileSync("dist/licences.txt", "utf8"),
    /@codemirror\/view.*tree-sitter|tree-sitter.*@codemirror\/view/s,
  );
});
