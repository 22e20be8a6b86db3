/**
 * @param {unknown} error Whatever was thrown.
 * @returns {string}
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
