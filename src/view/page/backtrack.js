// Understand: backtracking on the same board, one line of play at a time.

import { card } from "#page/board.js";
import { ARROWS, element, figureList, reveal, say, setStatus, statusLine } from "#page/common.js";
import { nameOf, tiltOf } from "#page/graph.js";
import { Stepper } from "#page/stepper.js";

/**
 * A moment worth stopping at: the search came to a position, or won.
 * @typedef {object} Moment
 * @property {Move[]} line the positions of the line of play, with the tilt being tried from each
 * @property {"deeper" | "back" | "won"} event
 * @property {number} visits
 * @property {number} repeats
 * @property {number | null} best
 */

/**
 * @param {Game} game
 * @param {Searches["trace"]} trace
 */
function momentsOf(game, trace) {
  /** @type {Moment[]} */
  const moments = [];
  /** @type {Moment} */
  const now = { line: [], event: "deeper", visits: 0, repeats: 0, best: null };
  const seen = new Set();
  for (const [from, direction] of trace) {
    // A line of play never has a position twice, so a tilt from one on it means the search came back.
    const place = now.line.findIndex((move) => move.from === from);
    if (place >= 0 && place < now.line.length - 1) now.event = "back";
    now.line = [...(place < 0 ? now.line : now.line.slice(0, place)), { from, direction }];
    if (place < 0) {
      now.visits += 1;
      now.repeats = now.visits - seen.add(from).size;
      moments.push({ ...now });
      now.event = "deeper";
    }
    if (tiltOf(game, { from, direction }).to === "won" && now.line.length < (now.best ?? Infinity)) {
      now.best = now.line.length;
      moments.push({ ...now, event: "won" });
    }
  }
  return moments;
}

/**
 * @param {Game} game
 * @param {Searches} searches
 * @returns {Part}
 */
export function backtrackPart(game, { trace, isTraceWhole, limit }) {
  const [moments, status, shown] = [momentsOf(game, trace), statusLine(), element("ol", "cards strip line")];
  const pane = element("div", "pane", element("h3", "", say("page-line")), shown);
  const counts = ["visits", "repeats", "best"].map((name) => element("dd", name));

  const stepper = new Stepper({ last: moments.length, pause: 450, name: `backtrack ${nameOf(game)}` }, (step) => {
    const isOver = step === moments.length;
    const { visits, repeats, best, ...latest } = moments[Math.min(step, moments.length - 1)];
    const { line, event } = (isOver && moments.findLast((it) => it.event === "won")) || latest;
    const cards = line.map(({ from, direction }, index) => {
      const isNewest = index === line.length - 1 && event !== "won";
      const made = card(game, from, event === "won" ? "lit" : isNewest ? "waiting" : "");
      made.append(element("p", "onward", isNewest ? "…" : ARROWS[direction]));
      return made;
    });
    shown.replaceChildren(...cards);
    reveal(pane, cards[cards.length - 1]);
    [visits, repeats, best].forEach((count, index) => (counts[index].textContent = count?.toLocaleString() ?? "–"));

    const isRepeat = step > 0 && repeats > moments[step - 1].repeats;
    if (isOver && !isTraceWhole) setStatus(status, say("page-backtrack-cut"), "warn");
    else if (isOver && best) setStatus(status, say("page-backtrack-done", best), "good");
    else if (isOver) setStatus(status, say("page-backtrack-none", limit), "warn");
    else if (event === "won") setStatus(status, say("page-backtrack-won", line.length), "good");
    else if (step === 0) setStatus(status, say("page-backtrack-start"));
    else {
      const went = event === "back" ? say("page-backtrack-back") : say("page-backtrack-deeper");
      setStatus(status, isRepeat ? `${went} ${say("page-backtrack-repeat")}` : went);
    }
  });
  const scores = figureList("scores", [
    [say("page-examined-so-far"), counts[0]],
    [say("page-repeats"), counts[1]],
    [say("page-best"), counts[2]],
  ]);
  const notes = element("div", "notes", scores, element("p", "aside", say("page-backtrack-how", limit)));
  return stepper.driving(element("section", "bench backtrack", stepper.root, status, pane, notes));
}
