// Solves a pasted case.
import { element } from "../dom.js";
import { messageOf } from "../errors.js";
import { addressOf, holding, wordsOf } from "../language.js";
import { Coach } from "./coach.js";

/** @import { Words } from "../language.js" */
/** @typedef {{ line: Words, code: string | null }} SolvedCase */
/** @typedef {{ error: Words } | { cases: SolvedCase[], leftOut: number, notes: Words[] }} Solved */

/** One of its own, so that a long run here neither holds up a check nor is stopped with it. */
const coach = new Coach();
const solved = element("solved", HTMLElement);
const REPLACED = new Error("Another case was asked for");

/**
 * @param {"p" | "li"} tag
 * @param {SolvedCase} solvedCase
 * @returns {HTMLElement}
 */
function answerLine(tag, { line, code }) {
  const item = document.createElement(tag);
  item.append(holding("span", line), " ");
  if (code !== null) {
    const link = { href: addressOf("index.html", code), target: "_blank" };
    item.append(Object.assign(holding("a", wordsOf("page-watch-case")), link));
  }
  return item;
}

/**
 * @param {Solved} answer
 * @returns {HTMLElement[]}
 */
function view(answer) {
  if ("error" in answer) return [holding("pre", answer.error)];
  const notes = answer.notes.map((note) => Object.assign(holding("p", note), { className: "faint" }));
  if (answer.cases.length === 1) return [answerLine("p", answer.cases[0]), ...notes];
  const list = document.createElement("ol");
  list.append(...answer.cases.map((solvedCase) => answerLine("li", solvedCase)));
  return answer.leftOut > 0 ? [list, holding("p", wordsOf("page-left-out", answer.leftOut)), ...notes] : [list, ...notes];
}

/** @param {string} pasted */
export async function solve(pasted) {
  coach.interrupt(REPLACED);
  solved.replaceChildren(holding("p", wordsOf("page-solving")));
  try {
    const answer = await coach.ask("solve", pasted);
    solved.replaceChildren(...view(/** @type {Solved} */ (answer)));
  } catch (error) {
    if (error !== REPLACED) solved.replaceChildren(holding("p", wordsOf("page-failed", messageOf(error))));
  }
}
