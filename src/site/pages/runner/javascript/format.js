// Node's util.format and util.inspect, for the values that solutions print.

const LINE_WIDTH = 72;
const MAX_DEPTH = 2;
const MAX_ITEMS = 100;

/** @param {string} text */
function quote(text) {
  const mark = ["'", '"', "`"].find((candidate) => !text.includes(candidate)) ?? "'";
  const escaped = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"');
  return `${mark}${escaped.replaceAll(mark, `\\${mark}`)}${mark}`;
}

/**
 * @param {any} value An object.
 * @param {(inner: unknown) => string} show
 * @returns {{ open: string, items: string[], close: string }}
 */
function partsOf(value, show) {
  const name = value.constructor?.name ?? "[Object: null prototype]";
  if (value instanceof Map) {
    const items = [...value].map(([key, inner]) => `${show(key)} => ${show(inner)}`);
    return { open: `${name}(${value.size}) {`, items, close: "}" };
  }
  if (value instanceof Set) {
    return { open: `${name}(${value.size}) {`, items: [...value].map(show), close: "}" };
  }
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
    const list = /** @type {unknown[]} */ (value);
    const items = Array.from(list.slice(0, MAX_ITEMS), show);
    const more = list.length - MAX_ITEMS;
    if (more > 0) items.push(`... ${more} more item${more > 1 ? "s" : ""}`);
    return { open: name === "Array" ? "[" : `${name}(${list.length}) [`, items, close: "]" };
  }
  const items = Object.entries(value).map(([key, inner]) => {
    return `${/^[A-Za-z_]\w*$/.test(key) ? key : quote(key)}: ${show(inner)}`;
  });
  return { open: name === "Object" ? "{" : `${name} {`, items, close: "}" };
}

/**
 * @param {unknown} value
 * @param {unknown[]} parents The objects that it is inside.
 * @returns {string}
 */
function inspectInside(value, parents) {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  if (parents.includes(value)) return "[Circular]";
  if (parents.length > MAX_DEPTH) return `[${value.constructor?.name ?? "Object"}]`;
  const inside = [...parents, value];
  const { open, items, close } = partsOf(value, (inner) => inspectInside(inner, inside));
  if (items.length === 0) return open + close;
  const line = `${open} ${items.join(", ")} ${close}`;
  if (line.length <= LINE_WIDTH && !line.includes("\n")) return line;
  const separator = items.every((item) => item.length <= 8) ? ", " : ",\n";
  return `${open}\n  ${items.join(separator).replaceAll("\n", "\n  ")}\n${close}`;
}

/** @param {unknown} value */
export function inspect(value) {
  return inspectInside(value, []);
}

/** @param {unknown} value */
function plain(value) {
  return typeof value === "string" ? value : inspect(value);
}

/** @type {Record<string, (value: any) => string>} */
const PLACEHOLDERS = {
  s: plain,
  d: (value) => inspect(typeof value === "bigint" ? value : Number(value)),
  i: (value) => inspect(typeof value === "bigint" ? value : parseInt(value)),
  f: (value) => inspect(parseFloat(value)),
  j: (value) => JSON.stringify(value),
  o: inspect,
  O: inspect,
  c: () => "",
};

/** @param {unknown[]} values */
export function format(...values) {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(plain).join(" ");
  const filled = first.replace(/%([sdifjoOc%])/g, (placeholder, letter) => {
    if (letter === "%") return "%";
    return rest.length > 0 ? PLACEHOLDERS[letter](rest.shift()) : placeholder;
  });
  return [filled, ...rest.map(plain)].join(" ");
}
