// The worker that runs Python programs.
import recorderSource from "coach/inspectors/recorder.py";
import workerSource from "coach/workers/worker.py";
import { Recording } from "../sandbox/recording.js";
import { serve } from "../sandbox/serve.js";
import { boot } from "./boot.js";
import harnessSource from "./harness.py";
import lackingSource from "./lacking.py";

/** @import { Pyodide } from "./boot.js" */

/**
 * Methods of the class of this name in harness.py.
 * @typedef {{ runCase: (job: string) => string, cleanUp: () => void }} Harness
 */

const SIGINT = 2;
/** What the harness imports. The first two are the command's own. */
const MODULES = { worker: workerSource, recorder: recorderSource, lacking: lackingSource };
/** Python looks for a signal far more often than the clock needs to be read. */
const POLLS_PER_CLOCK_READ = 64;
const STACK_OVERFLOW = /call stack|too much recursion|stack overflow/i;
/** Begins what Pyodide prints to standard output on a fatal error. */
const FATAL_STACK_TITLE = "Stack (most recent call first):";

/** @type {Recording | null} */
let running = null;

/** @param {Pyodide} pyodide */
function captureOutput(pyodide) {
  /** @param {"output" | "errors"} stream */
  const writer = (stream) => ({
    /** @param {Uint8Array} bytes */
    write(bytes) {
      running?.write(stream, bytes);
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
      if (running.milliseconds > running.job.limitMs) running.report("timed-out", 1, false);
      return running.isReported ? SIGINT : 0;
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
  const message = isOverflow ? "RecursionError: Maximum call stack size exceeded" : error;
  return frame === null ? `${message}\n` : `${frame[0]}\n${message}\n`;
}

/**
 * @param {Harness} harness
 * @param {Recording} recording
 * @param {() => number} grownMegabytes
 */
function run(harness, recording, grownMegabytes) {
  let outcome;
  let isReusable = true;
  try {
    outcome = JSON.parse(harness.runCase(JSON.stringify(recording.job)));
    // Freeing a long chain of objects may overflow the stack too, which is not the program's fault.
    harness.cleanUp();
  } catch (error) {
    const stack = recording.removeOutputFrom(FATAL_STACK_TITLE);
    if (outcome === undefined) recording.write("errors", describeFatal(error, stack));
    isReusable = false;
  }
  recording.log = outcome?.log ?? "";
  // What a warm worker holds may be left from earlier cases.
  if (recording.job.isFresh) recording.megabytes = grownMegabytes();
  if (outcome?.lacks) recording.lack(outcome.lacks);
  recording.report(outcome?.isOutOfMemory ? "out-of-memory" : "exited", outcome?.status ?? 1, isReusable);
}

/**
 * @param {MessagePort} port
 * @param {import("../files.js").Files & { wasm: WebAssembly.Module }} files
 */
export async function start(port, files) {
  const pyodide = await boot(files, files.wasm);
  const firstBytes = pyodide._module.HEAP8.length;
  /** @type {Harness} */
  let harness;
  serve(port, async (request, reply) => {
    if (request.kind === "snapshot") {
      for (const [name, source] of Object.entries(MODULES)) pyodide.FS.writeFile(`${name}.py`, source);
      pyodide.runPython(harnessSource, { filename: "<harness>" });
      reply({ snapshot: pyodide.makeMemorySnapshot() });
    } else if (request.kind === "load") {
      captureOutput(pyodide);
      interruptAtLimit(pyodide);
      const proxy = pyodide.runPython("Harness()");
      harness = { runCase: proxy.run_case, cleanUp: proxy.clean_up };
      reply({ syntaxError: proxy.load(request.program) });
    } else if (request.kind === "run") {
      running = new Recording(request.job, reply);
      run(harness, running, () => (pyodide._module.HEAP8.length - firstBytes) >> 20);
      running = null;
    }
  });
}
