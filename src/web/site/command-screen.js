// How to get the command, for what a browser cannot judge.

import { element, say, withAttributes } from "#page/common.js";

const INSTALL = `mkdir marbles
tar -xf marble-escape.tar.gz -C marbles --strip-components 1
cargo install --locked --path marbles`;

/** @returns {Part} */
export function commandScreen() {
  /** @type {(text: string, href: string) => HTMLElement} */
  const outward = (text, href) => withAttributes(element("a", "", text), { href });
  /** @type {(key: string, ...more: HTMLElement[]) => HTMLElement[]} */
  const step = (key, ...more) => [element("h3", "", say(key)), ...more];
  const article = element(
    "article",
    "panel statement",
    element("h2", "", say("site-get-command")),
    element("p", "", say("site-command-why")),
    ...step(
      "site-command-rust",
      element("pre", "", "winget install Rustlang.Rustup"),
      element("p", "", say("site-command-rust-how"), " ", outward("rustup.rs", "https://rustup.rs")),
    ),
    ...step("site-command-source", outward("marble-escape.tar.gz", "source/marble-escape.tar.gz")),
    ...step("site-command-install", element("pre", "", INSTALL)),
    ...step("site-command-judge", element("pre", "", "marbles judge Main.java --problem 13460")),
  );
  return { root: element("div", "reading", article) };
}
