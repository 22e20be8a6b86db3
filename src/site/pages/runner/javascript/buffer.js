const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Node's Buffer, with UTF-8 as its only encoding. */
class Bytes extends Uint8Array {
  /**
   * @param {string} [_encoding]
   * @param {number} [start]
   * @param {number} [end]
   */
  toString(_encoding, start, end) {
    return decoder.decode(this.subarray(start, end));
  }
}

/** @param {string | ArrayLike<number>} data */
export function toBytes(data) {
  return new Bytes(typeof data === "string" ? encoder.encode(data) : data);
}

export const Buffer = {
  from: toBytes,
  /** @param {number} size */
  alloc: (size, fill = 0) => new Bytes(size).fill(fill),
  /** @param {number} size */
  allocUnsafe: (size) => new Bytes(size),
  /** @param {string} text */
  byteLength: (text) => toBytes(text).length,
  /** @param {unknown} value */
  isBuffer: (value) => value instanceof Bytes,
  /** @param {Uint8Array[]} parts */
  concat: (parts) => toBytes(parts.flatMap((part) => [...part])),
};
