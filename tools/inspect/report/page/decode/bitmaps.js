// A pack's chunk of pixels, as docs/pack-format.md describes it, turned into one picture.

/** @typedef {[begin: number, end: number]} Span The pixels of a row that are stored. */

/** Fills one sample of each pixel. @param {Uint8Array} plane @param {Span[]} spans @param {number} channel @param {Uint8Array} out */
function unfilter(plane, spans, channel, out) {
  const width = out.length / 4 / spans.length;
  const outside = channel % 2 ? 0 : 128;
  const above = new Uint8Array(width).fill(outside);
  let [read, written] = [0, channel];
  for (const [begin, end] of spans) {
    for (let x = 0, left = outside, corner = outside; x < width; x += 1, written += 4) {
      const up = above[x];
      const median = Math.min(Math.max(left, up), Math.max(Math.min(left, up), corner));
      out[written] = above[x] = left = x >= begin && x < end ? plane[read++] + left + up - median & 255 : outside;
      corner = up;
    }
  }
}

/** Gives the bitmaps of a chunk in order, as straight RGBA. */
class ChunkReader {
  palette = new Uint32Array(256);

  /** A chunk of blocks, or of format 1, is one stream, and has whole rows. @param {Uint8Array} bytes */
  constructor(bytes) {
    const whole = new Stream(bytes);
    const [heads = whole, spans, slots = whole, ...planes] = bytes[0] === 4 ? new Stream(bytes.subarray(1)).split(7) : [];
    this.heads = heads;
    this.spans = spans;
    this.slots = slots;
    this.planes = spans ? planes : [whole, whole, whole, whole];
  }

  /** @param {number} width @param {number} height @returns {Span[]} */
  readSpans(width, height) {
    const {spans} = this;
    let [begin, end] = [0, 0];
    return Array.from({length: height}, () => (spans ? [begin += spans.number(), end += spans.number()] : [0, width]));
  }

  /** @param {number} count */
  readColors(count) {
    return new Uint32Array(this.heads.take(4 * count).slice().buffer);
  }

  /** @param {number} count */
  readIndexed(count) {
    const changed = this.heads.take(bitsAt(this.heads.take(2), 0, 16));
    this.readColors(changed.length).forEach((color, i) => { this.palette[changed[i]] = color; });
    return new Uint32Array(this.slots.take(count)).map((slot) => this.palette[slot]);
  }

  /** @param {number} width @param {number} height */
  readPixels(width, height) {
    const pixels = new Uint32Array(width * height);
    const spans = this.readSpans(width, height);
    const count = spans.reduce((all, [begin, end]) => all + end - begin, 0);
    const [encoding] = this.heads.take(1);
    if (encoding === 2) {
      const bytes = new Uint8Array(pixels.buffer);
      this.planes.forEach((plane, channel) => unfilter(plane.take(count), spans, channel, bytes));
      for (let i = 0; i < bytes.length; i += 4) {
        bytes[i] += bytes[i + 1] - 128;
        bytes[i + 2] += bytes[i + 1] - 128;
      }
    } else {
      const colors = encoding === 1 ? this.readIndexed(count) : this.readColors(count);
      let at = 0;
      spans.forEach(([begin, end], y) => pixels.set(colors.subarray(at, at += end - begin), y * width + begin));
    }
    return pixels;
  }

  /** The largest level. @param {number} width @param {number} height @param {PixelsJob} job */
  readBlocks(width, height, {format, levels}) {
    const side = Number(format.split('x')[1] ?? 4);
    const length = format === 'bc1' ? 8 : 16;
    const decode = format === 'bc1' ? decodeBc1 : format === 'bc3' ? decodeBc3 : decodeAstc;
    const bytes = new Uint8ClampedArray(4 * width * height);
    const block = new Uint8Array(4 * side * side);
    this.heads.take(1);
    for (let y = 0; y < height; y += side) {
      for (let x = 0; x < width; x += side) {
        decode(this.heads.take(length), block, side);
        for (let i = 0; i < side * side; i += 1) {
          const at = 4 * ((y + Math.floor(i / side)) * width + x + i % side);
          const alpha = bytes[at + 3] = block[4 * i + 3];
          for (let channel = 0; channel < 3 && alpha; channel += 1) bytes[at + channel] = block[4 * i + channel] * 255 / alpha;
        }
      }
    }
    for (let level = 1; level < levels; level += 1) this.heads.take((width * height / side ** 2 >> 2 * level) * length);
    return new Uint32Array(bytes.buffer);
  }

