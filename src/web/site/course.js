// The exercise and the four problems in their order, and which of them the visitor has had accepted.

import { say } from "#page/common.js";
import { Stored } from "#page/storage.js";
import { engine } from "./engine.js";
import { locale } from "./widgets.js";

/** @type {Stored<TaskId[]>} */
const stored = new Stored("localStorage", "accepted", Array.isArray);
/** @type {TaskId[]} Those of this visit, in case the browser does not let us save. */
const ofThisVisit = [];

const accepted = () => new Set([...(stored.load() ?? []), ...ofThisVisit]);

/** @param {TaskId} id */
export function markAccepted(id) {
  ofThisVisit.push(id);
  stored.save([...accepted()]);
}

/** @param {TaskId} id */
export const shortName = (id) => `${accepted().has(id) ? "✓ " : ""}${id === "tilt" ? say("site-exercise") : id}`;

/** @param {TaskPage} statement */
export const longName = ({ id, title }) => `${shortName(id)} · ${title.split(": ")[1]}`;

/**
 * The first after this one that is still to do.
 * @param {TaskId} id
 */
export function taskAfter(id) {
  const [all, done] = [engine.statements(locale()), accepted()];
  return all.slice(all.findIndex((it) => it.id === id) + 1).find((it) => !done.has(it.id));
}
