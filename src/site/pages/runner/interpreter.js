import { asReply, asResult, KEPT_LENGTH } from "./messages.js";
import { within } from "./wait.js";

/** @import { Reply, Request, Result } from "./messages.js" */
/** @import { Sandbox } from "./sandbox.js" */

const START_LIMIT_MS = 120_000;
const PING_EVERY_MS = 1000;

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
 * @param {string} [errors]
 * @returns {Result}
 */
export function unreported(ending, started, errors = "") {
  const milliseconds = performance.now() - started;
  return { ending, status: 1, output: "", errors, milliseconds, inputFile: null };
}

/** The page's end of one worker. */
export class Interpreter {
  hasRun = false;
  #isEnded = false;
  #sandbox;
  #worker;
  /** @type {((reply: Reply) => void) | null} */
  #onReply = null;

  /** @param {Sandbox} sandbox */
  constructor(sandbox) {
    this.#sandbox = sandbox;
    this.#worker = sandbox.startWorker();
    this.#worker.port.onmessage = ({ data }) => {
      if (this.#onReply === null) this.end();
      else this.#receive(asReply(data));
    };
  }

  get isUsable() {
    return !this.#isEnded && !this.#sandbox.isClosed;
  }

  /** @returns {Promise<Uint8Array>} */
  async makeSnapshot() {
    const { snapshot } = await this.#prepare({ kind: "snapshot" });
    if (!(snapshot instanceof Uint8Array)) throw new Error("Python could not start");
    return snapshot;
  }

  /** @param {string} source */
  async load(source) {
    const { syntaxError } = await this.#prepare({ kind: "load", source });
    if (typeof syntaxError === "string") throw new CompileError(syntaxError.slice(-KEPT_LENGTH));
  }

  /**
   * @param {string} input
   * @param {number} limitMs
   * @returns {Promise<Result>}
   */
  async run(input, limitMs) {
    this.hasRun = true;
    const started = performance.now();
    const reply = await this.#ask({ kind: "run", input, limitMs }, limitMs);
    const result = asResult(reply?.result);
    if (result?.ending !== "exited" || reply?.isReusable !== true) this.end();
    if (reply === null) return unreported("timed-out", started);
    return result ?? unreported("exited", started, "The program broke the worker that ran it.\n");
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

  /** @param {Request} request */
  async #prepare(request) {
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
