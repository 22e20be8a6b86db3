// One check of a program, from the press of the button to the result.
import { element } from "../dom.js";
import { messageOf } from "../errors.js";
import { language, say, wordsOf } from "../language.js";
import { ProgramPool } from "../runner/pool.js";
import { CompileError, loadProgram } from "../runner/program.js";
import { Coach } from "./coach.js";
import { beginInterview, hideInterview } from "./interview.js";
import { hideResult, showResult } from "./result.js";

/** @typedef {{ language: string | null, puzzle: "shark" | "snake" | null }} Detected */

const coach = new Coach();
const status = element("status", HTMLElement);
const bar = element("progress", HTMLProgressElement);
const stopButton = element("stop", HTMLButtonElement);
let current = new AbortController();

/**
 * @param {string} source
 * @returns {Promise<Detected>}
 */
export function detect(source) {
  return /** @type {Promise<Detected>} */ (coach.ask({ name: "detect", source }));
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
export async function textOf(file) {
  return String(await coach.ask({ name: "decode", bytes: new Uint8Array(await file.arrayBuffer()) }));
}

/**
 * @param {string} label
 * @param {number} [total] Left out, the bar only shows that something is going on.
 */
function beginStage(label, total) {
  status.textContent = label;
  bar.hidden = stopButton.hidden = false;
  if (total === undefined) bar.removeAttribute("value");
  else Object.assign(bar, { max: total, value: 0 });
}

/** @param {string} words */
export function endWith(words) {
  status.textContent = words;
  if (document.activeElement === stopButton) element("start", HTMLButtonElement).focus();
  bar.hidden = stopButton.hidden = true;
}

export function stop() {
  current.abort(new Error(say("stopped")));
  coach.interrupt(current.signal.reason);
  endWith(say("stopped"));
}

/**
 * @param {string} source
 * @param {boolean} isPython
 * @param {string} puzzle
 * @param {AbortSignal} signal
 */
async function runProgram(source, isPython, puzzle, signal) {
  if (isPython) beginStage(say("loadingPython"), 1);
  /** @param {number} fraction */
  const onDownload = (fraction) => {
    if (!signal.aborted) bar.value = fraction;
  };
  const program = await loadProgram(isPython ? "python" : "javascript", source, { onDownload, signal });
  const pool = new ProgramPool(program, navigator.hardwareConcurrency);
  /** @param {number} cases */
  const onAdvance = (cases) => {
    if (bar.hasAttribute("value")) bar.value += cases;
  };
  try {
    const host = { pool, onBegin: beginStage, onAdvance };
    const settings = { isPython, puzzle, language: language(), jobs: pool.jobs };
    const outcome = await coach.ask({ name: "check", source, ...settings }, host);
    showResult(/** @type {import("./result.js").Outcome} */ (outcome));
  } finally {
    pool.close();
  }
}

/**
 * @param {string} source
 * @param {string} chosenLanguage
 * @param {string} chosenPuzzle
 * @param {AbortSignal} signal
 * @returns {Promise<string>} What the learner must do first, or "".
 */
async function runOrAsk(source, chosenLanguage, chosenPuzzle, signal) {
  if (source.trim() === "" && chosenLanguage !== "other") return say("noSource");
  beginStage(say("loadingChecker"));
  const detected = await detect(source);
  const writtenIn = chosenLanguage || detected.language;
  if (!writtenIn) return say("unknownLanguage");
  if (writtenIn === "Python" || writtenIn === "JavaScript") {
    // The program's answers tell its puzzle better than its text does.
    await runProgram(source, writtenIn === "Python", chosenPuzzle, signal);
    return "";
  }
  const puzzle = chosenPuzzle || detected.puzzle;
  if (!puzzle) return say("unknownPuzzle");
  beginStage(say("choosingQuestion"));
  await beginInterview(coach, puzzle, signal);
  return "";
}

/**
 * Takes the place of any check that is under way.
 * @param {string} source
 * @param {string} chosenLanguage "" to detect it.
 * @param {string} chosenPuzzle "" to detect it.
 */
export async function check(source, chosenLanguage, chosenPuzzle) {
  if (!stopButton.hidden) stop();
  current.abort();
  current = new AbortController();
  const { signal } = current;
  hideResult();
  hideInterview();
  try {
    endWith(await runOrAsk(source, chosenLanguage, chosenPuzzle, signal));
  } catch (error) {
    if (signal.aborted) return;
    endWith("");
    showResult({ error: wordsOf(error instanceof CompileError ? "doesNotCompile" : "failed", messageOf(error)) });
  }
}
