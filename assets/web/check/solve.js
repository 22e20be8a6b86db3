// Solves a pasted case.
import { element } from "../dom.js";
import { messageOf } from "../errors.js";
import { addressOf, language, say } from "../language.js";
import { Coach } from "./coach.js";

/** @typedef {{ line: string, code: string | null }} SolvedCase */
/** @typedef {{ error: string } | { cases: SolvedCase[], leftOut: number }} Solved */

/** One of its own, so that a long run here neither holds up a check nor is stopped with it. */
const coach = new Coach();
const solved = element("solved", HTMLElement);
const REPLACED = new Error("Another case was asked for");

/**
 * @param {"p" | "pre" | "li"} tag
 * @param {string} textContent
 * @returns {HTMLElement}
 */
function holding(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}

/**
 * @param {"p" | "li"} tag
 * @param {SolvedCase} solvedCase
 * @returns {HTMLElement}
 */
function answerLine(tag, { line, code }) {
  const item = holding(tag, `${line} `);
  if (code !== null) {
    const link = { href: addressOf("index.html", code), target: "_blank", textContent: say("watchCase") };
    item.append(Object.assign(document.createElement("a"), link));
  }
  return item;
}

/**
 * @param {Solved} answer
 * @returns {HTMLElement[]}
 */
function view(answer) {
  if ("error" in answer) return [holding("pre", answer.error)];
  if (answer.cases.length === 1) return [answerLine("p", answer.cases[0])];
  const list = document.createElement("ol");
  list.append(...answer.cases.map((solvedCase) => answerLine("li", solvedCase)));
  return answer.leftOut > 0 ? [list, holding("p", say("leftOut", answer.leftOut))] : [list];
}

/** @param {string} pasted */
export async function solve(pasted) {
  coach.interrupt(REPLACED);
  solved.replaceChildren(holding("p", say("solving")));
  try {
    const answer = await coach.ask({ name: "solve", pasted, language: language() });
    solved.replaceChildren(...view(/** @type {Solved} */ (answer)));
  } catch (error) {
    if (error !== REPLACED) solved.replaceChildren(holding("p", say("failed", messageOf(error))));
  }
}
