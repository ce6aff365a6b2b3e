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
import { BoardText } from "./board-text.js";
import { Canvas, isDrawing } from "./canvas.js";
import { engine, searcher } from "./engine.js";
import { liveGame } from "./live.js";
import { addressOf, labelled, link, locale, numberInput, select, worded } from "./widgets.js";

const TOOLS = { "#": "site-wall", ".": "site-floor", R: "site-red", B: "site-blue", O: "site-hole" };
const MOST_RANDOM_TILTS = 60;
/** A quicker search shows no "Searching", which would flicker as one draws. */
const PATIENCE = 150;

export const firstBoard = () => engine.statements(locale())[0].samples[1].board;

export class BoardsScreen {
  root;
  #text = new BoardText(firstBoard());
  #canvas = new Canvas(() => this.#change(this.#canvas.text));
  #undo = button("undo-drawing", say("page-undo"), () => this.#travel("undo"));
  #redo = button("redo-drawing", say("site-redo"), () => this.#travel("redo"));
  #several = withAttributes(element("input", "several"), { type: "checkbox" });
  #remarks = element("div", "remarks");
  #box = withAttributes(element("textarea", "paste"), {
    spellcheck: false,
    wrap: "off",
    rows: 9,
    autocapitalize: "off",
  });
  #which = element("div", "choices");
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
    this.#box.oninput = (event) => {
      const { inputType } = /** @type {InputEvent} */ (event);
      const isOneKey =
        /^(insertText|insertLineBreak|deleteContent)/.test(inputType) &&
        Math.abs(this.#box.value.length - this.#text.text.length) <= 1;
      this.#change(this.#box.value, isOneKey);
    };
    // The box's own history knows nothing of strokes, and would put old text in the wrong place.
    this.#box.onbeforeinput = (event) => {
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      this.#travel(event.inputType === "historyUndo" ? "undo" : "redo");
    };
    document.addEventListener("keydown", this.#onKey);
    this.#several.onchange = () => (this.#canvas.allowsSeveral = this.#several.checked);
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
    const clear = button("clear", say("site-clear"), () => this.#canvas.clear());
    const drawing = element(
      "section",
      "drawing",
      this.#toolbar(),
      this.#canvas.root,
      element("div", "controls", this.#undo, this.#redo, clear),
    );
    const answer = element(
      "section",
      "answer",
      this.#status,
      element("div", "controls", ...this.#actions),
      this.#outputs,
      this.#remarks,
    );
    const sources = element(
      "section",
      "panel sources",
      labelled(say("site-paste"), this.#box),
      this.#which,
      element("h3", "", say("site-draw")),
      sizes,
      element("label", "switch", this.#several, say("site-several")),
      element("div", "choices", labelled(say("site-tilts"), tilts), random),
    );
    this.root = element("div", "boards", drawing, answer, sources);
    this.#canvas.text = firstBoard();
    this.#read();
  }

  leave() {
    this.#search.abort();
    document.removeEventListener("keydown", this.#onKey);
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    // With Hangul switched on, only the key's place tells its letter.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["Y", "Z"].includes(letter)) return;
    event.preventDefault();
    this.#travel(letter === "Y" || event.shiftKey ? "redo" : "undo");
  };

  /** @param {"undo" | "redo"} way */
  #travel(way) {
    this.#text[way]();
    this.#read();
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
      this.#change(await searcher.run((remote) => remote.generate(locale(), rows, cols, tilts, seed), signal));
    } catch (error) {
      signal.throwIfAborted();
      setStatus(this.#status, worded(error), "warn");
    }
  }

  /** @type {(text: string, isTyped?: boolean) => void} */
  #change(text, isTyped) {
    this.#text.change(text, isTyped);
    this.#read();
  }

  /** Makes the screen show the text. */
  #read() {
    const { text, canUndo, canRedo, isSaved } = this.#text;
    const { boards, errors, moreErrors, isCut } = engine.readBoards(locale(), text);
    if (this.#box.value !== text) this.#box.value = text;
    enable(this.#undo, canUndo);
    enable(this.#redo, canRedo);
    if (isDrawing(text) && text !== this.#canvas.text) this.#canvas.text = text;
    // A stroke would put one board in the place of all that was pasted.
    const isWhole = isDrawing(text) || text.trim() === "" || (boards.length === 1 && errors.length === 0);
    this.#canvas.isLocked = !isWhole;
    this.#sides.forEach((side) => (side.disabled = !isWhole));

    const numbers = boards.map(
      (_, index) => /** @type {[number, string]} */ ([index, `${index + 1} / ${boards.length}`]),
    );
    const choice = select("which", numbers, 0, (index) => this.#show(boards[Number(index)]));
    const editAlone = button("edit-alone", say("site-edit-board"), () => this.#change(String(this.#board)));
    this.#which.replaceChildren(
      ...(isWhole || boards.length === 0 ? [] : [labelled(say("site-which-board"), choice), editAlone]),
    );
    const warnings = [
      moreErrors > 0 && say("site-paste-more-errors", moreErrors),
      isCut && say("site-paste-cut", boards.length),
      !isSaved && say("site-not-saved"),
    ];
    this.#remarks.replaceChildren(
      ...errors
        .slice(boards.length > 0 ? 0 : 1)
        .map((error) => element("div", "status bad", element("pre", "", error))),
      ...warnings.flatMap((warning) => (warning ? [element("p", "status warn", warning)] : [])),
    );
    this.#show(boards[0]);
    if (boards.length > 0) return;
    setStatus(this.#status, "", "bad");
    this.#status.append(element("pre", "", errors[0]));
  }

  /** @param {string | undefined} board */
  #show(board) {
    const signal = this.#newSearch();
    this.#board = board;
    this.#actions.forEach((action) => enable(action, board !== undefined));
    if (board && board !== this.#canvas.text) this.#canvas.text = board;
    this.#several.checked = this.#canvas.allowsSeveral;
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
  edit.onclick = () => new BoardText(firstBoard()).change(board);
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
