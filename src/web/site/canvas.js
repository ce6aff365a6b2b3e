// A board to draw on, with a pointer or the keyboard. It need not be a valid board.

import { emptyBoard, marble, rowAndCol, shape } from "#page/board.js";
import { ARROW_KEYS, element, say, withAttributes } from "#page/common.js";

export class Canvas {
  root = withAttributes(element("div", "stage canvas"), {
    tabindex: 0,
    role: "application",
    "aria-label": say("site-draw-keys"),
  });
  /** The letter that is drawn. */
  tool = "#";
  /** Without this, a marble or the hole moves to where it is drawn. */
  allowsSeveral = false;
  rows = 0;
  cols = 0;
  /** @type {string[]} */
  #cells = [];
  #cursor = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.root.onpointerdown = (start) => {
      const first = this.#cellAt(start);
      if (start.button !== 0 || !start.isPrimary || first === undefined) return;
      const letter = this.#letterFor(first);
      this.root.setPointerCapture(start.pointerId);
      this.root.onpointermove = (move) => void (move.isPrimary && this.#paint(this.#cellAt(move), letter));
      this.#paint(first, letter);
    };
    this.root.onlostpointercapture = () => (this.root.onpointermove = null);
    this.root.onkeydown = (event) => this.#onKey(event);
  }

  get text() {
    const row = (/** @type {number} */ number) =>
      this.#cells.slice(number * this.cols, (number + 1) * this.cols).join("");
    return `${this.rows} ${this.cols}\n${Array.from({ length: this.rows }, (_, number) => `${row(number)}\n`).join("")}`;
  }

  /** In the clean form. */
  set text(board) {
    const rows = board.trim().split("\n").slice(1);
    [this.rows, this.cols, this.#cells] = [rows.length, rows[0].length, [...rows.join("")]];
    this.#cursor = this.cols + 1;
    this.#draw();
  }

  /**
   * Keeps what fits, from the top left.
   * @param {number} rows
   * @param {number} cols
   */
  resize(rows, cols) {
    const old = Array.from({ length: rows * cols }, (_, cell) => {
      const [row, col] = [Math.floor(cell / cols), cell % cols];
      return row < this.rows - 1 && col < this.cols - 1 ? this.#cells[row * this.cols + col] : ".";
    });
    [this.rows, this.cols, this.#cursor] = [rows, cols, cols + 1];
    this.#cells = old.map((letter, cell) => (this.#isInside(cell) ? letter : "#"));
    this.#draw();
    this.#onChange();
  }

  get #ground() {
    return { rows: this.rows, cols: this.cols, ground: this.#cells.join("") };
  }

  /** @param {number} cell */
  #isInside(cell) {
    const [row, col] = [Math.floor(cell / this.cols), cell % this.cols];
    return row > 0 && col > 0 && row < this.rows - 1 && col < this.cols - 1;
  }

  /**
   * Drawing a wall on a wall takes it away.
   * @param {number} cell
   */
  #letterFor(cell) {
    return this.tool === "#" && this.#cells[cell] === "#" ? "." : this.tool;
  }

  /** @param {PointerEvent} event */
  #cellAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.root.querySelector("svg")?.getScreenCTM()?.inverse(),
    );
    const cell = Math.floor(y) * this.cols + Math.floor(x);
    return x > 0 && x < this.cols && this.#isInside(cell) ? cell : undefined;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = [-1, 1, -this.cols, this.cols][ARROW_KEYS.indexOf(event.key)];
    if (!step && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!step) return this.#paint(this.#cursor, this.#letterFor(this.#cursor));
    if (this.#isInside(this.#cursor + step)) this.#cursor += step;
    this.#draw();
  }

  /**
   * @param {number | undefined} cell
   * @param {string} letter
   */
  #paint(cell, letter) {
    if (cell === undefined || this.#cells[cell] === letter) return;
    if ("RBO".includes(letter) && !this.allowsSeveral)
      this.#cells = this.#cells.map((old) => (old === letter ? "." : old));
    [this.#cells[cell], this.#cursor] = [letter, cell];
    this.#draw();
    this.#onChange();
  }

  #draw() {
    const ground = this.#ground;
    const [board, [y, x]] = [emptyBoard(ground, "large"), rowAndCol(ground, this.#cursor)];
    board.append(
      ...this.#cells.flatMap((letter, cell) => ("RB".includes(letter) ? [marble(ground, letter, cell)] : [])),
    );
    board.append(shape("rect", { class: "cursor", x, y, width: 1, height: 1 }));
    this.root.replaceChildren(board);
  }
}
