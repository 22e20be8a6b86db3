import { KEPT_LENGTH } from "../messages.js";

/** @import { Job, Reply, Result } from "../messages.js" */

const FLOOD_SIZE = 16 * 1024 * 1024;
/** So many writes of a fresh run are passed on at once, in case it then hangs and never reports. */
const MOST_PASSED_ON = 500;
/** Bound now, because a program may assign to `performance`. */
export const now = performance.now.bind(performance);

/** What a program does on one case, until that is reported to the page. */
export class Recording {
  isReported = false;
  log = "";
  megabytes = 0;
  #writes = 0;
  #started = now();
  #size = 0;
  #texts = { output: "", errors: "" };
  #decoders = { output: new TextDecoder(), errors: new TextDecoder() };
  #reply;

  /**
   * @param {Job} job
   * @param {(reply: Reply) => void} reply
   */
  constructor(job, reply) {
    this.job = job;
    this.#reply = reply;
  }

  get errors() {
    return this.#texts.errors;
  }

  get milliseconds() {
    return now() - this.#started;
  }

  /**
   * @param {"output" | "errors"} stream
   * @param {string | Uint8Array} data
   */
  write(stream, data) {
    if (this.isReported) return;
    // A character that is kept takes at most three bytes, so the rest need not be decoded.
    const added =
      typeof data === "string"
        ? data
        : this.#decoders[stream].decode(data.subarray(-4 * KEPT_LENGTH), { stream: true });
    const text = added.length > KEPT_LENGTH ? added : this.#texts[stream] + added;
    this.#texts[stream] = text.length > 2 * KEPT_LENGTH ? text.slice(-KEPT_LENGTH - 1) : text;
    this.#size += data.length;
    if (this.#size > FLOOD_SIZE) this.report("flooded", 1, false);
    else if (this.milliseconds > this.job.limitMs) this.report("timed-out", 1, false);
    else if (this.job.isFresh && stream === "output" && added && this.#writes++ <= MOST_PASSED_ON) {
      this.#reply({ printed: this.#writes > MOST_PASSED_ON ? null : added.slice(-KEPT_LENGTH) });
    }
  }

  /** @param {string} name Something that the judge has and the page does not. The run ends here. */
  lack(name) {
    this.write("errors", `\nfinfang lacks ${name}\n`);
    this.report("exited", 1, false);
  }

  /**
   * Takes back the end of the output.
   * @param {string} start The text with which that end begins.
   */
  removeOutputFrom(start) {
    const { output } = this.#texts;
    const index = output.includes(start) ? output.lastIndexOf(start) : output.length;
    this.#texts.output = output.slice(0, index);
    return output.slice(index);
  }

  /**
   * Only the first report counts. It reaches the page even if the program goes on running.
   * @param {Result["ending"]} ending
   * @param {number} status
   * @param {boolean} isReusable Whether this worker can run another case.
   */
  report(ending, status, isReusable) {
    if (this.isReported) return;
    const { log, megabytes } = this;
    const figures = { milliseconds: Math.round(this.milliseconds), printedBytes: this.#size, megabytes };
    const result = { ending, status: status & 255, ...this.#texts, log, ...figures };
    this.#reply({ result, isReusable });
    this.isReported = true;
  }
}
