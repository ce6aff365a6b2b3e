// The judge's screen as one state, and plain functions that read and change it. They know no page, storage or clock.

import { diff3Merge } from "node-diff3";

const MOST_EARLIER = 12;
const LONGER_THAN_A_WORD = 10;

/**
 * @param {Setup} setup
 * @returns {JudgeState}
 */
export function newState(setup) {
  return {
    setup,
    draft: { text: "", language: "py", problem: 13460 },
    earlier: [],
    runTexts: {},
    tellsAll: false,
    answer: "",
    isSaved: true,
    isLanguageChosen: false,
    isWarned: false,
    results: {},
    tab: "judge",
  };
}

// The draft

/**
 * Its runtime is null if it cannot be run here.
 * @param {JudgeState} state
 */
export function languageOfDraft({ setup, draft }) {
  const language = setup.languages.find(({ id }) => id === draft.language) ?? setup.languages[0];
  const needsNewerBrowser = language.runtime !== null && setup.isBrowserTooOld(language.runtime);
  return { ...language, needsNewerBrowser, runtime: needsNewerBrowser ? null : language.runtime };
}

/** @param {JudgeState} state */
export const fileName = ({ draft }) =>
  draft.name ?? (draft.language === "java" ? "Main.java" : `main.${draft.language}`);

/**
 * What can be brought back, the newest first.
 * @param {JudgeState} state
 */
export const waysBack = ({ earlier, draft }) => earlier.filter(({ text }) => text !== draft.text);

/** @type {(state: JudgeState, text: string) => boolean} Whether it is nothing that the visitor wrote. */
const isOurs = ({ setup }, text) =>
  text.trim() === "" || text === setup.example || setup.languages.some(({ starter }) => starter === text);

/**
 * Whether a text is other than our example with a few lines changed, so that its acceptance counts.
 * @type {(state: JudgeState, text: string) => boolean}
 */
export function isOwnWork({ setup }, text) {
  const lines = new Set(text.split("\n"));
  const ours = setup.example.split("\n").filter((line) => line.trim() !== "");
  return ours.filter((line) => lines.has(line)).length < ours.length * 0.75;
}

/**
 * Whether the editor still holds a program for the exercise, though a problem is chosen.
 * @param {JudgeState} state
 */
