/** @typedef {(this: unknown, ...moduleArguments: unknown[]) => void} Main */

const PARAMETERS = "exports, require, module, __filename, __dirname";

/**
 * Keeps the line numbers. The inner function lets the program declare a name such as `module` itself.
 * @param {string} body
 */
function wrap(body) {
  return `(function wrapper(${PARAMETERS}) { (function () {${body}\n}).call(this); })\n//# sourceURL=Main.js`;
}

/**
 * Chromium gives the line of a syntax error only in the event for an uncaught one.
 * @param {string} body
 * @returns {Promise<number>} Zero if it is not known.
 */
function lineOfSyntaxError(body) {
  return new Promise((resolve) => {
    addEventListener("error", (event) => {
      event.preventDefault();
      resolve(event.lineno);
    });
    // The `throw` keeps a body that closes the wrapper's brackets from running.
    setTimeout(() => (0, eval)(`throw 0; ${wrap(body)}`));
  });
}

/**
 * @param {string} source
 * @returns {Promise<Main | string>} The program, or its syntax error.
 */
export async function compile(source) {
  const body = source.replace(/^#!.*/, "");
  try {
    new Function(body);
  } catch (error) {
    const lines = body.trimEnd().split("\n");
    const line = Math.min(await lineOfSyntaxError(body), lines.length);
    return line > 0 ? `Main.js:${line}\n${lines[line - 1].trimEnd()}\n\n${error}` : String(error);
  }
  return (0, eval)(wrap(body));
}
