// The buttons and keys that step or play through a sequence.

import { element, enable, say } from "./common.js";

export class Stepper {
  #step = 0;
  #timer = 0;
  #last;
  #pause;
  #draw;
  #buttons;

  /**
   * @param {HTMLElement} parent
   * @param {{last: number, pause: number, next: string}} sequence its last step, the milliseconds
   *   between steps when it plays, and the words on the button that steps on
   * @param {(step: number, isNext: boolean) => void} draw
   */
  constructor(parent, { last, pause, next }, draw) {
    this.#last = last;
    this.#pause = pause;
    this.#draw = draw;
    /** @type {(name: string, label: string, act: () => void) => HTMLElement} */
    const button = (name, label, act) => Object.assign(element("button", name, label), { onclick: act });
    this.#buttons = {
      first: button("first", say("page-first"), () => this.jump(0)),
      back: button("back", say("page-back"), () => this.jump(this.#step - 1)),
      next: button("next", next, () => this.jump(this.#step + 1)),
      last: button("last", say("page-last"), () => this.jump(last)),
      auto: button("auto", "", () => (this.#timer ? this.stop() : this.#play())),
    };
    parent.append(...Object.values(this.#buttons));
    draw(0, false);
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
    const step = { ArrowLeft: this.#step - 1, ArrowRight: this.#step + 1, Home: 0, End: this.#last }[key];
    if (step !== undefined) this.jump(step);
    return step !== undefined;
  }

  #play() {
    const advance = () => {
      this.#show(this.#step + 1);
      if (this.#step === this.#last) this.stop();
    };
    this.#timer = setInterval(advance, this.#pause);
    if (this.#step === this.#last && this.#last > 0) this.#show(0);
    else advance();
  }

  /** @param {number} step */
  #show(step) {
    if (step < 0 || step > this.#last || step === this.#step) return;
    const isNext = step === this.#step + 1;
    this.#step = step;
    this.#draw(step, isNext);
    this.#update();
  }

  #update() {
    const { first, back, next, last, auto } = this.#buttons;
    [first, back].forEach((it) => enable(it, this.#step > 0));
    [next, last].forEach((it) => enable(it, this.#step < this.#last));
    enable(auto, this.#last > 0);
    auto.textContent = this.#timer ? say("page-pause") : say("page-auto");
  }
}
