// Paste or draw a board and see its answer; and any board, from its link, to play.

import {
  button,
  copyButton,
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
import { Canvas } from "./canvas.js";
import { engine, searcher } from "./engine.js";
import { liveGame } from "./live.js";
import { addressOf, labelled, link, locale, numberInput, select, worded } from "./widgets.js";

const TOOLS = { "#": "site-wall", ".": "site-floor", R: "site-red", B: "site-blue", O: "site-hole" };
const MOST_RANDOM_TILTS = 60;
/** A quicker search shows no "Searching", which would flicker as one draws. */
const PATIENCE = 150;

/** @type {Stored<string>} The text in the box, be it a board or not. */
const stored = new Stored("localStorage", "board", (text) => typeof text === "string");

export const firstBoard = () => engine.statements(locale())[0].samples[1].input;

export class BoardsScreen {
  root;
  #canvas = new Canvas(() => this.#take(this.#canvas.text));
  #box = withAttributes(element("textarea", "paste"), {
    spellcheck: false,
    wrap: "off",
    rows: 9,
    autocapitalize: "off",
  });
  #which = element("div", "");
  #status = statusLine();
  #outputs = element("div", "");
  #sides;
  #actions;
  /** @type {string | undefined} */
  #board;
  #search = new AbortController();

  constructor() {
    const [least, most] = engine.sideLimits();
    this.#sides = ["rows", "cols"].map((name) => numberInput(name, least, least, most));
    for (const side of this.#sides) {
      side.onchange = () =>
        this.#sides.every((it) => it.reportValidity()) &&
        this.#canvas.resize(this.#sides[0].valueAsNumber, this.#sides[1].valueAsNumber);
    }
    this.#box.oninput = () => this.#take(this.#box.value);
    this.#actions = [
      button("play-board primary", say("site-play-board"), () => (location.hash = engine.linkTo(String(this.#board)))),
      copyButton(say("site-copy-link"), () => addressOf(String(this.#board))),
      copyButton(say("page-copy"), () => String(this.#board)),
    ];
    const tilts = numberInput("tilts", 8, 1, MOST_RANDOM_TILTS);
    const random = button(
      "random",
      say("site-random"),
      () => tilts.reportValidity() && this.#makeRandom(tilts.valueAsNumber).catch(unlessAborted),
    );

    const sizes = element(
      "div",
      "choices",
      labelled(say("site-rows"), this.#sides[0]),
      labelled(say("site-cols"), this.#sides[1]),
    );
    const drawing = element("section", "drawing", this.#toolbar(), this.#canvas.root);
    const answer = element(
      "section",
      "answer",
      this.#status,
      element("div", "controls", ...this.#actions),
      this.#outputs,
    );
    const sources = element(
      "section",
      "panel sources",
      labelled(say("site-paste"), this.#box),
      this.#which,
      element("h3", "", say("site-draw")),
      sizes,
      this.#severalSwitch(),
      element("div", "choices", labelled(say("site-tilts"), tilts), random),
    );
    this.root = element("div", "boards", drawing, answer, sources);
    this.#canvas.text = firstBoard();
    this.#take(stored.load() ?? this.#canvas.text);
  }

  leave() {
    this.#search.abort();
  }

  #toolbar() {
    const tools = Object.entries(TOOLS).map(([letter, key]) => button("tool", say(key), () => choose(letter)));
    /** @param {string} chosen */
    const choose = (chosen) => {
      this.#canvas.tool = chosen;
      Object.keys(TOOLS).forEach((letter, index) =>
        tools[index].setAttribute("aria-pressed", String(letter === chosen)),
      );
    };
    choose("#");
    return element("div", "controls", ...tools);
  }

  #severalSwitch() {
    const box = withAttributes(element("input", "several"), { type: "checkbox" });
    box.onchange = () => (this.#canvas.allowsSeveral = box.checked);
    return element("label", "switch", box, say("site-several"));
  }

  #newSearch() {
    this.#search.abort();
    this.#search = new AbortController();
    return this.#search.signal;
  }

  /** @param {number} tilts */
  async #makeRandom(tilts) {
    const [signal, { rows, cols }, [seed]] = [
      this.#newSearch(),
      this.#canvas,
      crypto.getRandomValues(new Uint32Array(1)),
    ];
    setStatus(this.#status, say("page-loading"));
    try {
      this.#take(await searcher.run((remote) => remote.generate(locale(), rows, cols, tilts, seed), signal));
    } catch (error) {
      signal.throwIfAborted();
      setStatus(this.#status, worded(error), "warn");
    }
  }

  /** @param {string} text */
  #take(text) {
    if (this.#box.value !== text) this.#box.value = text;
    stored.save(text);
    this.#which.replaceChildren();
    try {
      const boards = engine.readBoards(locale(), text);
      const choice = select(
        "which",
        boards.map((_, index) => [index, `${index + 1} / ${boards.length}`]),
        0,
        (index) => this.#show(boards[Number(index)]),
      );
      if (boards.length > 1) this.#which.append(labelled(say("site-which-board"), choice));
      this.#show(boards[0]);
    } catch (error) {
      this.#show(undefined);
      setStatus(this.#status, "", "bad");
      this.#status.append(element("pre", "", worded(error)));
    }
  }

  /** @param {string | undefined} board */
  #show(board) {
    const signal = this.#newSearch();
    this.#board = board;
    this.#actions.forEach((action) => enable(action, board !== undefined));
    if (board && board !== this.#canvas.text) this.#canvas.text = board;
    [this.#canvas.rows, this.#canvas.cols].forEach((side, index) => (this.#sides[index].valueAsNumber = side));
    if (board) this.#answer(board, signal).catch(unlessAborted);
    else this.#outputs.replaceChildren();
  }

  /** @type {(board: string, signal: AbortSignal) => Promise<void>} */
  async #answer(board, signal) {
    const waiting = setTimeout(() => {
      setStatus(this.#status, say("page-loading"));
      this.#outputs.replaceChildren();
    }, PATIENCE);
    const answering = searcher.run((remote) => remote.answer(locale(), board), signal);
    const { sentence, isSolved, outputs } = await answering.finally(() => clearTimeout(waiting));
    setStatus(this.#status, sentence, isSolved ? "good" : "warn");
    this.#outputs.replaceChildren(
      figureList(
        "scores outputs",
        outputs.map(([problem, output]) => [String(problem), element("dd", "", output.trim())]),
      ),
    );
  }
}

/**
 * @param {string} board
 * @returns {Part}
 */
export function linkedScreen(board) {
  const game = liveGame(board, { isMain: true });
  const edit = link("edit", say("site-edit-board"), "boards");
  edit.onclick = () => void stored.save(board);
  return {
    root: element(
      "div",
      "screen",
      element(
        "p",
        "bar",
        edit,
        copyButton(say("site-copy-link"), () => addressOf(board)),
      ),
      game.root,
    ),
    leave: game.leave,
  };
}
