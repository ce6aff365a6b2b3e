// The exercise and the four problems, with samples that can be played.

import { button, copyButton, element, say } from "#page/common.js";
import { shortName } from "./course.js";
import { engine } from "./engine.js";
import { chooseProblem } from "./judge-state.js";
import { liveGame } from "./live.js";
import { link, locale } from "./widgets.js";

/**
 * @param {string | undefined} asked the task's id
 * @param {import("./judge-control.js").JudgeControl} control
 * @returns {Part | undefined}
 */
export function problemScreen(asked, control) {
  const statements = engine.statements(locale());
  const statement = statements.find(({ id }) => String(id) === (asked ?? String(control.state.draft.problem)));
  if (!statement) return undefined;
  const tabs = statements.map(({ id }) => link("", shortName(id), `problem/${id}`));
  tabs[statements.indexOf(statement)].setAttribute("aria-current", "page");
  const toJudge = link("button primary", say("site-judge-this"), "judge");
  toJudge.onclick = () => control.change(chooseProblem, statement.id);

  /** @type {Part | undefined} */
  let playing;
  const samples = statement.samples.map(({ board, input, output }, index) => {
    const play = button("play-sample", say("site-play-sample"), () => {
      playing?.leave?.();
      playing?.root.remove();
      playing = liveGame(board, { isMain: false, modes: ["play", "watch"] });
      sample.append(playing.root);
      playing.root.scrollIntoView({ block: "nearest" });
      playing.root.querySelector(/** @type {"div"} */ (".stage"))?.focus({ preventScroll: true });
    });
    const texts = [
      ["page-input", input],
      ["page-output", output],
    ].map(([key, text]) => element("figure", "", element("figcaption", "", say(key)), element("pre", "", text)));
    const buttons = element(
      "div",
      "controls",
      play,
      copyButton(say("page-copy"), () => input),
    );
    const sample = element(
      "section",
      "panel sample",
      element("h2", "", say("site-sample", index + 1)),
      element("div", "texts", ...texts),
      buttons,
    );
    return sample;
  });

  const paragraph = (/** @type {string} */ text) => element("p", "", text);
  const article = element(
    "article",
    "panel statement",
    element("h2", "", statement.title),
    paragraph(statement.story),
    element("h3", "", say("site-rules")),
    element("ul", "", ...statement.rules.map((rule) => element("li", "", rule))),
    element("p", "", element("strong", "", statement.task)),
    element("h3", "", say("page-input")),
    ...statement.input.map(paragraph),
    element("h3", "", say("page-output")),
    paragraph(statement.output),
    toJudge,
  );
  const root = element(
    "div",
    "reading",
    element("nav", "modes", ...tabs),
    article,
    ...samples,
    element("p", "aside", say("site-origin")),
  );
  return { root, leave: () => playing?.leave?.() };
}
