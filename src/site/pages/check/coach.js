// The page's end of the worker that holds the Rust coach.
import { messageOf } from "../errors.js";

/**
 * @typedef {{ name: "detect", source: string }
 *   | { name: "decode", bytes: Uint8Array }
 *   | { name: "solve", pasted: string }
 *   | { name: "check", source: string, isPython: boolean, puzzle: string, language: string, jobs: number }
 *   | { name: "interview", puzzle: string }
 *   | { name: "answer", ending: string, output: string }
 *   | { name: "takeBack" }} Request
 */

/**
 * @typedef {{ kind: "request", id: number, request: Request }
 *   | { kind: "ran", json: string }
 *   | { kind: "notRun", cause: string }} ToWorker
 */

/**
 * @typedef {{ kind: "done", id: number, json: string }
 *   | { kind: "failed", cause: string }
 *   | { kind: "run", inputs: string[], limitMs: number, isFresh: boolean }
 *   | { kind: "begin", label: string, cases?: number }
 *   | { kind: "advance", cases: number }} FromWorker
 */

/**
 * What a check needs from the page.
 * @typedef {object} Host
 * @property {import("../runner/pool.js").ProgramPool} pool
 * @property {(label: string, cases?: number) => void} onBegin
 * @property {(cases: number) => void} onAdvance
 */

/** Its worker starts with the first request, and again with the first after a stop or a failure. */
export class Coach {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, { resolve: (answer: unknown) => void, reject: (error: Error) => void }>} */
  #awaited = new Map();
  #lastId = 0;
  /** @type {Host | undefined} */
  #host;

  /**
   * @param {Request} request
   * @param {Host} [host]
   * @returns {Promise<unknown>}
   */
  ask(request, host) {
    const id = ++this.#lastId;
    this.#host = host ?? this.#host;
    this.#worker ??= this.#start();
    this.#worker.postMessage(/** @satisfies {ToWorker} */ ({ kind: "request", id, request }));
    return new Promise((resolve, reject) => this.#awaited.set(id, { resolve, reject }));
  }

  /**
   * Ends the worker, if it is busy, and fails all that it was asked.
   * @param {Error} reason
   */
  interrupt(reason) {
    if (this.#awaited.size > 0) this.#end(reason);
  }

  /** @param {Error} reason */
  #end(reason) {
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#awaited.values()) reject(reason);
    this.#awaited.clear();
  }

  /** @returns {Worker} */
  #start() {
    const worker = new Worker(new URL("coach-worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }) => worker === this.#worker && this.#receive(worker, data));
    worker.addEventListener("error", (event) => this.#end(new Error(event.message ?? "coach-worker.js")));
    return worker;
  }

  /**
   * @param {Worker} worker
   * @param {FromWorker} message
   */
  #receive(worker, message) {
    /** @param {ToWorker} reply */
    const send = (reply) => worker.postMessage(reply);
    switch (message.kind) {
      case "done":
        this.#awaited.get(message.id)?.resolve(JSON.parse(message.json));
        this.#awaited.delete(message.id);
        break;
      case "failed":
        this.#end(new Error(message.cause));
        break;
      case "run":
        this.#host?.pool.run(message.inputs, message.limitMs, message.isFresh).then(
          (results) => send({ kind: "ran", json: JSON.stringify(results, wellFormed) }),
          (error) => send({ kind: "notRun", cause: messageOf(error) }),
        );
        break;
      case "begin":
        this.#host?.onBegin(message.label, message.cases);
        break;
      case "advance":
        this.#host?.onAdvance(message.cases);
        break;
    }
  }
}

/**
 * A program can print half of a surrogate pair, which Rust would refuse as JSON.
 * @param {string} _key
 * @param {unknown} value
 * @returns {unknown}
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}
