// As in Node, the lines of a chunk are emitted in one go, even after `close`, and a line that nothing is
// waiting for is lost.
import { EventEmitter } from "events";
import { Readable } from "readable-stream";

/** @typedef {{ write: (text: string) => unknown }} Output */
/** @typedef {{ input: EventEmitter, output?: Output, prompt?: string }} Options */

class Interface extends EventEmitter {
  #output;
  #prompt;
  #unfinished = "";
  #isClosed = false;
  /** @type {((line: string) => void) | null} */
  #onAnswer = null;
  /** @type {AsyncIterator<string> | undefined} */
  #lines;

  /** @param {Options} options */
  constructor({ input, output, prompt = "> " }) {
    super();
    this.#output = output;
    this.#prompt = prompt;
    input.on("data", (/** @type {unknown} */ chunk) => {
      const lines = (this.#unfinished + chunk).split(/\r\n|\n|\r/);
      this.#unfinished = lines.pop() ?? "";
      for (const line of lines) this.#deliver(line);
    });
    input.on("end", () => {
      if (this.#unfinished !== "" && !this.#isClosed) this.emit("line", this.#unfinished);
      this.close();
    });
  }

  /** @param {string} line */
  #deliver(line) {
    const onAnswer = this.#onAnswer;
    this.#onAnswer = null;
    if (onAnswer === null) this.emit("line", line);
    else onAnswer(line);
  }

  /**
   * @param {string} query
   * @param {(line: string) => void} [onAnswer] Left out by users of readline/promises.
   * @returns {Promise<string> | undefined}
   */
  question(query, onAnswer) {
    if (onAnswer === undefined) return new Promise((resolve) => this.question(query, resolve));
    this.#output?.write(query);
    this.#onAnswer ??= onAnswer;
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  prompt() {
    this.#output?.write(this.#prompt);
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  pause = () => this;
  resume = () => this;

  [Symbol.asyncIterator]() {
    if (this.#lines) return this.#lines;
    const lines = new Readable({ objectMode: true, read() {} });
    this.on("line", (/** @type {string} */ line) => this.#isClosed || lines.push(line));
    this.on("close", () => lines.push(null));
    return (this.#lines = lines[Symbol.asyncIterator]());
  }
}

/**
 * @param {Options | EventEmitter} input
 * @param {Output} [output]
 */
export function createInterface(input, output) {
  return new Interface("on" in input ? { input, output } : input);
}
