// The `process` and `console` that a program sees.
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import { now } from "../sandbox/recording.js";
import { createInput, createOutput } from "./streams.js";

/** @import { Listener } from "./event-loop.js" */
/** @import { Execution } from "./execution.js" */

const SILENT_METHODS = ["clear", "count", "countReset", "group", "groupEnd", "time", "timeEnd", "timeLog"];

function hrtime([seconds, nanoseconds] = [0, 0]) {
  const elapsed = Math.round(now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}

/** @param {Execution} execution */
export function createProcess(execution) {
  const stdin = createInput(execution, () => execution.takeInput());
  return Object.assign(new EventEmitter(), {
    platform: "linux",
    argv: ["node", "/Main.js"],
    execArgv: ["--stack-size=65536"],
    env: {},
    /** @type {number | undefined} */
    exitCode: undefined,
    stdin,
    stdout: createOutput(execution, "output"),
    stderr: createOutput(execution, "errors"),
    openStdin: () => stdin.resume(),
    cwd: () => "/",
    /** @type {(status?: number) => never} */
    exit: (status) => execution.exit(status),
    /** @type {(callback: Listener, ...values: unknown[]) => void} */
    nextTick: (callback, ...values) => queueMicrotask(() => execution.call(() => callback(...values))),
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(Math.round(now() * 1e6)) }),
    uptime: () => execution.recording.milliseconds / 1000,
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0 }),
  });
}

/** @param {Execution} execution */
export function createConsole(execution) {
  /** @type {(...values: unknown[]) => void} */
  const log = (...values) => execution.write("output", `${format(...values)}\n`);
  /** @type {(...values: unknown[]) => void} */
  const error = (...values) => execution.write("errors", `${format(...values)}\n`);
  return {
    ...Object.fromEntries(SILENT_METHODS.map((name) => [name, () => {}])),
    log,
    info: log,
    debug: log,
    table: log,
    /** @param {unknown} value */
    dir: (value) => log(inspect(value)),
    error,
    warn: error,
    trace: error,
    /** @type {(holds: unknown, ...values: unknown[]) => void} */
    assert(holds, ...values) {
      if (!holds) error("Assertion failed", ...values);
    },
  };
}
