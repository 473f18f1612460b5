// Gets the bulk of the report, a part at a time, as pictures ask for it. A picture that lacked a part is drawn again.

const mostLoading = 6;
const mostSheetBytes = 512 << 20;

const decoderAddress = URL.createObjectURL(new Blob([byId('decoders').textContent], {type: 'text/javascript'}));
const decoders = Array.from({length: clamp(navigator.hardwareConcurrency, 1, 4)}, () => new Worker(decoderAddress));

/** The workers take turns. @param {{name: string, text: unknown, pixels?: PixelsJob}} job */
function sendToDecoder(job) {
  decoders[0].postMessage(job);
  decoders.push(...decoders.splice(0, 1));
}

/** What to do with each part that a worker has. @type {Map<string, (decoded: unknown) => void>} */
const loading = new Map();

/** Why each part that failed did. @type {Map<string, string>} */
const failures = new Map();

/** From the least recently drawn. @type {Map<PixelChunk, Sheet & {frame: number}>} */
const sheets = new Map();

/** @type {Map<string, Uint8Array<ArrayBuffer>>} */
const files = new Map();

/** @type {Map<Sprite, Shapes>} */
const shapes = new Map();

// Counts of animation frames, of parts that have come, and of times that one was wanted and not there.
const counts = {frames: 0, arrivals: 0, misses: 0};

/** @param {{name: string, decoded?: unknown, error?: string}} outcome */
function finishLoading({name, decoded, error}) {
  if (error) failures.set(name, `Part of the report cannot be shown: ${error}.`);
  else loading.get(name)?.(decoded);
  loading.delete(name);
  counts.arrivals += 1;
}

for (const decoder of decoders) decoder.addEventListener('message', ({data}) => finishLoading(data));
addEventListener('DOMContentLoaded', () => { counts.arrivals += 1; });

/**
 * Few load at once, so that what has scrolled away does not hold up what is in view.
 * @template Decoded
 * @param {string} name @param {(decoded: Decoded) => void} keep @param {PixelsJob} [pixels]
 */
function loadPart(name, keep, pixels) {
  if (failures.has(name)) return;
  counts.misses += 1;
  const inPage = document.getElementById(name);
  const isToCome = !header.folder && !inPage?.nextSibling && document.readyState === 'loading';
  if (isToCome || loading.has(name) || loading.size >= mostLoading) return;
  loading.set(name, (decoded) => keep(/** @type {Decoded} */ (decoded)));
  if (header.folder) {
    const script = element('script', {src: `${encodeURIComponent(header.folder)}/${name}.js`});
    script.onload = script.onerror = () => {
      script.remove();
      if ('base64' in script) sendToDecoder({name, text: script.base64, pixels});
      else finishLoading({name, error: `the folder “${header.folder}” beside it is missing or incomplete`});
    };
    document.head.append(script);
  } else if (inPage?.nextSibling) {
    sendToDecoder({name, text: inPage.textContent, pixels});
  } else {
    finishLoading({name, error: 'the file is cut short'});
  }
}

/** A part's bytes, unless they have yet to come. @param {string} name */
function bytesOf(name) {
  if (!files.has(name)) loadPart(name, (/** @type {Uint8Array<ArrayBuffer>} */ bytes) => files.set(name, bytes));
  return files.get(name);
}

/**
 * The first arguments of drawImage for a rectangle of a page, which lies in a spot; or nothing as yet.
 * @param {Spot} spot @param {Rect} rect @returns {[CanvasImageSource, ...Rect] | undefined}
 */
function pixelsIn({bitmap, chunk, member}, [x, y, width, height]) {
  const sheet = sheets.get(chunk);
  if (!sheet) {
    const {format, levels} = pack.pages[bitmap.page];
    const keep = (/** @type {Sheet} */ decoded) => sheets.set(chunk, {...decoded, frame: counts.frames + 1});
    loadPart(chunk.part, keep, {bitmaps: chunk.bitmaps, format, levels});
    return undefined;
  }
  if (sheet.frame < counts.frames) {
    sheets.delete(chunk);
    sheets.set(chunk, Object.assign(sheet, {frame: counts.frames}));
  }
  const [[left, top], area] = [sheet.corners[member], areaOf(bitmap)];
  return [sheet.image, left + x - area[0], top + y - area[1], width, height];
}

// A pack may hold more pixels than memory does. Those that this frame drew stay, or a large scene would never be whole.
function releaseSheets() {
  let bytes = sum(sheets.values(), ({image}) => 4 * image.width * image.height);
  for (const [chunk, {image, frame}] of sheets) {
    if (bytes <= mostSheetBytes || frame >= counts.frames) return;
    bytes -= 4 * image.width * image.height;
    image.close();
    sheets.delete(chunk);
  }
}

/** The edges of each row of a mask. @param {number} height @param {Stream[]} streams */
function readMaskRows(height, [counts, moves, gaps]) {
  /** @type {number[]} */
  let edges = [];
  return Array.from({length: height}, () => {
    const above = edges;
    const count = above.length + 2 * counts.number();
    edges = [];
    for (let i = 0; i < count; i += 1) {
      const from = above.length === count || i === 0 ? above.at(i) : i === count - 1 ? above.at(-1) : undefined;
      edges.push(from === undefined ? (edges.at(-1) ?? -1) + gaps.number() : from + moves.number());
    }
    return edges;
  });
}

/** docs/pack-format.md describes the bytes. @param {MaskChunk} chunk @param {Uint8Array} bytes */
function keepShapes(chunk, bytes) {
  const [outlines, ...runs] = new Stream(bytes.subarray(4)).split(4);
  maskMembers.get(chunk)?.forEach((sprite, i) => {
    const bounds = chunk.bounds[i];
    const {buffer} = rectArea(bounds) ? outlines.take(80).slice() : new Uint8Array(80);
    const [outline, [, , , corners]] = [new Float32Array(buffer), new Uint32Array(buffer)];
    shapes.set(sprite, {
      bounds,
      rows: readMaskRows(rectArea(bounds) && bounds[3], runs),
      circle: {center: [outline[0], outline[1]], radius: outline[2]},
      hull: Array.from({length: corners}, (_, corner) => [outline[4 + 2 * corner], outline[5 + 2 * corner]]),
    });
  });
}

/** A sprite's circle, hull and mask, unless they have yet to come. @param {Sprite} sprite */
function shapesOf(sprite) {
  const chunk = !shapes.has(sprite) && maskChunks.get(sprite);
  if (chunk) loadPart(chunk.part, (/** @type {Uint8Array} */ bytes) => keepShapes(chunk, bytes));
  return shapes.get(sprite);
}

/** @param {Shapes} mask @param {number} x @param {number} y In whole pixels of the frame. */
function isSolid({bounds, rows}, x, y) {
  return holds(bounds, x, y) && rows[y - bounds[1]].findLastIndex((edge) => edge <= x - bounds[0]) % 2 === 0;
}

/**
 * Gives a function that calls `draw` only if its key has changed, or if a part that was lacking may have come.
 * @returns {(key: string, draw: () => void) => void}
 */
function painter() {
  let drawn = '';
  let waitingSince = -1;
  return (key, draw) => {
    if (key === drawn && waitingSince < 0) return;
    if (key === drawn && waitingSince === counts.arrivals) {
      counts.misses += 1;
      return;
    }
    const {misses, arrivals} = counts;
    draw();
    drawn = key;
    waitingSince = counts.misses > misses ? arrivals : -1;
  };
}
