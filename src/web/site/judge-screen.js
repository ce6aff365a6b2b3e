// The first screen: an editor, Run, Judge, and their results. It draws the state, and changes it only through the control.

import { button, element, enable, say, setStatus, statusLine, withAttributes } from "#page/common.js";
import { longName } from "./course.js";
import { Editor } from "./editor.js";
import { engine } from "./engine.js";
import * as states from "./judge-state.js";
import { Results } from "./results.js";
import { bringIntoView } from "./sight.js";
import { labelled, link, locale, select } from "./widgets.js";

/** @typedef {import("./judge-control.js").JudgeControl} JudgeControl */

const spoken = (/** @type {Words} */ words) => (typeof words === "string" ? words : say(...words));

/**
 * The words, the tone and the rest of the status line.
 * @param {JudgeState} state
 * @returns {[string, Tone?, HTMLElement[]?]}
 */
function statusOf(state) {
  const { running, notice, isSaved, draft } = state;
  if (running) {
    const isAwaited = running.kind === "judge" && state.results.judge?.isWatchWanted;
    return [spoken(running.words), "", isAwaited ? [element("span", "", say("site-watch-soon"))] : []];
  }
  if (notice?.tone) return [spoken(notice.words), notice.tone];
  const { name, runtime, needsNewerBrowser } = states.languageOfDraft(state);
  if (!runtime) {
    const command = element("pre", "", `marbles judge ${states.fileName(state)} --problem ${draft.problem}`);
    return [
      say(needsNewerBrowser ? "site-old-browser" : "site-no-runtime", name),
      "warn",
      [command, link("", say("site-get-command"), "command")],
    ];
  }
  if (states.hasMissedResult(state)) return [say("site-outdated"), "warn"];
  if (notice) return [spoken(notice.words)];
  if (states.isStillTheExercise(state)) return [say("site-still-the-exercise"), "warn"];
  return !isSaved && draft.text !== "" ? [say("site-not-saved"), "warn"] : [""];
}

/** @param {Draft} draft */
function labelOf({ text, language, problem, keptAt, verdict }) {
  const time = keptAt && new Date(keptAt).toLocaleString(locale(), { dateStyle: "short", timeStyle: "short" });
  const task = problem === "tilt" ? say("site-exercise") : problem;
  const size = say("site-line-count", text.trimEnd().split("\n").length);
  return [time, task, verdict && engine.verdictName(locale(), verdict), language, size].filter(Boolean).join(" · ");
}

/**
 * The ways back to what the editor held before.
 * @param {JudgeControl} control
 */
function waysBack(control) {
  const earlier = states.waysBack(control.state);
  if (earlier.length === 0) return [];
  const bringBack = (/** @type {number} */ index) => control.change(states.replace, earlier[index]);
  const restore = button("restore", say("site-restore"), () => bringBack(0));
  /** @type {[number, string][]} */
  const choices = earlier.map((draft, index) => [index, labelOf(draft)]);
  const choice = select("older", [["", say("site-earlier")], ...choices], "", (index) => bringBack(Number(index)));
  return earlier.length > 1 ? [restore, withAttributes(choice, { "aria-label": say("site-earlier") })] : [restore];
}

