// Zstandard, as RFC 8878 has it, because browsers cannot decompress it for a page. assetc has verified the frames, each of
// which states its size and needs no dictionary.

/** @typedef {{log: number, symbols: Uint8Array, widths: Uint8Array, bases: Uint16Array}} CodeTable */

/** @param {number} value */
const highBit = (value) => 31 - Math.clz32(value);

/**
 * Up to 25 bits, counted from the lowest of the first byte.
 * @param {Uint8Array} bytes @param {number} at @param {number} count
 */
function bitsAt(bytes, at, count) {
  const i = at >>> 3;
  return (bytes[i] | bytes[i + 1] << 8 | bytes[i + 2] << 16 | bytes[i + 3] << 24) >>> (at & 7) & (1 << count) - 1;
}

/** Reads a stream from its end. Bits before its start are 0. */
class BackwardBits {
  /** @param {Uint8Array} bytes @param {number} start @param {number} end */
  constructor(bytes, start, end) {
    this.bytes = bytes.subarray(start);
    this.left = (end - 1 - start) * 8 + highBit(bytes[end - 1]);
  }

  /** @param {number} count */
  peek(count) {
    if (this.left >= count) return bitsAt(this.bytes, this.left - count, count);
    return this.left > 0 ? bitsAt(this.bytes, 0, this.left) << count - this.left : 0;
  }

  /** @param {number} count @returns {number} */
  read(count) {
    if (count > 24) return this.read(count - 16) * 65536 + this.read(16);
    const value = this.peek(count);
    this.left -= count;
    return value;
  }
}

/** @param {number} log @returns {CodeTable} */
const codeTable = (log) =>
  ({log, symbols: new Uint8Array(1 << log), widths: new Uint8Array(1 << log), bases: new Uint16Array(1 << log)});

/** @param {number[]} counts Of each symbol's states; -1 is "less than one". @param {number} log */
function fseTable(counts, log) {
  const table = codeTable(log);
  const size = 1 << log;
  let end = size;
  counts.forEach((count, symbol) => {
    if (count < 0) table.symbols[end -= 1] = symbol;
  });
  let state = 0;
  counts.forEach((count, symbol) => {
    for (let i = 0; i < count; i += 1) {
      table.symbols[state] = symbol;
      do state = state + (size >> 1) + (size >> 3) + 3 & size - 1; while (state >= end);
    }
  });
  const next = counts.map(Math.abs);
  table.symbols.forEach((symbol, i) => {
    table.widths[i] = log - highBit(next[symbol]);
    table.bases[i] = (next[symbol]++ << table.widths[i]) - size;
  });
  return table;
}

/** @param {Uint8Array} bytes @returns {[CodeTable, number]} The table at their start, and its length. */
function readFseTable(bytes) {
  const log = bitsAt(bytes, 0, 4) + 5;
  const counts = [];
  let at = 4;
  for (let left = 1 << log; left > 0;) {
    const width = highBit(left + 1);
    const short = (2 << width) - 2 - left;
    let value = bitsAt(bytes, at, width);
    if (value >= short) value += bitsAt(bytes, at++ + width, 1) * ((1 << width) - short);
    at += width;
    counts.push(value - 1);
    left -= Math.abs(value - 1);
    for (let zeros = 3; value === 1 && zeros === 3; at += 2) {
      zeros = bitsAt(bytes, at, 2);
      counts.push(...[0, 0, 0].slice(0, zeros));
    }
  }
  return [fseTable(counts, log), at + 7 >> 3];
}

/** @param {Uint8Array} bytes @returns {[number[], number]} The weights of all symbols but the last, and their length. */
function readHuffmanWeights(bytes) {
  const count = bytes[0] - 127;
  if (count > 0) return [Array.from({length: count}, (_, i) => bytes[1 + (i >> 1)] >> (i & 1 ? 0 : 4) & 15), count + 3 >> 1];
  const [table, length] = readFseTable(bytes.subarray(1));
  const bits = new BackwardBits(bytes, 1 + length, 1 + bytes[0]);
  const weights = [];
  let [state, other] = [bits.read(table.log), bits.read(table.log)];
  while (bits.left >= 0) {
    weights.push(table.symbols[state]);
    [state, other] = [other, table.bases[state] + bits.read(table.widths[state])];
  }
  return [[...weights, table.symbols[state]], 1 + bytes[0]];
}

