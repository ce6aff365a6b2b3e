// Small pieces that several of the site's screens use.

import { element, say, withAttributes } from "#page/common.js";
import { engine } from "./engine.js";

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
 * The engine's messages are strings. Anything else is a fault of ours.
 * @param {unknown} error
 */
export const worded = (error) => (typeof error === "string" ? error : say("site-failed", String(error)));
