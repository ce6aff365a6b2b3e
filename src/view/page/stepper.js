// The buttons, slider and keys that step or play through a sequence.

import { button, element, enable, say, withAttributes } from "#page/common.js";

/**
 * @typedef {object} Sequence
 * @property {number} last
 * @property {number} pause the milliseconds between steps when it plays
 * @property {string} [name] a sequence that has one opens where it was left, as when the language changes
 * @property {string} [next] the words on the button that steps on
 * @property {{name: string, label: string, stops: number[]}[]} [strides] buttons that go on to the next of some steps
 */

/** @type {Map<string | undefined, number>} */
const leftAt = new Map();

export class Stepper {
  root = element("div", "stepper");
  #step = 0;
  #timer = 0;
  #sequence;
  #draw;
  #backward;
  #forward;
  #auto = button("auto", "", () => (this.#timer ? this.stop() : this.#play()));
  #slider;

  /**
   * @param {Sequence} sequence
   * @param {(step: number, before: number) => void} draw
   */
  constructor(sequence, draw) {
    const { last, next = say("page-next"), strides = [] } = sequence;
    this.#sequence = sequence;
    this.#draw = draw;
    this.#backward = [
      button("first", say("page-first"), () => this.jump(0)),
      button("back", say("page-back"), () => this.jump(this.#step - 1)),
    ];
    const onward = strides.map(({ name, label, stops }) =>
      button(name, label, () => this.jump(stops.find((stop) => stop > this.#step) ?? last)),
    );
    onward.unshift(button("next primary", next, () => this.jump(this.#step + 1)));
    const toEnd = button("last", say("page-last"), () => this.jump(last));
    this.#forward = [...onward, toEnd];
    this.#slider = withAttributes(element("input", "slider"), {
      type: "range",
      min: 0,
      max: last,
      "aria-label": say("page-step"),
    });
    this.#slider.oninput = () => this.jump(this.#slider.valueAsNumber);
    this.root.append(
      element("div", "controls", this.#backward[1], ...onward),
      element("div", "controls", this.#backward[0], this.#slider, toEnd, this.#auto),
    );
    draw(0, 0);
    // What is drawn scrolls into view, so it must be in the page first.
    const step = leftAt.get(sequence.name);
    if (step) requestAnimationFrame(() => this.#show(step));
    this.#update();
  }

  /** @param {number} step */
  jump(step) {
    this.stop();
    this.#show(step);
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#update();
  }

  /** @param {KeyboardEvent} event */
  onKey({ key }) {
    const step = { ArrowLeft: this.#step - 1, ArrowRight: this.#step + 1, Home: 0, End: this.#sequence.last }[key];
    if (step !== undefined) this.jump(step);
    return step !== undefined;
  }

  /**
   * @param {HTMLElement} root
   * @returns {Part} one that these controls run
   */
  driving(root) {
    return { root, onKey: (event) => this.onKey(event), leave: () => this.stop() };
  }

  #play() {
    const { last, pause } = this.#sequence;
    const advance = () => {
      this.#show(this.#step + 1);
      if (this.#step === last) this.stop();
    };
    this.#timer = window.setInterval(advance, pause);
    if (this.#step === last) this.#show(0);
    else advance();
  }

  /** @param {number} step */
  #show(step) {
    const before = this.#step;
    if (step < 0 || step > this.#sequence.last || step === before) return;
    this.#step = step;
    if (this.#sequence.name) leftAt.set(this.#sequence.name, step);
    this.#draw(step, before);
    this.#update();
  }

  #update() {
    const { last } = this.#sequence;
    this.#backward.forEach((made) => enable(made, this.#step > 0));
    this.#forward.forEach((made) => enable(made, this.#step < last));
    enable(this.#auto, last > 0);
    this.#auto.textContent = this.#timer ? say("page-pause") : say("page-auto");
    this.#slider.valueAsNumber = this.#step;
  }
}
