import { Buffer } from "buffer";
import { createInput } from "./streams.js";

/** @import { Execution } from "./execution.js" */

/** @typedef {string | number} File A name or a descriptor. */
/** @typedef {string | { encoding?: string | null } | null} Encoding */

/** @type {Map<File, number>} */
const DESCRIPTORS = new Map([
  ["/dev/stdin", 0],
  ["/dev/stdout", 1],
  ["/dev/stderr", 2],
]);
const OTHER_DESCRIPTOR = 3;

/** @param {Encoding} [options] */
function encodingOf(options) {
  return typeof options === "string" ? options : options?.encoding;
}

/**
 * Node's `fs`, where either every file holds the case or none exists, and only the standard streams keep what is written.
 * @param {Execution} execution
 */
export function createFs(execution) {
  /** @param {File} file */
  function exists(file) {
    return typeof file === "number" || DESCRIPTORS.has(file) || execution.recording.job.hasFiles;
  }

  /** @param {File} file */
  function mustExist(file) {
    if (file === undefined || file === null) {
      throw new TypeError(`The "path" argument must be of type string. Received ${file}`);
    }
    if (!exists(file)) {
      throw Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), { code: "ENOENT" });
    }
  }

  /** @param {File} file */
  function contents(file) {
    mustExist(file);
    return file === 0 ? execution.takeInput() : execution.input;
  }

  /** @type {(file: File, options?: Encoding) => string | Uint8Array} */
  function readFileSync(file, options) {
    const bytes = Buffer.from(contents(file));
    return encodingOf(options) ? bytes.toString() : bytes;
  }

  /** @type {(file: File, data: string | Uint8Array) => number} */
  function writeSync(file, data) {
    const descriptor = DESCRIPTORS.get(file) ?? file;
    if (descriptor === 1 || descriptor === 2) execution.write(descriptor === 1 ? "output" : "errors", data);
    return data.length;
  }

  return {
    readFileSync,
    writeSync,
    writeFileSync: writeSync,
    appendFileSync: writeSync,
    closeSync() {},
    existsSync: exists,
    statSync: () => ({ size: execution.input.length }),
    fstatSync: () => ({ size: execution.input.length }),
    /** @param {string} file */
    openSync(file, flags = "r") {
      if (flags.startsWith("r")) mustExist(file);
      return DESCRIPTORS.get(file) ?? OTHER_DESCRIPTOR;
    },
    /** @type {(descriptor: number, buffer: Uint8Array, offset?: number, length?: number) => number} */
    readSync(_descriptor, buffer, offset = 0, length = buffer.length - offset) {
      const bytes = execution.takeInput(length);
      buffer.set(bytes, offset);
      return bytes.length;
    },
    /** @type {(file: File, ...rest: any[]) => void} */
    readFile(file, ...rest) {
      const callback = rest.pop();
      execution.loop.timers.setImmediate(callback, null, readFileSync(file, rest[0]));
    },
    /** @type {(file: File, options?: Encoding) => unknown} */
    createReadStream(file, options) {
      const unread = [contents(file ?? 0)];
      const stream = createInput(execution, () => unread.pop() ?? new Uint8Array());
      return encodingOf(options) ? stream.setEncoding("utf8") : stream;
    },
    promises: {
      /** @type {(file: File, options?: Encoding) => Promise<string | Uint8Array>} */
      readFile: async (file, options) => readFileSync(file, options),
    },
  };
}
