// Holds the Rust coach, off the page's thread. It never runs the learner's code, but asks the page to.
import { expose } from "comlink";
import wasm from "packed:rust/checker_bg.wasm";
import load, { Interview, check, decode, detect, solve } from "rust/checker.js";
import { download } from "../download.js";

const loading = download([wasm]).then(async ([module]) => load({ module_or_path: await module.arrayBuffer() }));
/** @type {Interview} */
let interview;

const calls = {
  check,
  decode,
  detect,
  solve,
  /** @type {(puzzle: string, source: string) => string} */
  beginInterview: (puzzle, source) => (interview = new Interview(puzzle, source)).state(),
  /** @type {(ending: string, pasted: string) => string} */
  answer(ending, pasted) {
    interview.answer(ending, pasted);
    return interview.state();
  },
  takeBack() {
    interview.takeBack();
    return interview.state();
  },
};

/** @typedef {typeof calls} Calls */

expose(async (/** @type {keyof Calls} */ name, /** @type {unknown[]} */ ...values) => {
  await loading;
  return Reflect.apply(calls[name], calls, values);
});
