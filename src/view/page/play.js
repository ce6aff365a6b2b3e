// Play: the visitor tilts the board.

import { Stage } from "#page/board.js";
import {
  ARROWS,
  ARROW_KEYS,
  button,
  element,
  enable,
  figureList,
  say,
  setStatus,
  statusLine,
  unlessAborted,
  withAttributes,
} from "#page/common.js";
import { Stored } from "#page/storage.js";
import { watchSwipes } from "#page/swipe.js";

/** @param {Game} game */
function goalOf({ nodes: [{ colours }] }) {
  if (!colours.includes("B")) return say("page-goal-no-blue");
  return colours.split("R").length > 2 ? say("page-goal-reds") : say("page-goal");
}

/**
 * @param {Referee} referee
 * @param {string} path a letter for each tilt
 * @returns {{from: number, tilt: Tilt}[]}
 */
function playOut(referee, path) {
  const moves = [];
  /** @type {Tilt["to"]} */
  let from = 0;
  for (const letter of path) {
    if (typeof from !== "number") break;
    /** @type {Tilt} */
    const tilt = referee.tilt({ from, direction: "LRUD".indexOf(letter) });
    moves.push({ from, tilt });
    from = tilt.to;
  }
  return moves;
}

export class Play {
  root;
  #referee;
  #onWin;
  #stored;
  /** The game after each thing that Undo can take back: a tilt, a restart or a leap back. */
  #paths;
  #asking = new AbortController();
  #showsNeeded = false;

