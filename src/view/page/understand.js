// Understand: the two searches on one board, and what they cost.

import { backtrackPart } from "#page/backtrack.js";
import { breadthPart } from "#page/breadth.js";
import { button, element, figureList, say } from "#page/common.js";
import { nameOf } from "#page/graph.js";
import { coordinatesPanel, twinsPanel } from "#page/idea.js";

/** @type {Map<string, number>} */
const chosenMethods = new Map();

/** @param {Searches} searches */
function countsPanel({ breadthFirst, backtrack, unpruned, gaveUp }) {
  /** @type {[string, string | undefined][]} */
  const counts = [
    ["page-breadth", breadthFirst.toLocaleString()],
    ["page-backtrack", gaveUp ? say("page-gave-up", backtrack) : backtrack.toLocaleString()],
    ["page-unpruned", unpruned?.toLocaleString()],
  ];
  const figures = figureList(
    "counts",
    counts.flatMap(([key, count]) => (count ? [[say(key), element("dd", "", count)]] : [])),
  );
  return element("section", "panel", element("h2", "", say("page-examined")), figures);
}

/**
 * @param {Study} study
 * @returns {Part}
 */
export function understandPart(study) {
  const { searches } = study;
  if (!searches) return { root: element("p", "notice", say("page-too-many", study.maxPositions)) };

  const methods = [breadthPart(study), backtrackPart(study, searches)];
  const tabs = ["page-breadth", "page-backtrack"].map((key, index) => button("", say(key), () => choose(index)));
  let current = methods[0];
  /** @param {number} chosen */
  function choose(chosen) {
    current.leave?.();
    current = methods[chosen];
    chosenMethods.set(nameOf(study), chosen);
    methods.forEach(({ root }, index) => (root.hidden = index !== chosen));
    tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", String(index === chosen)));
  }
  choose(chosenMethods.get(nameOf(study)) ?? 0);

  const workbench = element(
    "div",
    "panel workbench",
    element("div", "methods", ...tabs),
    ...methods.map(({ root }) => root),
  );
  const lessons = element("div", "lessons", ...twinsPanel(study), coordinatesPanel(study), countsPanel(searches));
  return {
    root: element("section", "understand", workbench, lessons),
    onKey: (event) => current.onKey?.(event) ?? false,
    leave: () => current.leave?.(),
  };
}
