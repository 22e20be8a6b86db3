import { transform } from "sucrase";

/** @typedef {(this: unknown, ...moduleArguments: unknown[]) => void} Main */

const MODULE_SYNTAX = /^\s*(import|export)[\s{*"']|\bawait import\(|^(const .*=\s*|for )?await /m;
const PARAMETERS = "exports, require, module, __filename, __dirname";

/**
 * Keeps the line numbers. The inner function lets the program declare a name such as `module` itself.
 * @param {string} body
 * @param {string} [keyword]
 */
function wrap(body, keyword = "function") {
  return `(function wrapper(${PARAMETERS}) { (${keyword} () {${body}\n}).call(this); })\n//# sourceURL=Main.js`;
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
 * A program with `import` or `export` in it, which may also await at its top level. Its lines stay where they are.
 * @param {string} source
 * @returns {Main | string} The program, or its syntax error.
 */
function compileModule(source) {
  try {
    const meta = source.replaceAll("import.meta", '({ url: "file:///Main.js", dirname: "/", filename: "/Main.js" })');
    const { code } = transform(meta, { transforms: ["imports"], disableESTransforms: true });
    return (0, eval)(wrap(code, "async function"));
  } catch (error) {
    const line = Object(error).loc?.line;
    return line ? `Main.js:${line}\n${source.split("\n")[line - 1]}\n\n${error}` : String(error);
  }
}

/**
 * @param {string} source
 * @returns {Promise<Main | string>} The program, or its syntax error.
 */
export async function compile(source) {
  const body = source.replace(/^#!.*/, "");
  if (MODULE_SYNTAX.test(body)) return compileModule(body);
  try {
    new Function(body);
  } catch (error) {
    const lines = body.trimEnd().split("\n");
    const line = Math.min(await lineOfSyntaxError(body), lines.length);
    return line > 0 ? `Main.js:${line}\n${lines[line - 1].trimEnd()}\n\n${error}` : String(error);
  }
  return (0, eval)(wrap(body));
}
