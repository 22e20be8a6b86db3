// The page's end of the worker that holds the Rust coach.
import { wrap } from "comlink";
import script from "worker:pages/check/coach-worker.js";
import { unlessAborted } from "../runner/wait.js";

/** @import { Calls } from "./coach-worker.js" */

/** Its worker starts with the first request, and again with the first after a stop or a failure. */
export class Coach {
  /** @type {{ call: (...values: unknown[]) => Promise<string>, ending: AbortController } | null} */
  #worker = null;
  #awaited = 0;

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} values
   * @returns {Promise<unknown>}
   */
  async ask(name, ...values) {
    if (this.#worker?.ending.signal.aborted !== false) this.#worker = start();
    const { call, ending } = this.#worker;
    this.#awaited += 1;
    try {
      return JSON.parse(await unlessAborted(call(name, ...values), ending.signal));
    } catch (error) {
      ending.abort(error);
      throw error;
    } finally {
      this.#awaited -= 1;
    }
  }

  /**
   * Ends the worker, if it is busy, and fails all that it was asked.
   * @param {Error} reason
   */
  interrupt(reason) {
    if (this.#awaited > 0) this.#worker?.ending.abort(reason);
  }
}

function start() {
  const worker = new Worker(new URL(script.name, import.meta.url), { type: "module" });
  const ending = new AbortController();
  ending.signal.addEventListener("abort", () => worker.terminate());
  worker.addEventListener("error", (event) => ending.abort(new Error(event.message ?? script.name)));
  return { call: /** @type {(...values: unknown[]) => Promise<string>} */ (/** @type {unknown} */ (wrap(worker))), ending };
}
