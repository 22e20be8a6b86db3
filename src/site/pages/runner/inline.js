// The sandbox can fetch nothing, so its modules are handed to it as data: URLs.
import { download } from "./download.js";

const RELATIVE_IMPORT = /^(import .+ from )"(\.[^"]+)";/gm;

/**
 * @param {string} text
 * @param {string} name Stands for the URL in stack traces.
 */
export function moduleUrl(text, name) {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(`${text}\n//# sourceURL=${name}`)}`;
}

/**
 * A module with all that it imports. Each import must be on one line, and none may be circular.
 * @param {URL} url
 * @param {AbortSignal | undefined} signal
 * @param {Map<string, Promise<string>>} [seen]
 * @returns {Promise<string>} A data: URL.
 */
export async function inlineModule(url, signal, seen = new Map()) {
  const text = await (await download(url, signal)).text();
  const pending = [...text.matchAll(RELATIVE_IMPORT)].map(([, , path]) => {
    const imported = new URL(path, url);
    if (!seen.has(imported.href)) seen.set(imported.href, inlineModule(imported, signal, seen));
    return seen.get(imported.href);
  });
  const urls = await Promise.all(pending);
  const inlined = text.replace(RELATIVE_IMPORT, (_, start) => `${start}"${urls.shift()}";`);
  return moduleUrl(inlined, url.pathname.replace(/.*\//, ""));
}
