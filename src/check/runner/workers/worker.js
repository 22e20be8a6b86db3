// Runs Main.js on one case after another, each time with fresh variables and streams.
//
// Usage: worker.js CASE OUTPUT ERRORS. For each line on standard input, it runs the program on the
// file CASE, and answers with a line that is the exit status.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const path = require("path");
const { Readable, Writable } = require("stream");
const vm = require("vm");

/**
 * @typedef {object} Run
 * @property {Buffer[]} output
 * @property {Buffer[]} errors
 * @property {number | null} status Set once the program has exited or crashed.
 */

const [casePath, outputPath, errorsPath] = process.argv.slice(2);
const sourcePath = path.resolve("Main.js");
const source = fs.readFileSync(sourcePath, "utf8").replace(/^#!.*/, "");
// The inner function lets the program declare names of its own such as `process`.
const program = vm.compileFunction(
  `(function () {${source}\n}).call(exports)`,
  ["require", "module", "exports", "__filename", "__dirname", "process", "console"],
  { filename: sourcePath },
);
const ownGlobals = new Set(Reflect.ownKeys(globalThis));
/** Thrown to unwind the program when it calls `process.exit`. */
const EXIT = Symbol("exit");

/** @type {Run | null} */
let current = null;

/**
 * A stream that collects what is written until the run is over.
 * @param {Run} run
 * @param {Buffer[]} chunks
 * @returns {Writable}
 */
function collector(run, chunks) {
  return new Writable({
    write(chunk, _encoding, done) {
      if (run.status === null) chunks.push(chunk);
      done();
    },
  });
}

/**
 * @param {fs.PathOrFileDescriptor} file
 * @returns {fs.PathOrFileDescriptor}
 */
function redirected(file) {
  return file === 0 || file === "/dev/stdin" ? casePath : file;
}

/** The `fs` that the program sees. */
const programFs = {
  ...fs,
  /** @type {(file: fs.PathOrFileDescriptor, options?: BufferEncoding) => string | Buffer} */
  readFileSync: (file, options) => fs.readFileSync(redirected(file), options ?? null),
  /** @type {(file: string, options?: BufferEncoding) => fs.ReadStream} */
  createReadStream: (file, options) => fs.createReadStream(String(redirected(file)), options),
};

/** @param {unknown} error */
function crash(error) {
  if (current !== null && current.status === null && error !== EXIT) {
    current.errors.push(Buffer.from(error instanceof Error ? `${error.stack}\n` : `${error}\n`));
    current.status = 1;
  }
}

/** @param {Run} run */
function start(run) {
  const stdout = collector(run, run.output);
  const stderr = collector(run, run.errors);
  const stdin = Readable.from([fs.readFileSync(casePath)], { objectMode: false });
  /** @type {(status?: number) => never} */
  const exit = (status) => {
    run.status = run.status ?? status ?? 0;
    throw EXIT;
  };
  const programProcess = Object.create(process, {
    stdin: { value: Object.assign(stdin, { fd: 0 }) },
    stdout: { value: stdout },
    stderr: { value: stderr },
    exit: { value: exit },
  });
  const programModule = { exports: {} };
  const replaced = new Map([
    ["fs", programFs],
    ["process", programProcess],
  ]);
  /** @type {(name: string) => unknown} */
  const load = (name) => replaced.get(name.replace(/^node:/, "")) ?? require(name);
  try {
    program(
      Object.assign(load, { main: programModule }),
      programModule,
      programModule.exports,
      sourcePath,
      path.dirname(sourcePath),
      programProcess,
      new Console(stdout, stderr),
    );
  } catch (error) {
    crash(error);
  }
}

/** @param {Run} run */
function finish(run) {
  fs.writeFileSync(outputPath, Buffer.concat(run.output));
  fs.writeFileSync(errorsPath, Buffer.concat(run.errors));
  // An assignment to an undeclared name makes a global.
  for (const name of Reflect.ownKeys(globalThis)) {
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
}

/** @returns {boolean} Whether another case has been asked for. */
function awaitRequest() {
  try {
    return fs.readSync(0, Buffer.alloc(1), 0, 1, null) === 1;
  } catch {
    return false;
  }
}

process.on("uncaughtException", crash);
// A run is over when it leaves the event loop with nothing to do.
process.on("beforeExit", () => {
  if (current !== null) finish(current);
  fs.writeSync(1, current === null ? "ready\n" : `${current.status ?? 0}\n`);
  if (awaitRequest()) {
    current = { output: [], errors: [], status: null };
    setImmediate(start, current);
  }
});
