// The report, and what can be done with its counterexample. All of it is shown as text, never as markup.
import { element } from "../dom.js";
import { addressOf, say } from "../language.js";

/**
 * @typedef {object} Outcome
 * @property {string} [error] Why the program could not be tested. There is then no report.
 * @property {string} [report]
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
    note.textContent = say("copied");
  } catch {
    note.textContent = say("notCopied");
  }
}

/** @param {Outcome} outcome */
export function showResult({ error, report, counterexample, answered }) {
  const hasPassed = report !== undefined && !counterexample;
  element("report", HTMLElement).textContent = error ?? report ?? "";
  section.classList.toggle("passed", hasPassed);
  watch.hidden = !counterexample?.code;
  watch.href = addressOf("index.html", counterexample?.code ?? undefined);
  watch.textContent = say(counterexample?.isComparison ? "compare" : "watch");
  copy.hidden = !counterexample;
  copy.onclick = () => copyCase(counterexample?.input ?? "", status);
  element("result-back", HTMLButtonElement).hidden = !answered;
  status.textContent = hasPassed && answered ? say("notProof") : "";
  section.hidden = false;
  section.scrollIntoView({ block: "nearest" });
  element("result-title", HTMLElement).focus();
}

export function hideResult() {
  section.hidden = true;
}
