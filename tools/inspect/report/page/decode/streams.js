// The streams of a chunk, as docs/pack-format.md describes them.

class Stream {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @param {number} count */
  take(count) {
    return this.bytes.subarray(this.at, this.at += count);
  }

  number() {
    let bits = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = this.bytes[this.at++];
      bits |= (byte & 0x7f) << shift;
    }
    return bits >> 1 ^ -(bits & 1);
  }

  /** Takes a list of streams. @param {number} count */
  split(count) {
    return Array.from(new Uint32Array(this.take(4 * count).slice().buffer), (size) => new Stream(this.take(size)));
  }
}
