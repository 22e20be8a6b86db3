// Loads what `.ci/build-site` has packed under `modules/`.

/**
 * @param {URL} url
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Blob>}
 */
async function download(url, onProgress) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url.pathname}: HTTP ${response.status}`);
  const total = Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      if (total > 0) onProgress(Math.min(received / total, 1));
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob();
}

/**
 * Some servers label a `.gz` file so that the browser has already unpacked it.
 * @param {Blob} file
 * @returns {Promise<ArrayBuffer>}
 */
async function unpack(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return file.arrayBuffer();
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {string} name
 * @param {(fraction: number) => void} [onProgress]
 * @returns {Promise<ArrayBuffer>}
 */
export function loadPacked(name, onProgress = () => {}) {
  return download(new URL(`modules/${name}.gz`, import.meta.url), onProgress).then(unpack);
}

/**
 * @param {"game" | "checker"} name
 * @param {(fraction: number) => void} [onProgress]
 * @returns {Promise<unknown>} What the module exports, which is under `src/site/`.
 */
export async function loadModule(name, onProgress) {
  const [bindings, bytes] = await Promise.all([
    import(new URL(`modules/${name}.js`, import.meta.url).href),
    loadPacked(`${name}.wasm`, onProgress),
  ]);
  await bindings.default({ module_or_path: bytes });
  return bindings;
}
