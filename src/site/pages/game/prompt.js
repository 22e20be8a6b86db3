// The page's own dialog, for text that a canvas cannot take or give.
import { element } from "../dom.js";

const dialog = element("prompt", HTMLDialogElement);
const line = element("prompt-line", HTMLInputElement);
const lines = element("prompt-lines", HTMLTextAreaElement);

/** @returns {boolean} */
export function isPromptOpen() {
  return dialog.open;
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} title
 * @param {string} advice
 * @param {string} first
 * @returns {Promise<string | null>} Null if the player cancels.
 */
async function ask(field, title, advice, first) {
  if (dialog.open) return null;
  element("prompt-title", HTMLElement).textContent = title;
  element("prompt-advice", HTMLElement).textContent = advice;
  line.hidden = field !== line;
  lines.hidden = field !== lines;
  field.value = first;
  dialog.returnValue = "";
  dialog.showModal();
  field.select();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  element("game", HTMLCanvasElement).focus();
  return dialog.returnValue === "confirm" ? field.value : null;
}

export const askForLine = ask.bind(null, line);
export const askForLines = ask.bind(null, lines);
