// Starts Pyodide from the files that the worker was handed.
import { moduleUrl } from "../module-url.js";

/**
 * The part of Pyodide that is used here.
 * @typedef {object} Pyodide
 * @property {(code: string, options?: { filename: string }) => any} runPython
 * @property {{ writeFile: (path: string, text: string) => void }} FS
 * @property {{ HEAP8: Int8Array }} _module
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
 * @param {import("../files.js").Files} files Without a snapshot, Python starts in the mode in which it can make one.
 * @param {WebAssembly.Module} module
 * @returns {Promise<Pyodide>}
 */
export async function boot({ parts, snapshot }, module) {
  limitMemory();
  // Pyodide refuses to start where this function works, though all that it needs is `import()`.
  Reflect.set(globalThis, "importScripts", undefined);
  /** @param {Blob} script */
  const load = async (script) => import(await moduleUrl(script));
  const [loader, runtime, lock] = await Promise.all([load(parts.loader), load(parts.runtime), parts.lock.text()]);

  // Pyodide has no options for a library in memory or a compiled module, so its two calls are answered here.
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? parts.library : null);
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
        lockFileContents: lock,
        _makeSnapshot: snapshot === undefined,
        _loadSnapshot: snapshot,
      };
      loader.loadPyodide(options).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
