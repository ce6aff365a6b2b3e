// The code editor, with the report's suspect lines, or the line of a recorded step, marked in it.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { say } from "#page/common.js";

/**
 * Gives lines a class. The marks move with their lines as the text is edited.
 * @param {string} name
 */
function lineMarks(name) {
  /** @type {import("@codemirror/state").StateEffectType<number[]>} */
  const set = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update(marks, { changes, effects, newDoc }) {
      const places = effects.find((effect) => effect.is(set))?.value;
      if (!places) return marks.map(changes);
      const mark = (/** @type {number} */ at) => Decoration.line({ class: name }).range(newDoc.lineAt(at).from);
      return Decoration.set([...new Set(/** @type {number[]} */ (places))].map(mark), true);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return { set, field };
}

const [suspects, stepped] = [lineMarks("suspect"), lineMarks("stepped")];

export class Editor {
  #view;
  #setting = new Compartment();
  /** @type {Map<string, {doc: import("@codemirror/state").Text, changes: import("@codemirror/state").ChangeDesc}>} For each report, the text whose lines it counts, and the changes since. */
  #counted = new Map();
  /** @type {((place: number) => void) | undefined} Is told where the text was clicked. */
  #onLineClick;

  /**
   * @param {string} text
   * @param {{onChange(sizes: Omit<Edit, "text">): void, onSubmit(): void}} listeners
   */
  constructor(text, { onChange, onSubmit }) {
    const submit = { key: "Mod-Enter", run: () => (onSubmit(), true) };
    const changed = EditorView.updateListener.of(({ docChanged, changes, transactions }) => {
      for (const counted of this.#counted.values()) counted.changes = counted.changes.composeDesc(changes);
      let removed = 0;
      changes.iterChangedRanges((from, to) => (removed += to - from));
      const inserted = changes.newLength - changes.length + removed;
      if (docChanged && !transactions[0].isUserEvent("shown")) onChange({ inserted, removed });
    });
    this.#view = new EditorView({
      doc: text,
      extensions: [
        lineNumbers({ domEventHandlers: { click: (_, { from }) => (this.#onLineClick?.(from), false) } }),
        history(),
        indentOnInput(),
        bracketMatching(),
        indentUnit.of("    "),
        syntaxHighlighting(classHighlighter),
        keymap.of([submit, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        // A dropped file is the screen's to decode, and replaces the text.
        EditorView.domEventHandlers({
          drop: (event) => Boolean(event.dataTransfer?.files.length),
          click: (_, { state }) => void (state.selection.main.empty && this.#onLineClick?.(state.selection.main.head)),
        }),
        suspects.field,
        stepped.field,
        changed,
        this.#setting.of([]),
      ],
    });
  }

  get root() {
    return this.#view.dom;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** It is no edit of the visitor's, so no listener hears of it. */
  set text(insert) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    this.#view.dispatch({ changes, effects: suspects.set.of([]), userEvent: "shown" });
  }

  /**
   * Takes up a language's syntax, and the page's present words.
   * @param {string} language
   */
  configure(language) {
    const syntax = { py: python, js: javascript }[language] ?? cpp;
    const label = EditorView.contentAttributes.of({ "aria-label": say("site-editor") });
    this.#view.dispatch({
      effects: this.#setting.reconfigure([syntax(), placeholder(say("site-placeholder")), label]),
    });
  }

  /**
   * From now on a line's number in that report is its number in the present text, wherever the line moves.
   * @param {string} report
   */
  countLinesFromHere(report) {
    const { state } = this.#view;
    this.#counted.set(report, { doc: state.doc, changes: state.changes() });
  }

  /** @type {(report: string, lines: number[]) => void} The likeliest line comes first. */
  mark(report, lines) {
    const starts = lines.map((line) => this.#start(report, line));
    this.#view.dispatch({ effects: suspects.set.of(starts) });
    const { scrollDOM } = this.#view;
    if (starts.length > 0) scrollDOM.scrollTop = this.#view.lineBlockAt(starts[0]).top - scrollDOM.clientHeight / 2;
  }

  /**
   * Marks the line of a recorded step and keeps it in view, or with no step stops doing so.
   * @type {(report: string, step?: {line: number, onClick(line: number): void}) => void}
   */
  follow(report, step) {
    const view = this.#view;
    const starts = step ? [this.#start(report, step.line)] : [];
    view.dispatch({ effects: stepped.set.of(starts) });
    this.#onLineClick = undefined;
    if (!step) return;
    this.#onLineClick = (place) => {
      const lineOf = (/** @type {number} */ at) => view.state.doc.lineAt(at).number;
      const lines = Array.from({ length: this.#counted.get(report)?.doc.lines ?? 0 }, (_, index) => index + 1);
      step.onClick(lines.find((line) => lineOf(this.#start(report, line)) === lineOf(place)) ?? 0);
    };
    const [{ top, bottom }, pane] = [view.lineBlockAt(starts[0]), view.scrollDOM];
    const isInView = top > pane.scrollTop + 20 && bottom < pane.scrollTop + pane.clientHeight - 20;
    if (!isInView) pane.scrollTop = top - pane.clientHeight / 2;
  }

  /** @type {(report: string, line: number) => void} */
  goTo(report, line) {
    const anchor = this.#start(report, line);
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.#view.focus();
  }

  focus() {
    this.root.scrollIntoView({ block: "nearest" });
    this.#view.focus();
  }

  /** @type {(report: string, line: number) => number} */
  #start(report, line) {
    const { doc, changes } = this.#counted.get(report) ?? { doc: this.#view.state.doc };
    const { from, text } = doc.line(Math.min(line, doc.lines));
    // A line that is put above another is often typed at that one's very start.
    const at = from + Math.max(0, text.search(/\S/));
    return changes?.mapPos(at, 1) ?? at;
  }
}
