// The language of a page's own words.
import { ENGLISH, KOREAN } from "./words.js";

/** @typedef {keyof typeof ENGLISH} Key */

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
 * @returns {string}
 */
export function say(key, value = "") {
  return (language() === "ko" ? KOREAN : ENGLISH)[key].replace("{}", () => String(value));
}

/**
 * Fills in every element that names its words in `data-text`.
 * @param {string} code
 */
export function setLanguage(code) {
  document.documentElement.lang = code;
  for (const named of document.querySelectorAll("[data-text]")) {
    named.textContent = say(/** @type {Key} */ (named.getAttribute("data-text")));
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
