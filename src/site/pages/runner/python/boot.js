// Starts Pyodide from the files that the worker was handed.

/** @import { PythonFiles } from "../files.js" */

/**
 * The part of Pyodide that is used here.
 * @typedef {object} Pyodide
 * @property {(code: string, options?: { filename: string }) => any} runPython
 * @property {() => Uint8Array} makeMemorySnapshot
 * @property {(options: { write: (bytes: Uint8Array) => number }) => void} setStdout
 * @property {(options: { write: (bytes: Uint8Array) => number }) => void} setStderr
 * @property {(buffer: { 0: number }) => void} setInterruptBuffer
 */

const MEMORY_LIMIT = 1024 * 1024 * 1024;
const WASM_PAGE = 64 * 1024;

/** Makes Python raise MemoryError well before the browser runs short. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  /** @param {number} pages */
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MEMORY_LIMIT) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/**
 * @param {PythonFiles} files Without a snapshot, Python starts in the mode in which it can make one.
 * @param {WebAssembly.Module} module
 * @returns {Promise<Pyodide>}
 */
export async function boot(files, module) {
  limitMemory();
  // Pyodide refuses to start where this function works, though all that it needs is `import()`.
  Reflect.set(globalThis, "importScripts", undefined);
  const [loader, runtime] = await Promise.all([import(files.loaderUrl), import(files.runtimeUrl)]);

  // Pyodide has no options for a library in memory or a compiled module, so its two calls are answered here.
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? files.library : null);
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(module, imports);
        // Pyodide would log this failure and wait for ever.
        instance.catch(reject);
        return { module, instance: await instance };
      };
      const options = {
        indexURL: "file:///pyodide/",
        createPyodideModule: runtime.default,
        lockFileContents: files.lock,
        _makeSnapshot: files.snapshot === undefined,
        _loadSnapshot: files.snapshot,
      };
      loader.loadPyodide(options).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
