// Runs a learner's program in the browser, with no access to the network or to the site's storage.
import { SandboxCrash, unreported } from "./interpreter.js";
import { unlessAborted } from "./wait.js";

/** @import { Job, Result } from "./messages.js" */
/** @import { Interpreter } from "./interpreter.js" */
/** @import { Runtime } from "./runtime.js" */

/** @typedef {{ interpreter: Interpreter, loaded: Promise<void> }} Started */

/**
 * Tries twice, since a crash may be the work of an earlier case: Chromium lets a busy worker go on for two
 * seconds after it is told to end.
 * @template T
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
async function retryAfterCrash(attempt) {
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof SandboxCrash)) throw error;
    return attempt();
  }
}

export class Program {
  #runtime;
  #source;
  #closing = new AbortController();
  /** @type {Started | null} */
  #current = null;
  /**
   * Started ahead of need, so that a restart does not wait for it.
   * @type {Started | null}
   */
  #spare = null;
  /** @type {Promise<unknown>} */
  #lastRun = Promise.resolve();

  /**
   * @param {Runtime} runtime
   * @param {string | Uint8Array} source A binary, for a compiled language.
   */
  constructor(runtime, source) {
    this.#runtime = runtime;
    this.#source = source;
  }

  /** The same program with interpreters of its own, which start when it first runs. */
  copy() {
    return new Program(this.#runtime, this.#source);
  }

  /** Rejects if the source has a syntax error. */
  async compile() {
    await retryAfterCrash(() => this.#interpreter(false));
  }

  /**
   * Runs one case, after any that were asked for earlier.
   * @param {Job} job
   * @returns {Promise<Result>}
   */
  run(job) {
    const result = this.#lastRun.then(() => this.#runCase(job));
    this.#lastRun = result.catch(() => {});
    return unlessAborted(result, this.#closing.signal);
  }

  close() {
    this.#closing.abort(new Error("The program was closed"));
    this.#current?.interpreter.end();
    this.#spare?.interpreter.end();
  }

  /** @param {Job} job */
  async #runCase(job) {
    let started = performance.now();
    try {
      return await retryAfterCrash(async () => {
        const interpreter = await this.#interpreter(job.isFresh);
        started = performance.now();
        return interpreter.run(job);
      });
    } catch (error) {
      if (!(error instanceof SandboxCrash)) throw error;
      return unreported("out-of-memory", started);
    }
  }

  /**
   * @param {boolean} isFresh
   * @returns {Promise<Interpreter>} One that has the program loaded.
   */
  async #interpreter(isFresh) {
    this.#closing.signal.throwIfAborted();
    if (isFresh && this.#current?.interpreter.hasRun) this.#current.interpreter.end();
    if (!this.#current?.interpreter.isUsable) {
      this.#current = this.#spare?.interpreter.isUsable ? this.#spare : this.#start();
      this.#spare = null;
    }
    const { interpreter, loaded } = this.#current;
    await loaded;
    this.#closing.signal.throwIfAborted();
    this.#spare ??= this.#start();
    return interpreter;
  }

  /** @returns {Started} */
  #start() {
    const interpreter = this.#runtime.startInterpreter();
    const loaded = interpreter.load(this.#source);
    loaded.catch(() => interpreter.end());
    return { interpreter, loaded };
  }
}
