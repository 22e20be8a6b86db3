// Gives the browser's history an entry for each screen on the way from the menu, so that Back goes back one screen.

/** In a frame, the history is that of the page around it. */
const OWNS_HISTORY = window.top === window;

/** What the game last asked for. Null while it has yet to answer a move of the browser's. */
let wanted = /** @type {{ depth: number, code?: string } | null} */ (null);
/** The depth of the entry that the browser was last at. */
let reached = history.state?.depth ?? 0;
/** Whether the browser is on its way to an entry that was asked for here. */
let isTravelling = false;

/** @param {string} [code] */
function addressWith(code) {
  return `${location.pathname}${location.search}${code ? `#${code}` : ""}`;
}

function catchUp() {
  if (wanted === null || isTravelling) return;
  const depth = OWNS_HISTORY ? wanted.depth : reached;
  if (depth < reached) {
    isTravelling = true;
    history.go(depth - reached);
    return;
  }
  if (depth > reached) history.replaceState({ depth: reached }, "", addressWith());
  while (depth > reached) history.pushState({ depth: ++reached }, "");
  history.replaceState({ depth }, "", addressWith(wanted.code));
}

/**
 * @param {number} depth
 * @param {string} [code]
 */
export function showAddress(depth, code) {
  wanted = { depth, code };
  catchUp();
}

/**
 * @param {(code: string) => void} onLink
 * @param {(depth: number) => void} onBack The game stays where it is if that is not further back.
 */
export function watchHistory(onLink, onBack) {
  addEventListener("popstate", ({ state }) => {
    // An entry with no state is new, and comes from a link or from typing in the address.
    reached = state?.depth ?? reached + 1;
    history.replaceState({ depth: reached }, "");
    if (isTravelling && state !== null) {
      isTravelling = false;
      catchUp();
      return;
    }
    wanted = null;
    if (state === null && location.hash.length > 1) onLink(location.hash.slice(1));
    else onBack(reached);
  });
}
