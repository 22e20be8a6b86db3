// The worker that holds Clang.
import { serve } from "../sandbox/serve.js";

/** @import { Tree } from "@yowasp/clang" */

const CODE_SECTION = 10;
const HEADER_BYTES = 8;

/** @param {[string, string][]} files Each path with its contents. */
function asTree(files) {
  /** @type {Tree} */
  const root = {};
  for (const [path, contents] of files) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    folders.reduce((folder, inner) => /** @type {Tree} */ (folder[inner] ??= {}), root)[name] = contents;
  }
  return root;
}

/**
 * A stack trace counts from the start of the binary, and its debugging information from that of the code.
 * @param {Uint8Array} binary
 */
function startOfCode(binary) {
  for (let at = HEADER_BYTES; at < binary.length; ) {
    const section = binary[at++];
    let length = 0;
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) length |= ((byte = binary[at++]) & 127) << shift;
    if (section === CODE_SECTION) return at;
    at += length;
  }
  return 0;
}

/**
 * @param {MessagePort} port
 * @param {import("../files.js").Files} files
 */
export async function start(port, { parts }) {
  const headers = { "Content-Type": "application/wasm" };
  // The package fetches its own parts, with the function that it finds as it loads.
  globalThis.fetch = async (url) => new Response(parts[String(url).replace(/.*\//, "")], { headers });
  const { commands, Exit, runLLVM } = await import("@yowasp/clang");
  await runLLVM(undefined, {}, { fetchProgress() {} });
  serve(port, async (request, reply) => {
    let said = "";
    const decoder = new TextDecoder();
    /** @param {Uint8Array | null} bytes */
    const hear = (bytes) => void (said += bytes ? decoder.decode(bytes, { stream: true }) : "");
    const options = { stdout: hear, stderr: hear };
    if (request.kind === "compile") {
      const [compiler, ...rest] = request.command;
      try {
        const made = await commands[compiler === "clang" ? "clang" : "clang++"](rest, asTree(request.files), options);
        reply({ binary: made?.["a.out"], said });
      } catch (error) {
        if (!(error instanceof Exit)) throw error;
        reply({ binary: null, said });
      }
    } else if (request.kind === "symbolize") {
      const addresses = request.offsets.map((offset) => `0x${(offset - startOfCode(request.binary)).toString(16)}`);
      await runLLVM(["symbolizer", "-e", "a.out", "-p", "-s", ...addresses], { "a.out": request.binary }, options);
      reply({ said });
    }
  });
}
