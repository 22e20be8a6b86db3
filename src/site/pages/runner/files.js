// Fetches what the sandbox needs for each kind of worker.
import clangCore from "packed:npm/@yowasp/clang/gen/llvm.core.wasm";
import clangCore2 from "packed:npm/@yowasp/clang/gen/llvm.core2.wasm";
import clangCore3 from "packed:npm/@yowasp/clang/gen/llvm.core3.wasm";
import clangCore4 from "packed:npm/@yowasp/clang/gen/llvm.core4.wasm";
import clangResources from "packed:npm/@yowasp/clang/gen/llvm-resources.tar";
import pythonLock from "packed:npm/pyodide/pyodide-lock.json";
import pythonRuntime from "packed:npm/pyodide/pyodide.asm.mjs";
import pythonWasm from "packed:npm/pyodide/pyodide.asm.wasm";
import pythonLoader from "packed:npm/pyodide/pyodide.mjs";
import pythonLibrary from "packed:npm/pyodide/python_stdlib.zip";
import compilerWorker from "sandboxed:pages/runner/c/compiler.js";
import cWorker from "sandboxed:pages/runner/c/worker.js";
import javascriptWorker from "sandboxed:pages/runner/javascript/worker.js";
import pythonWorker from "sandboxed:pages/runner/python/worker.js";
import frame from "sandboxed:pages/runner/sandbox/frame.js";
import { download } from "../download.js";
import { moduleUrl } from "./module-url.js";

/** @typedef {keyof typeof NEEDS} Kind */

/**
 * @typedef {object} Files
 * @property {string} frameUrl
 * @property {string} workerUrl
 * @property {Record<string, Blob>} parts What else the worker needs. The frame compiles the part called `wasm`.
 * @property {Uint8Array} [snapshot] Python's memory once it has started.
 */

const NEEDS = {
  python: {
    worker: pythonWorker,
    loader: pythonLoader,
    runtime: pythonRuntime,
    wasm: pythonWasm,
    library: pythonLibrary,
    lock: pythonLock,
  },
  javascript: { worker: javascriptWorker },
  c: { worker: cWorker },
  compiler: {
    "worker": compilerWorker,
    "llvm.core.wasm": clangCore,
    "llvm.core2.wasm": clangCore2,
    "llvm.core3.wasm": clangCore3,
    "llvm.core4.wasm": clangCore4,
    "llvm-resources.tar": clangResources,
  },
};

/**
 * @param {Kind} kind
 * @param {import("../download.js").DownloadOptions} options
 * @returns {Promise<Files>}
 */
export async function fetchFiles(kind, options) {
  const [frameScript, ...blobs] = await download([frame, ...Object.values(NEEDS[kind])], options);
  const { worker, ...parts } = Object.fromEntries(Object.keys(NEEDS[kind]).map((name, index) => [name, blobs[index]]));
  return { frameUrl: await moduleUrl(frameScript), workerUrl: await moduleUrl(worker), parts };
}
