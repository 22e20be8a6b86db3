import { toBytes } from "./buffer.js";
import { InputStream } from "./input-stream.js";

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
 * Node's `fs`, where every file holds the case and only the standard streams keep what is written.
 * @param {Execution} execution
 */
export function createFs(execution) {
  /** @param {File} file */
  function noteRead(file) {
    if (file === undefined || file === null) {
      throw new TypeError(`The "path" argument must be of type string. Received ${file}`);
    }
    if (typeof file !== "number" && file !== "/dev/stdin") execution.recording.inputFile ??= String(file);
  }

  /** @param {File} file */
  function contents(file) {
    noteRead(file);
    return file === 0 ? execution.takeInput() : execution.input;
  }

  /** @type {(file: File, options?: Encoding) => string | Uint8Array} */
  function readFileSync(file, options) {
    const bytes = toBytes(contents(file));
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
    /** @param {string} file */
    existsSync: (file) => DESCRIPTORS.has(file),
    fstatSync: () => ({ size: execution.input.length }),
    /** @param {string} file */
    openSync(file, flags = "r") {
      if (flags.startsWith("r")) noteRead(file);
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
    /** @type {(file: File, options?: Encoding) => InputStream} */
    createReadStream(file, options) {
      const unread = [contents(file ?? 0)];
      const stream = new InputStream(() => unread.pop() ?? toBytes(""), execution.loop);
      return stream.setEncoding(encodingOf(options));
    },
    promises: {
      /** @type {(file: File, options?: Encoding) => Promise<string | Uint8Array>} */
      readFile: async (file, options) => readFileSync(file, options),
    },
  };
}