/** @param {number[]} given */
function huffmanTable(given) {
  const total = given.reduce((all, weight) => all + (1 << weight >> 1), 0);
  const table = codeTable(highBit(total) + 1);
  const weights = [...given, highBit((1 << table.log) - total) + 1];
  let at = 0;
  for (let weight = 1; weight <= table.log; weight += 1) {
    weights.forEach((own, symbol) => {
      if (own !== weight) return;
      table.symbols.fill(symbol, at, at + (1 << weight - 1));
      table.widths.fill(table.log + 1 - weight, at, at += 1 << weight - 1);
    });
  }
  return table;
}

/** @param {CodeTable} table @param {BackwardBits} bits @param {Uint8Array} out */
function decodeHuffman({log, symbols, widths}, bits, out) {
  for (let i = 0; i < out.length; i += 1) {
    const code = bits.peek(log);
    out[i] = symbols[code];
    bits.left -= widths[code];
  }
}

/** The lengths that codes stand for, from each code's extra bits. @param {number} first @param {number[]} widths */
function lengthCodes(first, widths) {
  let next = first;
  return {widths, bases: widths.map((width) => (next += 1 << width) - (1 << width))};
}

/** @param {number} count @param {number} value @returns {number[]} */
const copiesOf = (count, value) => new Array(count).fill(value);
const literalLengths = lengthCodes(0, [...copiesOf(16, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]);
const matchLengths = lengthCodes(3, [...copiesOf(32, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]);

// For literal lengths, offsets and match lengths.
const predefinedTables = [
  fseTable([4, 3, ...copiesOf(11, 2), 1, 1, 1, ...copiesOf(9, 2), 3, 2, ...copiesOf(5, 1), ...copiesOf(4, -1)], 6),
  fseTable([...copiesOf(6, 1), 2, 2, 2, ...copiesOf(15, 1), ...copiesOf(5, -1)], 5),
  fseTable([1, 4, 3, ...copiesOf(6, 2), ...copiesOf(37, 1), ...copiesOf(7, -1)], 6),
];

/** The output, and what one block leaves for the next. */
class ZstdFrame {
  /** @param {number} size */
  constructor(size) {
    this.out = new Uint8Array(size);
    this.at = 0;
    this.huffman = codeTable(0);
    this.tables = [...predefinedTables];
    this.offsets = [1, 4, 8];
  }

  /** @param {Uint8Array} bytes */
  append(bytes) {
    this.out.set(bytes, this.at);
    this.at += bytes.length;
  }

  /** @param {Uint8Array} block @returns {[Uint8Array, number]} The literals, and where they end. */
  readLiterals(block) {
    const [type, form] = [block[0] & 3, block[0] >> 2 & 3];
    if (type < 2) {
      const start = [1, 2, 1, 3][form];
      const size = start === 1 ? block[0] >> 3 : bitsAt(block, 4, start * 8 - 4);
      return type ? [new Uint8Array(size).fill(block[start]), start + 1] : [block.subarray(start, start + size), start + size];
    }
    const width = [10, 10, 14, 18][form];
    const literals = new Uint8Array(bitsAt(block, 4, width));
    let at = (4 + 2 * width) / 8;
    const end = at + bitsAt(block, 4 + width, width);
    if (type === 2) {
      const [weights, length] = readHuffmanWeights(block.subarray(at));
      this.huffman = huffmanTable(weights);
      at += length;
    }
    const lengths = form ? [0, 2, 4].map((i) => bitsAt(block, (at + i) * 8, 16)) : [];
    const share = Math.ceil(literals.length / (lengths.length + 1));
    at += 2 * lengths.length;
    for (let i = 0; i <= lengths.length; i += 1) {
      const bits = new BackwardBits(block, at, at = i < lengths.length ? at + lengths[i] : end);
      decodeHuffman(this.huffman, bits, literals.subarray(i * share, (i + 1) * share));
    }
    return [literals, end];
  }

  /** @param {Uint8Array} bytes @returns {number} The length of the three tables at their start. */
  readTables(bytes) {
    let at = 1;
    for (let i = 0; i < 3; i += 1) {
      const mode = bytes[0] >> 6 - 2 * i & 3;
      let length = 0;
      if (mode === 0) this.tables[i] = predefinedTables[i];
      if (mode === 1) [this.tables[i], length] = [{...codeTable(0), symbols: bytes.slice(at, at + 1)}, 1];
      if (mode === 2) [this.tables[i], length] = readFseTable(bytes.subarray(at));
      at += length;
    }
    return at;
  }

  /** Values up to 3 stand for recent offsets. @param {number} value @param {number} literalCount */
  offsetOf(value, literalCount) {
    const recent = this.offsets;
    const choice = value > 3 ? 4 : value - (literalCount > 0 ? 1 : 0);
    const offset = choice === 4 ? value - 3 : choice === 3 ? recent[0] - 1 : recent[choice];
    if (choice > 1) recent[2] = recent[1];
    if (choice > 0) recent[1] = recent[0];
    return recent[0] = offset;
  }

  /** @param {BackwardBits} bits @param {number} count @param {Uint8Array} literals @returns {number} The literals used. */
  runSequences(bits, count, literals) {
    const {out, tables: [lengths, offsets, matches]} = this;
    let [length, offset, match] = this.tables.map(({log}) => bits.read(log));
    let at = this.at;
    let used = 0;
    for (let i = 0; i < count; i += 1) {
      const offsetCode = offsets.symbols[offset];
      const matchCode = matches.symbols[match];
      const lengthCode = lengths.symbols[length];
      const offsetValue = (1 << offsetCode) + bits.read(offsetCode);
      const matched = matchLengths.bases[matchCode] + bits.read(matchLengths.widths[matchCode]);
      const literalCount = literalLengths.bases[lengthCode] + bits.read(literalLengths.widths[lengthCode]);
      const back = this.offsetOf(offsetValue, literalCount);
      for (const end = at + literalCount; at < end;) out[at++] = literals[used++];
      for (const end = at + matched; at < end; at += 1) out[at] = out[at - back];
      length = lengths.bases[length] + bits.read(lengths.widths[length]);
      match = matches.bases[match] + bits.read(matches.widths[match]);
      offset = offsets.bases[offset] + bits.read(offsets.widths[offset]);
    }
    this.at = at;
    return used;
  }

  /** @param {Uint8Array} block */
  decodeBlock(block) {
    const [literals, start] = this.readLiterals(block);
    const [first, second, third] = block.subarray(start, start + 3);
    const [count, length] = first < 128 ? [first, 1] :
      first < 255 ? [(first - 128 << 8) + second, 2] : [second + (third << 8) + 0x7f00, 3];
    if (count === 0) return this.append(literals);
    const at = start + length + this.readTables(block.subarray(start + length));
    return this.append(literals.subarray(this.runSequences(new BackwardBits(block, at, block.length), count, literals)));
  }
}

/** Bytes that are not a frame are given back, as a pack holds some sections raw. @param {Uint8Array<ArrayBuffer>} bytes */
function decompress(bytes) {
  if (![0x28, 0xb5, 0x2f, 0xfd].every((byte, i) => bytes[i] === byte)) return bytes;
  const isOneSegment = bytes[4] >> 5 & 1;
  const sizeLength = [isOneSegment, 2, 4, 8][bytes[4] >> 6];
  let at = 6 - isOneSegment + [0, 1, 2, 4][bytes[4] & 3];
  const size = bytes.subarray(at, at += sizeLength).reduceRight((value, byte) => value * 256 + byte, 0);
  const frame = new ZstdFrame(sizeLength === 2 ? size + 256 : size);
  while (frame.at < frame.out.length) {
    const header = bitsAt(bytes.subarray(at, at += 3), 0, 24);
    const [type, length] = [header >> 1 & 3, header >> 3];
    if (at > bytes.length) throw new Error('it is cut short');
    if (type === 0) frame.append(bytes.subarray(at, at += length));
    if (type === 1) frame.append(new Uint8Array(length).fill(bytes[at++]));
    if (type === 2) frame.decodeBlock(bytes.subarray(at, at += length));
  }
  return frame.out;
}
