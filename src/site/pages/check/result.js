// The report, and what can be done with its counterexample. All of it is shown as text, never as markup.
import { element } from "../dom.js";
import { addressOf, fill, wordsOf } from "../language.js";

/** @import { Words } from "../language.js" */

/**
 * @typedef {object} Outcome
 * @property {Words} [error] Why the program could not be tested. There is then no report.
 * @property {Words} [report]
 * @property {boolean} [isFlawless] Whether it passed, with nothing to change.
 * @property {{ input: string, code: string | null, isComparison: boolean } | null} [counterexample]
 * @property {number} [answered] Of an interview's questions.
 */

const section = element("result", HTMLElement);
const watch = element("watch", HTMLAnchorElement);
const copy = element("copy-case", HTMLButtonElement);
const status = element("result-status", HTMLElement);

/**
 * @param {string} input
 * @param {HTMLElement} note Where to say how it went.
 */
export async function copyCase(input, note) {
  try {
    await navigator.clipboard.writeText(input);
    fill(note, wordsOf("copied"));
  } catch {
    fill(note, wordsOf("notCopied"));
  }
}

/** @param {Outcome} outcome */
export function showResult({ error, report, isFlawless = false, counterexample, answered }) {
  fill(element("report", HTMLElement), error ?? report);
  section.classList.toggle("passed", isFlawless);
  watch.hidden = !counterexample?.code;
  watch.href = addressOf("index.html", counterexample?.code ?? undefined);
  fill(watch, wordsOf(counterexample?.isComparison ? "compare" : "watch"));
  copy.hidden = !counterexample;
  copy.onclick = () => copyCase(counterexample?.input ?? "", status);
  element("result-back", HTMLButtonElement).hidden = !answered;
  fill(status, isFlawless && answered ? wordsOf("notProof") : undefined);
  section.hidden = false;
  section.scrollIntoView({ block: "nearest" });
  element("result-title", HTMLElement).focus();
}

export function hideResult() {
  section.hidden = true;
}
