// The language of a page's own words.
import WORDS from "data:words";

/** @typedef {`page-${string}`} Key A message in the translation files. */
/** @typedef {{ en: string, ko: string }} Words */

const asked = new URLSearchParams(location.search).get("lang");
/** The language that the address asks for, or "" to leave it to the browser and the player's settings. */
export const askedLanguage = asked === "en" || asked === "ko" ? asked : "";

/** @returns {keyof Words} */
export function language() {
  return document.documentElement.lang === "ko" ? "ko" : "en";
}

/**
 * @param {Key} key
 * @param {string | number | Words} [value] The message's argument.
 * @returns {Words}
 */
export function wordsOf(key, value = "") {
  /** @param {keyof Words} code */
  const said = (code) => WORDS[code][key].replace("{}", () => (typeof value === "object" ? value[code] : `${value}`));
  return { en: said("en"), ko: said("ko") };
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
  holder.textContent = words[language()];
  return holder;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Words} words
 * @returns {HTMLElementTagNameMap[T]}
 */
export function holding(tag, words) {
  return fill(document.createElement(tag), words);
}

/**
 * Every element that has been filled follows.
 * @param {string} code
 */
export function setLanguage(code) {
  document.documentElement.lang = code;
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

for (const named of document.querySelectorAll("[data-text]")) {
  if (named instanceof HTMLElement) fill(named, wordsOf(/** @type {Key} */ (named.dataset.text)));
}
setLanguage(askedLanguage || (/^ko\b/i.test(navigator.language) ? "ko" : "en"));
