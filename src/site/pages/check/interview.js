// Asks for the answers of a program that the page cannot run.
import { element } from "../dom.js";
import { messageOf } from "../errors.js";
import { fill, wordsOf } from "../language.js";
import { copy, hideResult, showResult } from "./result.js";

/** @typedef {import("./result.js").Outcome & { question?: string, answered: number }} State */

const form = element("question", HTMLFormElement);
const shownCase = element("question-case", HTMLElement);
const output = element("output", HTMLTextAreaElement);
const status = element("question-status", HTMLElement);
const back = element("question-back", HTMLButtonElement);

/**
 * @param {State} state
 * @param {string} source
 */
function show(state, source) {
  form.hidden = state.question === undefined;
  if (state.question === undefined) {
    showResult(state, source);
    return;
  }
  const title = element("question-title", HTMLElement);
  fill(title, wordsOf("page-question", state.answered + 1));
  shownCase.textContent = state.question;
  back.hidden = state.answered === 0;
  output.value = "";
  fill(status);
  hideResult();
  form.scrollIntoView({ block: "nearest" });
  title.focus();
}

export function hideInterview() {
  form.hidden = true;
}

/**
 * Resolves once the first question is shown.
 * @param {import("./coach.js").Coach} coach
 * @param {string} puzzle
 * @param {string} source It may be empty.
 * @param {AbortSignal} signal Once this is aborted, nothing more is shown.
 */
export async function beginInterview(coach, puzzle, source, signal) {
  let isWaiting = false;
  /** @param {() => Promise<unknown>} ask */
  const goOn = async (ask) => {
    // A second press must not answer a question that has not been seen.
    if (isWaiting) return;
    isWaiting = true;
    fill(status, wordsOf("page-choosing-question"));
    const failed = (/** @type {unknown} */ error) => ({ error: wordsOf("page-failed", messageOf(error)) });
    const state = await ask().catch(failed);
    if (!signal.aborted) show(/** @type {State} */ (state), source);
    isWaiting = false;
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const ending = event.submitter?.getAttribute("value") ?? "printed";
    const pasted = ending === "silent" ? "" : output.value;
    if (ending === "printed" && pasted.trim() === "") fill(status, wordsOf("page-no-output"));
    else goOn(() => coach.ask("answer", ending, pasted));
  };
  output.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  };
  back.onclick = element("result-back", HTMLButtonElement).onclick = () => goOn(() => coach.ask("takeBack"));
  element("copy-question", HTMLButtonElement).onclick = () => copy(shownCase.textContent ?? "", status);
  show(/** @type {State} */ (await coach.ask("beginInterview", puzzle, source)), source);
}
