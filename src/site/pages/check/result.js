// The report, and what can be done with its counterexample. All of it is shown as text, never as markup.
import { element } from "../dom.js";
import { addressOf, fill, holding, language, wordsOf } from "../language.js";
import { drawBoard } from "./board.js";
import { code, editing, goToLine, markLines } from "./editor.js";

/** @import { Words } from "../language.js" */

/** @typedef {{ words?: Words, listing?: string }} Part */
/** @typedef {{ input: string, board: import("./board.js").Board, code: string | null, isComparison: boolean }} Case */

/**
 * What src/site/checker/shown.rs makes.
 * @typedef {object} Outcome
 * @property {Words} [error] Why the program could not be tested. There is then no report.
 * @property {boolean} [canAsk] Whether its author could run it instead.
 * @property {Words} [conclusion]
 * @property {Part[][]} [paragraphs]
 * @property {Words} [asText]
 * @property {boolean} [isFlawless] Whether it passed, with nothing to change.
 * @property {number[]} [lines] Of the source, the likeliest first.
 * @property {Case | null} [counterexample]
 * @property {number} [answered] Of an interview's questions.
 */

/** A longer case starts folded. */
const SHORT_CASE_LINES = 12;
/** Where a compiler's or an interpreter's error says that it is. */
const ERROR_LINE = /Main\.\w+(?::|", line )(\d+)/;

const section = element("result", HTMLElement);
const status = element("result-status", HTMLElement);
let checkedCode = "";

/**
 * @param {string} text
 * @param {HTMLElement} note Where to say how it went.
 */
export async function copy(text, note) {
  try {
    await navigator.clipboard.writeText(text);
    fill(note, wordsOf("page-copied"));
  } catch {
    fill(note, wordsOf("page-not-copied"));
  }
}

/**
 * @param {string} id
 * @param {(() => unknown) | false | undefined} onPress Without one, the button is hidden.
 */
function offer(id, onPress) {
  return Object.assign(element(id, HTMLButtonElement), { hidden: !onPress, onclick: onPress || null });
}

/** @param {Part[]} parts */
function paragraph(parts) {
  const holder = document.createElement("div");
  for (const { words, listing } of parts) {
    if (words) holder.appendChild(holding("p", words)).classList.toggle("item", words.en.startsWith("  "));
    if (listing) holder.appendChild(document.createElement("pre")).textContent = listing;
  }
  return holder;
}

/** @param {Case} shown */
function showCase({ input, board, code, isComparison }) {
  element("board", HTMLElement).replaceChildren(drawBoard(board));
  element("trail", HTMLElement).hidden = board.trail === null;
  const watch = fill(element("watch", HTMLAnchorElement), wordsOf(isComparison ? "page-compare" : "page-watch"));
  Object.assign(watch, { hidden: !code, href: addressOf("index.html", code ?? undefined) });
  element("case-input", HTMLElement).textContent = input;
  element("case-text", HTMLDetailsElement).open = input.trimEnd().split("\n").length <= SHORT_CASE_LINES;
  offer("copy-case", () => copy(input, element("case-status", HTMLElement)));
  fill(element("case-status", HTMLElement));
}

function showWhetherStale() {
  const isStale = code() !== checkedCode;
  section.classList.toggle("stale", isStale);
  element("stale", HTMLElement).hidden = !isStale;
}

/**
 * @param {Outcome} outcome
 * @param {string} source What it is about.
 * @param {() => void} [askInstead]
 */
export function showResult(outcome, source, askInstead) {
  const { error, paragraphs = [], asText, isFlawless = false, counterexample, answered } = outcome;
  const errorLine = Number(ERROR_LINE.exec(error?.en ?? "")?.[1] ?? 0);
  const lines = outcome.lines ?? [errorLine].filter(Boolean);
  const title = fill(element("conclusion", HTMLElement), outcome.conclusion ?? wordsOf("page-not-run"));
  const errors = error ? [holding(errorLine ? "pre" : "p", error)] : [];
  element("report", HTMLElement).replaceChildren(...errors, ...paragraphs.map(paragraph));
  element("counterexample", HTMLElement).hidden = !counterexample;
  if (counterexample) showCase(counterexample);
  fill(offer("show-line", lines.length > 0 && (() => goToLine(lines[0]))), wordsOf("page-show-line", lines[0]));
  offer("copy-report", asText && (() => copy(asText[language()], status)));
  offer("ask-instead", outcome.canAsk && askInstead);
  element("result-back", HTMLButtonElement).hidden = !answered;
  fill(status, isFlawless && answered ? wordsOf("page-not-proof") : undefined);
  checkedCode = source;
  showWhetherStale();
  if (code() === source) markLines(lines);
  section.classList.toggle("passed", isFlawless);
  section.hidden = false;
  // Someone who has gone on typing is not disturbed.
  if (code() !== source) return;
  title.focus({ preventScroll: true });
  section.scrollIntoView({ block: "start" });
}

export function hideResult() {
  section.hidden = true;
  markLines([]);
}

editing.addEventListener("change", showWhetherStale);
