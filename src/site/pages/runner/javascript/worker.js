// The worker that runs JavaScript programs, with the parts of Node that solutions use.
import { Recording } from "../sandbox/recording.js";
import { serve } from "../sandbox/serve.js";
import { compile } from "./compile.js";
import { watchUncaught } from "./event-loop.js";
import { Execution } from "./execution.js";

/** @import { Main } from "./compile.js" */

/** Node has no such globals, and a program may well use the names without declaring them. */
const BROWSER_NAMES = ["close", "fonts", "location", "name", "origin", "scheduler"];

function removeBrowserNames() {
  for (let holder = globalThis; holder !== null; holder = Object.getPrototypeOf(holder)) {
    for (const name of BROWSER_NAMES) Reflect.deleteProperty(holder, name);
  }
}

/** @param {MessagePort} port */
export function start(port) {
  removeBrowserNames();
  const ownGlobals = new Set(Reflect.ownKeys(globalThis));
  /** @type {Main} */
  let main;
  /** @type {Execution | undefined} */
  let execution;
  watchUncaught((thrown) => execution?.crash(thrown));
  serve(port, async (request, reply) => {
    if (request.kind === "load") {
      const compiled = await compile(String(request.program));
      if (typeof compiled !== "string") main = compiled;
      reply({ syntaxError: typeof compiled === "string" ? compiled : null });
    } else if (request.kind === "run") {
      // An assignment to an undeclared name makes a global.
      for (const name of Reflect.ownKeys(globalThis)) {
        if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
      }
      execution = new Execution(new Recording(request.job, reply));
      await execution.run(main);
    }
  });
}
