// The ladder of levels, and one level to play.

import { picture } from "#page/board.js";
import { button, element, say } from "#page/common.js";
import { Stored } from "#page/storage.js";
import { engine } from "./engine.js";
import { liveGame } from "./live.js";
import { link } from "./widgets.js";

const MARKS = { won: "✓", shortest: "★" };

/** @type {Stored<Record<number, keyof typeof MARKS>>} How each level, known by its tilts, was won. */
const progress = new Stored(
  "localStorage",
  "levels",
  (value) => typeof value === "object" && Object.values(value).every((how) => Object.keys(MARKS).includes(how)),
);

/** @returns {Part} */
export function ladderScreen() {
  const [ladder, won] = [[...engine.ladder()], progress.load() ?? {}];
  const next = ladder.find((tilts) => !won[tilts]);
  const rungs = ladder.map((tilts, index) => {
    const rung = link(`rung ${won[tilts] ?? ""} ${tilts === next ? "next" : ""}`, "", `levels/${tilts}`);
    const title = element(
      "span",
      "title",
      element("b", "", say("site-level", index + 1)),
      element("span", "mark", MARKS[won[tilts]] ?? ""),
    );
    rung.append(
      title,
      picture(engine.start(String(engine.level(tilts))), 0, "small"),
      element("span", "aside", say("site-level-of", tilts)),
    );
    return element("li", "", rung);
  });
  return {
    root: element("div", "reading wide", element("p", "", say("site-levels-how")), element("ol", "ladder", ...rungs)),
  };
}

/**
 * @param {number} tilts
 * @returns {Part | undefined}
 */
export function levelScreen(tilts) {
  const ladder = [...engine.ladder()];
  const index = ladder.indexOf(tilts);
  if (index < 0) return undefined;

  /** @param {boolean} isShortest */
  function onWin(isShortest) {
    const won = progress.load() ?? {};
    const isSaved = progress.save({ ...won, [tilts]: isShortest ? "shortest" : (won[tilts] ?? "won") });
    const isLast = index === ladder.length - 1;
    const onward = button("next-level primary", isLast ? say("site-all-levels") : say("site-next-level"), () => {
      location.hash = isLast ? "levels" : `levels/${ladder[index + 1]}`;
    });
    requestAnimationFrame(() => onward.focus({ preventScroll: true }));
    return isSaved
      ? onward
      : element("div", "", onward, element("p", "status warn unsaved", say("site-progress-not-saved")));
  }

  const game = liveGame(String(engine.level(tilts)), { isMain: true, onWin });
  const bar = element(
    "p",
    "bar",
    element("b", "", say("site-level", index + 1)),
    element("span", "", say("site-level-goal", tilts)),
    link("", say("site-all-levels"), "levels"),
  );
  return { root: element("div", "screen", bar, game.root), leave: game.leave };
}
