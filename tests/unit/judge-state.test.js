// The judge's screen without a screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as states from "../../src/web/site/judge-state.js";
import { SETUP } from "./support.js";

const PROGRAM = "import sys\n\nlimit = 11\n\ndef search():\n    pass\n\nprint(search())\n";
const OTHER = "#include <stdio.h>\nint main() { return 0; }\n";

const STEPS = ["board", "cause", "line"].map((reveals) => ({ reveals, watchable: [] }));
const judgement = (verdict, more) => ({ fields: { verdict }, steps: STEPS, fixed: null, ...more });
const paste = (state, text) => states.edit(state, { text, inserted: text.length, removed: state.draft.text.length });
const type = (state, text) => states.edit(state, { text: text + state.draft.text, inserted: text.length, removed: 0 });
const earlier = (state) => states.waysBack(state).map(({ text }) => text);
const shown = (state) => {
  const result = states.shownResult(state);
  return result && [result.kind, states.standing(state, result)];
};

function holding(text) {
  const state = states.newState(SETUP);
  paste(state, text);
  return state;
}

function judged(outcome, wish = "judge") {
  const state = holding(PROGRAM);
  states.begin(state, wish);
  states.finish(state, outcome);
  return state;
}

for (const [way, text, inserted, removed] of [
  ["pasted over", OTHER, OTHER.length, PROGRAM.length],
  ["deleted before a paste", "", 0, PROGRAM.length],
  ["typed over", "x", 1, PROGRAM.length],
  ["cut but for its first line", "import sys", 0, PROGRAM.length - 10],
]) {
  test(`code that is ${way} can be brought back`, () => {
    const state = holding(PROGRAM);
    states.edit(state, { text, inserted, removed });
    paste(state, OTHER);
    assert.deepEqual(earlier(state), [PROGRAM]);
    states.replace(state, states.waysBack(state)[0]);
    assert.deepEqual([state.draft.text, state.draft.language, earlier(state)], [PROGRAM, "py", [OTHER]]);
  });
}

test("small edits and our own texts fill no history", () => {
  const state = holding(SETUP.example);
  paste(state, PROGRAM);
  type(state, "# a remark\n");
  states.edit(state, { text: PROGRAM, inserted: 0, removed: 11 });
  assert.deepEqual(earlier(state), []);
});

test("a paste sets the language, and typing does not undo a choice", () => {
  const state = holding(OTHER);
  assert.equal(state.draft.language, "c");
  states.chooseLanguage(state, "cpp");
  paste(state, `${OTHER}\n`);
  assert.equal(state.draft.language, "cpp");
  states.chooseLanguage(state, "js");
  type(state, " ");
  assert.equal(state.draft.language, "js");
});

test("the example warns first, and the starter takes the place of no work", () => {
  const state = holding(PROGRAM);
  states.useExample(state);
  assert.deepEqual([state.draft.text, state.notice.words], [PROGRAM, ["site-example-warning"]]);
  states.chooseProblem(state, "tilt");
  assert.equal(state.draft.text, PROGRAM);
  states.chooseProblem(state, 15653);
  states.useExample(state);
  assert.deepEqual([state.draft.text, state.draft.problem], [SETUP.example, 13460]);
  states.chooseProblem(state, "tilt");
  assert.equal(state.draft.text, states.languageOfDraft(state).starter);
  assert.deepEqual([earlier(state), states.waysBack(state)[0].problem], [[PROGRAM], 15653]);
});

test("nothing begins without a program, a runtime or sound boards, or beside other work", () => {
  for (const [text, key] of [
    [" \n", "site-empty"],
    ["#".repeat(SETUP.mostSourceBytes + 1), "site-too-long"],
  ]) {
    const state = holding(text);
    assert.deepEqual([states.begin(state, "judge"), state.notice.words[0]], [undefined, key]);
  }
  const state = holding(PROGRAM);
  states.setRunText(state, "3 5\n#####\n#RXB#\n#####\n");
  assert.equal(states.begin(state, "run"), undefined);
  assert.match(state.notice.words, /line 3/);
  states.chooseLanguage(state, "go");
  assert.equal(states.begin(state, "judge"), undefined);
  states.chooseLanguage(state, "py");
  states.setRunText(state, "\n");
  assert.equal(states.begin(state, "run").boards, SETUP.tasks[1].samples);
  assert.equal(states.begin(state, "judge"), undefined);
});

