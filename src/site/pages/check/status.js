// The line and the bar that show how a check is going.
import { element } from "../dom.js";
import { fill } from "../language.js";

/** @import { Words } from "../language.js" */

const status = element("status", HTMLElement);
const bar = element("progress", HTMLProgressElement);
const stopButton = element("stop", HTMLButtonElement);

/**
 * @param {Words} label
 * @param {number} [total] Left out, the bar only shows that something is going on.
 * @param {number} [done]
 */
export function showStage(label, total, done = 0) {
  if (status.dataset.en !== label.en) fill(status, label);
  bar.hidden = stopButton.hidden = false;
  if (total === undefined) bar.removeAttribute("value");
  else Object.assign(bar, { max: total, value: done });
}

/** @param {number} steps */
export function advance(steps) {
  if (bar.hasAttribute("value")) bar.value += steps;
}

/** @param {Words} [words] */
export function endWith(words) {
  fill(status, words);
  if (document.activeElement === stopButton) element("start", HTMLButtonElement).focus();
  bar.hidden = stopButton.hidden = true;
}
