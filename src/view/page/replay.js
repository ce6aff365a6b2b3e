// The judge's report: steps through the program's own search.

import { byId, say } from "./common.js";
import { Stepper } from "./stepper.js";

export function startReplay() {
  const steps = [...document.querySelectorAll("#replay .pictures")];
  if (steps.length === 0) return;
  const sequence = { last: steps.length - 1, pause: 900, next: say("page-next") };
  new Stepper(byId("replay-controls"), sequence, (shown) => {
    steps.forEach((step, index) => step.toggleAttribute("hidden", index !== shown));
    byId("replay-status").textContent = say("page-replay-step", shown + 1, steps.length);
  });
}

/** Brings the first marked line into view within the source, without moving the page. */
export function showMarkedLine() {
  const mark = document.querySelector(".source mark");
  if (mark instanceof HTMLElement && mark.parentElement) mark.parentElement.scrollTop = mark.offsetTop - 100;
}
