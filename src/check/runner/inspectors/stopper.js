// Loaded before Main.js. If the program is still running after a while, this prints its stack and ends it.
"use strict";

const fs = require("fs");
const { Session } = require("inspector");
const { Worker, isMainThread } = require("worker_threads");

const WAIT_MILLISECONDS = 400;

function stopMainThread() {
  const session = new Session();
  /** @type {Map<string, string>} */
  const files = new Map();
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => files.set(params.scriptId, params.url));
  session.on("Debugger.paused", ({ params }) => {
    const places = params.callFrames.map(({ location }) => `${files.get(location.scriptId)}:${location.lineNumber + 1}`);
    fs.writeSync(2, `\nfinfang stopped\n${places.join("\n")}\n`);
    process.kill(process.pid, "SIGKILL");
  });
  session.post("Debugger.enable");
  session.post("Debugger.pause");
  // The session alone does not keep this thread alive.
  setInterval(() => {}, WAIT_MILLISECONDS);
}

if (isMainThread) new Worker(__filename, { execArgv: [] }).unref();
else setTimeout(stopMainThread, WAIT_MILLISECONDS);
