// Keeps what is in the form on this device.

/** @typedef {{ source: string, language: string, puzzle: string }} Draft An empty choice means "detect it". */

const KEY = "finfang-draft";
/** A tab finds its own draft after a reload, and a new tab finds the latest. */
const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/** @returns {Draft} */
export function loadDraft() {
  const empty = { source: "", language: "", puzzle: "" };
  try {
    return { ...empty, ...JSON.parse(STORES.map((store) => window[store].getItem(KEY)).find(Boolean) ?? "{}") };
  } catch {
    return empty;
  }
}

/**
 * @param {Draft} draft
 * @returns {boolean} False if the browser's store is full or blocked.
 */
export function saveDraft(draft) {
  try {
    for (const store of STORES) window[store].setItem(KEY, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}
