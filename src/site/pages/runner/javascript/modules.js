// The modules that a program can `require`.
import { Buffer } from "./buffer.js";
import { EventEmitter, once } from "./events.js";
import { format, inspect } from "./format.js";
import { createFs } from "./fs.js";
import { createInterface } from "./readline.js";

/** @import { Execution } from "./execution.js" */

/** @param {string[]} parts */
function join(...parts) {
  const path = parts.filter((part) => part !== "").join("/");
  const isAbsolute = path.startsWith("/");
  const names = [];
  for (const name of path.split("/")) {
    if (name === ".." && (isAbsolute || (names.length > 0 && names.at(-1) !== ".."))) names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return (isAbsolute ? "/" : "") + names.join("/") || ".";
}

const path = {
  sep: "/",
  join,
  normalize: join,
  /** @param {string[]} parts */
  resolve: (...parts) => parts.reduce((base, part) => join(part.startsWith("/") ? "" : base, part), "/"),
  /** @param {string} file */
  dirname: (file) => join(file, ".."),
  /** @param {string} file */
  basename: (file) => join(file).replace(/.*\//, ""),
};

function createAssert() {
  /** @param {unknown} holds */
  function ok(holds, message = "The assertion does not hold") {
    if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
  }
  /** @type {Record<string, (left: unknown, right: unknown, message?: string) => void>} */
  const comparisons = {
    equal: (left, right, message) => ok(left == right, message),
    strictEqual: (left, right, message) => ok(Object.is(left, right), message),
  };
  return Object.assign(ok, { ok }, comparisons);
}

/**
 * @param {Execution} execution
 * @returns {(name: string) => unknown}
 */
export function createRequire(execution) {
  const fs = createFs(execution);
  /** @type {Record<string, unknown>} */
  const modules = {
    assert: createAssert(),
    buffer: { Buffer },
    console: execution.console,
    events: Object.assign(EventEmitter, { EventEmitter, once }),
    fs,
    "fs/promises": fs.promises,
    os: { EOL: "\n", platform: () => "linux" },
    path: { ...path },
    perf_hooks: { performance },
    process: execution.process,
    readline: { createInterface, promises: { createInterface } },
    "readline/promises": { createInterface },
    timers: execution.loop.timers,
    util: { format, inspect },
  };
  return (name) => {
    const bare = name.replace(/^node:/, "");
    if (Object.hasOwn(modules, bare)) return modules[bare];
    const error = new Error(`Cannot find module '${name}'\nRequire stack:\n- Main.js`);
    throw Object.assign(error, { code: "MODULE_NOT_FOUND" });
  };
}
