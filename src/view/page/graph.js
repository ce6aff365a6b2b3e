// Questions to a game whose tilts are all stored.

/** @type {(game: Game, move: Move) => Tilt} */
export const tiltOf = (game, { from, direction }) => /** @type {Tilt} */ (game.nodes[from].tilts[direction]);

/**
 * The shortest solution, move by move.
 * @param {Study} study
 */
export function solutionMoves(study) {
  let from = 0;
  return study.solution.map((direction) => {
    const move = { from, direction };
    from = Number(tiltOf(study, move).to);
    return move;
  });
}

/**
 * @param {Game} game
 * @returns {Referee}
 */
export function storedReferee(game) {
  /** @param {Tilt["to"]} to */
  const neededFrom = (to) => (typeof to === "number" ? game.nodes[to].needed : { won: 0, lost: null }[to]);
  return {
    game,
    tilt: (move) => tiltOf(game, move),
    async advise(node) {
      const { needed, tilts } = game.nodes[node];
      if (needed === null) return { needed: "never" };
      return { needed, direction: tilts.findIndex((tilt) => tilt && neededFrom(tilt.to) === needed - 1) };
    },
  };
}

/**
 * It is the same only for the same board.
 * @param {Game} game
 */
export const nameOf = ({ cols, ground, nodes: [start] }) => [cols, ground, start.cells, start.colours].join();
