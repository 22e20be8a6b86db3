import { asReply, asResult, endOf } from "./messages.js";
import { within } from "./wait.js";

/** @import { Job, Reply, Request, Result } from "./messages.js" */
/** @import { Sandbox } from "./sandbox.js" */

const START_LIMIT_MS = 120_000;
const PING_EVERY_MS = 1000;
/** A worker that is still printing at its limit reports that itself, with how much it has printed. */
const TIME_TO_REPORT_MS = 150;

/** The program has a syntax error. */
export class CompileError extends Error {
  name = "CompileError";
}

/** The sandbox crashed, with all its workers. */
export class SandboxCrash extends Error {
  name = "SandboxCrash";
  message = "The browser ended the frame that runs the program";
}

/**
 * The result of a case on which the worker gave no usable report.
 * @param {Result["ending"]} ending
 * @param {number} started When the case began.
 * @param {Partial<Result>} [known]
 * @returns {Result}
 */
export function unreported(ending, started, known) {
  const milliseconds = Math.round(performance.now() - started);
  return { ending, status: 1, output: "", errors: "", log: "", milliseconds, printedBytes: 0, megabytes: 0, ...known };
}

/** The page's end of one worker. */
export class Interpreter {
  hasRun = false;
  #isEnded = false;
  #sandbox;
  #worker;
  /** What the present run is known to have printed. */
  #printed = "";
  /** @type {((reply: Reply) => void) | null} */
  #onReply = null;

  /** @param {Sandbox} sandbox */
  constructor(sandbox) {
    this.#sandbox = sandbox;
    this.#worker = sandbox.startWorker();
    this.#worker.port.onmessage = ({ data }) => {
      const reply = asReply(data);
      if (this.#onReply === null) this.end();
      else if ("printed" in reply) this.#printed = reply.printed ? endOf(this.#printed + reply.printed) : "";
      else this.#receive(reply);
    };
  }

  get isUsable() {
    return !this.#isEnded && !this.#sandbox.isClosed;
  }

  /** @param {string | Uint8Array} program A source, or a binary. */
  async load(program) {
    const { syntaxError } = await this.prepare({ kind: "load", program });
    if (typeof syntaxError === "string") throw new CompileError(endOf(syntaxError));
  }

  /**
   * @param {Job} job
   * @returns {Promise<Result>}
   */
  async run(job) {
    this.hasRun = true;
    this.#printed = "";
    const started = performance.now();
    const reply = await this.#ask({ kind: "run", job }, job.limitMs + TIME_TO_REPORT_MS);
    const result = asResult(reply?.result);
    if (result?.ending !== "exited" || reply?.isReusable !== true) this.end();
    if (reply === null) return unreported("timed-out", started, { output: this.#printed });
    return result ?? unreported("exited", started, { errors: "The program broke the worker that ran it.\n" });
  }

  end() {
    this.#isEnded = true;
    this.#worker.port.onmessage = null;
    this.#worker.end();
    this.#receive({ failure: "it was ended" });
  }

  /** @param {Reply} reply */
  #receive(reply) {
    this.#onReply?.(reply);
    this.#onReply = null;
  }

  /** @param {Request} request One that runs no program. */
  async prepare(request) {
    const reply = (await this.#ask(request, START_LIMIT_MS)) ?? { failure: "it took too long" };
    if (typeof reply.failure !== "string") return reply;
    throw new Error(`The interpreter could not start (${reply.failure.slice(0, 500)})`);
  }

  /**
   * @param {Request} request
   * @param {number} limitMs
   * @returns {Promise<Reply | null>} Null if the time ran out.
   */
  async #ask(request, limitMs) {
    const deadline = performance.now() + limitMs;
    /** @type {Promise<Reply>} */
    const pending = new Promise((resolve) => (this.#onReply = resolve));
    this.#worker.port.postMessage(request);
    for (;;) {
      const waitMs = Math.min(deadline - performance.now(), PING_EVERY_MS);
      // The ping also lets a reply through that was queued while the page was busy.
      const reply = (await within(pending, waitMs)) ?? (await Promise.race([pending, this.#sandbox.ping()]));
      if (reply) return reply;
      if (this.#sandbox.isClosed) throw new SandboxCrash();
      if (waitMs < PING_EVERY_MS) return null;
    }
  }
}
