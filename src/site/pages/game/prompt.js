// The page's own dialog, for text that a canvas cannot take or give.
import { element } from "../dom.js";

const dialog = element("prompt", HTMLDialogElement);
const line = element("prompt-line", HTMLInputElement);
const lines = element("prompt-lines", HTMLTextAreaElement);
const picker = element("prompt-file", HTMLInputElement);

picker.addEventListener("change", () => dialog.close("confirm"));
picker.addEventListener("cancel", () => dialog.close());
addEventListener("popstate", () => dialog.close());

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
  for (const other of [line, lines, picker]) other.hidden = other !== field;
  element("prompt-confirm", HTMLElement).hidden = field === picker;
  field.value = first;
  dialog.returnValue = "";
  dialog.showModal();
  if (field === picker) picker.click();
  else field.select();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  element("game", HTMLCanvasElement).focus();
  return dialog.returnValue === "confirm" ? field.value : null;
}

export const askForLine = ask.bind(null, line);
export const askForLines = ask.bind(null, lines);

/**
 * Safari opens its picker only in a click's own event, and the game asks a frame later. There the field is left to click.
 * @param {string} title
 */
export async function askForFile(title) {
  return (await ask(picker, title, "", "")) ? picker.files?.[0] : undefined;
}