export const isStillTheExercise = ({ draft }) =>
  draft.problem !== "tilt" && /["']win\b/.test(draft.text) && /["']lose\b/.test(draft.text);

/**
 * Keeps a draft that is about to go. Of those that another tab is still writing, its newest is enough.
 * @type {(state: JudgeState, draft: Draft) => void}
 */
export function keep(state, draft) {
  if (isOurs(state, draft.text)) return;
  const others = state.earlier.filter((it) => it.text !== draft.text && (!draft.tab || it.tab !== draft.tab));
  const judged = state.results.judge;
  const verdict = judged?.request.text === draft.text ? judged.judgement?.fields.verdict : undefined;
  const kept = { ...draft, keptAt: state.setup.now(), verdict: verdict ?? undefined };
  state.earlier = [kept, ...others].slice(0, MOST_EARLIER);
}

/** @type {(state: JudgeState, change: Partial<Draft>) => void} */
function redraft(state, change) {
  state.draft = { ...state.draft, ...change, tab: undefined, keptAt: undefined, verdict: undefined };
  state.notice = undefined;
}

/** @param {JudgeState} state */
function noteReplacement(state) {
  for (const result of Object.values(state.results)) result.replacedBy = "other text";
}

/** @type {(state: JudgeState, edit: Edit) => void} */
export function edit(state, { text, inserted, removed }) {
  const { draft } = state;
  const [isMostNew, isMostGone] = [inserted > text.length / 2, removed > draft.text.length / 2];
  if ((isMostNew || isMostGone) && removed > LONGER_THAN_A_WORD) keep(state, draft);
  if (isMostNew || isMostGone) noteReplacement(state);
  // It may be another program, in another language.
  if (isMostNew) state.isLanguageChosen = false;
  const seen = state.isLanguageChosen ? undefined : state.setup.languageOf(text);
  // C++ may well include only the headers of C.
  const language = !seen || (seen === "c" && draft.language === "cpp") ? draft.language : seen;
  redraft(state, { text, language, name: isMostNew ? undefined : draft.name });
}

/**
 * Puts another program in the editor, and offers to bring the old one back.
 * @type {(state: JudgeState, change: Partial<Draft> & {text: string}) => void}
 */
export function replace(state, change) {
  const text = change.text.replace(/\r\n?/g, "\n");
  const isLost = state.draft.text !== text && !isOurs(state, state.draft.text);
  keep(state, state.draft);
  noteReplacement(state);
  redraft(state, { ...change, text });
  state.isLanguageChosen = true;
  if (isLost && languageOfDraft(state).runtime) notify(state, ["site-replaced"]);
}

/** @type {(state: JudgeState, problem: TaskId) => void} */
export function chooseProblem(state, problem) {
  redraft(state, { problem });
  offerStarter(state);
}

/** @type {(state: JudgeState, language: string) => void} */
export function chooseLanguage(state, language) {
  redraft(state, { language, name: undefined });
  state.isLanguageChosen = true;
  offerStarter(state);
}

/**
 * The exercise opens with its starter, unless that would replace the visitor's work.
 * @param {JudgeState} state
 */
function offerStarter(state) {
  if (state.draft.problem === "tilt" && isOurs(state, state.draft.text)) useExample(state);
}

/**
 * The exercise's starter, or else the example. That gives much away, so the first request only warns.
 * @param {JudgeState} state
 */
export function useExample(state) {
  const { starter } = languageOfDraft(state);
  if (state.draft.problem === "tilt") {
    if (starter !== null && starter !== state.draft.text) replace(state, { text: starter, name: undefined });
  } else if (state.isWarned) {
    replace(state, { text: state.setup.example, language: "py", name: undefined, problem: 13460 });
  } else {
    state.isWarned = true;
    notify(state, ["site-example-warning"], "warn");
  }
}

/**
 * The example at once, for a visitor who has read the warning beside its button.
 * @param {JudgeState} state
 */
export function takeExample(state) {
  redraft(state, { problem: 13460 });
  state.isWarned = true;
  useExample(state);
}

/** @type {(state: JudgeState, text: string) => void} */
export function setAnswer(state, text) {
  state.answer = text;
}

/**
 * The visitor comes to the screen.
 * @param {JudgeState} state
 */
export function enter(state) {
  state.notice = undefined;
  offerStarter(state);
}

/** @type {(state: JudgeState, words: Words, tone?: Tone) => void} */
export function notify(state, words, tone) {
  state.notice = { words, tone };
}

// The boards that Run gives the program

/** @type {(state: JudgeState) => RunBoxKind} The exercise has its own, since they come with tilts. */
const runBoxKind = ({ draft }) => (draft.problem === "tilt" ? "drills" : "boards");

/** @param {JudgeState} state */
const samples = ({ setup, draft }) => setup.tasks.find(({ id }) => id === draft.problem)?.samples ?? "";

/** @param {JudgeState} state */
export const runText = (state) => state.runTexts[runBoxKind(state)] ?? samples(state);

/** @type {(state: JudgeState, text: string) => void} */
export function setRunText(state, text) {
  state.runTexts = { ...state.runTexts, [runBoxKind(state)]: text };
}

/** @type {(state: JudgeState, input: string) => void} Puts a board first, and keeps the others. */
export function addToRun(state, input) {
  setRunText(state, `${input}\n${runText(state).replace(`${input}\n`, "")}`);
  state.sight = { of: "run-box" };
}

// Judging and running

/**
 * Whether what was judged is in the editor. A report of faults stays while they are being mended.
 * @type {(state: JudgeState, result: Result) => "as judged" | "edited" | "gone"}
 */
export function standing({ draft }, { request, judgement, replacedBy, wasChangedMeanwhile }) {
  if (request.language !== draft.language || request.problem !== draft.problem) return "gone";
  if (request.text === draft.text) return "as judged";
  const isOutdatedPraise = judgement?.fields.verdict === "AC" && !wasChangedMeanwhile;
  return replacedBy || isOutdatedPraise ? "gone" : "edited";
}

/**
 * The results that have something to say about the code in the editor.
 * @param {JudgeState} state
 */
export function tabs(state) {
  const { judge, run, watch } = state.results;
  const hasContent = (/** @type {Result} */ it) => it.judgement || it.recording || it.news.length > 0;
  return [judge, run, watch]
    .filter((result) => result !== undefined)
    .filter((result) => hasContent(result) && standing(state, result) !== "gone");
}

/** @type {(state: JudgeState) => Result | undefined} */
export const shownResult = (state) => tabs(state).find(({ kind }) => kind === state.tab) ?? tabs(state)[0];

/** @type {(state: JudgeState, tab: ResultKind) => void} */
export function chooseTab(state, tab) {
  state.tab = tab;
  state.sight = { of: "verdict" };
}

/**
 * Whether the latest work came to its end when its code had gone, so that the visitor has seen nothing of it.
 * @param {JudgeState} state
 */
export function hasMissedResult(state) {
  const result = state.results[state.tab];
  return Boolean(!state.running && result?.wasChangedMeanwhile && standing(state, result) === "gone");
}

/** @type {(judgement: Judgement, told: number) => ReportStep} The report as far as it is told. */
export const stepOf = ({ steps }, told) => steps[Math.min(told, steps.length - 1)];

/**
 * Returns what is to be done, or nothing if the draft cannot be judged or run now.
 * @type {(state: JudgeState, wish: Wish) => JudgeRequest | undefined}
 */
export function begin(state, wish) {
  const { draft, setup, tellsAll } = state;
  if (state.running || !languageOfDraft(state).runtime) return;
  if (draft.text.trim() === "") return void notify(state, ["site-empty"], "warn");
  if (draft.text.length > setup.mostSourceBytes)
    return void notify(state, ["site-too-long", setup.mostSourceBytes >> 20], "bad");
  if (wish === "run" && runText(state).trim() === "") setRunText(state, samples(state));
  const fault = wish === "run" && setup.faultOfBoards(runText(state), draft.problem);
  if (fault) return void notify(state, fault, "bad");

  const { text, language, problem } = draft;
  const watched = typeof wish === "object" ? forThisDraft(state, wish) : undefined;
  const name = fileName(state);
  const kind = watched ? "watch" : wish === "run" ? "run" : "judge";
  const boards = { run: runText(state), judge: lastFailingBoards(state), watch: "" }[kind];
  const answer = wish === "answer" ? state.answer : undefined;
  const request = { text, language, problem, name, wantsFix: wish === "fix", answer, boards, watched, tellsAll };
  const before = state.results[kind];
  // A report on the same code stays until there is a newer one.
  const { judgement, told } = before && standing(state, before) === "as judged" ? before : { told: 0 };
  state.results[kind] = { kind, request, news: [], judgement, told, wasChangedMeanwhile: false };
  state.running = { kind, words: ["site-starting"], isStopping: false };
  // The report that the board is in stays in view until there is a run to show.
  state.tab = watched ? (shownResult(state)?.kind ?? kind) : kind;
  state.notice = undefined;
  return request;
}

/**
 * Those of the report on this code before its edits.
 * @param {JudgeState} state
 */
function lastFailingBoards(state) {
  const result = state.results.judge;
  if (!result?.judgement || result.request.problem !== state.draft.problem) return "";
  if (standing(state, result) === "gone" && result.replacedBy !== "its fix") return "";
  if (standing(state, result) === "as judged") return result.request.boards ?? "";
  const { watchable } = stepOf(result.judgement, Infinity);
  return watchable.map(({ run }) => run.input).join("\n");
}

/**
 * What a report knows of a run does not hold for code that was edited since.
 * @type {(state: JudgeState, watchable: Watchable) => Watchable}
 */
function forThisDraft(state, watchable) {
  const report = shownResult(state);
  const isAsJudged = report && standing(state, report) === "as judged";
  return isAsJudged ? watchable : { ...watchable, run: { input: watchable.run.input } };
}

/** @type {(state: JudgeState, words: Words, share?: number) => void} */
export function tellProgress(state, words, share) {
  if (state.running && !state.running.isStopping) state.running = { ...state.running, words, share };
}

/** @param {JudgeState} state */
export function stop(state) {
  if (state.running) state.running = { kind: state.running.kind, words: ["site-stopping"], isStopping: true };
}

/** @param {JudgeState} state */
const underWay = ({ running, results }) => running && results[running.kind];

/** @type {(state: JudgeState, news: News | Hints) => void} */
export function tellNews(state, news) {
  const result = underWay(state);
  if (!result) return;
  // The report that more help was asked for has said all this.
  if (result.judgement && (result.request.wantsFix || result.request.answer !== undefined)) return;
  if ("judgement" in news) {
    if (!result.isProvisional) result.told = state.tellsAll ? Infinity : 0;
    return void Object.assign(result, { judgement: news.judgement, isProvisional: true });
  }
  result.news = [...result.news, news];
  result.judgement = undefined;
  if (standing(state, result) === "as judged") state.sight = { of: "verdict" };
}

/** @type {(state: JudgeState, made: Judgement | Recording) => void} */
export function finish(state, made) {
  const result = underWay(state);
  if (!result) return;
  result.wasChangedMeanwhile = standing(state, result) !== "as judged";
  // What was found before Stop says more than a report that was cut short.
  const isCutShort = state.running?.isStopping && result.kind === "judge" && result.judgement;
  if (!("fields" in made)) result.recording = made;
  else if (!isCutShort) result.judgement = made;
  else if (result.isProvisional && result.judgement)
    result.judgement = { ...result.judgement, canLookForFix: made.canLookForFix };
  if (result.request.wantsFix || state.tellsAll) result.told = Infinity;
  else if (!result.isProvisional && !isCutShort) result.told = 0;
  state.running = undefined;
  state.tab = result.kind;
  // The page must not move under someone who is typing.
  if (!result.wasChangedMeanwhile) state.sight = { of: result.request.wantsFix ? "fix" : "verdict" };
}

/** @type {(state: JudgeState, why: Words) => void} The work has ended with no report. */
export function fail(state, why) {
  const wasStopped = state.running?.isStopping;
  state.running = undefined;
  if (wasStopped) return notify(state, ["site-stopped"]);
  notify(state, why, "bad");
  state.sight = { of: "dock" };
}

/** @param {JudgeState} state */
export function wantWatch(state) {
  const result = underWay(state);
  if (result) result.isWatchWanted = true;
}

/**
 * The run that was asked for during the judgement that has just ended. It is given once.
 * @type {(state: JudgeState) => Watchable | undefined}
 */
export function takeWantedWatch(state) {
  const result = state.results.judge;
  if (!result?.isWatchWanted) return undefined;
  result.isWatchWanted = false;
  // A judgement that was stopped may have left only its news.
  const told = [result.judgement?.steps[0], result.news.at(-1)].flatMap((it) => it?.watchable ?? []);
  return standing(state, result) === "gone" ? undefined : told[0];
}

/** @param {JudgeState} state */
export function tellMore(state) {
  if (state.results.judge) state.results.judge.told++;
  state.sight = { of: "step" };
}

/** @type {(state: JudgeState, tellsAll: boolean) => void} */
export function setTellsAll(state, tellsAll) {
  state.tellsAll = tellsAll;
  if (!tellsAll || !state.results.judge) return;
  state.results.judge.told = Infinity;
  state.sight = { of: "step" };
}

/**
 * Makes the fix's changes in the present text, so that what was typed since the judgement stays.
 * @param {JudgeState} state
 */
export function applyFix(state) {
  const result = state.results.judge;
  if (!result?.judgement?.fixed) return;
  const texts = [state.draft.text, result.request.text, result.judgement.fixed];
  const [present, judged, fixed] = texts.map((it) => it.split(/\r?\n/));
  const regions = diff3Merge(present, judged, fixed);
  if (regions.some(({ conflict }) => conflict)) notify(state, ["site-fix-clashes"], "warn");
  else {
    replace(state, { text: regions.flatMap(({ ok }) => ok).join("\n") });
    result.replacedBy = "its fix";
  }
  state.sight = { of: "dock" };
}
