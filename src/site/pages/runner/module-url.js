/**
 * The sandbox can fetch nothing, so its modules are data: URLs. The comment keeps those out of stack traces.
 * @param {Blob} script
 * @returns {Promise<string>}
 */
export async function moduleUrl(script) {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(`${await script.text()}\n//# sourceURL=sandbox`)}`;
}
