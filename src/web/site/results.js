// The pane beside the editor: Judge's report, Run's output and the recorded run, each under its tab.

import { button, element, say, withAttributes } from "#page/common.js";
import { RunStepper } from "#page/run.js";
import * as states from "./judge-state.js";
import { newsPart, reportPart } from "./report.js";
import { bringIntoView, partOf } from "./sight.js";

/** @type {Record<ResultKind, {tab: string, stale: string}>} */
const WORDS = {
  judge: { tab: "site-tab-judge", stale: "site-stale" },
  run: { tab: "site-tab-run", stale: "site-stale-run" },
  watch: { tab: "site-tab-watch", stale: "site-stale-watch" },
};

function pitch() {
  const differences = say("site-differences-list")
    .split("\n")
    .map((line) => element("li", "", line));
  return element(
    "section",
    "panel pitch",
    element("h2", "", say("site-pitch")),
    element("p", "", say("site-pitch-how")),
    element("p", "aside", say("site-pitch-private")),
    element("details", "aside", element("summary", "", say("site-differences")), element("ul", "", ...differences)),
  );
}

export class Results {
  #tabs;
  #stale = element("p", "status warn stale");
  #head;
  root = element("div", "results");
  #control;
  #editor;
  /** @type {{part: Part, from: unknown} | undefined} A report is dear to draw, and holds a game in progress. */
  #drawn;

  /**
   * @param {import("./judge-control.js").JudgeControl} control
   * @param {import("./editor.js").Editor} editor
   */
  constructor(control, editor) {
    this.#control = control;
    this.#editor = editor;
    this.#tabs = /** @type {ResultKind[]} */ (Object.keys(WORDS)).map((kind) => ({
      kind,
      tab: button(`tab-${kind}`, say(WORDS[kind].tab), () => control.change(states.chooseTab, kind)),
    }));
    const menu = element("nav", "modes", ...this.#tabs.map(({ tab }) => tab));
    this.#head = { menu, root: element("div", "head", menu, this.#stale) };
    this.root.append(this.#head.root);
  }

  leave() {
    this.#drawn?.part.leave?.();
    this.#editor.follow("watch");
  }

  /** @param {JudgeState} state */
  render(state) {
    const [result, tabs] = [states.shownResult(state), states.tabs(state)];
    this.root.setAttribute("aria-busy", String(Boolean(state.running)));
    this.#head.menu.hidden = tabs.length < 2;
    for (const { kind, tab } of this.#tabs) {
      withAttributes(tab, { "aria-pressed": kind === result?.kind }).hidden = !tabs.some((it) => it.kind === kind);
    }
    this.#stale.hidden = !result || states.standing(state, result) !== "edited";
    this.#stale.textContent = result ? say(WORDS[result.kind].stale) : "";

    const step = result?.judgement && states.stepOf(result.judgement, result.told);
    const from = step ?? result?.recording ?? result?.news.at(-1);
    if (this.#drawn && this.#drawn.from === from) return;
    this.leave();
    this.#drawn?.part.root.remove();
    this.#drawn = { from, part: this.#partOf(state, result) };
    this.root.append(this.#drawn.part.root);
    this.#editor.mark(result?.kind ?? state.tab, step?.lines ?? []);
  }

  /** @param {Sight["of"]} sight */
  reveal(sight) {
    const [verdict, run] = [this.root.querySelector(".verdict"), this.root.querySelector(".stepping")];
    if (run instanceof HTMLElement) {
      run.focus({ preventScroll: true });
      bringIntoView(run, run, { above: this.#head.root });
    }
    if (!verdict) return;
    const next = sight === "verdict" ? null : verdict.querySelector(".apply-fix, .tell-more, .find-fix");
    // The button that had the focus has gone with its step.
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    const below = verdict.querySelector(".help") ?? document.querySelector(".dock");
    bringIntoView(...partOf(verdict, sight), { above: this.#head.root, below });
  }

  /** @type {(state: JudgeState, result?: Result) => Part} */
  #partOf(state, result) {
    const control = this.#control;
    if (!result) return { root: pitch() };
    if (result.recording) {
      const onClick = (/** @type {number} */ line) => stepper.toLine(line);
      const stepper = new RunStepper(result.recording, (line) => this.#editor.follow("watch", { line, onClick }));
      return stepper;
    }
    if (!result.judgement)
      return newsPart(result.news, (it) =>
        control.state.running ? control.change(states.wantWatch) : control.start(it),
      );
    return reportPart(result, result.judgement, state.tellsAll, {
      tellMore: () => control.change(states.tellMore),
      setTellsAll: (tellsAll) => control.change(states.setTellsAll, tellsAll),
      addToRun: (input) => control.change(states.addToRun, input),
      applyFix: () => control.change(states.applyFix),
      watch: (watchable) => (control.state.running ? control.change(states.wantWatch) : control.start(watchable)),
      findFix: () => control.start("fix"),
      goTo: (line) => this.#editor.goTo(result.kind, line),
    });
  }
}
