// Brings the judge's report to life: its boards are drawn and can be copied, and the program's own search stepped through.

import { drawing } from "#page/board.js";
import { copyButton, element, say } from "#page/common.js";
import { Stepper } from "#page/stepper.js";

/** @param {Element} part */
export function drawBoards(part) {
  for (const text of part.querySelectorAll(/** @type {"pre"} */ ("pre[data-rows]"))) {
    text.replaceWith(drawing(String(text.dataset.rows).split("/")));
  }
  for (const board of part.querySelectorAll(".clean")) {
    const holder = element("div", "copyable");
    board.replaceWith(holder);
    const copy = copyButton(say("page-copy"), () => board.textContent);
    const rows = board.textContent.split("\n").filter((line) => line.startsWith("#"));
    holder.append(drawing(rows), board, element("div", "uses", copy));
  }
}

/** @param {Element} verdict what `verdict.html` made, once it is in the page */
export function enliven(verdict) {
  drawBoards(verdict);
  for (const replay of verdict.querySelectorAll(".replay")) {
    const [steps, status] = [[...replay.querySelectorAll(".pictures")], element("p", "aside")];
    const stepper = new Stepper({ last: steps.length - 1, pause: 900 }, (shown) => {
      steps.forEach((step, index) => step.toggleAttribute("hidden", index !== shown));
      status.textContent = say("page-replay-step", shown + 1, steps.length);
    });
    replay.firstElementChild?.after(stepper.root, status);
  }
  const mark = verdict.querySelector(".source .first");
  if (mark instanceof HTMLElement && mark.parentElement) mark.parentElement.scrollTop = mark.offsetTop - 100;
}
