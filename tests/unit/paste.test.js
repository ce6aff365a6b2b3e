// In a paste of boards, one that cannot be read is named, and hides no other.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { engine } from "./support.js";

const GOOD = [
  ["#####", "#ROB#", "#####"],
  ["#####", "#B.R#", "#.O.#", "#####"],
  ["######", "#O.RB#", "######"],
];
const BAD = {
  "an unknown cell": ["#####", "#RXB#", "#.O.#", "#####"],
  "a short row": ["#####", "#RB#", "#.O.#", "#####"],
  "no hole": ["#####", "#R.B#", "#####"],
  "an open border": ["#####", "#ROB.", "#####"],
  "markup in a row": ["#####", "#<b>R</b>OB#", "#####"],
  emoji: ["⬛⬛⬛⬛⬛", "⬛🔴⚪🔵⬛", "⬛⬛⬛⬛⬛"],
};

const size = (rows, between) => `${rows.length}${between}${[...rows[0]].length}`;
const FORMS = {
  "size lines": (rows) => [size(rows, " "), ...rows],
  "3x5 size lines": (rows) => [size(rows, "x"), ...rows],
  "3, 5 size lines": (rows) => [size(rows, ", "), ...rows, ""],
  "// marks": (rows) => [size(rows, " "), ...rows].map((line) => `// ${line}`),
  "// marks and no sizes": (rows) => [...rows, ""].map((line) => `// ${line}`),
  "blank lines": (rows) => [...rows, ""],
  headings: (rows, number) => [`Case ${number}`, ...rows],
  "headings and sizes": (rows, number) => [`예제 입력 ${number}`, size(rows, " "), ...rows, "예제 출력", "1"],
  "Markdown headings": (rows, number) => [`### Case ${number}`, "", ...rows, ""],
  fences: (rows) => ["```", ...rows, "```"],
  quotes: (rows) => ["board = [", ...rows.map((row) => `  "${row}",`), "]"],
};

const clean = (rows) => `${size(rows, " ")}\n${rows.join("\n")}\n`;
const lineOf = (error) => Number(error.match(/line (\d+)/)[1]);

for (const [name, form] of Object.entries(FORMS)) {
  test(`with ${name}, every good board is read and every bad one is named`, () => {
    for (const [flaw, bad] of Object.entries(BAD)) {
      for (let place = 0; place <= GOOD.length; place++) {
        const written = GOOD.toSpliced(place, 0, bad).map((rows, index) => form(rows, index + 1));
        const text = `${written.flat().join("\n")}\n`;
        const { boards, errors } = engine.readBoards("en", text);
        assert.deepEqual([boards, errors.length], [GOOD.map(clean), 1], `${flaw}:\n${text}${errors.join("\n")}`);
        const line = lineOf(errors[0]) - written.slice(0, place).flat().length;
        assert.ok(line >= 1 && line <= written[place].length, `${flaw}:\n${text}${errors[0]}`);
      }
    }
  });
}

test("a board that is cut short, or has a wrong size line, hides no other", () => {
  for (const bad of ["4 5\n#####\n#ROB#\n", "5 3\n#####\n#ROB#\n#####\n", "300 5\n#####\n#ROB#\n#####\n"]) {
    const { boards, errors } = engine.readBoards("en", bad + clean(GOOD[0]) + bad + clean(GOOD[1]));
    assert.deepEqual([boards, errors.length], [GOOD.slice(0, 2).map(clean), 2], bad);
  }
});

test("every form of tests/pastes is read after a bad board as it is alone", () => {
  for (const name of readdirSync("tests/pastes").filter((it) => /^(?!bad|utf16).*\.txt$/.test(it))) {
    const text = readFileSync(`tests/pastes/${name}`, "utf8");
    const { boards, errors } = engine.readBoards("en", `${clean(BAD["no hole"])}The next one:\n${text}`);
    assert.deepEqual([boards, errors.length], [engine.readBoards("en", text).boards, 1], name);
  }
});

test("errors that are not shown are counted", () => {
  const { boards, errors, moreErrors } = engine.readBoards("en", clean(BAD["no hole"]).repeat(300) + clean(GOOD[0]));
  assert.deepEqual([boards.length, errors.length, moreErrors], [1, 5, 295]);
});
