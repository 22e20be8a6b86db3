// The script of the sandboxed frame. It starts and ends workers, and runs no program itself.

/** @import { Files } from "../files.js" */
/** @import { FrameMessage } from "../sandbox.js" */

// A classic script, because Chromium refuses module workers from the blob: URLs of an opaque origin.
const WORKER_SCRIPT = `
  addEventListener("message", ({ data, ports: [port] }) => {
    import(data.workerUrl)
      .then((worker) => worker.start(port, data))
      .catch((error) => port.postMessage({ failure: String(error) }));
  }, { once: true });
  postMessage(null);`;
const scriptUrl = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/** @type {Map<number, Worker>} */
const workers = new Map();
/** @type {Files} */
let files;
/**
 * Compiled here, because a module can be sent to a worker but not to another origin.
 * @type {Promise<WebAssembly.Module> | undefined}
 */
let compiled;

/**
 * @param {number} id
 * @param {MessagePort} port The worker's way to the page.
 */
async function startWorker(id, port) {
  try {
    const worker = new Worker(scriptUrl);
    workers.set(id, worker);
    const started = new Promise((resolve, reject) => {
      worker.addEventListener("message", resolve, { once: true });
      worker.addEventListener("error", () => reject(new Error("The browser refused to start a worker")));
    });
    compiled ??= files.parts.wasm?.arrayBuffer().then(WebAssembly.compile);
    const [wasm] = await Promise.all([compiled, started]);
    worker.postMessage({ ...files, wasm }, [port]);
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
}

/** @param {MessageEvent<FrameMessage>} event */
function obey({ data, ports: [port] }) {
  if (data.kind === "files") {
    files = data.files;
  } else if (data.kind === "start") {
    startWorker(data.id, port);
  } else if (data.kind === "end") {
    workers.get(data.id)?.terminate();
    workers.delete(data.id);
  } else {
    port.postMessage(null);
  }
}

addEventListener("message", ({ source, ports: [port] }) => {
  if (source === parent && port !== undefined) port.onmessage = obey;
});
