// Asks for the answers of a program that the page cannot run.
import { element } from "../dom.js";
import { messageOf } from "../errors.js";
import { fill, wordsOf } from "../language.js";
import { copyCase, hideResult, showResult } from "./result.js";

/** @typedef {import("./result.js").Outcome & { question?: string, answered: number }} State */

const form = element("question", HTMLFormElement);
const shownCase = element("question-case", HTMLElement);
const output = element("output", HTMLInputElement);
const status = element("question-status", HTMLElement);
const back = element("question-back", HTMLButtonElement);

/** @param {State} state */
function show(state) {
  form.hidden = state.question === undefined;
  if (state.question === undefined) {
    showResult(state);
    return;
  }
  const title = element("question-title", HTMLElement);
  fill(title, wordsOf("question", state.answered + 1));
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
 * @param {AbortSignal} signal Once this is aborted, nothing more is shown.
 */
export async function beginInterview(coach, puzzle, signal) {
  let isWaiting = false;
  /** @param {{ name: "takeBack" } | { name: "answer", ending: string, output: string }} request */
  const goOn = async (request) => {
    // A second press must not answer a question that has not been seen.
    if (isWaiting) return;
    isWaiting = true;
    fill(status, wordsOf("choosingQuestion"));
    const failed = (/** @type {unknown} */ error) => ({ error: wordsOf("failed", messageOf(error)) });
    const state = await coach.ask(request).catch(failed);
    if (!signal.aborted) show(/** @type {State} */ (state));
    isWaiting = false;
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const ending = event.submitter?.getAttribute("value") ?? "printed";
    if (ending === "printed" && output.value.trim() === "") fill(status, wordsOf("noOutput"));
    else goOn({ name: "answer", ending, output: output.value });
  };
  back.onclick = element("result-back", HTMLButtonElement).onclick = () => goOn({ name: "takeBack" });
  element("copy-question", HTMLButtonElement).onclick = () => copyCase(shownCase.textContent ?? "", status);
  show(/** @type {State} */ (await coach.ask({ name: "interview", puzzle })));
}
