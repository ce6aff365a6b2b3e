// Sets up the pages that `view`, `judge --html` and `grade --out` write.

import { element, say, useWords } from "#page/common.js";
import { gamePart } from "#page/game.js";
import { nameOf, storedReferee } from "#page/graph.js";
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

/** @param {Study} study */
function setUp(study) {
  const [main, verdict] = [document.querySelector("main"), document.querySelector(".verdict")];
  if (verdict) enliven(verdict);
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

/** @type {{study?: Study, lessons?: Study[], words: Record<string, string>}} */
const { study, lessons, words } = JSON.parse(document.getElementById("data")?.textContent ?? "");
useWords(words);
if (study) setUp(study);
if (lessons) setUpLessons(lessons);
