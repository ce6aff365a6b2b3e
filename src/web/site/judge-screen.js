// The first screen: an editor, Run, Judge, and one report.

import { button, element, enable, say, setStatus, statusLine, withAttributes } from "#page/common.js";
import { longName } from "./course.js";
import { draft, earlierDrafts } from "./draft.js";
import { Editor } from "./editor.js";
import { engine } from "./engine.js";
import { JudgeControl, fileName, languageOfDraft } from "./judge-state.js";
import { newsPart, reportPart, stepOf } from "./report.js";
import { RunBox } from "./run-box.js";
import { labelled, link, locale, select } from "./widgets.js";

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

/**
 * The words, the tone and the rest of the status line.
 * @param {JudgeControl} control
 * @returns {[string, Tone?, HTMLElement[]?]}
 */
function statusOf({ state: { running, notice, isSaved } }) {
  if (running) return [running.text];
  if (notice) return [notice.text, notice.tone];
  const { name, runtime, needsNewerBrowser } = languageOfDraft();
  if (!runtime) {
    const command = element("pre", "", `marbles judge ${fileName()} --problem ${draft.problem}`);
    return [
      say(needsNewerBrowser ? "site-old-browser" : "site-no-runtime", name),
      "warn",
      [command, link("", say("site-get-command"), "command")],
    ];
  }
  return !isSaved && draft.text !== "" ? [say("site-not-saved"), "warn"] : [""];
}

/**
 * The ways back to what the editor held before.
 * @param {JudgeControl} control
 */
function waysBack(control) {
  const earlier = earlierDrafts();
  if (earlier.length === 0) return [];
  const restore = button("restore", say("site-restore"), () => control.replace(earlier[0]));
  /** @type {[number, string][]} */
  const choices = earlier.map(({ text, language }, index) => [
    index,
    `${language} · ${say("site-line-count", text.split("\n").length)} · ${text.trim().split("\n")[0].slice(0, 30)}`,
  ]);
  const choice = select("older", [["", say("site-earlier")], ...choices], "", (index) =>
    control.replace(earlier[Number(index)]),
  );
  return earlier.length > 1 ? [restore, withAttributes(choice, { "aria-label": say("site-earlier") })] : [restore];
}

