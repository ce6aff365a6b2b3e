// The words, and small helpers for building elements.

export const ARROWS = ["←", "→", "↑", "↓"];
export const ARROW_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

/** @type {Record<string, string>} */
let catalogue = {};

/** @param {Record<string, string>} words */
export function useWords(words) {
  catalogue = words;
}

/**
 * Words a message, filling in `{n}` and `{m}`.
 * @param {string} key
 * @param {number | string} [n]
 * @param {number | string} [m]
 */
export function say(key, n = "", m = "") {
  return catalogue[key].replace(/\{([nm])\}/g, (_, name) => (name === "n" ? n : m).toLocaleString());
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @template {Element} Made
 * @param {Made} made
 * @param {Record<string, string | number | boolean>} attributes
 */
export function withAttributes(made, attributes) {
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
  return made;
}

/**
 * @param {string} className
 * @param {string} label
 * @param {() => void} act
 */
export function button(className, label, act) {
  const made = withAttributes(element("button", className, label), { type: "button" });
  made.onclick = () => void (made.getAttribute("aria-disabled") === "true" || act());
  return made;
}

/**
 * Greys a button out but leaves it focusable, so that the keyboard keeps its place.
 * @param {HTMLElement} made
 * @param {boolean} isEnabled
 */
export function enable(made, isEnabled) {
  made.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * @param {string} label
 * @param {() => string} text
 */
export function copyButton(label, text) {
  const made = button("copy", label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      made.textContent = say("page-copied");
      setTimeout(() => (made.textContent = label), 1500);
    } catch {
      // Without HTTPS or the visitor's leave there is no clipboard, but the text can still be had.
      prompt(label, text().replaceAll("\n", " "));
    }
  });
  return made;
}

export const statusLine = () => withAttributes(element("p", "status"), { role: "status" });

/**
 * @param {HTMLElement} line
 * @param {string} text
 * @param {Tone} [tone]
 */
export function setStatus(line, text, tone = "") {
  Object.assign(line, { textContent: text, className: `status ${tone}` });
}

/**
 * Figures, each under its name.
 * @param {string} className
 * @param {[string, HTMLElement][]} figures
 */
export function figureList(className, figures) {
  return element(
    "dl",
    className,
    ...figures.map(([name, value]) => element("div", "", element("dt", "", name), value)),
  );
}

/**
 * Scrolls a pane, and never the page, until something in it can be seen.
 * @param {HTMLElement} pane it must be positioned
 * @param {HTMLElement} first it ends up in view
 * @param {HTMLElement} [last] so does this, if there is room
 */
export function reveal(pane, first, last = first) {
  const margin = 6;
  const bottom = last.offsetTop + last.offsetHeight + margin;
  pane.scrollTop = Math.min(Math.max(pane.scrollTop, bottom - pane.clientHeight), first.offsetTop - margin);
}

/**
 * For `catch`: work that was called off is no error.
 * @param {unknown} error
 */
export function unlessAborted(error) {
  if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}
