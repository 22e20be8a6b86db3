// Shares a batch of cases among copies of a program, so that a check uses more than one core.

/** @import { Program, Result } from "./program.js" */

/** Each copy keeps two interpreters, and a phone has little memory. */
const MOST_COPIES = 2;

export class ProgramPool {
  #copies;

  /**
   * @param {Program} program Closing the pool closes it too.
   * @param {number} cores
   */
  constructor(program, cores) {
    this.#copies = [program];
    while (this.#copies.length < Math.min(cores, MOST_COPIES)) this.#copies.push(program.copy());
  }

  /** How many cases run at once. */
  get jobs() {
    return this.#copies.length;
  }

  /**
   * Gives the results in the order of the inputs, up to the first case that does not end by exiting.
   * @param {string[]} inputs
   * @param {number} limitMs For each case.
   * @param {boolean} isFresh Whether each case gets a worker that has run nothing.
   * @returns {Promise<Result[]>}
   */
  async run(inputs, limitMs, isFresh) {
    /** @type {Result[]} */
    const results = [];
    let next = 0;
    let wanted = inputs.length;
    /** @param {Program} program */
    const takeCases = async (program) => {
      while (next < wanted) {
        const index = next++;
        results[index] = await program.run(inputs[index], limitMs, isFresh);
        if (results[index].ending !== "exited") wanted = Math.min(wanted, index + 1);
      }
    };
    await Promise.all(this.#copies.map(takeCases));
    return results.slice(0, wanted);
  }

  close() {
    for (const program of this.#copies) program.close();
  }
}
