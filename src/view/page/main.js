// Sets up the pages that `view`, `judge --html` and `grade --out` write.

import { element, say, useWords } from "#page/common.js";
import { gamePart } from "#page/game.js";
import { nameOf, storedReferee } from "#page/graph.js";
import { RunStepper, offerRuns } from "#page/run.js";
import { drawBoards, enliven } from "#page/verdict.js";

/**
 * Each board of a class's lesson can be played once its part is opened.
 * @param {Study[]} lessons
 */
function setUpLessons(lessons) {
  drawBoards(document.body);
  document.querySelectorAll(".playable").forEach((holder, index) => {
    const study = lessons[index];
    const options = { study: async () => study, id: nameOf(study), isMain: false, referee: storedReferee(study) };
    const start = () => holder.append(gamePart({ ...options, modes: ["play", "watch"] }).root);
    holder.addEventListener("toggle", start, { once: true });
  });
}

/**
 * The first run is open from the start, and each of the others takes its place when it is asked for.
 * @param {Element} verdict
 */
function setUpRuns(verdict) {
  /** @type {Recording[]} */
  const runs = [...document.querySelectorAll("script.recording")].map((it) => JSON.parse(it.textContent));
  if (runs.length === 0) return;
  let { root } = new RunStepper(runs[0]);
  verdict.after(root);
  offerRuns(verdict, (input) => {
    const run = runs.find((it) => it.input === input);
    if (!run) return undefined;
    return () => {
      const before = root;
      root = new RunStepper(run).root;
      before.replaceWith(root);
      root.scrollIntoView();
      root.focus({ preventScroll: true });
    };
  });
}

/** @param {Study} study */
function setUp(study) {
  const main = document.querySelector("main");
  const options = {
    study: async () => study,
    id: nameOf(study),
    isMain: !verdict,
  };
  if (study.searches) {
    main?.append(gamePart({ ...options, referee: storedReferee(study) }).root);
  } else {
    main?.append(
      element("p", "notice", say("page-replay-only", study.maxPositions)),
      gamePart({ ...options, modes: ["watch"] }).root,
    );
  }
}

const verdict = document.querySelector(".verdict");
/** @type {{study?: Study | null, lessons?: Study[], words: Record<string, string>}} */
const { study, lessons, words } = JSON.parse(document.getElementById("data")?.textContent ?? "");
useWords(words);
if (verdict && !lessons) {
  enliven(verdict);
  setUpRuns(verdict);
}
if (study) setUp(study);
if (lessons) setUpLessons(lessons);
