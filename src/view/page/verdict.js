// Brings the judge's report to life: its boards can be copied, and the program's own search stepped through.

import { copyButton, element, say } from "#page/common.js";
import { Stepper } from "#page/stepper.js";

/** @param {Element} verdict what `verdict.html` made, once it is in the page */
export function enliven(verdict) {
  for (const board of verdict.querySelectorAll(".clean")) {
    const holder = element("div", "copyable");
    board.replaceWith(holder);
    holder.append(
      board,
      copyButton(say("page-copy"), () => board.textContent),
    );
  }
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
