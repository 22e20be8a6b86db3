import { toBytes } from "./buffer.js";
import { EventEmitter, iterate } from "./events.js";

/** @import { EventLoop } from "./event-loop.js" */
/** @import { Listener } from "./events.js" */

/** A readable stream that gives all its data in one chunk. */
export class InputStream extends EventEmitter {
  fd = 0;
  #take;
  #loop;
  #isText = false;
  #isStarted = false;

  /**
   * @param {() => Uint8Array} take Gives the bytes that have not been read yet.
   * @param {EventLoop} loop
   */
  constructor(take, loop) {
    super();
    this.#take = take;
    this.#loop = loop;
  }

  /**
   * @param {string} name
   * @param {Listener} listener
   */
  on(name, listener, isOnce = false) {
    if (name === "data" || name === "readable") this.resume();
    return super.on(name, listener, isOnce);
  }

  /** @param {string | null} [encoding] */
  setEncoding(encoding) {
    this.#isText = Boolean(encoding);
    return this;
  }

  read() {
    const bytes = toBytes(this.#take());
    if (bytes.length === 0) return null;
    const chunk = this.#isText ? bytes.toString() : bytes;
    this.emit("data", chunk);
    return chunk;
  }

  resume() {
    if (this.#isStarted) return this;
    this.#isStarted = true;
    this.#loop.timers.setImmediate(() => {
      if (!this.emit("readable")) this.read();
      this.#loop.timers.setImmediate(() => ["end", "close"].forEach((name) => this.emit(name)));
    });
    return this;
  }

  pause = () => this;
  destroy = () => this;
  unref = () => this;

  [Symbol.asyncIterator]() {
    return iterate(this, "data", "end");
  }
}
