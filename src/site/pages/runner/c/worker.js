// The worker that runs compiled programs, each case in an instance of its own.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { FRAMES } from "../messages.js";
import { Recording } from "../sandbox/recording.js";
import { serve } from "../sandbox/serve.js";

const ABORTED = 134;
const MOST_FRAMES = 40;
/** The memory can grow by 1 GiB, and a list that doubles is refused from half of that. */
const FULL_MEGABYTES = 500;
const STACK_OVERFLOW = /call stack|too much recursion|stack overflow/i;

/**
 * @param {Recording} recording
 * @param {"output" | "errors"} stream
 */
function openOutput(recording, stream) {
  return new ConsoleStdout((bytes) => {
    recording.write(stream, bytes);
    if (recording.isReported) throw new Error("The run is over");
  });
}

/** @param {Recording} recording */
function openInput(recording) {
  return new OpenFile(new File(new TextEncoder().encode(recording.job.input)));
}

/** The root folder, which is also the working one. */
class Root extends PreopenDirectory {
  /** @param {Recording} recording */
  constructor(recording) {
    super("/", new Map());
    this.recording = recording;
  }

  /** @type {PreopenDirectory["path_open"]} */
  path_open(lookUp, path, how, ...rest) {
    if (path === "dev/stdout") return { ret: 0, fd_obj: openOutput(this.recording, "output") };
    const opened = super.path_open(lookUp, path, how, ...rest);
    const holdsCase = path === "dev/stdin" || (this.recording.job.hasFiles && !(how & wasi.OFLAGS_CREAT));
    return opened.fd_obj === null && holdsCase ? { ret: 0, fd_obj: openInput(this.recording) } : opened;
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {Recording} recording
 */
function run(module, recording) {
  const streams = [openInput(recording), openOutput(recording, "output"), openOutput(recording, "errors")];
  const system = new WASI(["Main"], [], [...streams, new Root(recording)], { debug: false });
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system.wasiImport });
  const exports = /** @type {{ memory: WebAssembly.Memory, _start: () => unknown }} */ (instance.exports);
  const firstBytes = exports.memory.buffer.byteLength;
  let status = ABORTED;
  try {
    status = system.start({ exports });
  } catch (trap) {
    const words = STACK_OVERFLOW.test(String(trap)) ? "Maximum call stack size exceeded" : describeTrap(trap);
    recording.write("errors", `${words}\n`);
    const frames = [...String(Object(trap).stack).matchAll(/wasm-function\[\d+\]:(0x\w+)/g)].slice(0, MOST_FRAMES);
    if (recording.job.plan) recording.log = `${recording.errors}${FRAMES}${frames.map((frame) => frame[1]).join(" ")}`;
  }
  recording.megabytes = (exports.memory.buffer.byteLength - firstBytes) >> 20;
  recording.report(status !== 0 && recording.megabytes > FULL_MEGABYTES ? "out-of-memory" : "exited", status, true);
}

/** @param {unknown} trap */
function describeTrap(trap) {
  const { message } = Object(trap);
  return /unreachable/i.test(message) ? "Aborted" : message;
}

/** @param {MessagePort} port */
export function start(port) {
  Reflect.set(Error, "stackTraceLimit", MOST_FRAMES);
  /** @type {WebAssembly.Module} */
  let module;
  serve(port, async (request, reply) => {
    if (request.kind === "load" && typeof request.program !== "string") {
      module = await WebAssembly.compile(new Uint8Array(request.program));
      reply({ syntaxError: null });
    } else if (request.kind === "run") {
      run(module, new Recording(request.job, reply));
    }
  });
}
