// The judge's screen as one state, and all that changes it.

import example from "../../../examples/almost.py";
import { say } from "#page/common.js";
import { Stored } from "#page/storage.js";
import { markAccepted } from "./course.js";
import { DownloadFailed } from "./download.js";
import { changeDraft, draft, keep } from "./draft.js";
import { engine } from "./engine.js";
import { StartFailed } from "./frame.js";
import { judge, warm } from "./judging.js";
import { locale, worded } from "./widgets.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** A smaller board is waited for this long, in milliseconds, since one board is easier to read than two. */
const FOR_A_SMALLER_BOARD = 500;

const EXAMPLE = example.replace(/^""".*\n+/, "");

const LONGER_THAN_A_WORD = 40;

/** @type {Stored<boolean>} */
const storedTellsAll = new Stored("localStorage", "tell-all", (it) => typeof it === "boolean");

/** Whether it is nothing that the visitor wrote. */
const isOurs = (/** @type {string} */ text) =>
  text.trim() === "" || text === EXAMPLE || engine.languages().some(({ starter }) => starter === text);

const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);

/** A module that only declares a structure, which takes WebAssembly's garbage collection. */
const COLLECTED = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0);

/** Its runtime is null where the site was built without it, and where this browser is too old for it. */
export function languageOfDraft() {
  const language = engine.languages().find(({ id }) => id === draft.language) ?? engine.languages()[0];
  const isBuilt = language.runtime !== null && language.runtime in RUNTIME_FILES;
  const needsNewerBrowser = isBuilt && language.runtime === "java" && !WebAssembly.validate(COLLECTED);
  return { ...language, needsNewerBrowser, runtime: isBuilt && !needsNewerBrowser ? language.runtime : null };
}

export const fileName = () => draft.name ?? (draft.language === "java" ? "Main.java" : `main.${draft.language}`);

function warmUp() {
  const { runtime } = languageOfDraft();
  if (runtime && engine.languageOf(draft.text) === draft.language) warm(runtime);
}

/** @param {unknown} error */
function failure(error) {
  if (error instanceof DownloadFailed) return say("site-download-failed");
  return error instanceof StartFailed ? say("site-start-failed", error.message) : worded(error);
}

export class JudgeControl {
  /** @type {JudgeState} */
  state = {
    isLanguageChosen: draft.text !== "",
    isSaved: true,
    isReplaced: false,
    news: [],
    tellsAll: storedTellsAll.load() ?? false,
    isWarned: false,
  };
  #render;

  /** @param {() => void} render is called after every change */
  constructor(render) {
    this.#render = render;
    warmUp();
  }

  /**
   * @param {string} text
   * @param {boolean} isWhole most of it is new, so it may be another program in another language
   */
  edit(text, isWhole) {
    const isLanguageChosen = this.state.isLanguageChosen && !isWhole;
    const seen = isLanguageChosen ? undefined : engine.languageOf(text);
    // C++ may well include only the headers of C.
    const language = !seen || (seen === "c" && draft.language === "cpp") ? draft.language : seen;
    if (isWhole && text.trim() !== "" && draft.text.length > LONGER_THAN_A_WORD) this.#keepDraft();
    const isReplaced = this.state.isReplaced || isWhole;
    this.#redraft({ text, language, name: isWhole ? undefined : draft.name }, { isLanguageChosen, isReplaced });
  }

  /**
   * Whether what was judged is in the editor. A report of faults stays while they are being mended.
   * @returns {"as judged" | "edited" | "gone"}
   */
  get standing() {
    const { request, latest, isReplaced } = this.state;
    if (request?.language !== draft.language || request.problem !== draft.problem) return "gone";
    if (request.text === draft.text) return "as judged";
    return isReplaced || latest?.judgement.fields.verdict === "AC" ? "gone" : "edited";
  }

  /** @param {TaskId} problem */
  chooseProblem(problem) {
    this.#redraft({ problem });
    this.offerStarter();
  }

  /** @param {string} language */
  chooseLanguage(language) {
    this.#redraft({ language, name: undefined }, { isLanguageChosen: true });
    this.offerStarter();
  }

  /** The exercise opens with its starter, unless that would replace the visitor's work. */
  offerStarter() {
    if (draft.problem === "tilt" && isOurs(draft.text)) this.useStarter();
  }

  useStarter() {
    const { starter } = languageOfDraft();
    if (starter !== null && starter !== draft.text) this.replace({ text: starter, name: undefined });
  }

  /** @param {boolean} tellsAll */
  setTellsAll(tellsAll) {
    storedTellsAll.save(tellsAll);
    const { latest } = this.state;
    this.#set({ tellsAll, latest: latest && tellsAll ? { ...latest, told: Infinity } : latest });
  }

  tellMore() {
    const { latest } = this.state;
    this.#set({ latest: latest && { ...latest, told: latest.told + 1 } });
  }

  /**
   * Puts another program in the editor, and offers to bring the old one back.
   * @param {Partial<Draft> & {text: string}} change
   */
  replace(change) {
    const text = change.text.replace(/\r\n?/g, "\n");
    const isLost = draft.text !== text && !isOurs(draft.text);
    this.#keepDraft();
    this.#redraft({ ...change, text }, { isLanguageChosen: true, isReplaced: true });
    if (isLost && languageOfDraft().runtime) this.#set({ notice: { text: say("site-replaced") } });
  }

  tryExample() {
    if (!this.state.isWarned) {
      return this.#set({ isWarned: true, notice: { text: say("site-example-warning"), tone: "warn" } });
    }
    this.replace({ text: EXAMPLE, language: "py", name: undefined, problem: 13460 });
  }

  #keepDraft() {
    if (!isOurs(draft.text)) keep(draft);
  }

  /** @param {File} file */
  async open(file) {
    try {
      const bytes = await file.slice(0, engine.mostSourceBytes() + 1).arrayBuffer();
      this.replace({ ...engine.openFile(locale(), file.name, new Uint8Array(bytes)), name: file.name });
    } catch (error) {
      this.#set({ notice: { text: worded(error), tone: "bad" } });
    }
  }

  judgeOrStop() {
    if (this.state.running) this.state.running.stop.abort();
    else this.judge();
  }

  /** @param {string} boards */
  run(boards) {
    const fault = engine.faultOfBoards(locale(), boards, String(draft.problem));
    if (fault) this.#set({ notice: { text: fault, tone: "bad" } });
    else this.judge({ boards });
  }

  /** @param {{wantsFix?: boolean, boards?: string}} [wishes] */
  async judge({ wantsFix = false, boards } = {}) {
    const [{ runtime, id }, most] = [languageOfDraft(), engine.mostSourceBytes()];
    if (this.state.running || !runtime) return;
    if (draft.text.trim() === "") return this.#set({ notice: { text: say("site-empty"), tone: "warn" } });
    if (draft.text.length > most) return this.#set({ notice: { text: say("site-too-long", most >> 20), tone: "bad" } });

    const request = {
      text: draft.text,
      name: fileName(),
      language: id,
      problem: draft.problem,
      wantsFix,
      boards,
      tellsAll: this.state.tellsAll,
    };
    const stop = new AbortController();
    /** @type {(text: string, share?: number) => void} */
    const tell = (text, share) => {
      if (this.state.running?.stop === stop && !stop.signal.aborted) this.#set({ running: { stop, text, share } });
    };
    const latest = this.standing === "as judged" ? this.state.latest : undefined;
    let timer = 0;
    /** @param {News} news */
    const show = (news) => {
      if (this.state.running?.stop === stop) this.#set({ news: [...this.state.news, news], latest: undefined });
    };
    /** @param {News} news */
    const onNews = (news) => {
      clearTimeout(timer);
      // The report that a fix was asked for has said all this.
      if (!wantsFix) timer = window.setTimeout(show, news.mayShrink ? FOR_A_SMALLER_BOARD : 0, news);
    };
    this.#set({
      running: { stop, text: say("site-starting") },
      notice: undefined,
      news: [],
      request,
      isReplaced: false,
      latest,
    });
    try {
      const judgement = await judge(request, runtime, stop.signal, {
        onDownload: (done, all) => tell(say("site-downloading", megabytes(done), megabytes(all)), done / all),
        onStage: (texts) => tell(texts?.[locale()] ?? say("site-starting")),
        onNews,
      });
      clearTimeout(timer);
      if (judgement.fields.verdict === "AC") markAccepted(request.problem);
      this.#set({ running: undefined, latest: { judgement, told: wantsFix || this.state.tellsAll ? Infinity : 0 } });
    } catch (error) {
      this.#set({
        running: undefined,
        notice: stop.signal.aborted ? { text: say("site-stopped") } : { text: failure(error), tone: "bad" },
      });
    }
  }

  /**
   * @param {Partial<Draft>} change
   * @param {Partial<JudgeState>} [more]
   */
  #redraft(change, more) {
    this.#set({ isSaved: changeDraft(change), notice: undefined, ...more });
    warmUp();
  }

  /** @param {Partial<JudgeState>} change */
  #set(change) {
    Object.assign(this.state, change);
    this.#render();
  }
}
