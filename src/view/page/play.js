// Play: the visitor tilts the board.

import { Stage } from "./board.js";
import { ARROWS, byId, enable, game, say, setStatus, tiltOf } from "./common.js";

const TILT_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const SHORTEST_SWIPE = 24;

/** @returns {Mode} */
export function startPlay() {
  const stage = new Stage(byId("play-board"));
  const pad = ARROWS.map((_, direction) => byId(`tilt-${direction}`));
  /** @type {Move[]} */
  const moves = [];
  const now = () => (moves.length > 0 ? tiltOf(moves[moves.length - 1]).to : 0);
  /** @param {Tilt["to"]} state */
  const neededFrom = (state) => (typeof state === "number" ? game.nodes[state].needed : { won: 0, lost: null }[state]);

  /** @param {boolean} rolls */
  function draw(rolls) {
    const [state, fewest] = [now(), game.solution.length];
    const needed = neededFrom(state);
    stage.show(moves.at(-1), rolls);
    byId("made").textContent = String(moves.length);
    byId("needed").textContent = String(needed ?? "–");
    if (state === "won") {
      setStatus("play-status", moves.length === fewest ? say("page-won-best") : say("page-won", fewest), "good");
    } else if (state === "lost") {
      setStatus("play-status", say("page-lost"), "bad");
    } else if (needed === null) {
      setStatus("play-status", fewest > 0 ? say("page-dead-end") : say("page-unsolvable"), "warn");
    } else {
      setStatus("play-status", say("page-goal"));
    }
    pad.forEach((button) => button.classList.remove("hinted"));
    pad.forEach((button) => enable(button, typeof state === "number"));
    ["undo", "restart"].forEach((id) => enable(byId(id), moves.length > 0));
    enable(byId("hint"), Boolean(needed));
  }

  /** @param {number} direction */
  function tilt(direction) {
    const from = now();
    if (typeof from !== "number") return;
    if (tiltOf({ from, direction }).to === from) {
      draw(false);
      setStatus("play-status", say("page-nothing-moves"));
    } else {
      moves.push({ from, direction });
      draw(true);
    }
  }

  /** @param {number} count */
  function takeBack(count) {
    moves.length = Math.max(0, moves.length - count);
    draw(false);
  }

  function hint() {
    const from = now();
    const needed = neededFrom(from);
    if (typeof from !== "number" || !needed) return;
    const direction = pad.findIndex((_, direction) => neededFrom(tiltOf({ from, direction }).to) === needed - 1);
    pad[direction].classList.add("hinted");
    setStatus("play-status", say("page-hinted", ARROWS[direction]));
  }

  /** @type {Record<string, () => void>} */
  const actions = { KeyZ: () => takeBack(1), KeyR: () => takeBack(Infinity), KeyH: hint };
  [byId("undo").onclick, byId("restart").onclick, byId("hint").onclick] = Object.values(actions);
  pad.forEach((button, direction) => (button.onclick = () => tilt(direction)));
  watchSwipes(byId("play-board"), tilt);
  draw(false);

  return {
    // Letters go by the key's place, so that they work while Hangul is being typed too.
    onKey({ key, code }) {
      const act = TILT_KEYS.includes(key) ? () => tilt(TILT_KEYS.indexOf(key)) : actions[code];
      act?.();
      return act !== undefined;
    },
    leave() {},
  };
}

/**
 * @param {HTMLElement} surface
 * @param {(direction: number) => void} tilt
 */
function watchSwipes(surface, tilt) {
  surface.onpointerdown = (start) => {
    surface.setPointerCapture(start.pointerId);
    surface.onpointerup = (end) => {
      const [right, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
      const reach = [-right, right, -down, down];
      surface.onpointerup = null;
      if (Math.max(...reach) >= SHORTEST_SWIPE) tilt(reach.indexOf(Math.max(...reach)));
    };
  };
}
