// The `process` that the packages from npm see. A program gets one of its own.

export const env = {};

/** @type {(callback: (...values: unknown[]) => void, ...values: unknown[]) => void} */
export const nextTick = (callback, ...values) => queueMicrotask(() => callback(...values));

export const process = { env, nextTick };