/** There is one, so that judging goes on while the visitor is on another screen or changes the language. */
export class JudgeScreen {
  root = element("div", "judge");
  #control = new JudgeControl(() => this.#render());
  #editor = new Editor(draft.text, {
    // An editor takes no change while it reports one.
    onChange: (isWhole) => queueMicrotask(() => this.#control.edit(this.#editor.text, isWhole)),
    onSubmit: () => this.#control.judge(),
  });
  #submit = withAttributes(element("button", "submit primary"), { type: "button" });
  #runBox = new RunBox();
  #run = button("run", "", () => {
    this.#runBox.root.open = true;
    this.#control.run(this.#runBox.boards);
  });
  #example = button("example", "", () =>
    draft.problem === "tilt" ? this.#control.useStarter() : this.#control.tryExample(),
  );
  #waysBack = element("div", "ways-back");
  #stale = element("p", "status warn stale");
  #progress = element("progress", "");
  #status = statusLine();
  #results = element("div", "results");
  #problemChoice = element("select", "");
  #languageChoice = element("select", "");
  /** @type {HTMLOptionElement[]} */
  #allLanguages = [];
  /**
   * What the dear parts were last drawn from.
   * @type {{language?: string, request?: JudgeRequest, latest?: JudgeState["latest"], shown?: unknown, report?: Part}}
   */
  #drawn = {};

  constructor() {
    // The second click of a double click would undo the first.
    this.#submit.onclick = ({ detail }) => void (detail > 1 || this.#control.judgeOrStop());
    this.root.ondragover = (event) => void (event.dataTransfer?.types.includes("Files") && event.preventDefault());
    this.root.ondrop = (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      if (file) this.#control.open(file);
    };
  }

  /** Lays the screen out in the page's present language. */
  show() {
    const control = this.#control;
    const tasks = engine.statements(locale());
    /** @type {[TaskId, string][]} */
    const problems = tasks.map((task) => [task.id, longName(task)]);
    const languages = engine.languages().map(({ id, name }) => /** @type {[string, string]} */ ([id, name]));
    this.#problemChoice = select("problem", problems, draft.problem, () =>
      control.chooseProblem(tasks[this.#problemChoice.selectedIndex].id),
    );
    this.#languageChoice = select("language", languages, draft.language, (it) => control.chooseLanguage(it));
    this.#allLanguages = [...this.#languageChoice.options];
    const picker = withAttributes(element("input", ""), { type: "file", hidden: "" });
    picker.onchange = () => picker.files?.[0] && control.open(picker.files[0]).then(() => (picker.value = ""));

    const choices = element(
      "div",
      "choices",
      labelled(say("site-problem"), this.#problemChoice),
      labelled(say("site-language"), this.#languageChoice),
    );
    const open = button("open", say("site-open"), () => picker.click());
    const actions = element("div", "controls", this.#example, open, picker, this.#run, this.#submit);
    const state = element("div", "state", this.#status, this.#progress);
    this.root.replaceChildren(
      element(
        "section",
        "desk",
        choices,
        element("div", "editor", this.#editor.root),
        element("div", "drawers", this.#runBox.root, this.#waysBack),
        element("div", "dock", state, actions),
      ),
      this.#results,
    );
    this.leave();
    this.#drawn = { latest: control.state.latest, request: control.state.request };
    this.#stale.textContent = say("site-stale");
    this.#run.textContent = say("site-run");
    control.state.notice = undefined;
    control.offerStarter();
    this.#render();
    return this;
  }

  leave() {
    this.#drawn.report?.leave?.();
  }

  /** Makes the screen show the state and the draft. */
  #render() {
    const [{ state }, drawn] = [this.#control, this.#drawn];
    const { running } = state;
    this.#problemChoice.value = String(draft.problem);
    this.#runBox.show(draft.problem);
    this.#example.textContent = draft.problem === "tilt" ? say("site-starter") : say("site-example");
    enable(this.#run, !running);
    if (this.#editor.text !== draft.text) this.#editor.text = draft.text;
    if (drawn.language !== draft.language) {
      this.#editor.configure((drawn.language = draft.language));
      // A language that is neither run nor taught here is in the menu only once it has been pasted.
      const isOffered = engine.languages().map(({ id, starter }) => starter !== null || id === draft.language);
      this.#languageChoice.replaceChildren(...this.#allLanguages.filter((_, index) => isOffered[index]));
    }
    this.#languageChoice.value = draft.language;

    const [text, tone, more = []] = statusOf(this.#control);
    setStatus(this.#status, text, tone);
    this.#status.append(...more);
    this.#submit.textContent = running ? say("site-stop") : say("site-submit");
    this.#progress.hidden = !running;
    if (running?.share === undefined) this.#progress.removeAttribute("value");
    else this.#progress.value = running.share;
    this.#results.setAttribute("aria-busy", String(Boolean(running)));
    // A choice that is open must not be replaced by each word of progress.
    if (!running) this.#waysBack.replaceChildren(...waysBack(this.#control));
    this.#renderResults();
  }

  #renderResults() {
    const [{ state, standing }, drawn] = [this.#control, this.#drawn];
    if (drawn.request !== state.request) this.#editor.countLinesFromHere();
    const latest = standing === "gone" ? undefined : state.latest;
    const news = standing === "gone" || latest ? undefined : state.news.at(-1);
    if (drawn.shown !== (latest ?? news) || !drawn.report) {
      this.leave();
      drawn.report = latest ? this.#report(latest) : news ? newsPart(state.news) : { root: pitch() };
      this.#results.replaceChildren(this.#stale, drawn.report.root);
      this.#editor.mark(latest ? stepOf(latest).lines : []);
      engine.statements(locale()).forEach((task, index) => (this.#problemChoice.options[index].text = longName(task)));
      if (news) this.#results.querySelector(".verdict h2")?.scrollIntoView({ block: "nearest" });
    }
    this.#stale.hidden = standing !== "edited" || !(latest ?? news);
    if (latest && drawn.latest !== latest && drawn.latest?.judgement === latest.judgement) {
      // The button that had the focus has gone with its step.
      this.#results.querySelector(/** @type {"button"} */ (".tell-more, .find-fix"))?.focus({ preventScroll: true });
      const sight = this.#results.querySelector(".suspects") ?? this.#results.querySelector(".verdict h3");
      sight?.scrollIntoView({ block: "center" });
    } else if (latest && drawn.latest !== latest && state.news.length === 0) {
      const sight = this.#results.querySelector(state.request?.wantsFix ? ".diff, .verdict" : ".verdict h2");
      sight?.scrollIntoView({ block: "center" });
    }
    Object.assign(drawn, { request: state.request, latest: state.latest, shown: latest ?? news });
  }

  /** @param {NonNullable<JudgeState["latest"]>} latest */
  #report(latest) {
    return reportPart(latest, this.#control.state, {
      tellMore: () => this.#control.tellMore(),
      setTellsAll: (tellsAll) => this.#control.setTellsAll(tellsAll),
      addToRun: (input) => this.#runBox.add(input),
      goTo: (line) => this.#editor.goTo(line),
      findFix: () => this.#control.judge({ wantsFix: true }),
      applyFix: (text) => {
        this.#control.replace({ text });
        this.#submit.scrollIntoView({ block: "nearest" });
      },
    });
  }
}
