// What is typed or drawn outlives a reload, and no tab of the browser loses another's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BoardText } from "../../src/web/site/board-text.js";
import * as states from "../../src/web/site/judge-state.js";
import { restore, saving } from "../../src/web/site/judge-store.js";
import { SETUP, newBrowser, newTab } from "./support.js";

let loads = 0;

function loadJudge(inTab = newTab()) {
  const [state, id] = [states.newState(SETUP), String(loads++)];
  const change = (act, ...values) => inTab(() => saving(state, id, () => act(state, ...values)));
  inTab(() => restore(state));
  change(states.enter);
  const type = (text) => change(states.edit, { text: state.draft.text + text, inserted: text.length, removed: 0 });
  const earlier = () => states.waysBack(state).map(({ text }) => text);
  return { state, change, type, earlier, reload: () => loadJudge(inTab) };
}

function loadBoards(inTab = newTab()) {
  const history = inTab(() => new BoardText("first"));
  const take = (step, ...values) => (inTab(() => history[step](...values)), history.text);
  function all() {
    while (history.canRedo) take("redo");
    const texts = [history.text];
    while (history.canUndo) texts.push(take("undo"));
    return texts;
  }
  return { history, take, all, reload: () => loadBoards(inTab) };
}

test("the judge's entries of version 1 open whole, and are not written until they change", () => {
  const draft = { text: "print(7)", language: "py", problem: 15644, name: "a.py" };
  const older = { text: "int main() {}", language: "c", problem: "tilt", tab: "5" };
  newBrowser({ draft, "earlier-drafts": [older], "tell-all": true, "run-boards": "mine", "run-drills": "drills" });
  const before = [...localStorage];
  const { state } = loadJudge();
  assert.deepEqual(JSON.parse(JSON.stringify([state.draft, state.earlier])), [draft, [older]]);
  assert.deepEqual([state.tellsAll, state.runTexts], [true, { boards: "mine", drills: "drills" }]);
  assert.deepEqual([...localStorage], before);
});

test("a draft, what it replaced, the switch and Run's boards outlive the tab", () => {
  newBrowser();
  const tab = loadJudge();
  tab.type("print('mine')");
  tab.change(states.replace, { text: "print('opened')" });
  tab.change(states.setTellsAll, true);
  tab.change(states.setRunText, "boards");
  const { state, earlier } = loadJudge();
  assert.deepEqual(
    [state.draft.text, earlier(), state.tellsAll, states.runText(state)],
    ["print('opened')", ["print('mine')"], true, "boards"],
  );
});

test("two tabs keep their own programs, and the newest of the other's", () => {
  newBrowser();
  const [one, other] = [loadJudge(), loadJudge()];
  for (const letter of "123") {
    one.type(`a${letter}`);
    other.type(`b${letter}`);
  }
  assert.deepEqual([one.reload().state.draft.text, other.reload().state.draft.text], ["a1a2a3", "b1b2b3"]);
  one.type("!");
  assert.deepEqual(loadJudge().earlier(), ["b1b2b3", "a1a2a3"]);
});

test("where nothing can be saved, that is known, and the way back still works", () => {
  newBrowser();
  localStorage.setItem = () => assert.fail("the quota is exceeded");
  const tab = loadJudge();
  tab.type("print('mine')");
  tab.change(states.replace, { text: "print('opened')" });
  tab.type("\n");
  assert.deepEqual([tab.state.isSaved, tab.earlier()], [false, ["print('mine')"]]);
});

test("Undo and Redo go through pastes, strokes and runs of keys, after a reload too", () => {
  newBrowser();
  const tab = loadBoards();
  for (const [text, isTyped] of [["pasted"], ["t", true], ["ty", true], ["stroke"]]) tab.take("change", text, isTyped);
  assert.deepEqual([tab.take("undo"), tab.take("undo"), tab.take("redo")], ["ty", "pasted", "ty"]);
  const again = tab.reload();
  assert.deepEqual([again.history.text, again.all()], ["ty", ["stroke", "ty", "pasted", "first"]]);
  again.take("change", "anew");
  assert.deepEqual(again.all(), ["anew", "first"]);
});

test("the boards' entries of version 1 open whole", () => {
  newBrowser({ board: "third", "earlier-boards": ["oldest", "second"] });
  assert.deepEqual(loadBoards().all(), ["third", "second", "oldest"]);
});

for (const [step, result] of [
  [["undo"], "first"],
  [["redo"], "mine 2"],
  [["change", "mine 3"], "mine 3"],
]) {
  test(`${step[0]} in one tab erases nothing that another drew`, () => {
    newBrowser();
    const [one, other] = [loadBoards(), loadBoards()];
    for (const text of ["mine 1", "mine 2"]) one.take("change", text);
    one.take("undo");
    for (const text of ["theirs 1", "theirs 2", "theirs 3"]) other.take("change", text);
    other.take("undo");
    assert.equal(one.take(...step), result);
    assert.equal(other.reload().history.text, "theirs 2");
    const theirs = loadBoards()
      .all()
      .filter((text) => text.startsWith("theirs"));
    assert.deepEqual(theirs.sort(), ["theirs 1", "theirs 2", "theirs 3"]);
  });
}
