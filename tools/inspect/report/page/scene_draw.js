// Draws scenes from the quads that the runtime gave.

/** @type {GlobalCompositeOperation[]} */
const blendOperations = ['source-over', 'lighter', 'multiply'];

/** @param {StoredPen} stored @returns {Pen} */
function preparePen(stored) {
  const placed = stored.sprite === undefined ? undefined : spritesByNumber[stored.sprite];
  const [x, y, width, height] = placed?.trim ?? [0, 0, 1, 1];
  const [x0, y0, x1, y1] = stored.crop ?? [x, y, x + width, y + height];
  const [left, top] = [Math.max(x0, x), Math.max(y0, y)];
  const toFrame = placed ? pageToFrame(placed) : new DOMMatrix();
  const [p, q] = [{x: left, y: top}, {x: clamp(x1, left, x + width), y: clamp(y1, top, y + height)}]
      .map((corner) => toFrame.inverse().transformPoint(corner));
  /** @type {Rect} */
  const source = [Math.min(p.x, q.x), Math.min(p.y, q.y), Math.abs(p.x - q.x), Math.abs(p.y - q.y)];
  const {a, b, c, d, e, f} = new DOMMatrix([...stored.axes, 0, 0]).multiply(toFrame)
      .translate(source[0], source[1]).scale(source[2], source[3]);
  return {
    ...stored, placed, source, at: [e, f], across: [a, b], down: [c, d],
    reach: [e + Math.min(a, 0) + Math.min(c, 0), f + Math.min(b, 0) + Math.min(d, 0), Math.abs(a) + Math.abs(c), Math.abs(b) + Math.abs(d)],
    square: Math.abs(a * b) + Math.abs(c * d) < 1e-6,
    alpha: parseInt(stored.tint.slice(7), 16) / 255,
  };
}

/** @param {Layer} layer */
function restoreObjects(layer) {
  let [number, id] = [0, 0];
  for (const object of layer.objects) {
    const {position, box, transform} = object;
    Object.assign(object, {layer, number: number += object.number, id: id += object.id});
    box.forEach((edge, i) => { box[i] = edge + position[i % 2]; });
    transform?.splice(4, 2, transform[4] + position[0], transform[5] + position[1]);
  }
}

/** @param {Layer} layer @param {Box} bounds */
function placeQuads(layer, [x, y]) {
  const byNumber = new Map(layer.objects.map((object) => [object.number, object]));
  let number = 0;
  Object.assign(layer, {xs: [], ys: [], owners: []});
  for (const step of layer.quads.steps) {
    const [across, down, ownerStep] = layer.quads.strides[step];
    const owner = ownerStep === undefined ? undefined : byNumber.get(number += ownerStep);
    if (owner) owner.isDrawn = true;
    layer.owners.push(owner);
    layer.xs.push(owner ? owner.position[0] + across / 256 : x += across / 256);
    layer.ys.push(owner ? owner.position[1] + down / 256 : y += down / 256);
  }
}

/** @param {StoredScene} stored @returns {Picture} */
function preparePicture(stored) {
  for (const layer of stored.layers) {
    restoreObjects(layer);
    placeQuads(layer, stored.bounds);
  }
  return {...stored, pens: stored.pens.map(preparePen), rect: rectOf(stored.bounds)};
}

/** @type {Map<Scene, Picture>} */
const pictures = new Map();

/** Nothing while it loads. @param {Scene} scene */
function pictureOf(scene) {
  const keep = (/** @type {Uint8Array} */ bytes) => pictures.set(scene, preparePicture(parseJson(bytes)));
  if (!pictures.has(scene)) loadPart(scene.part, keep);
  return pictures.get(scene);
}

