// The game's files in local storage, for src/game/platform/browser/storage.rs.

/** Other sites may share this origin, as all of one user's GitHub Pages do. */
const PREFIX = "finfang:";

/** @type {Map<string, number>} */
const changeCounts = new Map();
/** @type {Set<string | undefined>} */
let otherTabsLocks = new Set();
/** @type {Map<string, () => void>} */
const unlockers = new Map();

/** @returns {Storage | null} */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

let hasAskedToKeep = false;

/** A browser may otherwise clear the store when the site is not visited. Firefox asks the player, so it waits for a need. */
function askToKeep() {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

/** @param {string} path */
function countChange(path) {
  for (const changed of [path, path.replace(/\/[^/]*$/, "")]) changeCounts.set(changed, changes(changed) + 1);
}

window.addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) countChange(key.slice(PREFIX.length));
});

/** @returns {boolean} */
export function isAvailable() {
  return storage() !== null;
}

/**
 * @param {string} path
 * @returns {string | null}
 */
export function read(path) {
  return storage()?.getItem(PREFIX + path) ?? null;
}

/**
 * @param {string} path
 * @param {string} contents
 * @returns {boolean} A write that fails leaves the old contents.
 */
export function write(path, contents) {
  try {
    localStorage.setItem(PREFIX + path, contents);
  } catch {
    return false;
  }
  countChange(path);
  if (path !== "settings.toml") askToKeep();
  return true;
}

/** @param {string} path */
export function remove(path) {
  storage()?.removeItem(PREFIX + path);
  countChange(path);
}

/** @returns {string[]} */
export function paths() {
  const keys = Object.keys(storage() ?? {});
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/**
 * @param {string} path
 * @returns {number}
 */
export function changes(path) {
  return changeCounts.get(path) ?? 0;
}

/**
 * The game cannot wait for a lock, and tries another tab's only as it starts, so they are looked up beforehand.
 * A page that is not served securely has no locks, and every file then counts as free.
 */
export async function noteOtherTabsLocks() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  otherTabsLocks = new Set(locks?.held?.map((held) => held.name));
}

/**
 * Holds the lock until `unlock` is called, or the tab ends in any way.
 * @param {string} path
 * @returns {boolean}
 */
export function lock(path) {
  if (otherTabsLocks.has(PREFIX + path)) return false;
  const unlocked = new Promise((resolve) => unlockers.set(path, () => resolve(null)));
  navigator.locks?.request(PREFIX + path, () => unlocked).catch(() => {});
  return true;
}

/** @param {string} path */
export function unlock(path) {
  unlockers.get(path)?.();
  unlockers.delete(path);
}
