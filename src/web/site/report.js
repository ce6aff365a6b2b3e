// A judgement on the screen: the command's report, with its failing board to play.

import { button, copyButton, element, say, withAttributes } from "#page/common.js";
import { offerRuns } from "#page/run.js";
import { enliven } from "#page/verdict.js";
import { longName, taskAfter } from "./course.js";
import { stepOf } from "./judge-state.js";
import { liveGame } from "./live.js";
import { addressOf, labelled, link, locale } from "./widgets.js";

/** The words on the button that asks for each step of help. */
const NEXT_STEP = { board: "site-tell-cause", cause: "site-tell-cause", line: "site-tell-line", all: "site-tell-edit" };

/** @param {InBothLanguages} html */
function panelOf(html) {
  const root = element("div", "report");
  // The engine's template escapes everything that came from the program.
  root.innerHTML = html[locale()];
  // The editor shows the source.
  root.querySelector(".source")?.remove();
  enliven(root);
  return root;
}

/**
 * What was shown before a smaller board was found. It is still true, so it stays.
 * @param {News[]} news
 * @param {string | null} board
 */
function earlier(news, board) {
  const first = news.find((it) => it.mayShrink && it.board !== board);
  return first
    ? [element("details", "earlier", element("summary", "", say("site-found-first")), panelOf(first.html))]
    : [];
}

/**
 * @param {News[]} news at least one
 * @param {(watchable: Watchable) => void} watch
 * @returns {Part}
 */
export function newsPart(news, watch) {
  const { html, board, watchable } = news[news.length - 1];
  const root = panelOf(html);
  root.classList.add("early");
  offerRuns(root, () => watchable[0] && (() => watch(watchable[0])));
  root.append(...earlier(news, board));
  return { root };
}

/**
 * @typedef {object} Actions
 * @property {(line: number) => void} goTo
 * @property {() => void} tellMore
 * @property {(tellsAll: boolean) => void} setTellsAll
 * @property {() => void} findFix
 * @property {(text: string) => void} setAnswer
 * @property {() => void} checkAnswer
 * @property {(problem: TaskId) => void} moveOn
 * @property {() => void} applyFix
 * @property {(input: string) => void} addToRun
 * @property {(watchable: Watchable) => void} watch
 */

/**
 * The one button for the next piece of help, and the switch that asks for it all.
 * @param {Judgement} judgement
 * @param {number} told
 * @param {boolean} tellsAll
 * @param {Actions} actions
 */
function helpBar({ steps, canLookForFix }, told, tellsAll, { tellMore, setTellsAll, findFix }) {
  const bar = element("div", "help");
  const next = steps[told + 1];
  if (next) bar.append(button("tell-more", say(NEXT_STEP[next.reveals]), tellMore));
  else if (canLookForFix) bar.append(button("find-fix", say("site-find-fix"), findFix));
  const always = withAttributes(element("input", "tell-all"), { type: "checkbox" });
  Object.assign(always, { checked: tellsAll, onchange: () => setTellsAll(always.checked) });
  if (steps.length > 1) bar.append(element("label", "switch", always, say("site-tell-all")));
  return bar;
}

/**
 * The question to take elsewhere, and a box for the answer, which the exercise does not have.
 * @param {InBothLanguages} question
 * @param {JudgeState} state
 * @param {Actions} actions
 */
function elsewhere(question, { answer, draft }, { setAnswer, checkAnswer }) {
  const panel = element(
    "section",
    "panel elsewhere",
    element("h2", "", say("site-elsewhere")),
    element("p", "", say("site-ask-how")),
    copyButton(say("site-ask"), () => question[locale()]),
    element("details", "", element("summary", "", say("site-ask-show")), element("pre", "", question[locale()])),
  );
  if (draft.problem === "tilt") return panel;
  const box = withAttributes(element("textarea", "pasted-answer"), { rows: 4, spellcheck: false });
  Object.assign(box, { value: answer, oninput: () => setAnswer(box.value) });
  panel.append(labelled(say("site-answer-how"), box), button("check-answer", say("site-answer"), checkAnswer));
  return panel;
}

/**
 * @param {Result} result
 * @param {Judgement} judgement
 * @param {JudgeState} state
 * @param {Actions} actions
 * @returns {Part}
 */
export function reportPart(result, judgement, state, actions) {
  const [{ fields, board, fixed, needsTheCommand }, { goTo, applyFix, addToRun }] = [judgement, actions];
  const { news, request, told } = result;
  const { html, watchable } = stepOf(judgement, told);
  const root = panelOf(html);
  const verdict = /** @type {Element} */ (root.querySelector(".verdict"));
  root.dataset.fields = JSON.stringify(fields);
  for (const item of root.querySelectorAll("li[value]")) {
    const jump = button("line", "", () => goTo(Number(item.getAttribute("value"))));
    jump.append(...item.childNodes);
    item.append(jump);
  }
  verdict.append(helpBar(judgement, told, state.tellsAll, actions));
  if (fixed !== null)
    [...root.querySelectorAll(".diff")].at(-1)?.after(button("apply-fix", say("site-apply-fix"), applyFix));

  if (needsTheCommand) verdict.append(link("", say("site-get-command"), "command"));
  const next = fields.verdict === "AC" && taskAfter(request.problem);
  if (next)
    verdict.append(button("next-task primary", say("site-next-task", longName(next)), () => actions.moveOn(next.id)));
  for (const holder of board === null ? [] : root.querySelectorAll(".copyable")) {
    const add = () => addToRun(holder.querySelector(".clean")?.textContent ?? "");
    holder.querySelector(".uses")?.prepend(button("add-to-run", say("site-add-to-run"), add));
  }
  offerRuns(root, (input) => {
    const found = watchable.find(({ run }) => run.input === input);
    return found && (() => actions.watch(found));
  });
  if (judgement.question) root.append(elsewhere(judgement.question, state, actions));
  if (board === null) return { root };
  const own = [...root.querySelectorAll(".copyable")].find((it) =>
    it.querySelector(".clean")?.textContent?.startsWith(board),
  );
  own?.querySelector(".uses")?.append(copyButton(say("site-copy-link"), () => addressOf(board)));
  const game = liveGame(board, { isMain: false, modes: ["play", "watch"] });
  root.append(
    element("section", "panel failing", element("h2", "", say("page-play-failing")), game.root),
    ...earlier(news, board),
  );
  return { root, leave: game.leave };
}
