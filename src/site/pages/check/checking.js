// One check of a program, from the press of the button to the result.
import { proxy } from "comlink";
import { messageOf } from "../errors.js";
import { wordsOf } from "../language.js";
import { Session } from "../runner/session.js";
import { Coach } from "./coach.js";
import { beginInterview, hideInterview } from "./interview.js";
import { hideResult, showResult } from "./result.js";
import { advance, endWith, showStage } from "./status.js";

/** @import { Draft } from "./draft.js" */
/** @import { Words } from "../language.js" */
/** @typedef {{ language: string | null, puzzle: "shark" | "snake" | null }} Detected */

const RUN_HERE = ["Python", "JavaScript", "C", "C++"];

const coach = new Coach();
let current = new AbortController();
/** The draft that is being checked, as JSON. */
let underWay = "";

/**
 * @param {string} source
 * @returns {Promise<Detected>}
 */
export function detect(source) {
  return /** @type {Promise<Detected>} */ (coach.ask("detect", source));
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
export async function textOf(file) {
  return String(await coach.ask("decode", new Uint8Array(await file.arrayBuffer())));
}

export function stop() {
  current.abort();
  if (underWay) coach.interrupt(current.signal.reason);
  underWay = "";
  endWith(wordsOf("page-stopped"));
}

/** @type {ConstructorParameters<typeof Session>[0]} */
function showDownload(kind, done, total) {
  const key = kind === "python" ? "page-downloading-python" : "page-downloading-compiler";
  if (done === total || !["python", "compiler"].includes(kind)) showStage(wordsOf("page-building"));
  else showStage(wordsOf(key, Math.round(total / 1e6)), total, done);
}

/**
 * @param {Draft} draft Its language is one that runs here.
 * @param {AbortSignal} signal
 */
async function runProgram(draft, signal) {
  const session = new Session(showDownload);
  const meter = {
    /** @type {(label: string, cases?: number) => void} */
    begin: (label, cases) => (signal.aborted ? undefined : showStage(JSON.parse(label), cases)),
    advance,
  };
  signal.addEventListener("abort", () => session.close());
  showStage(wordsOf("page-building"));
  try {
    const { source, language, puzzle } = draft;
    const outcome = await coach.ask("check", source, language, puzzle, session.jobs, proxy(session), proxy(meter));
    const askInstead = () => check({ ...draft, language: "other" });
    showResult(/** @type {import("./result.js").Outcome} */ (outcome), source, askInstead);
  } finally {
    session.close();
  }
}

/**
 * @param {Draft} draft
 * @param {AbortSignal} signal
 * @returns {Promise<Words | void>} What the learner must do first.
 */
async function runOrAsk(draft, signal) {
  if (draft.source.trim() === "" && draft.language !== "other") return wordsOf("page-no-source");
  showStage(wordsOf("page-loading-checker"));
  const detected = await detect(draft.source);
  const language = draft.language || detected.language;
  if (!language) return wordsOf("page-unknown-language");
  // The program's answers tell its puzzle better than its text does.
  if (RUN_HERE.includes(language)) return runProgram({ ...draft, language }, signal);
  const puzzle = draft.puzzle || detected.puzzle;
  if (!puzzle) return wordsOf("page-unknown-puzzle");
  showStage(wordsOf("page-choosing-question"));
  return beginInterview(coach, puzzle, draft.source, signal);
}

/**
 * Takes the place of any other check that is under way.
 * @param {Draft} draft
 */
export async function check(draft) {
  if (underWay === JSON.stringify(draft)) return;
  stop();
  underWay = JSON.stringify(draft);
  current = new AbortController();
  const { signal } = current;
  hideResult();
  hideInterview();
  try {
    endWith((await runOrAsk(draft, signal)) ?? undefined);
  } catch (error) {
    if (signal.aborted) return;
    endWith();
    showResult({ error: wordsOf("page-failed", messageOf(error)) }, draft.source);
  }
  underWay = "";
}
