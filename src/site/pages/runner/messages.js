// What the page and a worker say to each other. A worker runs untrusted code, so its words are checked.

/**
 * `Job` in src/check/runner/browser/sandbox.rs.
 * @typedef {{ input: string, limitMs: number, isFresh: boolean, hasFiles: boolean, plan: string | null }} Job
 */

/**
 * `Ran` in that file.
 * @typedef {object} Result
 * @property {"exited" | "timed-out" | "flooded" | "out-of-memory"} ending
 * @property {number} status
 * @property {string} output
 * @property {string} errors
 * @property {string} log What an inspection has found.
 * @property {number} milliseconds
 * @property {number} printedBytes
 * @property {number} megabytes By how much its memory grew, where that is known.
 */

/**
 * Each request gets one reply: `{ failure }` if the worker itself went wrong, and otherwise, in the order below,
 * `{ snapshot }`, `{ syntaxError }`, `{ result, isReusable }`, `{ binary, said }` or `{ said }`.
 * Before that of a fresh run there may be several of `{ printed }`.
 * @typedef {{ kind: "snapshot" }
 *   | { kind: "load", program: string | Uint8Array }
 *   | { kind: "run", job: Job }
 *   | { kind: "compile", files: [string, string][], command: string[] }
 *   | { kind: "symbolize", binary: Uint8Array, offsets: number[] }} Request
 */

/** @typedef {Record<string, unknown>} Reply */

/** How many characters are kept from the end of each output stream. */
export const KEPT_LENGTH = 128 * 1024;
/** In a log, this is followed by where in the binary each frame of the stack is. */
export const FRAMES = "finfang frames ";
const LOG_LENGTH = 4 * 1024 * 1024;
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
  const { ending: claimed, status, output, errors, log, milliseconds, printedBytes, megabytes } = asReply(data);
  const ending = ENDINGS.find((known) => known === claimed);
  if (!ending || typeof output !== "string" || typeof errors !== "string" || typeof log !== "string") return null;
  if (!isCount(status) || !isCount(milliseconds) || !isCount(printedBytes) || !isCount(megabytes)) return null;
  const texts = { output: endOf(output), errors: endOf(errors), log: endOf(log, LOG_LENGTH) };
  return { ending, status, ...texts, milliseconds, printedBytes, megabytes };
}

/**
 * @param {unknown} value
 * @returns {value is number}
 */
function isCount(value) {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/**
 * What is kept of a text. Halves of surrogate pairs are replaced, as Rust would refuse them.
 * @param {string} text
 */
export function endOf(text, length = KEPT_LENGTH) {
  return (text.length > length ? `…${text.slice(-length)}` : text).replace(/\p{Surrogate}/gu, "\ufffd");
}
