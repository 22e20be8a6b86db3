// Holds the Rust coach, off the page's thread. It never runs the learner's code, but asks the page to.
import { messageOf } from "../errors.js";
import { loadModule } from "../load-module.js";

/** @import { FromWorker, ToWorker } from "./coach.js" */

/**
 * What src/site/checker.rs exports.
 * @typedef {object} Checker
 * @property {(source: string) => string} detect
 * @property {(bytes: Uint8Array) => string} decode
 * @property {(pasted: string) => string} solve
 * @property {(source: string, isPython: boolean, puzzle: string, language: string,
 *   sandbox: object, meter: object) => Promise<string>} check
 * @property {new (puzzle: string) => Interview} Interview
 */

/**
 * @typedef {object} Interview
 * @property {() => string} state
 * @property {(ending: string, output: string) => void} answer
 * @property {() => void} takeBack
 */

const loading = /** @type {Promise<Checker>} */ (loadModule("checker"));
/** @type {Interview | undefined} */
let interview;
/** @type {{ resolve: (json: string) => void, reject: (cause: string) => void } | undefined} */
let awaitedRun;

/** @param {FromWorker} message */
function send(message) {
  postMessage(message);
}

/** @type {(inputs: string[], limitMs: number, isFresh: boolean) => Promise<string>} */
function run(inputs, limitMs, isFresh) {
  return new Promise((resolve, reject) => {
    awaitedRun = { resolve, reject };
    send({ kind: "run", inputs, limitMs, isFresh });
  });
}

const meter = {
  /** @type {(label: string, cases?: number) => void} */
  begin: (label, cases) => send({ kind: "begin", label, cases }),
  /** @type {(cases: number) => void} */
  advance: (cases) => send({ kind: "advance", cases }),
};

/**
 * @param {import("./coach.js").Request} request
 * @returns {Promise<string>} JSON.
 */
async function perform(request) {
  const checker = await loading;
  switch (request.name) {
    case "detect":
      return checker.detect(request.source);
    case "decode":
      return checker.decode(request.bytes);
    case "solve":
      return checker.solve(request.pasted);
    case "check": {
      const sandbox = { jobs: request.jobs, run };
      return checker.check(request.source, request.isPython, request.puzzle, request.language, sandbox, meter);
    }
    case "interview":
      interview = new checker.Interview(request.puzzle);
      break;
    case "answer":
      interview?.answer(request.ending, request.output);
      break;
    case "takeBack":
      interview?.takeBack();
      break;
  }
  if (!interview) throw new Error("No interview has begun");
  return interview.state();
}

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.kind === "ran") awaitedRun?.resolve(data.json);
  else if (data.kind === "notRun") awaitedRun?.reject(data.cause);
  else {
    perform(data.request).then(
      (json) => send({ kind: "done", id: data.id, json }),
      (error) => send({ kind: "failed", cause: messageOf(error) }),
    );
  }
});
