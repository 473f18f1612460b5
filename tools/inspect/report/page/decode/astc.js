// One square block of ASTC's LDR profile, as the Khronos Data Format Specification has it. Its names are kept.

/** @typedef {{base: number, bits: number}} AstcRange A value is a digit in base 1, 3 or 5, and then some bits. */

/** @type {AstcRange[]} */
const astcRanges = [2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 80, 96, 128, 160, 192, 256].map((levels) => {
  const base = [3, 5].find((each) => levels % each === 0) ?? 1;
  return {base, bits: highBit(levels / base)};
});

/** @param {AstcRange} range @param {number} count */
const sequenceBits = ({base, bits}, count) =>
  count * bits + Math.ceil(base === 3 ? 8 * count / 5 : base === 5 ? 7 * count / 3 : 0);

const tritBlocks = Array.from({length: 256}, (_, t) => {
  const bothTwo = (t >> 2 & 7) === 7;
  const c = bothTwo ? t >> 5 << 2 | t & 3 : t & 31;
  const high = bothTwo ? [2, 2] : (t >> 5 & 3) === 3 ? [t >> 7, 2] : [t >> 5 & 3, t >> 7];
  if ((c & 3) === 3) return [Math.min(c >> 2 & 3, 2), c >> 4, 2, ...high];
  return (c >> 2 & 3) === 3 ? [c & 3, 2, 2, ...high] : [c & 3, c >> 2 & 3, c >> 4, ...high];
});

const quintBlocks = Array.from({length: 128}, (_, q) => {
  const escaped = (q & 6) === 6;
  if (escaped && q >> 5 === 0) return [4, 4, q & 1 ? 4 : q >> 3 & 3];
  const c = escaped ? q & 0x19 | ~q >> 4 & 6 : q & 31;
  const last = escaped ? 4 : q >> 5;
  return (c & 7) === 5 ? [c >> 3, 4, last] : [c & 7, c >> 3, last];
});

/** @param {Uint8Array} block @param {number} start @param {AstcRange} range @param {number} count */
function readSequence(block, start, {base, bits}, count) {
  const shares = base === 3 ? [2, 2, 1, 2, 1] : base === 5 ? [3, 2, 2] : [0];
  /** @type {number[]} */
  const values = [];
  for (let at = start; values.length < count;) {
    const first = values.length;
    let packed = 0;
    for (let i = 0, shift = 0; i < shares.length && values.length < count; shift += shares[i++]) {
      values.push(bitsAt(block, at, bits));
      packed |= bitsAt(block, at + bits, shares[i]) << shift;
      at += bits + shares[i];
    }
    const digits = (base === 3 ? tritBlocks : quintBlocks)[packed];
    for (let i = first; i < values.length; i += 1) values[i] |= digits[i - first] << bits;
  }
  return values;
}

/**
 * What each value of a range stands for, in `width` bits.
 * @param {AstcRange} range @param {number} width
 * @param {Record<number, [string, number]>} rules By the count of levels: where each bit goes, and the digit's factor.
 */
function unquantized({base, bits}, width, rules) {
  return Array.from({length: base << bits}, (_, value) => {
    if (base === 1) return parseInt(value.toString(2).padStart(bits, '0').repeat(width).slice(0, width), 2);
    if (bits === 0) return Math.round(value * ((1 << width) - 1) / (base - 1));
    const [pattern, factor] = rules[base << bits];
    const spread = parseInt(pattern.replace(/[b-f]/g, (name) => `${value >> 'abcdef'.indexOf(name) & 1}`), 2);
    const sign = value & 1 ? (2 << width) - 1 : 0;
    return sign & 1 << width - 1 | ((value >> bits) * factor + spread ^ sign) >> 2;
  });
}

const astcColors = astcRanges.map((range) => unquantized(range, 8, {
  6: ['0', 204], 10: ['0', 113], 12: ['b000b0bb0', 93], 20: ['b0000bb00', 54], 24: ['cb000cbcb', 44], 40: ['cb0000cbc', 26],
  48: ['dcb000dcb', 22], 80: ['dcb0000dc', 13], 96: ['edcb000ed', 11], 160: ['edcb0000e', 6], 192: ['fedcb000f', 5],
}));

const astcWeights = astcRanges.slice(0, 12).map((range) => unquantized(range, 6, {
  6: ['0', 50], 10: ['0', 28], 12: ['b000b0b', 23], 20: ['b0000b0', 13], 24: ['cb000cb', 11],
}).map((weight) => (weight > 32 ? weight + 1 : weight)));

/** The grid of weights that a block's first 11 bits describe. @param {number} mode */
function weightGrid(mode) {
  const [a, b, layout] = [mode >> 5 & 3, mode >> 7 & 3, mode >> 2 & 3];
  const [across, down] = mode & 3 ?
    [[b + 4, a + 2], [b + 8, a + 2], [a + 2, b + 8], b & 2 ? [b, a + 2] : [a + 2, b + 6]][layout] :
    [[12, a + 2], [a + 2, 12], [a + 6, (mode >> 9) + 6], a ? [10, 6] : [6, 10]][b];
  const flags = !(mode & 3) && b === 2 ? 0 : mode >> 9;
  return {across, down, planes: 1 + (flags >> 1), range: ((mode & 3 || layout) << 1 | mode >> 4 & 1) - 2 + 6 * (flags & 1)};
}

