/** @typedef {(...values: any[]) => unknown} Listener */

/** The common part of Node's class of this name. */
export class EventEmitter {
  /** @type {{ name: string, listener: Listener, isOnce: boolean }[]} */
  #entries = [];

  /**
   * @param {string} name
   * @param {Listener} listener
   */
  on(name, listener, isOnce = false) {
    this.#entries.push({ name, listener, isOnce });
    return this;
  }

  /** @type {(name: string, listener: Listener) => this} */
  addListener = (name, listener) => this.on(name, listener);

  /** @type {(name: string, listener: Listener) => this} */
  once = (name, listener) => this.on(name, listener, true);

  /** @type {(name: string, listener: Listener) => this} */
  off = (name, listener) => {
    this.#entries = this.#entries.filter((entry) => entry.name !== name || entry.listener !== listener);
    return this;
  };

  removeListener = this.off;

  /** @param {string} [name] */
  removeAllListeners(name) {
    this.#entries = this.#entries.filter((entry) => name !== undefined && entry.name !== name);
    return this;
  }

  /**
   * @param {string} name
   * @param {unknown[]} values
   */
  emit(name, ...values) {
    const called = this.#entries.filter((entry) => entry.name === name);
    this.#entries = this.#entries.filter((entry) => entry.name !== name || !entry.isOnce);
    for (const { listener } of called) listener.apply(this, values);
    return called.length > 0;
  }
}

/**
 * @param {EventEmitter} emitter
 * @param {string} name
 * @returns {Promise<unknown[]>}
 */
export function once(emitter, name) {
  return new Promise((resolve) => emitter.once(name, (...values) => resolve(values)));
}

/**
 * The values of the events called `name` from now on, for `for await`.
 * @param {EventEmitter} emitter
 * @param {string} name
 * @param {string} lastName The event that ends them.
 */
export function iterate(emitter, name, lastName) {
  /** @type {unknown[]} */
  const waiting = [];
  let isOver = false;
  let wake = () => {};
  emitter.on(name, (value) => {
    waiting.push(value);
    wake();
  });
  emitter.on(lastName, () => {
    isOver = true;
    wake();
  });
  return (async function* () {
    while (waiting.length > 0 || !isOver) {
      if (waiting.length > 0) yield waiting.shift();
      else await new Promise((resolve) => (wake = () => resolve(null)));
    }
  })();
}
