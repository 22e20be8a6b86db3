// What covers the canvas while the game loads, or when it cannot run.
import { element } from "../dom.js";
import { addressOf, fill, wordsOf } from "../language.js";

const cover = element("cover", HTMLElement);
const bar = element("loading", HTMLProgressElement);
let hasFailed = false;

/**
 * @param {import("../language.js").Key} status
 * @param {string} cause
 */
function show(status, cause) {
  fill(element("status", HTMLElement), wordsOf(status));
  element("cause", HTMLElement).textContent = cause;
  element("checker", HTMLAnchorElement).href = addressOf("check.html");
  bar.hidden = hasFailed;
  cover.hidden = false;
}

/** @param {number} fraction */
export function showLoading(fraction) {
  if (bar.hidden && !hasFailed) show("page-loading-game", "");
  bar.value = fraction;
}

/**
 * The first failure stays, as later ones follow from it.
 * @param {import("../language.js").Key} status
 * @param {string} [cause]
 */
export function showFailure(status, cause = "") {
  if (hasFailed) return;
  hasFailed = true;
  show(status, cause);
}

/** @param {string} cause */
export function showCrash(cause) {
  console.error(cause);
  showFailure("page-game-crashed", cause);
}

export function hideCover() {
  cover.hidden = !hasFailed;
  // In a frame, taking the focus would scroll the page around it.
  if (window.top === window) element("game", HTMLCanvasElement).focus();
}
