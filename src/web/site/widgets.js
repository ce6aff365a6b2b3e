// Small pieces that several of the site's screens use.

import { element, say, withAttributes } from "#page/common.js";
import { engine } from "./engine.js";
import { DownloadFailed, StartFailed } from "./failures.js";

/** The language in which the page speaks. */
export const locale = () => document.documentElement.lang;

/** @type {(className: string, label: string, fragment: string) => HTMLAnchorElement} */
export const link = (className, label, fragment) =>
  withAttributes(element("a", className, label), { href: `#${fragment}` });

/** @type {(name: string, control: HTMLElement) => HTMLElement} */
export const labelled = (name, control) => element("label", "", element("span", "", name), control);

/**
 * @param {string} className
 * @param {[string | number, string][]} choices each value with its words
 * @param {string | number} chosen
 * @param {(value: string) => void} onChange
 */
export function select(className, choices, chosen, onChange) {
  const made = element("select", className, ...choices.map(([value, text]) => new Option(text, String(value))));
  made.value = String(chosen);
  made.onchange = () => onChange(made.value);
  return made;
}

/** @type {(className: string, value: number, min: number, max: number) => HTMLInputElement} */
export const numberInput = (className, value, min, max) =>
  withAttributes(element("input", className), { type: "number", value, min, max, required: "" });

/** @param {string} board */
export const addressOf = (board) => new URL(`#${engine.linkTo(board)}`, location.href).href;

/**
 * The engine's messages are strings. What is not known here is a fault of ours.
 * @param {unknown} error
 */
export function worded(error) {
  if (error instanceof DownloadFailed) return say("site-download-failed");
  if (error instanceof StartFailed) return say("site-start-failed", error.message);
  return typeof error === "string" ? error : say("site-failed", String(error));
}
