// A program's standard streams.
import { Buffer } from "buffer";
import { Readable, Writable } from "readable-stream";

/** @import { Execution } from "./execution.js" */

/**
 * @param {Execution} execution
 * @param {() => Uint8Array} take Gives the bytes that have not been read yet.
 */
export function createInput(execution, take) {
  const input = new Readable({
    read() {
      execution.loop.timers.setImmediate(() => {
        const bytes = take();
        input.push(bytes.length > 0 ? Buffer.from(bytes) : null);
      });
    },
  });
  return Object.assign(input, { fd: 0, unref: () => input });
}

/**
 * @param {Execution} execution
 * @param {"output" | "errors"} stream
 */
export function createOutput(execution, stream) {
  const output = new Writable({
    decodeStrings: false,
    write(chunk, _encoding, done) {
      execution.write(stream, chunk);
      done();
    },
  });
  return Object.assign(output, { fd: stream === "output" ? 1 : 2 });
}
