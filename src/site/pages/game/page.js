// How text and files enter and leave the game, for src/game/platform/browser/mod.rs.
import { messageOf } from "../errors.js";
import { addressOf, language, wordsOf } from "../language.js";
import { askForFile, askForLines, isPromptOpen } from "./prompt.js";

export { setLanguage } from "../language.js";
export { hideCover } from "./cover.js";
export { showAddress, watchHistory } from "./history.js";
export { askForLine } from "./prompt.js";

/** Keys that belong to the browser, alone and with Ctrl or Cmd. */
const BROWSER_KEYS = ["F5", "F6", "F11", "F12"];
const BROWSER_CHORDS = ["V", "L", "R", "D", "=", "+", "-", "0"];
const DOWNLOAD_LIFETIME_MS = 60_000;

/** @type {(file: File) => void} */
let openFile = () => {};

/**
 * The game cancels every key that reaches it, and with Ctrl+V the paste.
 * @param {KeyboardEvent} event
 */
function keepFromGame(event) {
  // In a Korean or Russian layout, a chord goes by the key's place.
  const letter = /^[!-~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  const isChord = event.altKey || ((event.ctrlKey || event.metaKey) && BROWSER_CHORDS.includes(letter));
  const leavesFrame = window.top !== window && event.shiftKey && event.key === "Tab";
  if (isChord || leavesFrame || BROWSER_KEYS.includes(event.code)) event.stopPropagation();
}

/**
 * @param {(words: string) => void} onPaste
 * @param {(name: string, bytesOrCause: Uint8Array | string) => void} onFile
 * @param {() => void} onStore Is told when another tab has stored something.
 * @param {number} mostBytes Of a file, past which it is not read.
 */
export function listen(onPaste, onFile, onStore, mostBytes) {
  openFile = async (file) => {
    const read = file.slice(0, mostBytes).arrayBuffer();
    onFile(file.name, await read.then((bytes) => new Uint8Array(bytes), messageOf));
  };
  /** @param {DataTransfer | null} data */
  const receive = (data) => {
    if (!data || isPromptOpen()) return;
    if (data.files.length > 0 && !data.getData("text/plain")) openFile(data.files[0]);
    else onPaste(data.getData("text/plain"));
  };
  window.addEventListener("keydown", keepFromGame, { capture: true });
  window.addEventListener("paste", (event) => receive(event.clipboardData));
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file && !isPromptOpen()) openFile(file);
    else receive(event.dataTransfer);
  });
  window.addEventListener("storage", () => onStore());
  // A page that the browser has kept for its Back button has heard nothing meanwhile.
  window.addEventListener("pageshow", () => onStore());
}

/** @returns {Promise<string | null>} */
export async function readClipboard() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return askForLines(wordsOf("page-paste-title")[language()], wordsOf("page-paste-advice")[language()], "");
  }
}

/**
 * @param {string} words
 * @returns {Promise<boolean>}
 */
export async function writeClipboard(words) {
  try {
    await navigator.clipboard.writeText(words);
    return true;
  } catch {
    await askForLines(wordsOf("page-copy-title")[language()], wordsOf("page-copy-advice")[language()], words);
    return false;
  }
}

export async function pickFile() {
  const file = await askForFile(wordsOf("page-open-title")[language()]);
  if (file) openFile(file);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} contents
 */
export function download(name, contents) {
  // As plain text, the file would have ".txt" added to its name by some browsers.
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

/** A frame in a blog is too small for the checker. */
export function openChecker() {
  window.open(addressOf("check.html"), window.top === window ? "_self" : "_blank");
}

/**
 * @param {string} code
 * @returns {string}
 */
export function linkTo(code) {
  return `${location.origin}${location.pathname}#${code}`;
}

/** @returns {boolean} */
export function hasCommandKey() {
  return /Macintosh|iPhone|iPad/.test(navigator.userAgent);
}

/** An iPhone cannot, for a canvas. */
export function canFillScreen() {
  return Boolean(document.fullscreenEnabled);
}

/**
 * Only a key or a click can start full screen, and the browser can end it at any time.
 * @param {() => void} onWindowed Also called at once.
 */
export function watchFullScreen(onWindowed) {
  const look = () => document.fullscreenElement || onWindowed();
  document.addEventListener("fullscreenchange", look);
  document.addEventListener("fullscreenerror", look);
  look();
}

/** @param {boolean} isOn Whether the browser is to ask before the page is closed. */
export function guardPage(isOn) {
  window.onbeforeunload = isOn ? (event) => event.preventDefault() : null;
}
