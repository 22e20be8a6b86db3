// The modules that a program can `require`. Every one of Node's loads, as an editor often adds one by mistake.
import NODE_PARTS from "data:node-parts";
import assert from "assert";
import buffer from "buffer";
import events from "events";
import { format, formatWithOptions, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import stream from "readable-stream";
import stringDecoder from "string_decoder";
import util from "util";
import { createFs } from "./fs.js";
import { createInterface } from "./readline.js";

/** @import { Execution } from "./execution.js" */

/**
 * A module from npm outlasts the run in which it got its stand-ins, so they must find the present one.
 * @type {Execution}
 */
let present;

/**
 * Stands for something that Node has and the page does not. To use it ends the run.
 * @param {string} name
 * @returns {unknown}
 */
function lacking(name) {
  const use = () => present.lack(name);
  /** @type {(target: unknown, part: string | symbol) => unknown} */
  const get = (_, part) => (typeof part === "string" ? lacking(`${name}.${part}`) : use);
  return new Proxy(Function.bind(null), { apply: use, construct: use, get });
}

/**
 * A name that Node does not have either stays undefined.
 * @template {object} T
 * @param {string} name
 * @param {T} module
 * @returns {T}
 */
export function withAllParts(name, module) {
  for (const part of NODE_PARTS[name]) {
    if (!(part in module)) Reflect.set(module, part, lacking(`${name}.${part}`));
  }
  return module;
}

/**
 * @param {Execution} execution
 * @returns {(name: string) => unknown}
 */
export function createRequire(execution) {
  present = execution;
  const fs = createFs(execution);
  /** @type {Record<string, object>} */
  const modules = {
    assert,
    "assert/strict": assert.strict,
    buffer,
    console: execution.console,
    events,
    fs,
    "fs/promises": fs.promises,
    os: { EOL: "\n", platform: () => "linux", type: () => "Linux" },
    path,
    "path/posix": path,
    perf_hooks: { performance },
    process: execution.process,
    readline: { createInterface, promises: { createInterface } },
    "readline/promises": { createInterface },
    stream,
    string_decoder: stringDecoder,
    timers: execution.loop.timers,
    util: { ...util, format, formatWithOptions, inspect, TextDecoder, TextEncoder },
  };
  return (name) => {
    const bare = name.replace(/^node:/, "");
    if (Object.hasOwn(NODE_PARTS, bare)) return withAllParts(bare, (modules[bare] ??= {}));
    if (name === "node:test") return lacking(name);
    const error = new Error(`Cannot find module '${name}'\nRequire stack:\n- Main.js`);
    throw Object.assign(error, { code: "MODULE_NOT_FOUND" });
  };
}
