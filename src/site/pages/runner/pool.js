// Shares a batch of cases among copies of a program, so that a check uses more than one core.

/** @import { Job, Result } from "./messages.js" */
/** @import { Program } from "./program.js" */

export class ProgramPool {
  #copies;

  /**
   * @param {Program} program Closing the pool closes it too.
   * @param {number} copies
   */
  constructor(program, copies) {
    this.#copies = [program];
    while (this.#copies.length < copies) this.#copies.push(program.copy());
  }

  /**
   * Gives the results in the order of the jobs, up to the first case that does not end by exiting.
   * @param {Job[]} jobs
   * @returns {Promise<Result[]>}
   */
  async run(jobs) {
    /** @type {Result[]} */
    const results = [];
    let next = 0;
    let wanted = jobs.length;
    /** @param {Program} program */
    const takeCases = async (program) => {
      while (next < wanted) {
        const index = next++;
        results[index] = await program.run(jobs[index]);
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
