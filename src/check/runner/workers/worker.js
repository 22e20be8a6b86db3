// Runs Main.js on one case after another, each time with fresh variables and streams.
//
// Usage: worker.js PORT PASSWORD. See worker.rs.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const net = require("net");
const path = require("path");
const { Writable } = require("stream");
const vm = require("vm");

/**
 * @typedef {object} Run
 * @property {{ exitCode?: number | string }} process As the program sees it.
 * @property {number | null} status Set once the program has exited or crashed.
 */

const [port, password] = process.argv.slice(2);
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
 * A standard stream that takes nothing once the run is over.
 * @param {Run} run
 * @param {number} fd
 * @returns {Writable}
 */
function outputStream(run, fd) {
  const stream = new Writable({
    write(chunk, _encoding, done) {
      if (run.status === null) fs.writeSync(fd, chunk);
      done();
    },
  });
  return Object.assign(stream, { fd });
}

/** @param {unknown} error */
function crash(error) {
  if (current !== null && current.status === null && error !== EXIT) {
    fs.writeSync(2, error instanceof Error ? `${error.stack}\n` : `${error}\n`);
    current.status = 1;
  }
}

/** @param {Run} run */
function start(run) {
  const [stdout, stderr] = [outputStream(run, 1), outputStream(run, 2)];
  /** @type {(status?: number) => never} */
  const exit = (status) => {
    run.status = run.status ?? Number(status ?? run.process.exitCode ?? 0);
    throw EXIT;
  };
  const programProcess = Object.create(process, {
    argv: { value: [process.execPath, sourcePath] },
    stdin: { value: fs.createReadStream("", { fd: 0, autoClose: false }) },
    stdout: { value: stdout },
    stderr: { value: stderr },
    exit: { value: exit },
    exitCode: { writable: true },
  });
  run.process = programProcess;
  const programModule = { exports: {} };
  /** @type {(name: string) => unknown} */
  const load = (name) => (name.replace(/^node:/, "") === "process" ? programProcess : require(name));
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
  // An assignment to an undeclared name makes a global.
  for (const name of Reflect.ownKeys(globalThis)) {
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  current = null;
  channel.ref().write(`${run.status ?? run.process.exitCode ?? 0}\n`);
}

const channel = net.connect(Number(port), "127.0.0.1");
channel.write(`${password}\n`);
channel.on("data", () => {
  channel.unref();
  current = { process: {}, status: null };
  setImmediate(start, current);
});
process.on("uncaughtException", crash);
// A run is over when it leaves the event loop with nothing to do.
process.on("beforeExit", () => {
  if (current !== null) finish(current);
});
