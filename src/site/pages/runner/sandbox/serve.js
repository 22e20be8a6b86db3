/** @import { Reply, Request } from "../messages.js" */

/**
 * Answers the page's requests, inside a worker.
 * @param {MessagePort} port
 * @param {(request: Request, reply: (reply: Reply) => void) => Promise<void>} handle
 */
export function serve(port, handle) {
  /** @param {MessageEvent<Request>} event */
  port.onmessage = ({ data }) => {
    handle(data, (reply) => port.postMessage(reply)).catch((error) => {
      port.postMessage({ failure: String(error) });
    });
  };
}
