// Sets up the page that `marbles view` and `marbles judge --html` write.

import { element, say, useWords } from "#page/common.js";
import { gamePart } from "#page/game.js";
import { nameOf, storedReferee } from "#page/graph.js";
import { enliven } from "#page/verdict.js";

/** @param {{study: Study, words: Record<string, string>}} data */
function setUp({ study, words }) {
  useWords(words);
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

setUp(JSON.parse(document.getElementById("data")?.textContent ?? ""));
