// The site: its language, its menu, and the screen that the fragment names.

import { button, element, say, useWords, withAttributes } from "#page/common.js";
import { Stored } from "#page/storage.js";
import { BoardsScreen, firstBoard, linkedScreen } from "./boards-screen.js";
import { commandScreen } from "./command-screen.js";
import { engine, startEngine } from "./engine.js";
import { DownloadFailed } from "./failures.js";
import { JudgeControl } from "./judge-control.js";
import { JudgeScreen } from "./judge-screen.js";
import { ladderScreen, levelScreen } from "./levels-screen.js";
import { liveGame } from "./live.js";
import { problemScreen } from "./problem-screen.js";
import { link, locale, worded } from "./widgets.js";

const MENU = {
  judge: "site-judge",
  problem: "site-problem",
  levels: "site-levels",
  boards: "site-boards",
  understand: "page-understand",
};

/** @type {Stored<string>} */
const chosenLocale = new Stored("localStorage", "language", (code) => typeof code === "string");
const [header, main, footer] = ["header", "main", "footer"].map(
  (tag) => /** @type {HTMLElement} */ (document.querySelector(tag)),
);
/** @type {JudgeControl} */
let control;
/** @type {JudgeScreen | undefined} */
let judgeScreen;
/** @type {Part | undefined} */
let screen;

/** @returns {Part} */
function understandScreen() {
  const game = liveGame(firstBoard(), { isMain: true, modes: ["understand"] });
  return {
    root: element("div", "screen", game.root, element("p", "bar", link("", say("site-search-own"), "boards"))),
    leave: game.leave,
  };
}

/**
 * @param {string} fragment
 * @returns {Part | undefined}
 */
function screenAt(fragment) {
  const [name, detail] = fragment.split("/");
  if (name === "judge") return (judgeScreen ??= new JudgeScreen(control)).show();
  if (name === "problem") return problemScreen(detail, control);
  if (name === "levels") return detail === undefined ? ladderScreen() : levelScreen(Number(detail));
  if (name === "command") return commandScreen();
  if (name === "boards") return new BoardsScreen();
  if (name === "board") return linkedScreen(engine.boardInLink(locale(), fragment));
  return name === "understand" ? understandScreen() : undefined;
}

/** @param {string} text */
const notice = (text) => ({ root: element("div", "reading", element("p", "status bad", text)) });

function show() {
  // A sentence goes on after a link, and messengers take some of it along.
  const fragment = location.hash.slice(1).replace(/(\w)([.,;:!?)\]'"]|%[0-9A-F]{2})+$/, "$1") || "judge";
  const section = fragment.split("/")[0].replace(/^board$/, "boards");
  const tabs = Object.entries(MENU).map(([name, key]) => link("", say(key), name));
  tabs[Object.keys(MENU).indexOf(section)]?.setAttribute("aria-current", "page");
  const other = button("other-language", say("site-other-language"), switchLanguage);
  const focused = [...header.querySelectorAll("a, button")].findIndex((it) => it === document.activeElement);
  header.replaceChildren(element("h1", "", say("page-title")), element("nav", "menu", ...tabs), other);
  [...tabs, other][focused]?.focus();
  footer.replaceChildren(Object.assign(element("a", "", say("site-licences")), { href: "licences.txt" }));
  document.title = say("page-title");

  screen?.leave?.();
  try {
    screen = screenAt(fragment) ?? notice(say("site-unknown-link"));
  } catch (error) {
    screen = notice(worded(error));
  }
  main.replaceChildren(screen.root);
}

/** @param {string} tag */
function speak(tag) {
  document.documentElement.lang = engine.localeOf(tag);
  useWords(engine.words(locale()));
  show();
}

function switchLanguage() {
  const other = locale() === "ko" ? "en" : "ko";
  chosenLocale.save(other);
  speak(other);
}

/**
 * Every screen searches in a worker, whose script is gone once the site has been published anew.
 * @param {PromiseRejectionEvent} event
 */
function offerReload(event) {
  if (!(event.reason instanceof DownloadFailed)) return;
  event.preventDefault();
  const reload = button("", say("site-reload"), () => location.reload());
  main.querySelector(".reload")?.remove();
  main.prepend(withAttributes(element("p", "status bad reload", worded(event.reason), reload), { role: "alert" }));
}

startEngine().then(
  () => {
    control = new JudgeControl();
    speak(chosenLocale.load() ?? navigator.language);
    addEventListener("hashchange", () => (show(), scrollTo(0, 0)));
    addEventListener("unhandledrejection", offerReload);
    // Without one, as over plain HTTP, the site only needs the network for each visit.
    navigator.serviceWorker?.register("offline.js").catch(() => {});
  },
  () => document.querySelector(".unavailable")?.removeAttribute("hidden"),
);