  #stage;
  #status = statusLine();
  #offer = element("div", "offer");
  #made = element("dd", "made");
  #needed = element("span", "needed");
  #toggle = button("reveal", "", () => this.#toggleNeeded());
  #pad;
  #actions = {
    KeyZ: button("undo", say("page-undo"), () => this.#undo()),
    KeyR: button("restart", say("page-restart"), () => this.#leapBack(0, say("page-restarted"))),
    KeyH: button("hint", say("page-hint"), () => this.#hint().catch(unlessAborted)),
  };

  /**
   * @param {Referee} referee
   * @param {GameOptions} options
   */
  constructor(referee, { id, onWin }) {
    this.#referee = referee;
    this.#onWin = onWin;
    const isPaths = (/** @type {unknown} */ value) =>
      Array.isArray(value) &&
      value.length > 0 &&
      value.every((path) => typeof path === "string" && /^[LRUD]*$/.test(path));
    this.#stored = /** @type {Stored<string[]>} */ (new Stored("sessionStorage", `game/${id}`, isPaths));
    this.#paths = this.#stored.load() ?? [""];
    // Whoever comes back to a board that they won wants to play it. Undo still brings the win back.
    if (this.#now === "won") this.#paths.push("");

    this.#stage = new Stage(referee.game);
    withAttributes(this.#stage.root, { tabindex: 0, role: "group", "aria-label": say("page-board") });
    watchSwipes(this.#stage.root, (direction) => this.#tilt(direction));
    this.#pad = ["page-left", "page-rightwards", "page-up", "page-down"].map((key, direction) =>
      withAttributes(
        button(`tilt-${"LRUD"[direction]}`, ARROWS[direction], () => this.#tilt(direction)),
        { "aria-label": say(key) },
      ),
    );
    Object.entries(this.#actions).forEach(([code, made]) => made.append(element("kbd", "", code.slice(-1))));

    const side = element(
      "div",
      "side",
      figureList("scores", [
        [say("page-tilts-made"), this.#made],
        [say("page-tilts-needed"), element("dd", "", this.#needed, this.#toggle)],
      ]),
      element("div", "outcome", this.#status, this.#offer),
      element("div", "pad", ...[0, 2, 3, 1].map((direction) => this.#pad[direction])),
      element("div", "controls", ...Object.values(this.#actions)),
      element("p", "aside with-keys", say("page-how-to-play")),
      element("p", "aside with-touch", say("page-how-to-swipe")),
    );
    this.root = element("section", "game play", this.#stage.root, side);
    this.#draw(false);
  }

  /** @param {KeyboardEvent} event */
  onKey({ key, code }) {
    // Letters go by the key's place, so that they work while Hangul is being typed too.
    const pressed =
      this.#pad[ARROW_KEYS.indexOf(key)] ?? Object.entries(this.#actions).find(([known]) => known === code)?.[1];
    pressed?.click();
    return pressed !== undefined;
  }

  leave() {
    this.#asking.abort();
  }

  get #path() {
    return this.#paths[this.#paths.length - 1];
  }

  get #now() {
    return playOut(this.#referee, this.#path).at(-1)?.tilt.to ?? 0;
  }

  /** @param {number} node */
  #advise(node) {
    return this.#referee.advise(node, this.#asking.signal);
  }

  /** @param {number} direction */
  #tilt(direction) {
    const from = this.#now;
    if (typeof from !== "number") return;
    if (this.#referee.tilt({ from, direction }).to !== from) {
      this.#paths.push(this.#path + "LRUD"[direction]);
      this.#draw(true);
    } else if (!this.#status.classList.contains("warn")) {
      setStatus(this.#status, say("page-nothing-moves"));
    }
  }

  #undo() {
    this.#paths.pop();
    this.#draw(false);
  }

  /**
   * @param {number} tilts how many to keep
   * @param {string} [notice]
   */
  #leapBack(tilts, notice) {
    this.#paths.push(this.#path.slice(0, tilts));
    this.#draw(false, notice);
  }

  async #rescue() {
    const moves = playOut(this.#referee, this.#path);
    let tilts = moves.length - 1;
    while (tilts > 0 && (await this.#advise(moves[tilts].from)).needed === "never") tilts -= 1;
    this.#leapBack(tilts);
    this.#stage.root.focus({ preventScroll: true });
  }

  async #hint() {
    setStatus(this.#status, say("page-loading"));
    const { needed, direction } = await this.#advise(Number(this.#now));
    if (needed === "unknown") setStatus(this.#status, say("page-out-of-budget"));
    if (direction === undefined) return;
    this.#pad[direction].classList.add("hinted");
    setStatus(this.#status, say("page-hinted", ARROWS[direction]));
  }

  #toggleNeeded() {
    this.#showsNeeded = !this.#showsNeeded;
    this.#draw(false);
  }

  /**
   * @param {boolean} rolls
   * @param {string} [notice]
   */
  #draw(rolls, notice) {
    const { game } = this.#referee;
    const latest = playOut(this.#referee, this.#path).at(-1);
    const now = latest?.tilt.to ?? 0;
    this.#stored.save(this.#paths);
    this.#asking.abort();
    this.#asking = new AbortController();

    this.#stage.show(latest?.from ?? 0, latest?.tilt, rolls);
    this.#made.textContent = String(this.#path.length);
    Object.assign(this.#needed, { hidden: !this.#showsNeeded, textContent: { won: "0", lost: "–" }[now] ?? "…" });
    this.#toggle.textContent = this.#showsNeeded ? say("page-hide") : say("page-show");
    this.#offer.replaceChildren();
    this.#pad.forEach((made) => made.classList.remove("hinted"));
    [...this.#pad, this.#actions.KeyH].forEach((made) => enable(made, typeof now === "number"));
    enable(this.#actions.KeyZ, this.#paths.length > 1);
    enable(this.#actions.KeyR, this.#path !== "");

    if (latest && now === "lost") {
      const reds = latest.tilt.ends.filter((_, index) => game.nodes[latest.from].colours[index] === "R");
      setStatus(
        this.#status,
        reds.every((end) => game.ground[end] === "O") ? say("page-lost-both") : say("page-lost"),
        "bad",
      );
    } else if (now === "won") {
      setStatus(this.#status, say("page-chip-won"), "good");
      this.#tellWin().catch(unlessAborted);
    } else {
      setStatus(this.#status, notice ?? goalOf(game));
      this.#tellProspects(Number(now)).catch(unlessAborted);
    }
  }

  async #tellWin() {
    const { needed: fewest } = await this.#advise(0);
    const isShortest = fewest === this.#path.length;
    if (typeof fewest === "number")
      setStatus(this.#status, isShortest ? say("page-won-best") : say("page-won", fewest), "good");
    const offer = this.#onWin?.(isShortest);
    if (offer) this.#offer.replaceChildren(offer);
  }

  /** @param {number} now */
  async #tellProspects(now) {
    const { needed } = await this.#advise(now);
    this.#needed.textContent = { never: "–", unknown: "?" }[needed] ?? String(needed);
    if (needed !== "never") return;
    enable(this.#actions.KeyH, false);
    const wasWinnable = (await this.#advise(0)).needed !== "never";
    setStatus(this.#status, wasWinnable ? say("page-dead-end") : say("page-unsolvable"), "warn");
    if (wasWinnable)
      this.#offer.replaceChildren(button("rescue", say("page-rescue"), () => this.#rescue().catch(unlessAborted)));
  }
}
