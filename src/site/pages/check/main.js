// Connects the forms of check.html.
import { element } from "../dom.js";
import { messageOf } from "../errors.js";
import { addressOf, fill, language, setLanguage, wordsOf } from "../language.js";
import { check, detect, stop, textOf } from "./checking.js";
import { loadDraft, saveDraft } from "./draft.js";
import { code, colourAs, editing, setCode } from "./editor.js";
import { solve } from "./solve.js";
import { endWith } from "./status.js";

const MOST_SOURCE_BYTES = 1 << 20;
const PUZZLES = { shark: wordsOf("page-shark"), snake: wordsOf("page-snake") };

const form = element("check-form", HTMLFormElement);
const chosenLanguage = element("language", HTMLSelectElement);
const chosenPuzzle = element("puzzle", HTMLSelectElement);
const otherLanguage = element("other-language", HTMLButtonElement);

function draft() {
  return { source: code(), language: chosenLanguage.value, puzzle: chosenPuzzle.value };
}

/** A failure is not shown here, as the check will meet it too. */
async function showDetected() {
  const found = await detect(code()).catch(() => null);
  const puzzle = found?.puzzle && PUZZLES[found.puzzle];
  fill(chosenLanguage.options[0], found?.language ? wordsOf("page-detected", found.language) : wordsOf("page-detect"));
  fill(chosenPuzzle.options[0], puzzle ? wordsOf("page-detected", puzzle) : wordsOf("page-detect"));
  colourAs((chosenLanguage.value !== "other" && chosenLanguage.value) || (found?.language ?? ""));
}

function keepDraft() {
  fill(element("source-about", HTMLElement), wordsOf(saveDraft(draft()) ? "page-source-about" : "page-draft-not-kept"));
  showDetected();
}

function followLanguage() {
  document.title = `${wordsOf("page-checker-title")[language()]} · Fin & Fang`;
  element("play", HTMLAnchorElement).href = addressOf("index.html");
  otherLanguage.lang = language() === "ko" ? "en" : "ko";
  otherLanguage.textContent = language() === "ko" ? "English" : "한국어";
}

/** @param {File} file */
async function takeFile(file) {
  if (file.size > MOST_SOURCE_BYTES) endWith(wordsOf("page-source-too-large"));
  else setCode(await textOf(file));
}

/**
 * By the second click of a double click, the button under the pointer may be another, or ask about another case.
 * @param {MouseEvent} event
 */
function ignoreSecondClick(event) {
  if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest("main button, main a")) return;
  event.preventDefault();
  event.stopPropagation();
}

const kept = loadDraft();
chosenLanguage.value = kept.language;
chosenPuzzle.value = kept.puzzle;
setCode(kept.source);
showDetected();
followLanguage();

addEventListener("click", ignoreSecondClick, { capture: true });
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  takeFile(file).catch((error) => endWith(wordsOf("page-failed", messageOf(error))));
});
editing.addEventListener("change", keepDraft);
form.addEventListener("change", keepDraft);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  check(draft());
});
element("stop", HTMLButtonElement).addEventListener("click", stop);
element("solve-form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  solve(element("case", HTMLTextAreaElement).value);
});
otherLanguage.addEventListener("click", () => {
  setLanguage(otherLanguage.lang);
  history.replaceState(null, "", addressOf("check.html"));
  followLanguage();
});
