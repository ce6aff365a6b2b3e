// Steps through a recorded run: the line, what it did, the board, the variables, the calls and the output.

import { ARROWS, button, element, enable, reveal, say, withAttributes } from "#page/common.js";
import { callsAt, heldAt, nextOnLine, nextTilt, outputAt, overCall } from "#page/recording.js";
import { rightBoard, seenBoard } from "#page/run-board.js";

const MOST_CALLS = 12;
/** @type {WeakMap<Recording, number>} */
const leftAt = new WeakMap();

/** @type {(className: string, heading: string, ...children: HTMLElement[]) => HTMLElement} */
const box = (className, heading, ...children) => element("section", className, element("h3", "", heading), ...children);

export class RunStepper {
  root = withAttributes(element("section", "panel stepping"), { tabindex: -1 });
  #run;
  #step = -1;
  #onLine;
  #lines;
  #code = element("ol", "run-code");
  #slider;
  #count = element("span", "aside count");
  #did = withAttributes(element("div", "did"), { role: "status" });
  #boards = element("div", "run-boards");
  #state = element("div", "run-state");
  /** @type {{made: HTMLElement, key: string, to: (step: number) => number | undefined}[]} */
  #moves;

  /**
   * @param {Recording} run
   * @param {(line: number) => void} [onLine] is told of each step's line
   */
  constructor(run, onLine = () => {}) {
    const last = run.steps.length - 1;
    this.#run = run;
    this.#onLine = onLine;
    /** @type {(name: string, label: string, key: string, to: (step: number) => number | undefined) => any} */
    const move = (name, label, key, to) => ({ made: button(name, label, () => this.#show(to(this.#step))), key, to });
    this.#moves = [
      move("back", say("page-back"), "ArrowLeft", (step) => (step > 0 ? step - 1 : undefined)),
      move("next primary", say("page-next"), "ArrowRight", (step) => (step < last ? step + 1 : undefined)),
      move("over", say("page-run-over"), "ArrowDown", (step) =>
        run.steps[step + 1]?.enters ? overCall(run, step) : undefined,
      ),
      move("next-tilt", say("page-run-next-tilt"), "PageDown", (step) => nextTilt(run, step)),
    ];
    const range = { type: "range", min: 0, max: last, "aria-label": say("page-step") };
    this.#slider = withAttributes(element("input", "slider"), range);
    this.#slider.oninput = () => this.#show(this.#slider.valueAsNumber);

    const reached = new Set(run.steps.map(({ line }) => line));
    this.#lines = run.source.map((text, index) => {
      const made = element(
        "li",
        reached.has(index + 1) ? "reached" : "",
        element("span", "", String(index + 1)),
        element("code", "", text),
      );
      made.onclick = () => this.toLine(index + 1);
      return made;
    });
    this.#code.append(...this.#lines);
    const controls = element("div", "controls", ...this.#moves.map(({ made }) => made));
    this.root.append(
      element("div", "run-bar", controls, element("div", "run-place", this.#slider, this.#count)),
      this.#code,
      this.#did,
      this.#boards,
      this.#state,
      element("p", "aside", say("page-run-how"), element("span", "with-keys", ` ${say("page-run-keys")}`)),
    );
    if (run.differs) this.root.prepend(element("p", "notice", say("page-run-differs")));
    this.root.onkeydown = (event) => this.#onKey(event) && event.preventDefault();
    this.#show(leftAt.get(run) ?? run.first);
    // The code can be scrolled only while it has a size.
    new ResizeObserver(() => this.#revealLine()).observe(this.#code);
  }

  /** @param {number} line */
  toLine(line) {
    this.#show(nextOnLine(this.#run, this.#step, line));
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, altKey, ctrlKey, metaKey }) {
    const end = { Home: 0, End: this.#run.steps.length - 1 }[key];
    const move = this.#moves.find((it) => it.key === key);
    if (altKey || ctrlKey || metaKey || (end === undefined && !move)) return false;
    // With no call to step over, that key steps on.
    this.#show(end ?? (key === "ArrowDown" ? overCall(this.#run, this.#step) : move?.to(this.#step)));
    return true;
  }

  /** @param {number | undefined} step */
  #show(step) {
    if (step === undefined) return;
    const run = this.#run;
    // What has the focus may be about to go.
    if ([this.#did, this.#state].some((part) => part.contains(document.activeElement)))
      this.root.focus({ preventScroll: true });
    this.#lines[run.steps[this.#step]?.line - 1]?.removeAttribute("aria-current");
    this.#step = step;
    leftAt.set(run, step);
    const { line } = run.steps[step];
    this.#lines[line - 1].setAttribute("aria-current", "step");
    this.#revealLine();
    this.#onLine(line);
    this.#moves.forEach(({ made, to }) => enable(made, to(step) !== undefined));
    this.#slider.valueAsNumber = step;
    this.#count.textContent = `${(step + 1).toLocaleString()} / ${run.steps.length.toLocaleString()}`;
    this.#did.replaceChildren(...this.#deeds());
    this.#boards.replaceChildren(seenBoard(run, step));
    if (run.wrong?.[0] === step)
      this.#boards.append(rightBoard(run, run.wrong[2], say("page-run-rules", ARROWS[run.wrong[1]])));
    this.#state.replaceChildren(...this.#variables(), ...this.#calls(), ...this.#output());
  }

  #revealLine() {
    const { line } = this.#run.steps[this.#step];
    reveal(this.#code, this.#lines[Math.max(0, line - 2)], this.#lines[line] ?? this.#lines[line - 1]);
    // A deeply nested line would start past the edge of a phone.
    const indent = Math.max(0, this.#run.source[line - 1].search(/\S/));
    this.#code.style.setProperty("--outdent", `${Math.max(0, indent - 4)}ch`);
  }

  /**
   * A value that leads to the step that wrote it.
   * @type {(className: string, name: string, text: string, writer: number | null) => HTMLElement}
   */
  #value(className, name, text, writer) {
    const isElsewhere = writer !== null && writer !== this.#step;
    const made = isElsewhere ? button(className, "", () => this.#show(writer)) : element("span", className);
    made.title = isElsewhere ? `${text}\n${say("page-run-written-on", String(this.#run.steps[writer].line))}` : text;
    made.append(element("b", "", name), element("code", "", text));
    return made;
  }

  /** What the line did. */
  #deeds() {
    const [run, step] = [this.#run, this.#step];
    const { line, reads = [], writes = [], test, gives, prints, enters } = run.steps[step];
    const text = (/** @type {number} */ value) => run.values[value][0];
    const deeds = [
      element("strong", "", say("page-run-line", String(line))),
      ...reads.map(([name, value, writer]) => this.#value("value", run.names[name], text(value), writer)),
      ...writes.map(([name, value]) => this.#value("value changed", run.names[name], text(value), null)),
    ];
    /** @type {(className: string, words: string) => number} */
    const add = (className, words) => deeds.push(element("span", `deed ${className}`, words));
    if (enters) add("", say("page-run-enters", run.functions[enters[0]][0]));
    if (test !== undefined) add(test ? "good" : "", say(test ? "page-run-true" : "page-run-false"));
    if (gives !== undefined) add("", say("page-run-gives", text(gives)));
    if (prints) add("", say("page-run-prints", prints.trim().slice(0, 60)));
    if (run.wrong?.[0] === step) add("bad", say("page-run-wrong"));
    if (step < run.steps.length - 1) return deeds;
    if (run.ending === "cut") add("warn", say("page-run-cut", run.steps.length));
    else if (run.ending === "crash") add("bad", say("page-run-crashed"));
    else add("", say("page-run-ends"));
    return deeds;
  }

  #variables() {
    const all = heldAt(this.#run, this.#step);
    const held = all.filter(({ text }) => text !== "?");
    const unknown = all.filter(({ text }) => text === "?").map(({ name }) => name);
    const chips = (/** @type {boolean} */ isLocal) =>
      held
        .filter((it) => it.isLocal === isLocal && !it.queue)
        .map(({ name, text, writer }) =>
          this.#value(writer === this.#step ? "value changed" : "value", name, text, writer),
        );
    const groups = [chips(true), chips(false)].map((group) => element("div", "values", ...group));
    if (unknown.length > 0) groups.push(element("div", "aside", say("page-run-unknown", unknown.join(", "))));

    const boxes = [box("variables", say("page-run-variables"), ...groups)];
    for (const { name, queue, writer } of held) {
      if (!queue) continue;
      const [count, first] = queue;
      const items = [...first, ...(count > first.length ? ["…"] : [])].map((item) => element("li", "", item));
      const list = element("ol", writer === this.#step ? "changed" : "", ...items);
      boxes.push(box("queued", say("page-run-queue", name, count), list));
    }
    return boxes;
  }

  #calls() {
    const [run, all] = [this.#run, callsAt(this.#run, this.#step)];
    const calls = all.slice(-MOST_CALLS).map((call) => {
      const { enters, writes = [] } = run.steps[call];
      const given = writes.map(([, value]) => run.values[value][0]).map((it) => (it.length > 8 ? "…" : it));
      const label = `${run.functions[enters?.[0] ?? 0][0]}(${given.join(", ")})`;
      return button("value", label, () => this.#show(call));
    });
    const list = element("div", "values", all.length > calls.length ? "…" : "", ...calls);
    return calls.length > 0 ? [box("calls", say("page-run-calls"), list)] : [];
  }

  #output() {
    const text = outputAt(this.#run, this.#step).slice(-2000);
    return text ? [box("output", say("page-run-output"), element("pre", "", text))] : [];
  }
}

/**
 * Puts "Watch it run" beside each of a report's boards that `watcher` has something to do for.
 * @param {Element} report
 * @param {(input: string) => (() => void) | undefined} watcher
 */
export function offerRuns(report, watcher) {
  for (const holder of report.querySelectorAll(".copyable")) {
    const watch = watcher(holder.querySelector(".clean")?.textContent ?? "");
    if (watch) holder.querySelector(".uses")?.prepend(button("watch-run primary", say("page-run-watch"), watch));
  }
}
