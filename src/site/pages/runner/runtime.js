import { fetchFiles } from "./files.js";
import { Interpreter } from "./interpreter.js";
import { Sandbox } from "./sandbox.js";

/** @import { Files, Language, LoadOptions } from "./files.js" */

/** What all the programs in one language share, for as long as the page is open. */
export class Runtime {
  #files;
  #sandbox;
  /** Settles once interpreters can be started quickly. */
  ready;

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
    this.#sandbox = new Sandbox(files);
    this.ready = this.#addSnapshot();
  }

  startInterpreter() {
    if (this.#sandbox.isClosed) this.#sandbox = new Sandbox(this.#files);
    return new Interpreter(this.#sandbox);
  }

  /** Starts Python once, in a worker that sees no program, and keeps its memory for later workers. */
  async #addSnapshot() {
    if (this.#files.python === undefined) return;
    const interpreter = this.startInterpreter();
    try {
      this.#files.python.snapshot = await interpreter.makeSnapshot();
      this.#sandbox.setFiles(this.#files);
    } catch (error) {
      this.#sandbox.close();
      throw error;
    } finally {
      interpreter.end();
    }
  }
}

/** @type {Map<Language, Runtime>} */
const runtimes = new Map();

/**
 * @param {Language} language
 * @param {LoadOptions} options
 * @returns {Promise<Runtime>}
 */
export async function loadRuntime(language, options) {
  let runtime = runtimes.get(language);
  if (runtime === undefined) {
    const files = await fetchFiles(language, options);
    // Another call may have finished its download in the meantime.
    runtime = runtimes.get(language) ?? new Runtime(files);
    runtimes.set(language, runtime);
  }
  try {
    await runtime.ready;
  } catch (error) {
    runtimes.delete(language);
    throw error;
  }
  return runtime;
}
