// The page's end of the worker that holds Clang. It stays up between checks, as it gets faster with use.
import { FRAMES } from "./messages.js";
import { unlessAborted } from "./wait.js";

/** @import { Interpreter } from "./interpreter.js" */
/** @import { Runtime } from "./runtime.js" */

/** @type {Interpreter | undefined} */
let worker;

export class Compiler {
  #runtime;
  #signal;
  /** @type {Map<string, string>} */
  #stacks = new Map();

  /**
   * @param {Runtime} runtime
   * @param {AbortSignal} signal
   */
  constructor(runtime, signal) {
    this.#runtime = runtime;
    this.#signal = signal;
  }

  /**
   * @param {[string, string][]} files
   * @param {string[]} command
   */
  async compile(files, command) {
    const { binary, said } = await this.#ask({ kind: "compile", files, command });
    return { binary: binary instanceof Uint8Array ? binary : null, said: String(said) };
  }

  /**
   * @param {string} log
   * @param {Uint8Array} binary
   * @returns {Promise<string>} The log, with the lines of the source in place of the frames of its stack.
   */
  async symbolize(log, binary) {
    const [before, frames] = log.split(FRAMES);
    if (frames === undefined) return log;
    if (!this.#stacks.has(frames)) {
      const { said } = await this.#ask({ kind: "symbolize", binary, offsets: frames.split(" ").map(Number) });
      this.#stacks.set(frames, String(said));
    }
    return before + this.#stacks.get(frames);
  }

  /** @param {import("./messages.js").Request} request */
  async #ask(request) {
    const asked = worker?.isUsable ? worker : (worker = this.#runtime.startInterpreter());
    try {
      return await unlessAborted(asked.prepare(request), this.#signal);
    } catch (error) {
      asked.end();
      throw error;
    }
  }
}
