// What stands beside the editor before there is a result: the puzzle and the ways in, or the task.

import { button, element, say } from "#page/common.js";
import { firstBoard } from "./boards-screen.js";
import { engine } from "./engine.js";
import * as states from "./judge-state.js";
import { liveGame } from "./live.js";
import { link, locale } from "./widgets.js";

const listOf = (/** @type {string} */ key) =>
  element(
    "ul",
    "",
    ...say(key)
      .split("\n")
      .map((line) => element("li", "", line)),
  );

export function finePrint() {
  return element(
    "div",
    "fine-print aside",
    element("p", "", say("site-pitch-private")),
    element("details", "", element("summary", "", say("site-differences")), listOf("site-differences-list")),
  );
}

/**
 * @param {import("./judge-control.js").JudgeControl} control
 * @param {import("./editor.js").Editor} editor
 * @returns {Part}
 */
export function welcomePart(control, editor) {
  /** @type {(name: string, keys: [string, string], act: () => void) => HTMLElement} */
  const way = (name, [label, detail], act) => {
    const made = button(name, "", act);
    made.append(element("strong", "", say(label)), element("span", "", say(detail)));
    return made;
  };
  const ways = element(
    "div",
    "ways-in",
    way("way-example", ["site-way-example", "site-way-example-how"], () => {
      control.change(states.takeExample);
      control.start("judge");
    }),
    way("way-paste", ["site-way-paste", "site-way-paste-how"], () => editor.focus()),
    way("way-exercise", ["site-way-exercise", "site-way-exercise-how"], () => {
      control.change(states.chooseProblem, "tilt");
    }),
  );
  const game = liveGame(firstBoard(), { isMain: false, modes: ["play"] });
  const root = element(
    "section",
    "pitch",
    element("h2", "", say("site-pitch")),
    element("p", "", say("site-pitch-how")),
    ways,
    element("div", "panel", game.root),
    finePrint(),
  );
  return { root, leave: game.leave };
}

/**
 * What to write, in short.
 * @param {TaskId} id
 * @param {boolean} isAfterTheExercise
 */
export function taskContent(id, isAfterTheExercise) {
  const statements = engine.statements(locale());
  const { title, task, input, output } = statements.find((it) => it.id === id) ?? statements[0];
  const paragraph = (/** @type {string} */ text) => element("p", "", text);
  const links = [link("", say("site-task-whole"), `problem/${id}`)];
  if (id !== "tilt") links.push(link("", say("site-task-understand"), "understand"));
  return [
    element("summary", "", title),
    element("p", "", element("strong", "", task)),
    ...(isAfterTheExercise ? [element("h3", "", say("site-after-exercise")), listOf("site-after-exercise-list")] : []),
    element("h3", "", say("page-input")),
    ...input.map(paragraph),
    element("h3", "", say("page-output")),
    paragraph(output),
    element("p", "links", ...links),
  ];
}
