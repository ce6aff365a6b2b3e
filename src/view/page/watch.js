// Watch: the shortest solution, tilt by tilt.

import { Stage } from "#page/board.js";
import { ARROWS, element, reveal, say, setStatus, statusLine } from "#page/common.js";
import { solutionMoves, tiltOf } from "#page/graph.js";
import { Stepper } from "#page/stepper.js";

/**
 * @param {Study} study
 * @returns {Part}
 */
export function watchPart(study) {
  const [stage, status, moves] = [new Stage(study), statusLine(), solutionMoves(study)];
  if (moves.length === 0) {
    stage.show(0, undefined, false);
    setStatus(status, study.isOutOfBudget ? say("page-out-of-budget") : say("page-unsolvable"), "warn");
    return { root: element("section", "game watch", stage.root, element("div", "side", status)) };
  }

  const tiles = moves.map(({ direction }) =>
    element("li", "", ARROWS[direction], element("small", "", "LRUD"[direction])),
  );
  const path = element("ol", "path", ...tiles);
  const stepper = new Stepper({ last: moves.length, pause: 800 }, (step, before) => {
    const move = moves[step - 1];
    stage.show(move?.from ?? 0, move && tiltOf(study, move), step === before + 1);
    tiles.forEach((tile, index) => tile.classList.toggle("done", index < step));
    reveal(path, tiles[Math.max(0, step - 1)]);
    if (step === moves.length) setStatus(status, say("page-won-best"), "good");
    else setStatus(status, say("page-step-of", step, moves.length));
  });
  const side = element("div", "side", element("h2", "", say("page-solution")), path, status, stepper.root);
  side.append(element("p", "aside with-keys", say("page-how-to-step")));
  return stepper.driving(element("section", "game watch", stage.root, side));
}
