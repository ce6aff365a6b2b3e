// A game with no graph behind it: the engine tilts as the visitor plays, so any board will do.

import { gamePart } from "#page/game.js";
import { engine, searcher } from "./engine.js";

/**
 * @param {string} start
 * @returns {Referee}
 */
function liveReferee(start) {
  const [game, boards] = [engine.start(start), [start]];
  /** @type {Advice[]} */
  const advice = [];

  /** @param {string} board */
  function nodeOf(board) {
    if (!boards.includes(board)) {
      boards.push(board);
      game.nodes.push(engine.start(board).nodes[0]);
    }
    return boards.indexOf(board);
  }

  /** @param {Move} move */
  function tilt({ from, direction }) {
    const { to, ends } = engine.tilt(boards[from], direction);
    return /** @type {Tilt} */ ({ to: to === "won" || to === "lost" ? to : nodeOf(to), ends });
  }

  return {
    game,
    tilt: (move) => (game.nodes[move.from].tilts[move.direction] ??= tilt(move)),
    advise: async (node, signal) =>
      (advice[node] ??= await searcher.run((remote) => remote.advise(boards[node]), signal)),
  };
}

/**
 * @param {string} board
 * @param {Pick<GameOptions, "isMain" | "modes" | "onWin">} options
 */
export function liveGame(board, options) {
  const study = (/** @type {AbortSignal} */ signal) => searcher.run((remote) => remote.study(board), signal);
  return gamePart({ ...options, referee: liveReferee(board), study, id: engine.linkTo(board) });
}
