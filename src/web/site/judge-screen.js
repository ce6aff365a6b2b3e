// The first screen: an editor, one button, and the report.

import example from "../../../examples/almost.py";
import { button, element, say, setStatus, statusLine, withAttributes } from "#page/common.js";
import { draft } from "./draft.js";
import { Editor } from "./editor.js";
import { engine } from "./engine.js";
import { JudgeControl, fileName, languageOfDraft } from "./judge-state.js";
import { newsPart, reportPart } from "./report.js";
import { labelled, locale, select } from "./widgets.js";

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
 * @param {JudgeState} state
 * @param {JudgeControl} control
 * @returns {[string, Tone?, HTMLElement?]}
 */
function statusOf({ running, notice, isSaved, latest }, control) {
  if (running) return [running.text];
  if (notice) {
    const { text, tone, before } = notice;
    return [text, tone, before && button("restore", say("site-restore"), () => control.replace(before))];
  }
  const { name, runtime } = languageOfDraft();
  if (!runtime) {
    const command = element("pre", "", `marbles judge ${fileName()} --problem ${draft.problem}`);
    return [say("site-no-runtime", name), "warn", command];
  }
  if (!isSaved && draft.text !== "") return [say("site-not-saved"), "warn"];
  const { text, problem, language } = latest?.request ?? draft;
  return [text !== draft.text || problem !== draft.problem || language !== draft.language ? say("site-stale") : ""];
}

/** There is one, so that judging goes on while the visitor is on another screen or changes the language. */
export class JudgeScreen {
  root = element("div", "judge");
  #control = new JudgeControl(() => this.#render());
  #editor = new Editor(draft.text, {
    // An editor takes no change while it reports one.
    onChange: (isWhole) => queueMicrotask(() => this.#control.edit(this.#editor.text, isWhole)),
    onSubmit: () => this.#control.judge(false),
  });
  #run = button("run primary", "", () => this.#control.judgeOrStop());
  #progress = element("progress", "");
  #status = statusLine();
  #results = element("div", "results");
  #problemChoice = element("select", "");
  #languageChoice = element("select", "");
  /**
   * What the dear parts were last drawn from.
   * @type {{language?: string, latest?: JudgeState["latest"], news?: News, report?: Part}}
   */
  #drawn = {};

  constructor() {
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
    const problems = engine
      .statements(locale())
      .map(({ number, title }) => /** @type {[number, string]} */ ([number, `${number} · ${title.split(": ")[1]}`]));
    const languages = engine.languages().map(({ id, name }) => /** @type {[string, string]} */ ([id, name]));
    this.#problemChoice = select("problem", problems, draft.problem, (it) => control.chooseProblem(Number(it)));
    this.#languageChoice = select("language", languages, draft.language, (it) => control.chooseLanguage(it));
    const picker = withAttributes(element("input", ""), { type: "file", hidden: "" });
    picker.onchange = () => picker.files?.[0] && control.open(picker.files[0]).then(() => (picker.value = ""));

    const choices = element(
      "div",
      "choices",
      labelled(say("site-problem"), this.#problemChoice),
      labelled(say("site-language"), this.#languageChoice),
    );
    const tryExample = button("example", say("site-example"), () =>
      control.replace({ text: example.replace(/^""".*\n+/, ""), language: "py", name: undefined, problem: 13460 }),
    );
    const open = button("open", say("site-open"), () => picker.click());
    const actions = element("div", "controls", tryExample, open, picker, this.#run);
    const state = element("div", "state", this.#status, this.#progress);
    this.root.replaceChildren(
      element("section", "desk", choices, element("div", "editor", this.#editor.root), state, actions),
      this.#results,
    );
    this.leave();
    this.#drawn = { latest: control.state.latest };
    control.state.notice = undefined;
    this.#render();
    return this;
  }

  leave() {
    this.#drawn.report?.leave?.();
  }

  /** Makes the screen show the state and the draft. */
  #render() {
    const [{ state }, drawn] = [this.#control, this.#drawn];
    const { running, latest } = state;
    this.#problemChoice.value = String(draft.problem);
    this.#languageChoice.value = draft.language;
    if (this.#editor.text !== draft.text) this.#editor.text = draft.text;
    if (drawn.language !== draft.language) this.#editor.configure((drawn.language = draft.language));

    const [text, tone, more] = statusOf(state, this.#control);
    setStatus(this.#status, text, tone);
    if (more) this.#status.append(more);
    this.#run.textContent = running ? say("site-stop") : say("site-run");
    this.#progress.hidden = !running;
    if (running?.share === undefined) this.#progress.removeAttribute("value");
    else this.#progress.value = running.share;
    this.#results.setAttribute("aria-busy", String(Boolean(running)));

    const isNew = drawn.latest !== latest;
    const news = latest ? undefined : state.news.at(-1);
    if (isNew || drawn.news !== news || !drawn.report) {
      this.leave();
      const report = latest ? this.#report(latest) : news ? newsPart(state.news) : { root: pitch() };
      Object.assign(drawn, { latest, news, report });
      this.#results.replaceChildren(report.root);
      if (news) this.#results.querySelector(".verdict h2")?.scrollIntoView({ block: "nearest" });
    }
    if (isNew && latest) {
      const { judgement, request } = latest;
      this.#editor.mark(request.text === draft.text ? judgement.fields.lines : []);
      const sight = this.#results.querySelector(request.wantsFix ? ".diff, .verdict" : ".verdict h2");
      if (state.news.length === 0) sight?.scrollIntoView({ block: "center" });
    }
  }

  /** @param {NonNullable<JudgeState["latest"]>} latest */
  #report({ judgement, request }) {
    return reportPart(judgement, this.#control.state.news, {
      goTo: (line) => this.#editor.goTo(line),
      findFix: () => this.#control.judge(true),
      applyFix: (text) => this.#control.replace({ text, language: request.language }),
    });
  }
}
