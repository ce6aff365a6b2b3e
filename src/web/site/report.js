// A judgement on the screen: the command's report, with its failing board to play.

import { button, copyButton, element, say } from "#page/common.js";
import { enliven } from "#page/verdict.js";
import { liveGame } from "./live.js";
import { addressOf, link, locale } from "./widgets.js";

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
 * @returns {Part}
 */
export function newsPart(news) {
  const { html, board } = news[news.length - 1];
  const root = panelOf(html);
  root.classList.add("early");
  root.append(...earlier(news, board));
  return { root };
}

/**
 * @param {Judgement} judgement
 * @param {News[]} news
 * @param {{goTo(line: number): void, findFix(): void, applyFix(text: string): void}} actions
 * @returns {Part}
 */
export function reportPart(
  { html, fields, board, fixed, canLookForFix, needsTheCommand },
  news,
  { goTo, findFix, applyFix },
) {
  const root = panelOf(html);
  root.dataset.fields = JSON.stringify(fields);
  for (const item of root.querySelectorAll("li[value]")) {
    const jump = button("line", "", () => goTo(Number(item.getAttribute("value"))));
    jump.append(...item.childNodes);
    item.append(jump);
  }
  if (canLookForFix)
    (root.querySelector(".suspects") ?? root.querySelector(".aside"))?.after(
      button("find-fix", say("site-find-fix"), findFix),
    );
  if (fixed !== null)
    [...root.querySelectorAll(".diff")]
      .at(-1)
      ?.after(button("apply-fix", say("site-apply-fix"), () => applyFix(fixed)));

  if (needsTheCommand) root.querySelector(".verdict")?.append(link("", say("site-get-command"), "command"));
  if (board === null) return { root };
  root.querySelector(".copyable")?.append(copyButton(say("site-copy-link"), () => addressOf(board)));
  const game = liveGame(board, { isMain: false, modes: ["play", "watch"] });
  root.append(
    element("section", "panel failing", element("h2", "", say("page-play-failing")), game.root),
    ...earlier(news, board),
  );
  return { root, leave: game.leave };
}
