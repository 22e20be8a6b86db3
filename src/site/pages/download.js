// Fetches the files that bundle.mjs has packed.
import { messageOf } from "./errors.js";

/**
 * @typedef {object} DownloadOptions
 * @property {(done: number, total: number) => void} [onProgress] In bytes.
 * @property {AbortSignal} [signal]
 */

/**
 * Some servers label a `.gz` file so that the browser has already unpacked it.
 * @param {Blob} file
 * @returns {Promise<Blob>}
 */
async function unpack(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return file;
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/**
 * @param {Packed[]} files
 * @param {DownloadOptions} [options]
 * @returns {Promise<Blob[]>}
 */
export function download(files, { onProgress, signal } = {}) {
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  let done = 0;
  onProgress?.(done, total);
  /** @type {TransformerTransformCallback<Uint8Array, Uint8Array>} */
  const count = (chunk, output) => {
    done = Math.min(done + chunk.length, total);
    onProgress?.(done, total);
    output.enqueue(chunk);
  };
  /** @param {Packed} file */
  const fetchOne = async ({ name }) => {
    try {
      const response = await fetch(new URL(name, import.meta.url), { signal });
      if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
      const counted = response.body.pipeThrough(new TransformStream({ transform: count }));
      return await unpack(await new Response(counted).blob());
    } catch (cause) {
      throw new Error(`${name}: ${messageOf(cause)}`, { cause });
    }
  };
  return Promise.all(files.map(fetchOne));
}