/** There is one, so that the editor keeps its history while the visitor is on another screen or changes the language. */
export class JudgeScreen {
  root = element("div", "judge");
  #control;
  #editor;
  /** @type {Results | undefined} */
  #results;
  #submit = withAttributes(element("button", "submit primary"), { type: "button" });
  #runText = withAttributes(element("textarea", ""), {
    rows: 6,
    spellcheck: false,
    autocapitalize: "off",
    wrap: "off",
  });
  #runBox = element("details", "run-box");
  #run = button("run", "", () => {
    this.#runBox.open = true;
    this.#control.start("run");
  });
  #example = button("example", "", () => this.#control.change(states.useExample));
  #waysBack = element("div", "ways-back");
  #dock = element("div", "dock");
  #progress = element("progress", "");
  #status = statusLine();
  #problemChoice = element("select", "");
  #languageChoice = element("select", "");
  /** @type {TaskPage[]} */
  #tasks = [];
  /** @type {{language?: string, sight?: Sight}} What need not be done again. */
  #drawn = {};

  /** @param {JudgeControl} control */
  constructor(control) {
    this.#control = control;
    this.#editor = new Editor(control.state.draft.text, {
      // An editor takes no change while it reports one.
      onChange: (sizes) => queueMicrotask(() => control.change(states.edit, { ...sizes, text: this.#editor.text })),
      onSubmit: () => control.start("judge"),
    });
    this.#runText.oninput = () => control.change(states.setRunText, this.#runText.value);
    this.#submit.onclick = ({ detail }) => {
      // The second click of a double click would undo the first.
      if (detail > 1) return;
      if (control.state.running) control.stop();
      else control.start("judge");
    };
    this.root.ondragover = (event) => void (event.dataTransfer?.types.includes("Files") && event.preventDefault());
    this.root.ondrop = (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      if (file) control.open(file);
    };
    control.warmUp();
  }

  /** Lays the screen out in the page's present language. */
  show() {
    const control = this.#control;
    this.#tasks = engine.statements(locale());
    /** @type {[TaskId, string][]} */
    const problems = this.#tasks.map(({ id }) => [id, ""]);
    this.#problemChoice = select("problem", problems, "", () =>
      control.change(states.chooseProblem, this.#tasks[this.#problemChoice.selectedIndex].id),
    );
    this.#languageChoice = select("language", [], "", (id) => control.change(states.chooseLanguage, id));
    const picker = withAttributes(element("input", ""), { type: "file", hidden: "" });
    picker.onchange = () => picker.files?.[0] && control.open(picker.files[0]).then(() => (picker.value = ""));

    const choices = element(
      "div",
      "choices",
      labelled(say("site-problem"), this.#problemChoice),
      labelled(say("site-language"), this.#languageChoice),
    );
    const open = button("open", say("site-open"), () => picker.click());
    this.#run.textContent = say("site-run");
    this.#runText.ariaLabel = say("site-run-boards");
    this.#runBox.replaceChildren(element("summary", "", say("site-run-boards")), this.#runText);
    this.#dock.replaceChildren(
      element("div", "state", this.#status, this.#progress),
      element("div", "controls", this.#example, open, picker, this.#run, this.#submit),
    );
    const numbers = element("p", "aside numbers", say("site-numbers"));
    const drawers = element("div", "drawers", this.#runBox, this.#waysBack);
    const results = (this.#results = new Results(control, this.#editor));
    this.root.replaceChildren(
      element("section", "desk", choices, numbers, element("div", "editor", this.#editor.root), drawers, this.#dock),
      results.root,
    );
    this.#drawn = { sight: control.state.sight };
    control.render = () => this.#render(control.state, results);
    control.change(states.enter);
    return this;
  }

  /** Judging goes on meanwhile. */
  leave() {
    this.#control.render = () => {};
    this.#results?.leave();
  }

  /** @type {(state: JudgeState, results: Results) => void} */
  #render(state, results) {
    this.#renderDraft(state);
    this.#renderDock(state);
    results.render(state);
    if (state.sight && state.sight !== this.#drawn.sight) this.#reveal(state.sight.of, results);
    this.#drawn = { language: state.draft.language, sight: state.sight };
  }

  /** @param {JudgeState} state */
  #renderDraft(state) {
    const { draft, setup, running } = state;
    if (this.#editor.text !== draft.text) this.#editor.text = draft.text;
    for (const { kind, request } of Object.values(state.results))
      if (request.text === draft.text) this.#editor.countLinesFromHere(kind);
    if (this.#drawn.language !== draft.language) {
      this.#editor.configure(draft.language);
      // A language that is neither run nor taught here is in the menu only once it has been pasted.
      const offered = setup.languages.filter(({ id, starter }) => starter !== null || id === draft.language);
      this.#languageChoice.replaceChildren(...offered.map(({ id, name }) => new Option(name, id)));
    }
    this.#languageChoice.value = draft.language;
    this.#problemChoice.value = String(draft.problem);
    this.#tasks.map(longName).forEach((name, index) => {
      const option = this.#problemChoice.options[index];
      if (option.text !== name) option.text = name;
    });
    if (this.#runText.value !== states.runText(state)) this.#runText.value = states.runText(state);
    // A choice that is open must not be replaced by each word of progress.
    if (!running) this.#waysBack.replaceChildren(...waysBack(this.#control));
  }

  /** @param {JudgeState} state */
  #renderDock(state) {
    const { running, draft } = state;
    const [text, tone, more = []] = statusOf(state);
    setStatus(this.#status, text, tone);
    this.#status.append(...more);
    this.#example.textContent = draft.problem === "tilt" ? say("site-starter") : say("site-example");
    enable(this.#run, !running);
    this.#submit.textContent = running ? say("site-stop") : say("site-submit");
    this.#progress.hidden = !running;
    if (running?.share === undefined) this.#progress.removeAttribute("value");
    else this.#progress.value = running.share;
  }

  /** @type {(sight: Sight["of"], results: Results) => void} */
  #reveal(sight, results) {
    if (sight === "run-box") {
      this.#runBox.open = true;
      this.#runText.scrollTop = 0;
    }
    if (sight === "run-box" || sight === "dock") bringIntoView(this.#runBox, this.#dock);
    else results.reveal(sight);
  }
}
