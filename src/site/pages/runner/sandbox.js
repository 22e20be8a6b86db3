import { within } from "./wait.js";

/** @import { Files } from "./files.js" */

/**
 * @typedef {{ kind: "files", files: Files }
 *   | { kind: "start", id: number }
 *   | { kind: "end", id: number }
 *   | { kind: "ping" }} FrameMessage
 */

/**
 * Names no source on the network. Workers from blob: and data: URLs inherit it, as do their own workers.
 * Firefox checks a worker's static imports against `worker-src`.
 */
const POLICY = "default-src 'none'; script-src data: 'unsafe-eval' 'wasm-unsafe-eval'; worker-src blob: data:";
/** Many short waits, so that a spell in which the page itself was busy counts only once. */
const PING = { waits: 12, milliseconds: 250 };
const OPENING_MS = 30_000;

/**
 * A hidden frame that starts and ends workers. Its opaque origin keeps them from the site's storage, and its
 * policy keeps them from the network.
 */
export class Sandbox {
  /** Set once the frame is gone. A worker that fills the JavaScript heap crashes the frame's process. */
  isClosed = false;
  #frame = document.createElement("iframe");
  #port;
  #opened;
  #nextId = 0;

  /** @param {Files} files */
  constructor(files) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#frame.setAttribute("sandbox", "allow-scripts");
    this.#frame.style.display = "none";
    this.#frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <script type="module" src="${files.frameUrl}"></script>`;
    const loaded = new Promise((resolve) => this.#frame.addEventListener("load", resolve, { once: true }));
    this.#opened = within(
      loaded.then(() => this.#frame.contentWindow?.postMessage(null, "*", [port2])),
      OPENING_MS,
    );
    document.documentElement.append(this.#frame);
    this.setFiles(files);
  }

  /** @param {Files} files What the workers that start from now on are given. */
  setFiles(files) {
    this.#send({ kind: "files", files });
  }

  /** @returns {{ port: MessagePort, end: () => void }} */
  startWorker() {
    const id = this.#nextId++;
    const { port1, port2 } = new MessageChannel();
    this.#send({ kind: "start", id }, [port2]);
    const end = () => {
      port1.close();
      this.#send({ kind: "end", id });
    };
    return { port: port1, end };
  }

  /** Closes the sandbox if it no longer answers. No event tells a page that a frame has crashed. */
  async ping() {
    await this.#opened;
    const { port1, port2 } = new MessageChannel();
    const answer = new Promise((resolve) => (port1.onmessage = resolve));
    this.#send({ kind: "ping" }, [port2]);
    let isAnswered = false;
    for (let wait = 0; wait < PING.waits && !isAnswered && !this.isClosed; wait++) {
      isAnswered = (await within(answer, PING.milliseconds)) !== null;
    }
    port1.close();
    if (!isAnswered) this.close();
  }

  close() {
    this.isClosed = true;
    this.#port.close();
    this.#frame.remove();
  }

  /**
   * @param {FrameMessage} message
   * @param {MessagePort[]} [ports]
   */
  #send(message, ports = []) {
    this.#port.postMessage(message, ports);
  }
}