test("a report of faults stays through edits, and goes with its code or its problem", () => {
  const state = judged(judgement("WA"));
  type(state, "\n");
  assert.deepEqual(shown(state), ["judge", "edited"]);
  paste(state, PROGRAM.replace("11", "12"));
  assert.equal(shown(state), undefined);
  paste(state, PROGRAM);
  assert.deepEqual(shown(state), ["judge", "as judged"]);
  states.chooseProblem(state, 13459);
  assert.deepEqual([shown(state), states.hasMissedResult(state)], [undefined, false]);
});

test("an acceptance goes at the first edit", () => {
  const state = judged(judgement("AC"));
  type(state, "\n");
  assert.equal(shown(state), undefined);
});

for (const verdict of ["AC", "WA"]) {
  test(`${verdict} for code that was typed in meanwhile is shown as outdated, and moves nothing`, () => {
    const state = holding(PROGRAM);
    states.begin(state, "judge");
    type(state, "\n");
    states.finish(state, judgement(verdict));
    type(state, "\n");
    assert.deepEqual([shown(state), state.sight], [["judge", "edited"], undefined]);
  });
}

test("a judgement whose code, language or problem went meanwhile says so", () => {
  for (const change of [
    (state) => paste(state, PROGRAM.replace("11", "12")),
    (state) => states.chooseLanguage(state, "js"),
    (state) => states.chooseProblem(state, 13459),
  ]) {
    const state = holding(PROGRAM);
    states.begin(state, "judge");
    change(state);
    states.finish(state, judgement("AC"));
    type(state, "\n");
    assert.deepEqual([shown(state), states.hasMissedResult(state)], [undefined, true]);
  }
});

test("Run leaves the report, as far as it was told, under its tab", () => {
  const state = judged(judgement("WA"));
  states.tellMore(state);
  type(state, "print('here')\n");
  states.begin(state, "run");
  assert.deepEqual(shown(state), ["judge", "edited"]);
  states.finish(state, judgement(null));
  assert.deepEqual([shown(state), states.tabs(state).length], [["run", "as judged"], 2]);
  states.chooseTab(state, "judge");
  const report = states.shownResult(state);
  assert.deepEqual(
    [report.judgement.fields.verdict, states.stepOf(report.judgement, report.told).reveals],
    ["WA", "cause"],
  );
});

test("Stop keeps the board that was found, and is no failure", () => {
  const state = holding(PROGRAM);
  states.begin(state, "judge");
  states.tellNews(state, { board: "first" });
  states.stop(state);
  states.tellProgress(state, "running the suite");
  assert.deepEqual(state.running.words, ["site-stopping"]);
  states.fail(state, "AbortError");
  assert.deepEqual([state.running, state.notice], [undefined, { words: ["site-stopped"], tone: undefined }]);
  assert.deepEqual(states.shownResult(state).news, [{ board: "first" }]);
});

test("a hint can be opened as soon as it is known, and stays open when the report comes", () => {
  const state = holding(PROGRAM);
  const [hints, whole] = [judgement("WA"), judgement("WA")];
  states.begin(state, "judge");
  states.tellNews(state, { judgement: hints });
  states.tellMore(state);
  assert.equal(state.results.judge.judgement, hints);
  states.finish(state, whole);
  assert.equal(state.results.judge.judgement, whole);
  assert.equal(state.results.judge.told, 1);
});

test("Stop takes away neither the hints so far nor the report that a fix was asked for", () => {
  const [told, cutShort] = [judgement("WA", { board: "told" }), judgement("WA", { board: "cut short" })];
  const [judging, fixing] = [holding(PROGRAM), judged(told)];
  states.begin(judging, "judge");
  states.tellNews(judging, { judgement: told });
  states.begin(fixing, "fix");
  for (const state of [judging, fixing]) {
    states.stop(state);
    states.finish(state, cutShort);
    assert.equal(state.results.judge.judgement.board, "told");
  }
});

