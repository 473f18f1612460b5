// Draws scenes from the quads that scene_picture.h describes.

const blendOperations = ['source-over', 'lighter', 'multiply'];

// Adds a pen's `source` on its page, and the rectangle that it covers from a quad's origin: its corner `at`, its
// sides `across` and `down`, and `reach`, the box round it.
function preparePen(pen) {
  pen.sprite = spritesByNumber[pen.sprite];
  let [left, top, width, height] = pen.sprite?.trim ?? [0, 0, 1, 1];
  const [x0, y0, x1, y1] = pen.crop ?? [left, top, left + width, top + height];
  [width, height] = [Math.min(x1, left + width), Math.min(y1, top + height)];
  [left, top] = [Math.max(x0, left), Math.max(y0, top)];
  const toFrame = pen.sprite ? pageToFrame(pen.sprite) : new DOMMatrix();
  const toPage = toFrame.inverse();
  const [p, q] = [{x: left, y: top}, {x: Math.max(left, width), y: Math.max(top, height)}].map((at) => toPage.transformPoint(at));
  pen.source = [Math.min(p.x, q.x), Math.min(p.y, q.y), Math.abs(p.x - q.x), Math.abs(p.y - q.y)];
  const {a, b, c, d, e, f} = new DOMMatrix([...pen.axes, 0, 0]).multiply(toFrame)
      .translate(pen.source[0], pen.source[1]).scale(pen.source[2], pen.source[3]);
  const [lowX, lowY] = [e + Math.min(a, 0) + Math.min(c, 0), f + Math.min(b, 0) + Math.min(d, 0)];
  Object.assign(pen, {
    at: [e, f], across: [a, b], down: [c, d],
    reach: [lowX, lowY, Math.abs(a) + Math.abs(c), Math.abs(b) + Math.abs(d)],
    square: Math.abs(a * b) + Math.abs(c * d) < 1e-6,
    alpha: parseInt(pen.tint.slice(7), 16) / 255,
  });
}

// Null while it loads.
function pictureOfScene(scene) {
  const text = !scene.picture && part(`scene-${scene.number}`);
  if (!text) return scene.picture ?? null;
  const picture = JSON.parse(text);
  const [left, top, right, bottom] = picture.bounds;
  picture.size = [right - left, bottom - top];
  picture.pens.forEach(preparePen);
  return scene.picture = picture;
}

// The arguments of drawImage that give a pen's pixels, or null while they load.
function penPixels(pen) {
  if (pen.pixels) return pen.pixels;
  const image = pen.sprite && pageImage(pack.pages[pen.sprite.page]);
  if (pen.sprite && !image) return null;
  if (image && pen.tint.startsWith('#ffffff')) return pen.pixels = [image, ...pen.source];
  const [width, height] = pen.source.slice(2).map((side) => Math.max(1, Math.round(side)));
  const context = new OffscreenCanvas(width, height).getContext('2d', {willReadFrequently: true});
  if (image) context.drawImage(image, ...pen.source, 0, 0, width, height);
  const pixels = context.getImageData(0, 0, width, height);
  if (!image) pixels.data.fill(255);
  const tint = [1, 3, 5].map((at) => parseInt(pen.tint.slice(at, at + 2), 16) / 255);
  for (let i = 0; i < pixels.data.length; i += 1) pixels.data[i] *= tint[i % 4] ?? 1;
  context.putImageData(pixels, 0, 0);
  return pen.pixels = [context.canvas, 0, 0, width, height];
}

// Draws what lies on the canvas, through the context's own scale and shift.
function drawQuads(context, picture) {
  const {a: zoom, e: left, f: top} = context.getTransform();
  const {width, height} = context.canvas;
  context.save();
  context.beginPath();
  context.rect(0, 0, ...picture.size);
  context.clip();
  context.fillStyle = picture.background ?? 'transparent';
  context.fill();
  for (const {quads} of picture.layers.filter((layer) => layer.visible)) {
    for (let i = 0; i < quads.length; i += 3) {
      const pen = picture.pens[quads[i]];
      const [x, y] = [left + quads[i + 1] * zoom, top + quads[i + 2] * zoom];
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
      context.imageSmoothingEnabled = zoom < 1;
      context.drawImage(...pixels, 0, 0, 1, 1);
    }
  }
  context.restore();
}

