import { Buffer } from "buffer";
import { describeCrash, isOutOfMemory } from "./crash.js";
import { EventLoop } from "./event-loop.js";
import { createRequire, withAllParts } from "./modules.js";
import { createConsole, createProcess } from "./process.js";

/** @import { Recording } from "../sandbox/recording.js" */
/** @import { Main } from "./compile.js" */

/** Thrown to unwind a program that has ended. */
const EXIT = Symbol("exit");

/** One run of a program, on one case. */
export class Execution {
  #position = 0;
  #isExiting = false;
  /**
   * Set once the program has exited or crashed.
   * @type {number | null}
   */
  #status = null;

  /** @param {Recording} recording */
  constructor(recording) {
    this.input = new TextEncoder().encode(recording.job.input);
    this.recording = recording;
    this.loop = new EventLoop();
    this.process = withAllParts("process", createProcess(this));
    this.console = withAllParts("console", createConsole(this));
  }

  /** @param {Main} main */
  async run(main) {
    const { process, console, loop } = this;
    Object.assign(globalThis, { global: globalThis, process, console, Buffer }, loop.timers);
    const exports = {};
    const module = { exports };
    const require = Object.assign(createRequire(this), { main: module });
    loop.timers.setImmediate(() => main.call(exports, exports, require, module, "/Main.js", "/"));
    await loop.run(this.call, () => this.#status !== null);
    if (this.#status === null) this.call(() => this.exit());
    this.recording.report("exited", this.#status ?? 0, true);
  }

  /**
   * Reads standard input.
   * @param {number} [length]
   * @returns {Uint8Array}
   */
  takeInput(length = Infinity) {
    const bytes = this.input.subarray(this.#position, this.#position + length);
    this.#position += bytes.length;
    return bytes;
  }

  /**
   * @param {"output" | "errors"} stream
   * @param {string | Uint8Array} data
   */
  write(stream, data) {
    if (this.#status === null) this.recording.write(stream, data);
    if (!this.recording.isReported) return;
    this.#status ??= 1;
    throw EXIT;
  }

  /**
   * @param {string} name Something of Node's that the page does not have.
   * @returns {never}
   */
  lack(name) {
    if (this.#status === null) this.recording.lack(name);
    this.#status ??= 1;
    throw EXIT;
  }

  /**
   * @param {number} [status]
   * @returns {never}
   */
  exit(status) {
    // The program caught the first exit, and may go on doing so for ever.
    if (this.#status !== null) this.recording.report("exited", this.#status, false);
    this.process.exitCode = status ?? this.process.exitCode;
    if (this.#status === null && !this.#isExiting) {
      this.#isExiting = true;
      this.process.emit("exit", this.process.exitCode ?? 0);
    }
    this.#status ??= Number(this.process.exitCode ?? 0);
    throw EXIT;
  }

  /**
   * Runs a piece of the program, unless it has ended.
   * @param {() => unknown} callback
   */
  call = (callback) => {
    try {
      if (this.#status === null) callback();
    } catch (thrown) {
      this.crash(thrown);
    }
  };

  /** @param {unknown} thrown */
  crash(thrown) {
    if (this.#status !== null) return;
    this.#status = 1;
    this.recording.write("errors", describeCrash(thrown));
    if (isOutOfMemory(thrown)) this.recording.report("out-of-memory", 1, false);
  }
}
