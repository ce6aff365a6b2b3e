// Joins the judge's state to the world: the engine, the sandbox, storage and the screen.

import example from "../../../examples/almost.py";
import { markAccepted } from "./course.js";
import { engine } from "./engine.js";
import * as states from "./judge-state.js";
import { restore, saving } from "./judge-store.js";
import { judge, warm } from "./judging.js";
import { locale, worded } from "./widgets.js";

/** A smaller board is waited for this long, in milliseconds, since one board is easier to read than two. */
const FOR_A_SMALLER_BOARD = 500;

/** A module that only declares a structure, which takes WebAssembly's garbage collection. */
const COLLECTED = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0);

const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);

/** @returns {Setup} */
function setupHere() {
  return {
    languages: engine
      .languages()
      .map((it) => (it.runtime && it.runtime in RUNTIME_FILES ? it : { ...it, runtime: null })),
    tasks: engine
      .statements("en")
      .map(({ id, samples }) => ({ id, samples: samples.map((it) => it.input).join("\n") })),
    example: example.replace(/^""".*\n+/, ""),
    mostSourceBytes: engine.mostSourceBytes(),
    now: Date.now,
    languageOf: engine.languageOf,
    isBrowserTooOld: (runtime) => runtime === "java" && !WebAssembly.validate(COLLECTED),
    faultOfBoards: (boards, task) => engine.faultOfBoards(locale(), boards, String(task)),
  };
}

export class JudgeControl {
  state = states.newState(setupHere());
  /** Is called after every change. */
  render = () => {};
  #tab = String(Math.random()).slice(2);
  #stop = new AbortController();

  constructor() {
    restore(this.state);
  }

  /**
   * The one way to change the state: with a function of judge-state.js.
   * @template {unknown[]} Values
   * @template Returned
   * @param {(state: JudgeState, ...values: Values) => Returned} act
   * @param {Values} values
   */
  change(act, ...values) {
    const { state } = this;
    const before = state.draft;
    const returned = saving(state, this.#tab, () => act(state, ...values));
    if (state.draft !== before) this.warmUp();
    this.render();
    return returned;
  }

  /** Starts the runtime of the language that the draft is seen to be in. */
  warmUp() {
    const { id, runtime } = states.languageOfDraft(this.state);
    if (runtime && engine.languageOf(this.state.draft.text) === id) warm(runtime);
  }

  /** @param {File} file */
  async open(file) {
    try {
      const bytes = await file.slice(0, engine.mostSourceBytes() + 1).arrayBuffer();
      this.change(states.replace, { ...engine.openFile(locale(), file.name, new Uint8Array(bytes)), name: file.name });
    } catch (error) {
      this.change(states.notify, worded(error), "bad");
    }
  }

  stop() {
    this.change(states.stop);
    this.#stop.abort();
  }

  /** @param {Wish} wish */
  async start(wish) {
    const request = this.change(states.begin, wish);
    const { runtime } = states.languageOfDraft(this.state);
    const kind = this.state.running?.kind;
    if (!request || !runtime || !kind) return;
    this.#stop = new AbortController();
    let [isOver, timer] = [false, 0];
    /** @type {(words: Words, share?: number) => void} */
    const tell = (words, share) => void (isOver || this.change(states.tellProgress, words, share));
    try {
      const made = await judge(kind, request, runtime, this.#stop.signal, {
        onDownload: (done, all) => tell(["site-downloading", megabytes(done), megabytes(all)], done / all),
        onStage: (texts) => tell(texts?.[locale()] ?? ["site-starting"]),
        onNews: (news) => {
          clearTimeout(timer);
          const show = () => isOver || this.change(states.tellNews, news);
          timer = window.setTimeout(show, "mayShrink" in news && news.mayShrink ? FOR_A_SMALLER_BOARD : 0);
        },
      });
      const isAccepted = "fields" in made && made.fields.verdict === "AC";
      if (isAccepted && states.isOwnWork(this.state, request.text)) markAccepted(request.problem);
      if ("refusal" in made) this.change(states.fail, made.refusal[locale()]);
      else this.change(states.finish, made);
    } catch (error) {
      this.change(states.fail, worded(error));
    }
    isOver = true;
    const wanted = this.change(states.takeWantedWatch);
    if (wanted) await this.start(wanted);
  }
}
