// Scrolls the page to what matters, clear of the bars that stay on top of it.

const MARGIN = 8;

/**
 * Scrolls no further than it must.
 * @param {Element} first it ends up in view
 * @param {Element} last so does this, if there is room
 * @param {{above?: Element | null, below?: Element | null}} [bars]
 */
export function bringIntoView(first, last, { above, below } = {}) {
  const room = (/** @type {Element | null | undefined} */ bar) => MARGIN + (bar?.getBoundingClientRect().height ?? 0);
  const pastTheEnd = last.getBoundingClientRect().bottom - (innerHeight - room(below));
  scrollBy(0, Math.min(Math.max(0, pastTheEnd), first.getBoundingClientRect().top - room(above)));
}

/**
 * The first and the last element of that part of a report.
 * @param {Element} verdict
 * @param {Sight["of"]} sight
 * @returns {[Element, Element]}
 */
export function partOf(verdict, sight) {
  const blocks = [...verdict.children].filter((block) => !block.matches(".help"));
  const end = blocks[blocks.length - 1];
  const find = (/** @type {string} */ selector) => blocks.find((block) => block.matches(selector));
  // The fix, or why there is none, is the last section.
  if (sight === "fix") return [blocks.findLast((block) => block.matches("h3")) ?? blocks[0], end];
  if (sight === "step") {
    const step = find(".diff") ?? find(".suspects") ?? find(".mistake") ?? find("h3") ?? end;
    return [step.previousElementSibling ?? step, step.nextElementSibling ?? step];
  }
  // The board is followed by two answers, the right one and the program's, unless a long row of pictures parts them.
  const answers = blocks.filter((block) => block.matches(".quote, .pictures")).slice(0, 2);
  return [blocks[0], answers.findLast((block) => block.matches(".quote")) ?? end];
}
