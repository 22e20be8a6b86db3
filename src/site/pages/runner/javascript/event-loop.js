// A program's timers are kept here, so that it is known when it has nothing left to do.
import { now } from "../sandbox/recording.js";

/** @typedef {(...values: any[]) => unknown} Listener */

const realSetTimeout = setTimeout.bind(globalThis);
const realClearTimeout = clearTimeout.bind(globalThis);
const MARKER_WAIT_MS = 50;
const channel = new MessageChannel();

/** The reason of a rejection that is ours and not the program's. */
class Marker {
  /** @param {() => void} onAnnounced */
  constructor(onAnnounced) {
    this.onAnnounced = onAnnounced;
  }
}

/**
 * Must be called before any loop runs.
 * @param {(thrown: unknown) => void} onUncaught
 */
export function watchUncaught(onUncaught) {
  addEventListener("error", (event) => {
    event.preventDefault();
    onUncaught(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    if (event.reason instanceof Marker) event.reason.onAnnounced();
    else onUncaught(event.reason);
  });
}

/**
 * A task of its own, without the delay that browsers add to nested timers.
 * @returns {Promise<unknown>}
 */
function nextTask() {
  channel.port2.postMessage(null);
  return new Promise((resolve) => (channel.port1.onmessage = resolve));
}

/**
 * Waits until the promise callbacks have run and any unhandled rejection has been announced. Rejections are
 * announced in order, so it makes one of its own. The timer serves if that one is never announced.
 */
async function afterPromises() {
  await nextTask();
  /** @type {ReturnType<typeof realSetTimeout> | undefined} */
  let timer;
  await new Promise((resolve) => {
    timer = realSetTimeout(resolve, MARKER_WAIT_MS);
    Promise.reject(new Marker(() => resolve(null)));
  });
  realClearTimeout(timer);
}

class Timer {
  keepsAlive = true;

  /**
   * @param {() => unknown} callback
   * @param {number} delayMs
   * @param {boolean} repeats
   */
  constructor(callback, delayMs, repeats) {
    this.callback = callback;
    this.delayMs = delayMs;
    this.repeats = repeats;
  }

  ref() {
    this.keepsAlive = true;
    return this;
  }

  unref() {
    this.keepsAlive = false;
    return this;
  }
}

export class EventLoop {
  /**
   * When each timer is due.
   * @type {Map<Timer, number>}
   */
  #due = new Map();
  /** Stands still during a callback, so that the order of timers does not depend on the machine's speed. */
  #time = 0;

  /** The functions that a program sees as globals. */
  timers = {
    /** @type {(callback: Listener, delay?: number, ...values: unknown[]) => Timer} */
    setTimeout: (callback, delay, ...values) => this.#add(callback, values, Number(delay) || 1),
    /** @type {(callback: Listener, delay?: number, ...values: unknown[]) => Timer} */
    setInterval: (callback, delay, ...values) => this.#add(callback, values, Number(delay) || 1, true),
    /** @type {(callback: Listener, ...values: unknown[]) => Timer} */
    setImmediate: (callback, ...values) => this.#add(callback, values, 0),
    clearTimeout: this.#clear.bind(this),
    clearInterval: this.#clear.bind(this),
    clearImmediate: this.#clear.bind(this),
  };

  /**
   * Runs the timers until none is left or the program has ended.
   * @param {(callback: () => unknown) => void} call
   * @param {() => boolean} hasEnded
   */
  async run(call, hasEnded) {
    const started = now();
    while (!hasEnded() && [...this.#due.keys()].some((timer) => timer.keepsAlive)) {
      const [timer, due] = [...this.#due].reduce((first, other) => (other[1] < first[1] ? other : first));
      const waitMs = started + due - now();
      if (waitMs > 1) await new Promise((resolve) => realSetTimeout(resolve, waitMs));
      this.#time = due;
      if (!this.#due.delete(timer)) continue;
      if (timer.repeats) this.#due.set(timer, due + timer.delayMs);
      call(timer.callback);
      await afterPromises();
    }
  }

  /**
   * @param {Listener} callback
   * @param {unknown[]} values
   * @param {number} delayMs
   */
  #add(callback, values, delayMs, repeats = false) {
    const timer = new Timer(() => callback(...values), delayMs, repeats);
    this.#due.set(timer, this.#time + delayMs);
    return timer;
  }

  /** @param {Timer} timer */
  #clear(timer) {
    this.#due.delete(timer);
  }
}
