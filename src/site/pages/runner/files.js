// Fetches what the sandbox needs in order to run each language.
import { download } from "./download.js";
import { inlineModule, moduleUrl } from "./inline.js";

/** @typedef {"python" | "javascript"} Language */

/**
 * @typedef {object} PythonFiles
 * @property {string} loaderUrl
 * @property {string} runtimeUrl
 * @property {ArrayBuffer} library
 * @property {string} lock
 * @property {string} harness
 * @property {Uint8Array} [snapshot] Python's memory once it has started.
 */

/**
 * @typedef {object} Files
 * @property {string} frameUrl
 * @property {string} workerUrl
 * @property {ArrayBuffer} [wasm]
 * @property {PythonFiles} [python]
 */

/**
 * @typedef {object} LoadOptions
 * @property {(fraction: number) => void} [onDownload] Follows the download of Python.
 * @property {AbortSignal} [signal] Gives up on loading. It has no effect on a program that has loaded.
 */

const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];
/** Their rough size. Content-Length is of no use, since a server may compress them. */
const PYODIDE_BYTES = 13_600_000;

/** @param {string} path */
function here(path) {
  return new URL(path, import.meta.url);
}

/**
 * @param {LoadOptions} options
 * @returns {Promise<{ wasm: ArrayBuffer, python: PythonFiles }>}
 */
async function fetchPython({ onDownload, signal }) {
  const received = PYODIDE_FILES.map(() => 0);
  const downloads = PYODIDE_FILES.map((name, index) =>
    download(here(`../pyodide/${name}`), signal, (bytes) => {
      received[index] = bytes;
      onDownload?.(Math.min(received.reduce((sum, part) => sum + part) / PYODIDE_BYTES, 0.99));
    }),
  );
  const [harness, loader, runtime, wasm, library, lock] = await Promise.all([
    download(here("python/harness.py"), signal),
    ...downloads,
  ]);
  onDownload?.(1);
  return {
    wasm: await wasm.arrayBuffer(),
    python: {
      loaderUrl: moduleUrl(await loader.text(), "pyodide.mjs"),
      runtimeUrl: moduleUrl(await runtime.text(), "pyodide.asm.mjs"),
      library: await library.arrayBuffer(),
      lock: await lock.text(),
      harness: await harness.text(),
    },
  };
}

/**
 * @param {Language} language
 * @param {LoadOptions} options
 * @returns {Promise<Files>}
 */
export async function fetchFiles(language, { onDownload, signal }) {
  const downloads = new AbortController();
  const stop = () => downloads.abort();
  signal?.addEventListener("abort", stop);
  try {
    const [frameUrl, workerUrl, rest] = await Promise.all([
      inlineModule(here("sandbox/frame.js"), downloads.signal),
      inlineModule(here(`${language}/worker.js`), downloads.signal),
      language === "python" ? fetchPython({ onDownload, signal: downloads.signal }) : {},
    ]);
    return { frameUrl, workerUrl, ...rest };
  } catch (cause) {
    stop();
    const what = language === "python" ? "Python" : "The JavaScript runner";
    throw new Error(`${what} could not be downloaded (${/** @type {Error} */ (cause).message})`, { cause });
  } finally {
    signal?.removeEventListener("abort", stop);
  }
}
