// A board to draw on, with a pointer or the keyboard. It need not be a valid board.

import { emptyBoard, marble, rowAndCol, shape } from "#page/board.js";
import { ARROW_KEYS, element, say, withAttributes } from "#page/common.js";

/**
 * Whether a text is one that a canvas gives.
 * @param {string} text
 */
export function isDrawing(text) {
  const [size, ...rows] = text.trimEnd().split("\n");
  const isWall = (/** @type {string} */ row) => /^#{3,128}$/.test(row);
  const isRow = (/** @type {string} */ row) => /^#[#.RBO]+#$/.test(row) && row.length === rows[0].length;
  return (
    size === `${rows.length} ${rows[0]?.length}` &&
    rows.length > 2 &&
    rows.length <= 128 &&
    [rows[0], rows[rows.length - 1]].every(isWall) &&
    rows.every(isRow)
  );
}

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

  /** @type {{before: string[], letter: string, last: number} | undefined} A stroke counts only once it ends. */
  #stroke;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.root.onpointerdown = (event) => this.#startStroke(event);
    this.root.onpointermove = (event) => this.#goOn(event);
    this.root.onpointerup = () => this.#endStroke();
    // The browser takes a touch for itself once it is a scroll or a pinch.
    this.root.onpointercancel = () => this.#dropStroke();
    this.root.onkeydown = (event) => this.#onKey(event);
  }

  /** @param {boolean} isLocked */
  set isLocked(isLocked) {
    this.root.setAttribute("aria-disabled", String(isLocked));
  }

  get isLocked() {
    return this.root.getAttribute("aria-disabled") === "true";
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
    this.allowsSeveral ||= [..."RBO"].some((letter) => this.#count(letter) > 1);
    this.#cursor = this.cols + 1;
    this.#draw();
  }

  clear() {
    this.#cells = this.#cells.map((_, cell) => (this.#isInside(cell) ? "." : "#"));
    this.#draw();
    this.#onChange();
  }

  /**
   * Keeps the walls that fit, from the top left. A marble or a hole that does not moves to the last free cell.
   * @param {number} rows
   * @param {number} cols
   */
  resize(rows, cols) {
    const old = Array.from({ length: rows * cols }, (_, cell) => {
      const [row, col] = [Math.floor(cell / cols), cell % cols];
      return row < this.rows - 1 && col < this.cols - 1 ? this.#cells[row * this.cols + col] : ".";
    });
    const isCut = (/** @type {number} */ cell) =>
      Math.floor(cell / this.cols) >= rows - 1 || cell % this.cols >= cols - 1;
    const evicted = this.#cells.filter((letter, cell) => "RBO".includes(letter) && isCut(cell));
    [this.rows, this.cols, this.#cursor] = [rows, cols, cols + 1];
    this.#cells = old.map((letter, cell) => (this.#isInside(cell) ? letter : "#"));
    for (const letter of evicted) {
      const last = (/** @type {string} */ wanted) =>
        this.#cells.findLastIndex((it, cell) => it === wanted && this.#isInside(cell));
      const free = [last("."), last("#")].find((cell) => cell >= 0);
      if (free !== undefined) this.#cells[free] = letter;
    }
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

  /** @param {string} letter */
  #count(letter) {
    return this.#cells.filter((it) => it === letter).length;
  }

  /** @param {PointerEvent} event */
  #startStroke(event) {
    if (!event.isPrimary) return this.#dropStroke();
    const first = this.#cellAt(event);
    if (event.button !== 0 || first === undefined || this.isLocked) return;
    this.root.setPointerCapture(event.pointerId);
    this.#stroke = { before: [...this.#cells], letter: this.#letterFor(first), last: first };
    if (event.pointerType !== "touch") this.#paint([first], this.#stroke.letter);
  }

  /**
   * A quick pointer is seen only every few cells.
   * @param {PointerEvent} event
   */
  #goOn(event) {
    const [stroke, cell] = [this.#stroke, this.#cellAt(event)];
    if (!stroke || cell === undefined || cell === stroke.last) return;
    const [[top, left], [row, col]] = [stroke.last, cell].map((it) => rowAndCol(this.#ground, it));
    const steps = Math.max(Math.abs(row - top), Math.abs(col - left));
    /** @type {(from: number, to: number, step: number) => number} */
    const along = (from, to, step) => Math.round(from + ((to - from) * step) / steps);
    const line = Array.from(
      { length: steps + 1 },
      (_, step) => along(top, row, step) * this.cols + along(left, col, step),
    );
    // A marble that is dragged harms nothing on its way.
    const isDragged = "RBO".includes(stroke.letter) && !this.allowsSeveral;
    if (isDragged) this.#cells = [...stroke.before];
    this.#paint(isDragged ? [cell] : line, stroke.letter);
    stroke.last = cell;
  }

  #endStroke() {
    if (!this.#stroke) return;
    this.#paint([this.#stroke.last], this.#stroke.letter);
    this.#stroke = undefined;
    this.#onChange();
  }

  #dropStroke() {
    [this.#cells, this.#stroke] = [this.#stroke?.before ?? this.#cells, undefined];
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = [-1, 1, -this.cols, this.cols][ARROW_KEYS.indexOf(event.key)];
    if (!step && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!step && !this.isLocked) {
      this.#paint([this.#cursor], this.#letterFor(this.#cursor));
      return this.#onChange();
    }
    if (this.#isInside(this.#cursor + step)) this.#cursor += step;
    this.#draw();
  }

  /**
   * @param {number[]} cells
   * @param {string} letter
   */
  #paint(cells, letter) {
    if ("RBO".includes(letter) && !this.allowsSeveral && this.#count(letter) === 1)
      this.#cells[this.#cells.indexOf(letter)] = ".";
    for (const cell of cells) [this.#cells[cell], this.#cursor] = [letter, cell];
    this.#draw();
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
