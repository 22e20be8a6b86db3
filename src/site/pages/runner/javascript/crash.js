// Puts what a program threw into Node's words, whichever browser this is.
import { inspect } from "node-inspect-extracted";

const FRAME = /^\s*(?:at (?:(.*) \()?|(.*)@)Main\.js:(\d+):\d+\)?$/;
const SHOWN_FRAMES = 8;

/** @param {unknown} thrown */
export function isOutOfMemory(thrown) {
  // Firefox throws a string.
  if (thrown === "out of memory") return true;
  return thrown instanceof RangeError && /allocation failed|out of memory/i.test(thrown.message);
}

/**
 * @param {unknown} thrown
 * @returns {string} With only the frames of the program.
 */
export function describeCrash(thrown) {
  if (!(thrown instanceof Error)) return `Uncaught ${inspect(thrown)}\n`;
  const isFirefoxOverflow = thrown.name === "InternalError" && thrown.message === "too much recursion";
  const title = isFirefoxOverflow ? "RangeError: Maximum call stack size exceeded" : String(thrown);
  const frames = String(thrown.stack)
    .split("\n")
    .map((text) => FRAME.exec(text))
    .filter((match) => match !== null)
    .map(([, chromiumName, otherName, line]) => ({ name: chromiumName ?? otherName ?? "", line }));
  // The outermost frame of the top level is the wrapper's.
  if (frames.at(-1)?.name.endsWith("wrapper")) frames.pop();
  const lines = frames.slice(0, SHOWN_FRAMES).map(({ name, line }) => {
    return /^$|\beval$|[/<]/.test(name) ? `    at Main.js:${line}` : `    at ${name} (Main.js:${line})`;
  });
  // Safari may leave the lines of evaluated code out of the stack.
  if (lines.length === 0 && "line" in thrown) lines.push(`    at Main.js:${thrown.line}`);
  return [title, ...lines, ""].join("\n");
}
