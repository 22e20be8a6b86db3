// The editor that holds the learner's code.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { c, cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { element } from "../dom.js";

/** @import { StateEffectType } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */

const MODES = new Map(
  Object.entries({ "Python": python, "JavaScript": javascript, "C": c, "C++": cpp, "Java": java }).map(
    ([name, mode]) => [name, StreamLanguage.define(mode)],
  ),
);
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.meta], color: "var(--accent)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.number, tags.atom, tags.bool], color: "var(--bad)" },
  { tag: [tags.typeName, tags.standard(tags.variableName)], color: "var(--wave)" },
  { tag: tags.comment, color: "var(--faint)" },
]);
const REPORTED = Decoration.line({ class: "reported" });

const mode = new Compartment();
/** @type {StateEffectType<DecorationSet>} */
const setMarks = StateEffect.define();
/** They move with their lines as the code is edited. */
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((effect) => effect.is(setMarks))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Sends `change` whenever the code does. */
export const editing = new EventTarget();

const view = new EditorView({
  parent: element("source", HTMLElement),
  extensions: [
    lineNumbers(),
    history(),
    bracketMatching(),
    indentUnit.of("    "),
    keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
    syntaxHighlighting(COLOURS),
    mode.of([]),
    marks,
    EditorView.darkTheme.of(true),
    EditorView.contentAttributes.of({ "aria-labelledby": "source-label", "aria-describedby": "source-about" }),
    EditorView.updateListener.of((update) => update.docChanged && editing.dispatchEvent(new Event("change"))),
    // The page reads a dropped file, in whatever encoding it has.
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  ],
});

export function code() {
  return view.state.doc.toString();
}

/** @param {string} text Undo brings back what it replaces. */
export function setCode(text) {
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
}

/** @param {string} language */
export function colourAs(language) {
  const wanted = MODES.get(language) ?? [];
  if (mode.get(view.state) !== wanted) view.dispatch({ effects: mode.reconfigure(wanted) });
}

/** @param {number[]} lines Counted from 1. */
export function markLines(lines) {
  const { doc } = view.state;
  const ranges = lines.filter((line) => line <= doc.lines).map((line) => REPORTED.range(doc.line(line).from));
  view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
  // This scrolls the editor alone, where CodeMirror's own way would scroll the page too.
  if (ranges.length > 0) view.scrollDOM.scrollTop = view.lineBlockAt(ranges[0].from).top - view.dom.clientHeight / 2;
}

/** @param {number} line */
export function goToLine(line) {
  const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
  view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  view.focus();
}
