// What the coach builds and runs a program with, for one check. See src/check/runner/browser/sandbox.rs.
import { Compiler } from "./compiler.js";
import { CompileError } from "./interpreter.js";
import { ProgramPool } from "./pool.js";
import { Program } from "./program.js";
import { loadRuntime } from "./runtime.js";
import { unlessAborted } from "./wait.js";

/** @import { Kind } from "./files.js" */
/** @import { Job } from "./messages.js" */

/** @typedef {{ language: Kind, files: [string, string][], command: string[], isForInspection: boolean }} Build */

/** Each copy of a program keeps two workers, and a phone has little memory. */
const MOST_JOBS = 2;

export class Session {
  /** How many cases run at once. */
  jobs = Math.min(navigator.hardwareConcurrency, MOST_JOBS);
  #closing = new AbortController();
  #onDownload;
  /** @type {Compiler | undefined} */
  #compiler;
  /** @type {Partial<Record<"usual" | "inspected", { pool: ProgramPool, program: string | Uint8Array }>>} */
  #built = {};

  /** @param {(kind: Kind, done: number, total: number) => void} onDownload */
  constructor(onDownload) {
    this.#onDownload = onDownload;
  }

  /** @param {string} json */
  async build(json) {
    const { language, files, command, isForInspection } = /** @type {Build} */ (JSON.parse(json));
    if (language === "c") this.#compiler ??= new Compiler(await this.#runtime("compiler"), this.#closing.signal);
    const { binary: program, said } = (await this.#compiler?.compile(files, command)) ?? { binary: files[0][1], said: "" };
    if (program === null) return JSON.stringify({ isBuilt: false, said });
    const first = new Program(await this.#runtime(language), program);
    const purpose = isForInspection ? "inspected" : "usual";
    this.#built[purpose]?.pool.close();
    this.#built[purpose] = { pool: new ProgramPool(first, this.jobs), program };
    try {
      await unlessAborted(first.compile(), this.#closing.signal);
    } catch (error) {
      if (error instanceof CompileError) return JSON.stringify({ isBuilt: false, said: error.message });
      throw error;
    }
    return JSON.stringify({ isBuilt: true, said });
  }

  /** @param {string} json */
  async run(json) {
    const jobs = /** @type {Job[]} */ (JSON.parse(json));
    const built = (jobs[0]?.plan && this.#built.inspected) || this.#built.usual;
    if (built === undefined) throw new Error("No program has been built");
    const { pool, program } = built;
    const results = await pool.run(jobs);
    if (this.#compiler && typeof program !== "string") {
      for (const result of results) result.log = await this.#compiler.symbolize(result.log, program);
    }
    return JSON.stringify(results);
  }

  close() {
    this.#closing.abort(new Error("The check was stopped"));
    for (const { pool } of Object.values(this.#built)) pool.close();
  }

  /** @param {Kind} kind */
  #runtime(kind) {
    const { signal } = this.#closing;
    /** @type {(done: number, total: number) => void} */
    const onProgress = (done, total) => (signal.aborted ? undefined : this.#onDownload(kind, done, total));
    return unlessAborted(loadRuntime(kind, { onProgress, signal }), signal);
  }
}
