// The pane beside the editor: Judge's report, Run's output and the recorded run, each under its tab.

import { button, element, say, withAttributes } from "#page/common.js";
import { RunStepper } from "#page/run.js";
import * as states from "./judge-state.js";
import { newsPart, reportPart } from "./report.js";
import { bringIntoView, partOf } from "./sight.js";
import { finePrint, taskContent, welcomePart } from "./welcome.js";

/** @type {Record<ResultKind, {tab: string, stale: string}>} */
const WORDS = {
  judge: { tab: "site-tab-judge", stale: "site-stale" },
  run: { tab: "site-tab-run", stale: "site-stale-run" },
  watch: { tab: "site-tab-watch", stale: "site-stale-watch" },
};

export class Results {
  #tabs;
  #stale = element("p", "status warn stale");
  #head;
  #task = element("details", "panel task");
  /** @type {{problem: TaskId, isAfterTheExercise: boolean} | undefined} */
  #taskDrawn;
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
    this.root.append(this.#task, this.#head.root);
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
    const isWelcome = !result && state.draft.text.trim() === "";
    const from = step ?? result?.recording ?? result?.news.at(-1) ?? isWelcome;
    this.#renderTask(state);
    if (this.#drawn?.from === from) return;
    Object.assign(this.#task, { hidden: isWelcome, open: !result });
    this.leave();
    this.#drawn?.part.root.remove();
    this.#drawn = { from, part: this.#partOf(state, result) };
    this.root.append(this.#drawn.part.root);
    this.#editor.mark(result?.kind ?? state.tab, step?.lines ?? []);
  }

  /**
   * The advice for after the exercise stays while the visitor follows it.
   * @param {JudgeState} state
   */
  #renderTask(state) {
    const [{ problem }, isAfterTheExercise, drawn] = [state.draft, states.isStillTheExercise(state), this.#taskDrawn];
    if (drawn?.problem === problem && (drawn.isAfterTheExercise || !isAfterTheExercise)) return;
    this.#taskDrawn = { problem, isAfterTheExercise };
    this.#task.replaceChildren(...taskContent(problem, isAfterTheExercise));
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
    if (!result) return state.draft.text.trim() === "" ? welcomePart(control, this.#editor) : { root: finePrint() };
    if (result.recording) {
      const onClick = (/** @type {number} */ line) => stepper.toLine(line);
      const stepper = new RunStepper(result.recording, (line) => this.#editor.follow("watch", { line, onClick }));
      return stepper;
    }
    if (!result.judgement)
      return newsPart(result.news, (it) =>
        control.state.running ? control.change(states.wantWatch) : control.start(it),
      );
    return reportPart(result, result.judgement, state, {
      tellMore: () => control.change(states.tellMore),
      setTellsAll: (tellsAll) => control.change(states.setTellsAll, tellsAll),
      addToRun: (input) => control.change(states.addToRun, input),
      applyFix: () => control.change(states.applyFix),
      watch: (watchable) => (control.state.running ? control.change(states.wantWatch) : control.start(watchable)),
      setAnswer: (text) => control.change(states.setAnswer, text),
      checkAnswer: () => control.start("answer"),
      moveOn: (problem) => control.change(states.chooseProblem, problem),
      findFix: () => control.start("fix"),
      goTo: (line) => this.#editor.goTo(result.kind, line),
    });
  }
}
