// The first screen: an editor, one button, and the report.

import example from "../../../examples/almost.py";
import { button, element, say, setStatus, statusLine, withAttributes } from "../../view/page/common.js";
import { DownloadFailed } from "./download.js";
import { changeDraft, draft } from "./draft.js";
import { Editor } from "./editor.js";
import { engine } from "./engine.js";
import { judge } from "./judging.js";
import { reportPart } from "./report.js";
import { labelled, locale, select, worded } from "./widgets.js";

const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);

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

/** There is one, so that judging goes on while the visitor is on another screen or changes the language. */
export class JudgeScreen {
  root = element("div", "judge");
  #languages = engine.languages();
  #editor = new Editor(draft.text, {
    onChange: (isWhole) => this.#onEdit(isWhole),
    onSubmit: () => this.#judge(false),
  });
  #run = button("run primary", "", () => (this.#running ? this.#running.abort() : this.#judge(false)));
  #progress = element("progress", "");
  #status = statusLine();
  #results = element("div", "results");
  #languageChoice = element("select", "");
  /** The visitor chose the language, so typing does not change it. */
  #isLanguageChosen = draft.text !== "";
  /** @type {AbortController | undefined} */
  #running;
  /** @type {{judgement: Judgement, request: JudgeRequest} | undefined} */
  #latest;
  /** @type {Part | undefined} */
  #report;

  constructor() {
    this.root.ondragover = (event) => void (event.dataTransfer?.types.includes("Files") && event.preventDefault());
    this.root.ondrop = (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      if (file) this.#open(file);
    };
    this.#showRunning();
  }

  /** Lays the screen out in the page's present language. */
  show() {
    const problems = engine
      .statements(locale())
      .map(({ number, title }) => /** @type {[number, string]} */ ([number, `${number} · ${title.split(": ")[1]}`]));
    const problemChoice = select("problem", problems, draft.problem, (problem) =>
      this.#choose({ problem: Number(problem) }),
    );
    this.#languageChoice = select(
      "language",
      this.#languages.map(({ id, name }) => [id, name]),
      draft.language,
      (language) => {
        this.#isLanguageChosen = true;
        this.#choose({ language, name: undefined });
      },
    );
    const picker = withAttributes(element("input", ""), { type: "file", hidden: "" });
    picker.onchange = () => picker.files?.[0] && this.#open(picker.files[0]).then(() => (picker.value = ""));

    const choices = element(
      "div",
      "choices",
      labelled(say("site-problem"), problemChoice),
      labelled(say("site-language"), this.#languageChoice),
    );
    const tryExample = button("example", say("site-example"), () => {
      problemChoice.value = "13460";
      this.#replace(example.replace(/^""".*\n+/, ""), { language: "py", name: undefined, problem: 13460 });
    });
    const actions = element(
      "div",
      "controls",
      tryExample,
      button("open", say("site-open"), () => picker.click()),
      picker,
      this.#run,
    );
    const state = element("div", "state", this.#status, this.#progress);
    this.root.replaceChildren(
      element("section", "desk", choices, element("div", "editor", this.#editor.root), state, actions),
      this.#results,
    );
    this.#showRunning();
    // Nothing is saved here, since another tab may have stored a later draft.
    this.#editor.configure(draft.language);
    if (!this.#running) this.#showState();
    this.#showReport();
    return this;
  }

  leave() {
    this.#report?.leave?.();
  }

  get #language() {
    return this.#languages.find(({ id }) => id === draft.language) ?? this.#languages[0];
  }

  get #name() {
    return draft.name ?? (draft.language === "java" ? "Main.java" : `main.${this.#language.id}`);
  }

  /** @param {boolean} isWhole */
  #onEdit(isWhole) {
    const { text } = this.#editor;
    if (isWhole) this.#isLanguageChosen = false;
    const language = (this.#isLanguageChosen ? undefined : engine.languageOf(text)) ?? draft.language;
    this.#choose({ text, language, name: isWhole ? undefined : draft.name });
  }

  /** @param {Partial<typeof draft>} change */
  #choose(change) {
    const needsSetting = change.text === undefined || change.language !== draft.language;
    const isSaved = changeDraft(change);
    this.#languageChoice.value = draft.language;
    if (needsSetting) queueMicrotask(() => this.#editor.configure(draft.language));
    if (!this.#running) this.#showState(isSaved);
  }

  #showState(isSaved = true) {
    const judged = this.#latest?.request;
    const isStale =
      judged && (judged.text !== draft.text || judged.problem !== draft.problem || judged.language !== draft.language);
    if (!this.#language.runtime) {
      setStatus(this.#status, say("site-no-runtime", this.#language.name), "warn");
      this.#status.append(element("pre", "", `marbles judge ${this.#name} --problem ${draft.problem}`));
    } else if (!isSaved && draft.text !== "") {
      setStatus(this.#status, say("site-not-saved"), "warn");
    } else {
      setStatus(this.#status, isStale ? say("site-stale") : "");
    }
  }

  /**
   * @param {string} text
   * @param {Partial<typeof draft>} change
   */
  #replace(text, change) {
    const before = { ...draft };
    this.#editor.text = text;
    this.#isLanguageChosen = true;
    this.#choose(change);
    if (before.text.trim() === "" || before.text === text || !this.#language.runtime) return;
    setStatus(this.#status, say("site-replaced"));
    this.#status.append(
      button("restore", say("site-restore"), () =>
        this.#replace(before.text, { language: before.language, name: before.name }),
      ),
    );
  }

  /** @param {File} file */
  async #open(file) {
    try {
      const bytes = await file.slice(0, engine.mostSourceBytes() + 1).arrayBuffer();
      const { text, language } = engine.openFile(locale(), file.name, new Uint8Array(bytes));
      this.#replace(text, { language, name: file.name });
    } catch (error) {
      setStatus(this.#status, worded(error), "bad");
    }
  }

  /** @param {boolean} wantsFix */
  async #judge(wantsFix) {
    const { runtime, id } = this.#language;
    if (this.#running || !runtime) return;
    if (draft.text.trim() === "") return setStatus(this.#status, say("site-empty"), "warn");
    if (draft.text.length > engine.mostSourceBytes())
      return setStatus(this.#status, say("site-too-long", engine.mostSourceBytes() >> 20), "bad");

    const request = { text: draft.text, name: this.#name, language: id, problem: draft.problem, wantsFix };
    const { signal } = (this.#running = new AbortController());
    /** @type {(text: string, share?: number) => void} */
    const tell = (text, share) => {
      if (signal.aborted) return;
      setStatus(this.#status, text);
      if (share === undefined) this.#progress.removeAttribute("value");
      else this.#progress.value = share;
    };
    this.#showRunning();
    tell(say("site-starting"));
    try {
      const judgement = await judge(request, runtime, signal, {
        onDownload: (done, all) => tell(say("site-downloading", megabytes(done), megabytes(all)), done / all),
        onStage: (texts) => tell(texts?.[locale()] ?? say("site-starting")),
      });
      this.#latest = { judgement, request };
      this.#editor.mark(request.text === draft.text ? judgement.fields.lines : []);
      this.#showState();
      if (this.root.isConnected) this.#showReport();
      this.#results.querySelector(wantsFix ? ".diff, .verdict" : ".verdict h2")?.scrollIntoView({ block: "center" });
    } catch (error) {
      if (signal.aborted) setStatus(this.#status, say("site-stopped"));
      else
        setStatus(this.#status, error instanceof DownloadFailed ? say("site-download-failed") : worded(error), "bad");
    } finally {
      this.#running = undefined;
      this.#showRunning();
    }
  }

  #showRunning() {
    this.#run.textContent = this.#running ? say("site-stop") : say("site-run");
    this.#progress.hidden = !this.#running;
    this.#results.setAttribute("aria-busy", String(Boolean(this.#running)));
  }

  #showReport() {
    this.#report?.leave?.();
    this.#report =
      this.#latest &&
      reportPart(this.#latest.judgement, {
        goTo: (line) => this.#editor.goTo(line),
        findFix: () => this.#judge(true),
        applyFix: (text) => this.#replace(text, { language: this.#latest?.request.language, name: draft.name }),
      });
    this.#results.replaceChildren(this.#report?.root ?? pitch());
  }
}
