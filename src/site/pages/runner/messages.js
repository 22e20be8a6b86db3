// What the page and a worker say to each other. A worker runs untrusted code, so its words are checked.

/**
 * @typedef {object} Result
 * @property {"exited" | "timed-out" | "flooded" | "out-of-memory"} ending
 * @property {number} status
 * @property {string} output
 * @property {string} errors
 * @property {number} milliseconds
 * @property {string | null} inputFile The file that the program read in place of standard input.
 */

/**
 * Each request gets one reply: `{ failure }` if the worker itself went wrong, and otherwise, in the order
 * below, `{ snapshot }`, `{ syntaxError }` or `{ result, isReusable }`.
 * @typedef {{ kind: "snapshot" }
 *   | { kind: "load", source: string }
 *   | { kind: "run", input: string, limitMs: number }} Request
 */

/** @typedef {Record<string, unknown>} Reply */

/** How many characters are kept from the end of each output stream. */
export const KEPT_LENGTH = 16 * 1024;
const NAME_LENGTH = 200;
/** @type {Result["ending"][]} */
const ENDINGS = ["exited", "timed-out", "flooded", "out-of-memory"];

/**
 * @param {unknown} data
 * @returns {Reply}
 */
export function asReply(data) {
  return typeof data === "object" && data !== null ? /** @type {Reply} */ (data) : {};
}

/**
 * @param {unknown} data
 * @returns {Result | null} Null if it has the wrong shape.
 */
export function asResult(data) {
  const { ending: claimed, status, output, errors, milliseconds, inputFile } = asReply(data);
  const ending = ENDINGS.find((known) => known === claimed);
  if (ending === undefined || typeof output !== "string" || typeof errors !== "string") return null;
  if (typeof status !== "number" || status !== (status & 255)) return null;
  if (typeof milliseconds !== "number" || !Number.isFinite(milliseconds) || milliseconds < 0) return null;
  if (inputFile !== null && typeof inputFile !== "string") return null;
  return {
    ending,
    status,
    output: wellFormed(output.slice(-KEPT_LENGTH)),
    errors: wellFormed(errors.slice(-KEPT_LENGTH)),
    milliseconds,
    inputFile: inputFile === null ? null : wellFormed(inputFile.slice(0, NAME_LENGTH)),
  };
}

/**
 * Replaces halves of surrogate pairs, which a reader of UTF-8 or of JSON may refuse.
 * @param {string} text
 */
function wellFormed(text) {
  return text.replace(/\p{Surrogate}/gu, "\ufffd");
}