  /** The bitmap's whole area, as it lies on its page. @param {StoredBitmap} bitmap @param {PixelsJob} job */
  read(bitmap, job) {
    const [, , width, height] = bitmap.rect;
    const [, , across, down] = areaOf(bitmap);
    if (job.format !== 'rgba8') return this.readBlocks(across, down, job);
    const upright = bitmap.rotated ? this.readPixels(height, width) : this.readPixels(width, height);
    const pixels = new Uint32Array(across * down);
    for (let row = 0, i = 0; row < down; row += 1) {
      const y = Math.max(0, Math.min(height - 1, row - bitmap.margins[1]));
      for (let column = 0; column < across; column += 1) {
        const x = Math.max(0, Math.min(width - 1, column - bitmap.margins[0]));
        pixels[i++] = upright[bitmap.rotated ? (width - 1 - x) * height + y : y * width + x];
      }
    }
    return pixels;
  }
}

/** What a bitmap fills of its page. @param {StoredBitmap} bitmap @returns {Rect} */
function areaOf({rect: [x, y, width, height], margins: [left, top, right, bottom]}) {
  return [x - left, y - top, left + width + right, top + height + bottom];
}

/** Turns a distance field into the shape that it stands for. @param {Uint32Array} pixels @param {number} range */
function resolveDistanceField(pixels, range) {
  const bytes = new Uint8ClampedArray(pixels.buffer);
  for (let i = 0; i < bytes.length; i += 4) {
    const [, median] = bytes.slice(i, i + 3).sort();
    bytes.fill(255, i, i + 3)[i + 3] = (median - 127.5) * range + 127.5;
  }
}

/** Lays areas out in rows, tallest first, a pixel apart. @param {Rect[]} areas */
function layOutSheet(areas) {
  const total = areas.reduce((all, area) => all + area[2] * area[3], 0);
  const width = areas.reduce((most, area) => Math.max(most, area[2]), Math.ceil(Math.sqrt(total)));
  /** @type {Point[]} */
  const corners = [];
  let [x, y, height] = [0, 0, 0];
  for (const i of [...areas.keys()].sort((a, b) => areas[b][3] - areas[a][3])) {
    if (x + areas[i][2] > width) [x, y] = [0, height + 1];
    corners[i] = [x, y];
    x += areas[i][2] + 1;
    height = Math.max(height, y + areas[i][3]);
  }
  return {corners, width, height};
}

/** @param {Uint8Array} bytes @param {PixelsJob} job @returns {Promise<Sheet>} */
async function decodeSheet(bytes, job) {
  const areas = job.bitmaps.map(areaOf);
  const {corners, width, height} = layOutSheet(areas);
  const image = new ImageData(width, height);
  const sheet = new Uint32Array(image.data.buffer);
  const reader = new ChunkReader(bytes);
  job.bitmaps.forEach((bitmap, i) => {
    const pixels = reader.read(bitmap, job);
    if (bitmap.has_companion) reader.read(bitmap, job);
    if (bitmap.distanceRange) resolveDistanceField(pixels, bitmap.distanceRange);
    const [[x, y], [, , across, down]] = [corners[i], areas[i]];
    for (let row = 0; row < down; row += 1) sheet.set(pixels.subarray(row * across, (row + 1) * across), (y + row) * width + x);
  });
  return {image: await createImageBitmap(image), corners};
}
