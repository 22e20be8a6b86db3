// The worker that runs Python programs.
import { Recording } from "../sandbox/recording.js";
import { serve } from "../sandbox/serve.js";
import { boot } from "./boot.js";

/** @import { PythonFiles } from "../files.js" */
/** @import { Pyodide } from "./boot.js" */

/**
 * Methods of the class of this name in harness.py.
 * @typedef {{ runCase: (input: string) => string, cleanUp: () => void }} Harness
 */

const SIGINT = 2;
/** Python looks for a signal far more often than the clock needs to be read. */
const POLLS_PER_CLOCK_READ = 64;
const STACK_OVERFLOW = /call stack|too much recursion|stack overflow/i;
/** Begins what Pyodide prints to standard output on a fatal error. */
const FATAL_STACK_TITLE = "Stack (most recent call first):";

/** @type {{ recording: Recording, limitMs: number } | null} */
let running = null;

/** @param {Pyodide} pyodide */
function captureOutput(pyodide) {
  /** @param {"output" | "errors"} stream */
  const writer = (stream) => ({
    /** @param {Uint8Array} bytes */
    write(bytes) {
      running?.recording.write(stream, bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(writer("output"));
  pyodide.setStderr(writer("errors"));
}

/**
 * The page ends the worker at the limit in any case, but Chromium lets a busy worker use a core for two more
 * seconds, which would slow the cases that follow.
 * @param {Pyodide} pyodide
 */
function interruptAtLimit(pyodide) {
  let polls = 0;
  pyodide.setInterruptBuffer({
    get 0() {
      polls = (polls + 1) % POLLS_PER_CLOCK_READ;
      if (running === null || polls !== 0) return 0;
      if (running.recording.milliseconds > running.limitMs) running.recording.report("timed-out", 1, false);
      return running.recording.isReported ? SIGINT : 0;
    },
    set 0(_) {},
  });
}

/**
 * Recursion through C code, such as functools.cache, overflows the browser's stack and ends Pyodide.
 * @param {unknown} error
 * @param {string} stack Python's stack, innermost frame first.
 */
function describeFatal(error, stack) {
  const frame = /^ {2}File "Main\.py", line \d+/m.exec(stack);
  const isOverflow = STACK_OVERFLOW.test(String(error));
  const message = isOverflow ? "RecursionError: maximum recursion depth exceeded" : error;
  return frame === null ? `${message}\n` : `${frame[0]}\n${message}\n`;
}

/**
 * @param {Harness} harness
 * @param {string} input
 * @param {Recording} recording
 */
function run(harness, input, recording) {
  let outcome;
  let isReusable = true;
  try {
    outcome = JSON.parse(harness.runCase(input));
    // Freeing a long chain of objects may overflow the stack too, which is not the program's fault.
    harness.cleanUp();
  } catch (error) {
    const stack = recording.removeOutputFrom(FATAL_STACK_TITLE);
    if (outcome === undefined) recording.write("errors", describeFatal(error, stack));
    isReusable = false;
  }
  recording.inputFile = outcome?.inputFile ?? null;
  recording.report(outcome?.isOutOfMemory ? "out-of-memory" : "exited", outcome?.status ?? 1, isReusable);
}

/**
 * @param {MessagePort} port
 * @param {{ python: PythonFiles, wasm: WebAssembly.Module }} given
 */
export async function start(port, { python, wasm }) {
  const pyodide = await boot(python, wasm);
  /** @type {Harness} */
  let harness;
  serve(port, async (request, reply) => {
    if (request.kind === "snapshot") {
      pyodide.runPython(python.harness, { filename: "<harness>" });
      reply({ snapshot: pyodide.makeMemorySnapshot() });
    } else if (request.kind === "load") {
      captureOutput(pyodide);
      interruptAtLimit(pyodide);
      const proxy = pyodide.runPython("Harness()");
      harness = { runCase: proxy.run_case, cleanUp: proxy.clean_up };
      reply({ syntaxError: proxy.load(request.source) });
    } else {
      running = { recording: new Recording(reply), limitMs: request.limitMs };
      run(harness, request.input, running.recording);
      running = null;
    }
  });
}