/** The first arguments of drawImage, or nothing as yet. @param {Pen} pen @returns {[CanvasImageSource, ...Rect] | undefined} */
function penPixels(pen) {
  if (!pen.tinted) {
    const plain = pen.placed?.spot && pixelsIn(pen.placed.spot, pen.source);
    if (pen.placed && (!plain || pen.tint.startsWith('#ffffff'))) return plain;
    const context = offscreen(pen.source.slice(2));
    const {width, height} = pen.tinted = context.canvas;
    if (plain) context.drawImage(...plain, 0, 0, width, height);
    const pixels = context.getImageData(0, 0, width, height);
    if (!plain) pixels.data.fill(255);
    const tint = [1, 3, 5].map((at) => parseInt(pen.tint.slice(at, at + 2), 16) / 255);
    for (let i = 0; i < pixels.data.length; i += 1) pixels.data[i] *= tint[i % 4] ?? 1;
    context.putImageData(pixels, 0, 0);
  }
  return [pen.tinted, 0, 0, pen.tinted.width, pen.tinted.height];
}

/** Draws what lies on the canvas, through the context's own scale and shift. @param {Pencil} context @param {Picture} picture @param {Layer[]} layers */
function drawQuads(context, picture, layers) {
  const {a: zoom, e: left, f: top} = context.getTransform();
  const {width, height} = context.canvas;
  context.save();
  context.beginPath();
  context.rect(...picture.rect);
  context.clip();
  context.fillStyle = picture.background ?? 'transparent';
  context.fill();
  context.imageSmoothingEnabled = zoom < 1;
  for (const {quads: {pens}, xs, ys} of layers) {
    for (let i = 0; i < pens.length; i += 1) {
      const pen = picture.pens[pens[i]];
      const [x, y] = [left + xs[i] * zoom, top + ys[i] * zoom];
      const [lowX, lowY] = [x + pen.reach[0] * zoom, y + pen.reach[1] * zoom];
      if (lowX > width || lowY > height || lowX + pen.reach[2] * zoom < 0 || lowY + pen.reach[3] * zoom < 0) continue;
      // Tiles meet at whole pixels, or a seam of the background would show between them.
      const snap = pen.square ? Math.round : Number;
      const [x0, y0] = [x + pen.at[0] * zoom, y + pen.at[1] * zoom];
      const [e, f] = [snap(x0), snap(y0)];
      const [a, b] = [snap(x0 + pen.across[0] * zoom) - e, snap(y0 + pen.across[1] * zoom) - f];
      const [c, d] = [snap(x0 + pen.down[0] * zoom) - e, snap(y0 + pen.down[1] * zoom) - f];
      const pixels = a * d !== b * c && penPixels(pen);
      if (!pixels) continue;
      context.setTransform(a, b, c, d, e, f);
      context.globalAlpha = pen.alpha;
      context.globalCompositeOperation = blendOperations[pen.blend];
      context.drawImage(...pixels, 0, 0, 1, 1);
    }
  }
  context.restore();
}

/** From afar a scene may be very many quads, so they are drawn once. @param {Picture} picture @param {Layer[]} layers @param {number} zoom */
function snapshotOf(picture, layers, zoom) {
  const [x, y, width, height] = picture.rect;
  const context = offscreen([width * zoom, height * zoom]);
  context.transform(zoom, 0, 0, zoom, -x * zoom, -y * zoom);
  drawQuads(context, picture, layers);
  return context.canvas;
}

/** The zoom at which a scene's longer side is at most so long. @param {Picture} picture @param {number} side */
const zoomWithin = ({rect}, side) => side / Math.max(side, rect[2], rect[3]);

/** @param {Pencil} context @param {Picture} picture @param {OffscreenCanvas} snapshot */
function drawSnapshot(context, {rect}, snapshot) {
  context.imageSmoothingEnabled = context.getTransform().a < snapshot.width / rect[2];
  context.imageSmoothingQuality = 'high';
  context.drawImage(snapshot, ...rect);
}

/** @param {Pencil} context @param {Scene} scene @param {Size} room */
function drawSceneCard(context, scene, room) {
  const picture = pictureOf(scene);
  if (!picture) return;
  lookThrough(context, fitted(picture.rect, room, 0), room);
  drawSnapshot(context, picture, snapshotOf(picture, picture.layers.filter(({visible}) => visible), zoomWithin(picture, 640)));
}
