// One block of BC1 or BC3, as 16 RGBA pixels.

/** @param {Uint8Array} block @param {Uint8Array} out @param {boolean} mayBeClear */
function decodeBcColors(block, out, mayBeClear) {
  const [first, second] = [bitsAt(block, 0, 16), bitsAt(block, 16, 16)];
  const [a, b] = [first, second].map((color) => {
    const [red, green, blue] = [color >> 11, color >> 5 & 63, color & 31];
    return [red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2, 255];
  });
  /** @param {number} ofA @param {number} ofB */
  const mixed = (ofA, ofB) => a.map((value, i) => (value * ofA + b[i] * ofB) / (ofA + ofB));
  const colors = mayBeClear && first <= second ? [a, b, mixed(1, 1), [0, 0, 0, 0]] : [a, b, mixed(2, 1), mixed(1, 2)];
  for (let i = 0; i < 64; i += 1) out[i] = colors[block[4 + (i >> 4)] >> (i >> 1 & 6) & 3][i & 3];
}

/** @type {BlockDecoder} */
const decodeBc1 = (block, out) => decodeBcColors(block, out, true);

/** @type {BlockDecoder} */
const decodeBc3 = (block, out) => {
  decodeBcColors(block.subarray(8), out, false);
  const [a, b] = block;
  const steps = a > b ? 7 : 5;
  const alphas = [a, b, 0, 0, 0, 0, 0, 255];
  for (let i = 1; i < steps; i += 1) alphas[1 + i] = ((steps - i) * a + i * b) / steps;
  for (let i = 0; i < 16; i += 1) out[4 * i + 3] = alphas[bitsAt(block, 16 + 3 * i, 3)];
};
