/**
 * @param {URL} url
 * @param {AbortSignal | undefined} signal
 * @param {(bytes: number) => void} [onProgress] Is told how much has arrived in all.
 * @returns {Promise<Blob>}
 */
export async function download(url, signal, onProgress) {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok || response.body === null) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    let bytes = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      bytes += read.value.length;
      onProgress?.(bytes);
    }
    return new Blob(chunks);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause;
    throw new Error(`${url.pathname.split("/").pop()}: ${reason}`, { cause });
  }
}
