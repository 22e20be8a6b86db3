// Tests runner/session.js, which runs a learner's program in a sandbox.
const { test, expect } = require("@playwright/test");
const fs = require("fs");
const http = require("http");
const path = require("path");

const SITE = path.resolve(process.env.SITE ?? "target/site");
/** Long enough that a busy machine does not reach it. */
const AMPLE_MS = 60_000;
const SHARK = "4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4\n";
const SNAKE = "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n";

/** Shared, so that Python starts only once. */
let page;

/** The page's own script exports nothing, so the session is bundled by itself. */
async function openPage(browser) {
  const { Bundler } = await import("../bundle.mjs");
  const body = await new Bundler(SITE, SITE).bundle(path.join(__dirname, "../pages/runner/session.js"));
  const opened = await browser.newPage();
  await opened.route("**/files/session.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
  await opened.goto("check.html");
  await opened.evaluate(async (ample) => {
    const { Session } = await import("./files/session.js");
    window.load = async (language, source, jobs = 1, onDownload = () => {}) => {
      const session = (window.session = Object.assign(new Session(onDownload), { jobs }));
      const built = JSON.parse(await session.build(JSON.stringify({ language, files: [["", source]], command: [] })));
      if (built.isBuilt) return session;
      session.close();
      throw Object.assign(new Error(built.said), { isCompileError: true });
    };
    window.run = async (session, inputs, limitMs = ample, isFresh = false, hasFiles = false) => {
      const jobs = inputs.map((input) => ({ input, limitMs, isFresh, hasFiles, plan: null }));
      return JSON.parse(await session.run(JSON.stringify(jobs)));
    };
  }, AMPLE_MS);
  return opened;
}

test.beforeAll(async ({ browser }) => {
  page = await openPage(browser);
});
test.afterAll(() => page.close());

/** Loads a program with one job, and calls `run` with each list of arguments. */
function runBatches(language, source, batches) {
  return page.evaluate(
    async ([language, source, batches]) => {
      const session = await window.load(language, source);
      const results = [];
      for (const batch of batches) results.push(await window.run(session, ...batch));
      session.close();
      return results;
    },
    [language, source, batches],
  );
}

async function run(language, source, inputs = [""], hasFiles = false) {
  return (await runBatches(language, source, [[inputs, AMPLE_MS, false, hasFiles]]))[0];
}

function loadFailure(target, language, source) {
  return target.evaluate(
    ([language, source]) =>
      window.load(language, source).then(
        (session) => session.close(),
        (error) => ({ isCompileError: error.isCompileError ?? false, message: error.message }),
      ),
    [language, source],
  );
}

/** The page has one of its own, for the coach. */
const sandboxWorkers = (opened) => opened.workers().filter((worker) => !worker.url().includes("coach")).length;
const outputs = (results) => results.map((result) => result.output);
const endings = (results) => results.map((result) => result.ending);

/** Each program must copy its input to its output, on two cases in the same worker. */
async function expectCopies(language, programs) {
  const inputs = ["1 2\n상어\n", "3\n4\n"];
  for (const [source, hasFiles] of programs) {
    const expected = inputs.map((output) => ({ ending: "exited", status: 0, output, errors: "" }));
    expect.soft(await run(language, source, inputs, hasFiles), source).toMatchObject(expected);
  }
}

for (const [language, extension] of [["python", "py"], ["javascript", "js"]]) {
  test(`${language}: right solutions give the judge's answers`, async () => {
    for (const [game, input, answer] of [["shark", SHARK, "14\n"], ["snake", SNAKE, "9\n"]]) {
      const source = fs.readFileSync(path.join(__dirname, `../../../tests/programs/sources/${game}.${extension}`), "utf8");
      const result = { ending: "exited", status: 0, output: answer, errors: "" };
      expect(await run(language, source, Array(8).fill(input))).toMatchObject(Array(8).fill(result));
    }
  });
}

test.describe("Python", () => {
  test("reads and writes in the usual ways", async () => {
    await expectCopies("python", [
      ["# 아기 상어\nif __name__ == '__main__':\n print(input())\n print(input())"],
      ["import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())\nexit()\nprint('more')"],
      ["source, out = open(0), open(1, 'w')\nout.write(source.read())"],
      ["import os\nos.write(1, os.read(0, os.fstat(0).st_size))\nos._exit(0)"],
      ["print(open('/dev/stdin').read(), end='')"],
      ["import sys\nsys.stdin = open('input.txt')\nprint(input())\nprint(input())", true],
      ["from pathlib import Path\nprint(Path('data/1.in').read_text(), end='')", true],
      ["import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(sys.stdin.read(), end='')"],
      ["import atexit, sys\natexit.register(sys.stdout.write, sys.stdin.read())"],
      [
        "import sys, threading\nthreading.stack_size(1 << 26)\n" +
          "thread = threading.Thread(target=lambda: print(sys.stdin.read(), end=''))\n" +
          "thread.start()\nthread.join()",
      ],
    ]);
  });

  test("reports a syntax error with its line", async () => {
    const { isCompileError, message } = await loadFailure(page, "python", "n = 1\nif n\n  pass\n");
    expect(isCompileError).toBe(true);
    expect(message).toMatch(/^ {2}File "Main.py", line 2\n {4}if n\n.*\nSyntaxError: expected ':'$/);
  });

  test("reports exits, and crashes with only the program's frames", async () => {
    const source = "import sys\ndef main():\n  print('before')\n  sys.exit([3, 'bye'][int(input())])\nmain()";
    const [three, bye, crash] = await run("python", source, ["0", "1", "2"]);
    expect(three).toMatchObject({ ending: "exited", status: 3, output: "before\n", errors: "" });
    expect(bye).toMatchObject({ status: 1, errors: "bye\n" });
    expect(crash).toMatchObject({ ending: "exited", status: 1, output: "before\n" });
    expect(crash.errors.match(/File .*/g)).toEqual([
      'File "Main.py", line 5, in <module>',
      'File "Main.py", line 4, in main',
    ]);
    expect(crash.errors).toMatch(/sys\.exit.*IndexError: list index out of range\n$/s);
  });

  test("recurses deeply, and goes on after the browser's stack overflows", async () => {
    const source = `import functools, sys
sys.setrecursionlimit(10 ** 6)
def depth(n):
    if n == 0 and kind == "exit":
        sys.exit(print("left"))
    return depth(n - 1) + 1 if n else 0
kind = input()
if kind == "cached":
    depth = functools.cache(depth)
print(depth(100_000))`;
    const overflow = expect.stringMatching(/^ {2}File "Main.py", line \d\nRecursionError/);
    expect(await run("python", source, ["cached", "exit", "plain"])).toMatchObject([
      { ending: "exited", status: 1, output: "", errors: overflow },
      { ending: "exited", status: 0, output: "left\n", errors: "" },
      { ending: "exited", status: 0, output: "100000\n", errors: "" },
    ]);
  });

  test("imports each of the judge's modules, and ends a run that uses one which is lacking", async () => {
    const source = `import resource, fcntl, sqlite3, multiprocessing
from curses.ascii import isdigit
from audioop import reverse
resource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))
exec(input())`;
    const uses = ["pass", "isdigit('1')", "import numpy", "import collections.deque", "open('input.txt')"];
    const [fine, ...errors] = (await run("python", source, uses)).map((result) => result.errors);
    expect(fine).toBe("");
    const wanted = [/lacks curses.ascii.isdigit\n$/, /ModuleNotFound/, /ModuleNotFound/, /FileNotFound/];
    expect(errors).toEqual(wanted.map((pattern) => expect.stringMatching(pattern)));
  });

  test("keeps no globals when warm, and nothing at all when fresh", async () => {
    const source = `import math, os
print("seen" in globals(), hasattr(math, "seen"), os.path.exists("seen"))
seen = math.seen = open("seen", "w")`;
    const batches = [false, true].map((isFresh) => [["", ""], AMPLE_MS, isFresh]);
    const [warm, fresh] = await runBatches("python", source, batches);
    expect(outputs(warm)).toEqual(["False False False\n", "False True True\n"]);
    expect(outputs(fresh)).toEqual(["False False False\n", "False False False\n"]);
  });

  test("is downloaded when first needed, again after a failure, and then no more", async ({ browser }) => {
    const own = await openPage(browser);
    let downloads = 0;
    await own.route("**/pyodide.asm-*.wasm.gz", (route) => {
      downloads += 1;
      return downloads === 1 ? route.fulfill({ status: 503 }) : route.continue();
    });
    expect(await loadFailure(own, "javascript", "")).toBeUndefined();
    expect(downloads).toBe(0);
    expect(await loadFailure(own, "python", "")).toEqual({
      isCompileError: false,
      message: expect.stringMatching(/^pyodide.asm.*: HTTP 503$/),
    });
    const fractions = await own.evaluate(async () => {
      const seen = [];
      (await window.load("python", "", 1, (_, done, total) => seen.push(done / total))).close();
      return seen;
    });
    expect(fractions).toEqual(fractions.toSorted((left, right) => left - right));
    expect([fractions[0] < 1, fractions.at(-1)]).toEqual([true, 1]);
    expect(await loadFailure(own, "python", "")).toBeUndefined();
    expect(downloads).toBe(2);
    await own.close();
  });

  test("stops loading when aborted, and names a damaged file as the cause", async ({ browser }) => {
    const own = await openPage(browser);
    await own.route("**/pyodide.asm-*.wasm.gz", (route) => route.fulfill({ body: "not WebAssembly" }));
    const loading = () => window.load("python", "", 1, () => window.session.close()).catch((error) => error.message);
    expect(await own.evaluate(loading)).toBe("The check was stopped");
    expect(await loadFailure(own, "python", "")).toEqual({
      isCompileError: false,
      message: expect.stringMatching(/could not start.*WebAssembly/),
    });
    await own.close();
  });
});

test.describe("JavaScript", () => {
  test("reads and writes in the usual ways", async () => {
    const reader = "const rl = require('node:readline').createInterface({ input: process.stdin });";
    await expectCopies("javascript", [
      ["#!/usr/bin/env node\nprocess.stdout.write(require('fs').readFileSync(0, 'utf8'))"],
      [`const file = process.platform === "linux" ? "/dev/stdin" : "input.txt";
        if (require.main === module) console.log(require("fs").readFileSync(file).toString().trim());`],
      ["process.stdout.write(require('fs').readFileSync('./dev/stdin'))", true],
      [`const file = require("path").join(__dirname, "input.txt");
        const lines = require("fs").readFileSync(file, { encoding: "utf8" }).split(require("os").EOL);
        console.log(lines[0] + "\\n" + lines[1]);`, true],
      [`${reader} const lines = [];
        rl.on("line", (line) => lines.push(line) === 2 && rl.close());
        rl.on("close", () => console.log(lines.join("\\n")));`],
      [`${reader} rl.question("", (a) => rl.question("", (b) => console.log("%s\\n%s", a, b)));`],
      [`${reader} (async () => { for await (const line of rl) console.log(line); process.exit(); })();`],
      [`let text = ""; process.stdin.resume().setEncoding("utf8");
        process.stdin.on("data", (chunk) => (text += chunk)).on("end", () => process.stdout.write(text));`],
      [`const fs = require("fs"), buffer = Buffer.alloc(100);
        fs.writeSync(1, buffer.toString("utf8", 0, fs.readSync(0, buffer, 0, 100)));`],
      [`import fs from "fs";\nprocess.stdout.write(fs.readFileSync("/dev/stdin", "utf8"));`],
      [`import { createInterface } from "node:readline";\nimport * as os from "os";
        for await (const line of createInterface({ input: process.stdin })) process.stdout.write(line + os.EOL);`],
      ["process.stdin.pipe(process.stdout)"],
      [`[name, location] = require("fs").readFileSync(0, "utf8").split("\\n").map((line) => [line]);
        const process = 0, module = 0; console.log(name[0]); console.log(location[0]);`],
    ]);
  });

  test("loads each of Node's modules, and ends a run that uses a part which is lacking", async () => {
    const source = `const { reverse } = require("dns"), { off } = require("process"), fs = require("fs");
      require("assert").deepStrictEqual([Buffer.from("뱀").toString("hex")], ["ebb180"]);
      eval(fs.readFileSync(0, "utf8"));`;
    const uses = ["", "reverse()", "fs.readdirSync('.')", "fs.readFileSink(0)", "fs.readFileSync('input.txt')"];
    const [fine, ...errors] = (await run("javascript", source, uses)).map((result) => result.errors);
    expect(fine).toBe("");
    const wanted = [/lacks dns.reverse\n$/, /lacks fs.readdirSync\n$/, /is not a function/, /ENOENT/];
    expect(errors).toEqual(wanted.map((pattern) => expect.stringMatching(pattern)));
  });

  test("keeps what a fresh run printed before it hung", async () => {
    const [[hung]] = await runBatches("javascript", "console.log('@ 1 2'); for (;;);", [[[""], 1000, true]]);
    expect(hung).toMatchObject({ ending: "timed-out", output: "@ 1 2\n" });
  });

  test("formats values as Node does", async () => {
    const values = `[12n, -0, "a", [1, "b", [2n]], { x: null, "y z": [] }, new Map([[1, new Set([2])]]),
      new Int8Array(2), [[[[1]]]], undefined]`;
    const [result] = await run("javascript", `console.log(...${values}); console.error("%d%%", "7", 1);`);
    expect(result).toMatchObject({ output: `${require("util").format(...eval(values))}\n`, errors: "7% 1\n" });
  });

  test("runs timers and promises to the end, or until the exit", async () => {
    const source = `const ticks = setInterval(() => { console.log("tick"); clearInterval(ticks); }, 5);
      setTimeout(() => console.log("never"), 1e6);
      (async () => {
        await new Promise((resolve) => setTimeout(resolve, 30));
        console.log("late");
        for (;;) try { process.exit(4); } catch { console.log("caught"); }
      })();
      Promise.resolve().then(() => console.log("soon"));`;
    const result = { ending: "exited", status: 4, output: "soon\ntick\nlate\n" };
    expect(await run("javascript", source, ["", ""])).toMatchObject([result, result]);
  });

  test("reports a syntax error with its line", async () => {
    expect(await loadFailure(page, "javascript", "let a = 1;\nlet b = ;\nlet c;\n")).toEqual({
      isCompileError: true,
      message: "Main.js:2\nlet b = ;\n\nSyntaxError: Unexpected token ';'",
    });
  });

  test("reports crashes with only the program's frames", async () => {
    const source = `const crashes = {
      plain() { null.x; },
      async later() { await 0; await 0; missing(); },
      deep() { crashes.deep(); },
      library() { require("lodash"); },
      none() {},
    };
    crashes[require("fs").readFileSync(0)]();`;
    const results = await run("javascript", source, ["plain", "later", "deep", "library", "none"]);
    expect(results.map((result) => result.status)).toEqual([1, 1, 1, 1, 0]);
    const [plain, later, deep, library] = results.map((result) => result.errors);
    expect(plain).toMatch(/^TypeError: .*\n +at .*plain \(Main\.js:2\)\n +at Main\.js:8\n$/);
    expect(later).toMatch(/^ReferenceError: missing is not defined\n.*Main\.js:3\b/);
    expect(deep).toMatch(/Maximum call stack.*\n.*Main\.js:4\b/);
    expect(library).toMatch(/Cannot find module 'lodash'\nRequire stack:.*Main\.js:5\b/s);
  });

  test("keeps no globals when warm, and nothing at all when fresh", async () => {
    const source = "console.log(typeof seen, Math.seen); seen = Math.seen = 1;";
    const batches = [false, true].map((isFresh) => [["", ""], AMPLE_MS, isFresh]);
    const [warm, fresh] = await runBatches("javascript", source, batches);
    expect(outputs(warm)).toEqual(["undefined undefined\n", "undefined 1\n"]);
    expect(outputs(fresh)).toEqual(["undefined undefined\n", "undefined undefined\n"]);
  });
});

const MISBEHAVING = {
  python: `import sys
kind = input()
while kind == "hang":
    pass
while kind == "stubborn":
    try:
        sum(range(10 ** 12))
    except BaseException:
        pass
while kind == "flood":
    sys.stdout.buffer.write(b"x" * 10 ** 7)
if kind == "memory":
    bytearray(1500 << 20)
if kind == "chatty":
    print(*range(40000), sep="\\n")
print("done")`,
  javascript: `const kind = require("fs").readFileSync(0, "utf8");
while (kind === "hang");
if (kind === "stubborn") setInterval(() => {}, 10);
while (kind === "flood") console.log("x".repeat(1e7));
if (kind === "memory") new ArrayBuffer(2 ** 34);
if (kind === "chatty") for (let i = 0; i < 40000; i++) console.log(i);
console.log("done");`,
};

for (const [language, source] of Object.entries(MISBEHAVING)) {
  test(`${language}: a case over a limit ends its batch, and the next batch runs`, async () => {
    const results = await runBatches(language, source, [
      [["right", "flood", "right"], AMPLE_MS, false],
      [["memory", "right"], AMPLE_MS, false],
      [["hang", "right"], 200, false],
      [["stubborn", "right"], 200, false],
      [["chatty", "right"], AMPLE_MS, false],
    ]);
    expect(results.map(endings)).toEqual([
      ["exited", "flooded"],
      ["out-of-memory"],
      ["timed-out"],
      ["timed-out"],
      ["exited", "exited"],
    ]);
    const [chatty, right] = outputs(results[4]);
    expect([chatty[0], chatty.length, chatty.slice(-11), right]).toEqual(["…", 128 * 1024 + 1, "39999\ndone\n", "done\n"]);
  });
}

test("closing rejects the pending run and later ones, and ends the workers", async ({ browser }) => {
  const own = await openPage(browser);
  await own.evaluate(async () => {
    await window.load("javascript", "setInterval(() => {}, 10);");
    window.pending = window.run(window.session, [""]).catch((error) => error.message);
  });
  await expect.poll(() => sandboxWorkers(own)).toBe(2);
  const messages = await own.evaluate(() => {
    window.session.close();
    return Promise.all([window.pending, window.run(window.session, [""]).catch((error) => error.message)]);
  });
  expect(messages).toEqual(["The program was closed", "The program was closed"]);
  await expect.poll(() => sandboxWorkers(own)).toBe(0);
  await own.close();
});

test("a pool shares the cases between two workers, keeps their order, and stops at a flood", async () => {
  const source = `const input = require("fs").readFileSync(0, "utf8");
    while (input === "flood") console.log("x".repeat(9999));
    for (const end = Date.now() + Number(input); Date.now() < end; );
    console.log(input);`;
  const runInPool = (cores, inputs) =>
    page.evaluate(
      async ([source, cores, inputs]) => {
        window.session?.close();
        return window.run(await window.load("javascript", source, cores), inputs);
      },
      [source, cores, inputs],
    );
  // Each copy of the program also keeps a spare worker.
  for (const [cores, workers] of [[1, 2], [2, 4]]) {
    expect(outputs(await runInPool(cores, ["300", "1", "2"]))).toEqual(["300\n", "1\n", "2\n"]);
    await expect.poll(() => sandboxWorkers(page)).toBe(workers);
    expect(endings(await runInPool(cores, ["300", "flood", "1", "flood"]))).toEqual(["exited", "flooded"]);
  }
  await page.evaluate(() => window.session.close());
  await expect.poll(() => sandboxWorkers(page)).toBe(0);
});

test("a sandbox that has stopped answering is replaced", async ({ browser }) => {
  const own = await openPage(browser);
  await own.evaluate(async () => {
    await window.load("javascript", "console.log(1);");
    const frame = document.querySelector("iframe[sandbox]");
    await new Promise((onload) => Object.assign(frame, { onload, srcdoc: "" }));
  });
  await expect.poll(() => sandboxWorkers(own)).toBe(0);
  const [result] = await own.evaluate(() => window.run(window.session, [""]));
  expect(result).toMatchObject({ ending: "exited", output: "1\n" });
  await expect(own.locator("iframe[sandbox]")).toHaveAttribute("srcdoc", /Content-Security-Policy/);
  await own.close();
});

test.describe("the sandbox", () => {
  let server;
  let address;
  let connections;

  test.beforeEach(async () => {
    connections = 0;
    server = http.createServer((_, response) => {
      response.writeHead(200, { "Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript" }).end();
    });
    server.on("connection", () => (connections += 1));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    address = `http://127.0.0.1:${server.address().port}/`;
  });

  test.afterEach(() => {
    server.close();
    server.closeAllConnections();
  });

  /** Shows that the server was within reach of the browser all along. */
  async function expectOnlyThePageConnects() {
    expect(connections).toBe(0);
    await page.evaluate((url) => fetch(url).then(() => {}), address);
    expect(connections).toBeGreaterThan(0);
  }

  /** Runs each attempt, a function's text, in a program, and gives the names of those that were refused. */
  async function refused(attempts, argument) {
    const source = `const alive = setInterval(() => {}, 5);
      (async () => {
        for (const [name, attempt] of Object.entries({ ${Object.values(attempts).join()} })) {
          try { await attempt(${JSON.stringify(argument)}); } catch { console.log(name); }
        }
        clearInterval(alive);
      })();`;
    const [result] = await run("javascript", source);
    expect(result).toMatchObject({ ending: "exited", status: 0, errors: "" });
    return result.output.split("\n").slice(0, -1);
  }

  test("keeps JavaScript from the network", async ({ baseURL }) => {
    const attempts = {
      fetch(url) {
        return fetch(url, { mode: "no-cors" });
      },
      request(url) {
        const request = new XMLHttpRequest();
        request.open("GET", url, false);
        request.send();
      },
      socket(url) {
        return new Promise((onopen, onerror) => {
          Object.assign(new WebSocket(url.replace("http", "ws")), { onopen, onerror });
        });
      },
      module(url) {
        return (0, eval)(`import("${url}")`);
      },
      script(url) {
        self.importScripts(url);
      },
      nestedWorkers(url) {
        const script = `fetch("${url}", { mode: "no-cors" }).then(() => 1, () => 0).then(postMessage)`;
        const sources = [URL.createObjectURL(new Blob([script])), `data:text/javascript,${script}`];
        const start = (source) =>
          new Promise((resolve, reject) => {
            new Worker(source).onmessage = ({ data }) => (data ? resolve() : reject());
          });
        return Promise.any(sources.map(start));
      },
    };
    expect(await refused(attempts, address)).toEqual(Object.keys(attempts));
    expect(await refused(attempts, `${baseURL}logo.svg`)).toEqual(Object.keys(attempts));
    await expectOnlyThePageConnects();
  });

  test("keeps Python from the network", async () => {
    const source = `import js, pyodide.http
url = input()
js.fetch(url)
pyodide.http.open_url(url)`;
    const [result] = await run("python", source, [address]);
    expect(result.errors).toMatch(/line 4.*NetworkError/s);
    await expectOnlyThePageConnects();
  });

  test("keeps programs from the site's storage", async () => {
    await page.evaluate(async () => {
      localStorage.setItem("secret", "1");
      await (await caches.open("secret")).put("secret", new Response("1"));
      await new Promise((onsuccess) => Object.assign(indexedDB.open("secret"), { onsuccess }));
      window.channel = new BroadcastChannel("secret");
      window.channel.onmessage = () => window.channel.postMessage("1");
    });
    const attempts = {
      local(name) {
        return localStorage.getItem(name).length;
      },
      async cache(name) {
        return (await (await caches.open(name)).keys())[0].url;
      },
      database(name) {
        return new Promise((onsuccess, onupgradeneeded) => {
          Object.assign(indexedDB.open(name), { onsuccess, onupgradeneeded });
        });
      },
      broadcast(name) {
        return new Promise((onmessage, reject) => {
          Object.assign(new BroadcastChannel(name), { onmessage }).postMessage("?");
          setTimeout(reject, 500);
        });
      },
    };
    expect(await refused(attempts, "secret")).toEqual(Object.keys(attempts));
    const [result] = await run("python", "import js\nprint(js.origin)\njs.indexedDB.open('secret')");
    expect(result).toMatchObject({ output: "null\n", errors: expect.stringContaining("SecurityError") });
  });

  test("turns a malformed report into a crash", async () => {
    const source = `const send = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (reply) {
        if (reply) reply.result.output = { not: "text" };
        send.call(this, reply);
      };`;
    const crash = { ending: "exited", status: 1, output: "", errors: expect.stringContaining("broke") };
    expect(await run("javascript", source, ["", ""])).toMatchObject([crash, crash]);
  });
});
