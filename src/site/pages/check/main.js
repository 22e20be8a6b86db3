// Connects the forms of check.html.
import { element } from "../dom.js";
import { messageOf } from "../errors.js";
import { addressOf, language, say, setLanguage } from "../language.js";
import { check, detect, endWith, stop, textOf } from "./checking.js";
import { solve } from "./solve.js";

const MOST_SOURCE_BYTES = 1 << 20;

const source = element("source", HTMLTextAreaElement);
const chosenLanguage = element("language", HTMLSelectElement);
const chosenPuzzle = element("puzzle", HTMLSelectElement);
const otherLanguage = element("other-language", HTMLButtonElement);

/** A failure is not shown here, as the check will meet it too. */
async function showDetected() {
  const found = await detect(source.value).catch(() => null);
  chosenLanguage.options[0].text = found?.language ? say("detected", found.language) : say("detect");
  chosenPuzzle.options[0].text = found?.puzzle ? say("detected", say(found.puzzle)) : say("detect");
}

function followLanguage() {
  document.title = `${say("checkerTitle")} · Fin & Fang`;
  element("play", HTMLAnchorElement).href = addressOf("index.html");
  otherLanguage.lang = language() === "ko" ? "en" : "ko";
  otherLanguage.textContent = language() === "ko" ? "English" : "한국어";
  showDetected();
}

/** @param {File} file */
async function takeFile(file) {
  if (file.size > MOST_SOURCE_BYTES) {
    endWith(say("sourceTooLarge"));
    return;
  }
  source.value = await textOf(file);
  showDetected();
}

source.addEventListener("input", showDetected);
source.addEventListener("dragover", (event) => event.preventDefault());
source.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  takeFile(file).catch((error) => endWith(say("failed", messageOf(error))));
});
element("check-form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  check(source.value, chosenLanguage.value, chosenPuzzle.value);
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
followLanguage();
