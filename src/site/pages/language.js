// The language of a page's own words.
import { ENGLISH, KOREAN } from "./words.js";

/** @typedef {keyof typeof ENGLISH} Key */
/** @typedef {{ en: string, ko: string }} Words */

const asked = new URLSearchParams(location.search).get("lang");
/** The language that the address asks for, or "" to leave it to the browser and the player's settings. */
export const askedLanguage = asked === "en" || asked === "ko" ? asked : "";

/** @returns {string} */
export function language() {
  return document.documentElement.lang;
}

/**
 * @param {Key} key
 * @param {string | number} [value] Takes the place of `{}`.
 * @returns {Words}
 */
export function wordsOf(key, value = "") {
  const filled = () => String(value);
  return { en: ENGLISH[key].replace("{}", filled), ko: KOREAN[key].replace("{}", filled) };
}

/**
 * @param {Key} key
 * @param {string | number} [value]
 * @returns {string}
 */
export function say(key, value) {
  return wordsOf(key, value)[language() === "ko" ? "ko" : "en"];
}

/**
 * Gives an element text that follows the page's language.
 * @template {HTMLElement} E
 * @param {E} holder
 * @param {Words} [words] Left out, the element is emptied.
 * @returns {E}
 */
export function fill(holder, words = { en: "", ko: "" }) {
  Object.assign(holder.dataset, words);
  holder.textContent = words[language() === "ko" ? "ko" : "en"];
  return holder;
}

/**
 * Also fills in every element that names its words in `data-text`.
 * @param {string} code
 */
export function setLanguage(code) {
  document.documentElement.lang = code;
  for (const named of document.querySelectorAll("[data-text]")) {
    named.textContent = say(/** @type {Key} */ (named.getAttribute("data-text")));
  }
  for (const filled of document.querySelectorAll("[data-en]")) filled.textContent = filled.getAttribute(`data-${code}`);
  for (const link of document.querySelectorAll("a")) {
    if (link.search.startsWith("?lang=")) link.search = `?lang=${code}`;
  }
}

/**
 * @param {string} page
 * @param {string} [code] A share code.
 * @returns {string} The address of another of the site's pages, in this one's language.
 */
export function addressOf(page, code) {
  return `${page}?lang=${language()}${code ? `#${code}` : ""}`;
}

setLanguage(askedLanguage || (/^ko\b/i.test(navigator.language) ? "ko" : "en"));