/** @param {number} mode @param {number[]} v @returns {number[][]} Two RGBA colours. */
function astcEndpoints(mode, v) {
  if (mode === 1) {
    const low = v[0] >> 2 | v[1] & 0xc0;
    return astcEndpoints(0, [low, Math.min(255, low + (v[1] & 63))]);
  }
  if (mode === 6 || mode === 10) {
    const rgb = v.slice(0, 3);
    return [[...rgb.map((value) => value * v[3] >> 8), v[4] ?? 255], [...rgb, v[5] ?? 255]];
  }
  let [from, to] = [0, 1].map((side) => v.filter((_, i) => i % 2 === side));
  if (mode & 1) {
    from = from.map((value, i) => value >> 1 | to[i] & 0x80);
    to = to.map((value, i) => from[i] + (value << 25 >> 26));
  }
  const [first, second] = [from, to].map((c) => (mode < 8 ? [c[0], c[0], c[0], c[1] ?? 255] : [c[0], c[1], c[2], c[3] ?? 255]));
  const isBlueContracted = mode >= 8 && to[0] + to[1] + to[2] < from[0] + from[1] + from[2];
  const colors = isBlueContracted ? [second, first].map(([r, g, b, a]) => [r + b >> 1, g + b >> 1, b, a]) : [first, second];
  return colors.map((color) => color.map((value) => Math.max(0, Math.min(255, value))));
}

/** @param {number} seed @param {number} count @param {number} scale @returns {(x: number, y: number) => number} */
function astcPartitions(seed, count, scale) {
  if (count === 1) return () => 0;
  let hash = Math.imul(seed + (count - 1) * 1024, 0xeede0891);
  hash ^= hash >>> 5;
  hash += hash << 16;
  hash ^= hash >>> 7;
  hash ^= hash >>> 3;
  hash ^= hash << 6;
  hash ^= hash >>> 17;
  const shifts = [count === 3 ? 6 : 5, seed & 2 ? 4 : 5];
  const slopes = Array.from({length: 8}, (_, i) => scale * ((hash >>> 4 * i & 15) ** 2 >> shifts[(i ^ seed) & 1]));
  return (x, y) => {
    let best = 0;
    for (let i = 0, highest = -1; i < count; i += 1) {
      const height = slopes[2 * i] * x + slopes[2 * i + 1] * y + (hash >>> 14 - 4 * i) & 63;
      if (height <= highest) continue;
      best = i;
      highest = height;
    }
    return best;
  };
}

/**
 * Each partition's endpoints, and the channel that has the second plane of weights.
 * @param {Uint8Array} block @param {number} weightsStart @param {number} planes
 */
function readAstcColors(block, weightsStart, planes) {
  const count = bitsAt(block, 11, 2) + 1;
  const selector = count === 1 ? bitsAt(block, 13, 4) << 2 : bitsAt(block, 23, 6);
  const extra = selector & 3 ? 3 * count - 4 : 0;
  const field = selector | bitsAt(block, weightsStart - extra, extra) << 6;
  const modes = Array.from({length: count}, (_, i) =>
    (extra ? (field & 3) - 1 + (field >> 2 + i & 1) << 2 | field >> 2 + count + 2 * i & 3 : field >> 2));
  const [start, end] = [count === 1 ? 17 : 29, weightsStart - extra - 2 * (planes - 1)];
  const lengths = modes.map((mode) => 2 * (mode >> 2) + 2);
  const total = lengths.reduce((all, length) => all + length);
  const range = astcRanges.findLastIndex((each) => sequenceBits(each, total) <= end - start);
  const values = readSequence(block, start, astcRanges[range], total).map((value) => astcColors[range][value]);
  return {
    endpoints: modes.map((mode, i) => astcEndpoints(mode, values.splice(0, lengths[i]))),
    secondChannel: planes === 2 ? bitsAt(block, end, 2) : -1,
  };
}

const reversedBytes = Uint8Array.from({length: 256}, (_, byte) =>
  parseInt([...byte.toString(2).padStart(8, '0')].reverse().join(''), 2));

/** @type {BlockDecoder} */
const decodeAstc = (block, out, side) => {
  if (bitsAt(block, 0, 9) === 0x1fc) {
    for (let i = 0; i < out.length; i += 1) out[i] = block[9 + 2 * (i & 3)];
    return;
  }
  const {across, down, planes, range} = weightGrid(bitsAt(block, 0, 11));
  const count = across * down * planes;
  const backwards = block.map((_, i) => reversedBytes[block[15 - i]]);
  const weights = readSequence(backwards, 0, astcRanges[range], count).map((value) => astcWeights[range][value]);
  const {endpoints, secondChannel} = readAstcColors(block, 128 - sequenceBits(astcRanges[range], count), planes);
  const partitionAt = astcPartitions(bitsAt(block, 13, 10), endpoints.length, side * side < 31 ? 2 : 1);
  const step = Math.floor((1024 + (side >> 1)) / (side - 1));
  /** @param {number} x @param {number} y @param {number} plane */
  const weightAt = (x, y, plane) => {
    const s = step * x * (across - 1) + 32 >> 6;
    const t = step * y * (down - 1) + 32 >> 6;
    const both = (s & 15) * (t & 15) + 8 >> 4;
    const at = ((t >> 4) * across + (s >> 4)) * planes + plane;
    return weights[at] * (16 - (s & 15) - (t & 15) + both) + (weights[at + planes] ?? 0) * ((s & 15) - both) +
      (weights[at + across * planes] ?? 0) * ((t & 15) - both) + (weights[at + (across + 1) * planes] ?? 0) * both + 8 >> 4;
  };
  for (let i = 0; i < side * side; i += 1) {
    const x = i % side;
    const y = (i - x) / side;
    const [from, to] = endpoints[partitionAt(x, y)];
    const usual = weightAt(x, y, 0);
    for (let channel = 0; channel < 4; channel += 1) {
      const weight = channel === secondChannel ? weightAt(x, y, 1) : usual;
      out[4 * i + channel] = from[channel] * (64 - weight) + to[channel] * weight + 32 >> 6;
    }
  }
};
