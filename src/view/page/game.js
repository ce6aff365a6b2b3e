// A board with its tabs: play it, watch its solution, understand its search.

import { button, element, say, unlessAborted } from "#page/common.js";
import { Play } from "#page/play.js";
import { Stored } from "#page/storage.js";
import { understandPart } from "#page/understand.js";
import { watchPart } from "#page/watch.js";

const MODE_WORDS = { play: "page-play", watch: "page-watch", understand: "page-understand" };

/**
 * @param {GameOptions} options
 * @returns {Part}
 */
export function gamePart(options) {
  const { referee, id, isMain, modes = ["play", "watch", "understand"] } = options;
  const tabs = modes.map((mode) =>
    button(`mode-${mode}`, say(MODE_WORDS[mode]), () => choose(mode).catch(unlessAborted)),
  );
  const holder = element("div", "holder");
  const root = element(
    "div",
    `table ${isMain ? "filling" : "embedded"}`,
    ...(modes.length > 1 ? [element("nav", "modes", ...tabs)] : []),
    holder,
  );
  /** @type {Stored<ModeName>} */
  const stored = new Stored("sessionStorage", `tab/${id}`, (mode) => modes.includes(mode));
  /** @type {Partial<Record<ModeName, Part>>} */
  const studied = {};
  /** @type {Part | undefined} */
  let current;
  let choice = new AbortController();

  /** @param {ModeName} mode */
  async function choose(mode) {
    leaveMode();
    const { signal } = (choice = new AbortController());
    stored.save(mode);
    tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", String(modes[index] === mode)));
    if (mode === "play" && referee) {
      current = new Play(referee, options);
    } else {
      holder.replaceChildren(element("p", "aside", say("page-loading")));
      studied[mode] ??= (mode === "watch" ? watchPart : understandPart)(await options.study(signal));
      signal.throwIfAborted();
      current = studied[mode];
    }
    holder.replaceChildren(current.root);
  }

  function leaveMode() {
    choice.abort();
    current?.leave?.();
    current = undefined;
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const target = /** @type {Element} */ (event.target);
    const isOurs = root.contains(target) || (isMain && !target.closest("input, select, textarea"));
    const isBrowsers = event.altKey || event.ctrlKey || event.metaKey;
    if (isOurs && !isBrowsers && current?.onKey?.(event)) event.preventDefault();
  }

  choose(stored.load() ?? modes[0]).catch(unlessAborted);
  document.addEventListener("keydown", onKeyDown);
  return {
    root,
    leave() {
      leaveMode();
      document.removeEventListener("keydown", onKeyDown);
    },
  };
}
