import { fetchFiles } from "./files.js";
import { Interpreter } from "./interpreter.js";
import { Sandbox } from "./sandbox.js";

/** @import { Files, Kind } from "./files.js" */

/** What all the workers of one kind share, for as long as the page is open. */
export class Runtime {
  #files;
  #sandbox;
  /** Settles once interpreters can be started quickly. */
  ready;

  /**
   * @param {Kind} kind
   * @param {Files} files
   */
  constructor(kind, files) {
    this.#files = files;
    this.#sandbox = new Sandbox(files);
    this.ready = kind === "python" ? this.#addSnapshot() : Promise.resolve();
  }

  startInterpreter() {
    if (this.#sandbox.isClosed) this.#sandbox = new Sandbox(this.#files);
    return new Interpreter(this.#sandbox);
  }

  /** Starts Python once, in a worker that sees no program, and keeps its memory for later workers. */
  async #addSnapshot() {
    const interpreter = this.startInterpreter();
    try {
      this.#files.snapshot = /** @type {Uint8Array} */ ((await interpreter.prepare({ kind: "snapshot" })).snapshot);
      this.#sandbox.setFiles(this.#files);
    } catch (error) {
      this.#sandbox.close();
      throw error;
    } finally {
      interpreter.end();
    }
  }
}

/** @type {Map<Kind, Runtime>} */
const runtimes = new Map();

/**
 * @param {Kind} kind
 * @param {import("../download.js").DownloadOptions} options
 * @returns {Promise<Runtime>}
 */
export async function loadRuntime(kind, options) {
  let runtime = runtimes.get(kind);
  if (runtime === undefined) {
    const files = await fetchFiles(kind, options);
    // Another call may have finished its download in the meantime.
    runtime = runtimes.get(kind) ?? new Runtime(kind, files);
    runtimes.set(kind, runtime);
  }
  try {
    await runtime.ready;
  } catch (error) {
    runtimes.delete(kind);
    throw error;
  }
  return runtime;
}