test("the report stays while a fix is looked for, and the fix is then brought into view", () => {
  const state = judged(judgement("WA"));
  assert.equal(states.begin(state, "fix").wantsFix, true);
  states.tellNews(state, { board: "again" });
  assert.equal(states.shownResult(state).judgement.fields.verdict, "WA");
  states.finish(state, judgement("WA"));
  assert.deepEqual([state.sight, states.shownResult(state).told], [{ of: "fix" }, Infinity]);
});

test("a fix goes in beside what was typed since", () => {
  const fixed = PROGRAM.replace("11", "10");
  const state = judged(judgement("WA", { fixed }), "fix");
  type(state, "# typed since\n");
  states.applyFix(state);
  assert.deepEqual([state.draft.text, earlier(state)], [`# typed since\n${fixed}`, [`# typed since\n${PROGRAM}`]]);
});

test("a fix of a line that was edited since is not put in", () => {
  const state = judged(judgement("WA", { fixed: PROGRAM.replace("11", "10") }), "fix");
  const text = PROGRAM.replace("11", "9");
  states.edit(state, { text, inserted: 1, removed: 2 });
  states.applyFix(state);
  assert.deepEqual([state.draft.text, state.notice.words], [text, ["site-fix-clashes"]]);
});

test("a failing board goes first in Run's box, once, and the exercise has its own box", () => {
  const state = holding(PROGRAM);
  states.setRunText(state, "mine\n");
  states.addToRun(state, "failing\n");
  states.addToRun(state, "failing\n");
  assert.equal(states.runText(state), "failing\n\nmine\n");
  states.chooseProblem(state, "tilt");
  assert.equal(states.runText(state), SETUP.tasks[0].samples);
});

test("a run is watched beside its report, and what the report knows of it does not outlive an edit", () => {
  const state = judged(judgement("WA"));
  const watchable = { form: "its form", run: { input: "a board", output: "1" } };
  assert.deepEqual(states.begin(state, watchable).watched, watchable);
  assert.deepEqual(shown(state), ["judge", "as judged"]);
  states.finish(state, { steps: [] });
  assert.deepEqual([shown(state), states.tabs(state).length], [["watch", "as judged"], 2]);

  states.chooseTab(state, "judge");
  type(state, "# a remark\n");
  assert.deepEqual(states.begin(state, watchable).watched, { form: "its form", run: { input: "a board" } });
});

test("after an edit the last failing boards are tried first, and an answer leaves the editor alone", () => {
  const watchable = ["one\n", "two\n"].map((input) => ({ run: { input } }));
  const state = judged(judgement("WA", { steps: [{ watchable: [] }, { watchable }] }));
  states.setAnswer(state, "an answer");
  const { answer, boards, text } = states.begin(state, "answer");
  assert.deepEqual([answer, boards, text], ["an answer", "", PROGRAM]);
  states.fail(state, "no program");
  type(state, "\n");
  assert.equal(states.begin(state, "judge").boards, "one\n\ntwo\n");
});

test("the last failing boards are tried after a fix, but not on another program", () => {
  const steps = [{ watchable: [{ run: { input: "one\n" } }] }];
  const boardsAfter = (change) => {
    const state = judged(judgement("WA", { steps, fixed: PROGRAM.replace("11", "10") }), "fix");
    change(state);
    return states.begin(state, "judge").boards;
  };
  assert.deepEqual([states.applyFix, (state) => paste(state, OTHER)].map(boardsAfter), ["one\n", ""]);
});

test("an earlier draft has its time and its verdict", () => {
  const state = judged(judgement("WA"));
  paste(state, OTHER);
  const [{ keptAt, verdict }] = states.waysBack(state);
  assert.deepEqual([keptAt, verdict], [1000, "WA"]);
});

test("our example with a line mended is not the visitor's solution", () => {
  const state = states.newState({ ...SETUP, example: PROGRAM });
  assert.deepEqual(
    [PROGRAM.replace("11", "10"), OTHER].map((it) => states.isOwnWork(state, it)),
    [false, true],
  );
});
