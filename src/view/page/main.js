// Sets the page up, and hands keys to the part that is showing.

import { startBacktrack } from "./backtrack.js";
import { startBreadth } from "./breadth.js";
import { byId, element, game, say } from "./common.js";
import { startPlay } from "./play.js";
import { showMarkedLine, startReplay } from "./replay.js";
import { startWatch } from "./watch.js";

/**
 * @param {Searches} searches
 * @returns {Mode}
 */
function startUnderstand(searches) {
  const { breadthFirst, backtrack, unpruned, gaveUp } = searches;
  const counts = Object.entries({ "page-breadth": breadthFirst, "page-backtrack": backtrack, "page-unpruned": unpruned });
  for (const [key, count] of counts) {
    if (count === null) continue;
    const text = key === "page-backtrack" && gaveUp ? say("page-gave-up", count - 1) : count.toLocaleString();
    byId("counts").append(element("div", "", element("dt", "", say(key)), element("dd", "", text)));
  }
  const steppers = [startBreadth(searches), startBacktrack(searches)];
  return {
    onKey: (event) => steppers[Number(byId("backtrack").contains(document.activeElement))].onKey(event),
    leave: () => steppers.forEach((stepper) => stepper.stop()),
  };
}

/** @type {Record<string, Mode>} */
const modes = game.searches
  ? { play: startPlay(), watch: startWatch(), understand: startUnderstand(game.searches) }
  : { watch: startWatch() };
let current = Object.keys(modes)[0];

/** @param {string} chosen */
function choose(chosen) {
  modes[current].leave();
  current = chosen;
  for (const name of ["play", "watch", "understand"]) {
    byId(name).hidden = name !== chosen;
    Object.assign(byId(`mode-${name}`), { hidden: !modes[name], onclick: () => choose(name) });
    byId(`mode-${name}`).setAttribute("aria-pressed", String(name === chosen));
  }
}

choose(current);
startReplay();
showMarkedLine();
Object.assign(byId("replay-only"), { hidden: Boolean(game.searches), textContent: say("page-replay-only", game.maxPositions) });
document.addEventListener("keydown", (event) => {
  const isBrowsers = event.altKey || event.ctrlKey || event.metaKey;
  if (!isBrowsers && modes[current].onKey(event)) event.preventDefault();
});