// From afar a scene may be very many quads, so they are drawn once, at `side` pixels at most.
function drawStored(context, picture, side) {
  const [width, height] = picture.size;
  const zoom = Math.min(1, side / Math.max(width, height));
  if (picture.stored?.key !== `${contentRevision} ${side}`) {
    const canvas = new OffscreenCanvas(Math.max(1, Math.round(width * zoom)), Math.max(1, Math.round(height * zoom)));
    const own = canvas.getContext('2d');
    own.scale(zoom, zoom);
    drawQuads(own, picture);
    picture.stored = {key: `${contentRevision} ${side}`, canvas};
  }
  context.imageSmoothingEnabled = context.getTransform().a < zoom;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture.stored.canvas, 0, 0, width, height);
}

function drawSceneCard(canvas, scene, room) {
  const context = beginDrawing(canvas, ...room);
  const picture = pictureOfScene(scene);
  if (!picture) return;
  const {x, y, zoom} = fitted(picture.size, room, 0);
  context.translate(x, y);
  context.scale(zoom, zoom);
  drawStored(context, picture, 640);
}

function drawScene(context, picture, {zoom}) {
  const side = 2048;
  const afar = context.getTransform().a <= side / Math.max(side + 1, ...picture.size);
  if (afar) drawStored(context, picture, side);
  else drawQuads(context, picture);
  if (!overlays.box.on) return;
  context.beginPath();
  for (const layer of picture.layers.filter(({visible}) => visible)) {
    for (const {box: [x0, y0, x1, y1]} of layer.objects) context.rect(x0, y0, x1 - x0, y1 - y0);
  }
  Object.assign(context, {strokeStyle: overlays.box.color, lineWidth: 1.5 / zoom});
  context.stroke();
}

// Whether a point, counted from a quad's origin, is on its sprite's solid pixels; or on any, if none is solid.
function touches({axes: [a, b, c, d], sprite}, x, y) {
  const mask = shapesOf(sprite)?.mask;
  const area = a * d - b * c;
  return !mask?.bits || isSolid(mask, Math.floor((d * x - c * y) / area), Math.floor((a * y - b * x) / area));
}

function findInScene(picture, x, y) {
  if (!holds([0, 0, ...picture.size], x, y)) return null;
  for (const {name, visible, quads, objects} of [...picture.layers].reverse()) {
    for (let i = quads.length - 3; visible && i >= 0; i -= 3) {
      const pen = picture.pens[quads[i]];
      const [dx, dy] = [x - quads[i + 1], y - quads[i + 2]];
      if (!pen.sprite || !holds(pen.reach, dx, dy) || !touches(pen, dx, dy)) continue;
      const object = objects.findLast(({box: [x0, y0, x1, y1]}) => holds([x0, y0, x1 - x0, y1 - y0], x, y));
      const place = `${Math.floor(x + picture.bounds[0])}, ${Math.floor(y + picture.bounds[1])}`;
      const rect = [quads[i + 1] + pen.reach[0], quads[i + 2] + pen.reach[1], ...pen.reach.slice(2)];
      return {asset: pen.sprite, rect, title: pen.sprite.name, note: [object?.name, name, place].filter(Boolean).join(' · ')};
    }
  }
  return null;
}

function sceneView(scene) {
  const picture = pictureOfScene(scene);
  if (!picture) return notice('Loading…');
  const caption = `${formatSize(picture.size)}${picture.partial ? ' of it: the whole is too large to draw' : ''}`;
  const heading = element('span', {},
      element('a', {href: linkTo({view: 'scenes', asset: null})}, 'Scenes'), ' / ', assetLink(scene), ' ', faint(caption));
  return viewer({
    owner: scene,
    size: picture.size,
    tools: [heading, overlaySwitches()[0]],
    find: (x, y) => findInScene(picture, x, y),
    draw: (context, camera) => drawScene(context, picture, camera),
  });
}

// A row of the side panel that shows or hides a layer.
function layerRow(layer) {
  const box = element('input', {type: 'checkbox', checked: layer.visible});
  box.onchange = () => {
    layer.visible = box.checked;
    contentChanged();
  };
  return [element('label', {}, box, shown(layer.name) || faint('(no name)')), layer.holds];
}
