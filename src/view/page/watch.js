// Watch: the shortest solution, tilt by tilt.

import { Stage } from "./board.js";
import { ARROWS, byId, element, say, setStatus, solutionMoves } from "./common.js";
import { Stepper } from "./stepper.js";

/** @returns {Mode} */
export function startWatch() {
  const stage = new Stage(byId("watch-board"));
  const moves = solutionMoves();
  const tiles = moves.map(({ direction }) => element("li", "", ARROWS[direction], element("small", "", "LRUD"[direction])));
  byId("solution").append(...tiles);

  const sequence = { last: moves.length, pause: 800, next: say("page-next") };
  const stepper = new Stepper(byId("watch-controls"), sequence, (step, isNext) => {
    stage.show(moves[step - 1], isNext);
    tiles.forEach((tile, index) => tile.classList.toggle("done", index < step));
    if (moves.length === 0) setStatus("watch-status", say("page-unsolvable"), "warn");
    else if (step === moves.length) setStatus("watch-status", say("page-won-best"), "good");
    else setStatus("watch-status", say("page-step-of", step, moves.length));
  });
  return { onKey: (event) => stepper.onKey(event), leave: () => stepper.stop() };
}
