// The `process` and `console` that a program sees.
import { now } from "../sandbox/recording.js";
import { EventEmitter } from "./events.js";
import { format, inspect } from "./format.js";
import { InputStream } from "./input-stream.js";

/** @import { Listener } from "./events.js" */
/** @import { Execution } from "./execution.js" */

const SILENT_METHODS = ["clear", "count", "countReset", "group", "groupEnd", "time", "timeEnd", "timeLog"];

/**
 * @param {Execution} execution
 * @param {"output" | "errors"} stream
 */
function createOutput(execution, stream) {
  /** @type {(data: unknown, ...rest: unknown[]) => boolean} */
  function write(data, ...rest) {
    if (typeof data !== "string" && !(data instanceof Uint8Array)) {
      throw new TypeError(
        'The "chunk" argument must be of type string or an instance of Buffer or Uint8Array. ' +
          `Received type ${typeof data} (${inspect(data)})`,
      );
    }
    execution.write(stream, data);
    const callback = rest.at(-1);
    if (typeof callback === "function") execution.loop.timers.setImmediate(() => callback());
    return true;
  }
  const end = (data = "") => write(data);
  return Object.assign(new EventEmitter(), { fd: stream === "output" ? 1 : 2, write, end });
}

function hrtime([seconds, nanoseconds] = [0, 0]) {
  const elapsed = Math.round(now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}

/** @param {Execution} execution */
export function createProcess(execution) {
  const stdin = new InputStream(() => execution.takeInput(), execution.loop);
  return Object.assign(new EventEmitter(), {
    platform: "linux",
    argv: ["node", "/Main.js"],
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
