// Draws sprites from the pages, with their collision data on top.

const overlays = {
  box: {label: 'Box', color: '#22c55e', on: false},
  hull: {label: 'Hull', color: '#f59e0b', on: false},
  circle: {label: 'Circle', color: '#06b6d4', on: false},
  mask: {label: 'Mask', color: '#ec4899', on: false},
  points: {label: 'Pivot, hit boxes', color: '#ef4444', on: false},
};

const anyOverlay = () => Object.values(overlays).some(({on}) => on);

function overlaySwitches() {
  return Object.entries(overlays).map(([name, overlay]) => {
    const box = element('input', {type: 'checkbox', name, checked: overlay.on});
    box.style.accentColor = overlay.color;
    box.onchange = () => {
      overlay.on = box.checked;
      for (const twin of document.getElementsByName(name)) twin.checked = overlay.on;
      redraw();
    };
    return element('label', {}, box, overlay.label);
  });
}

// The map from a sprite's rectangle on its page to its frame.
function pageToFrame(sprite) {
  const [x, y, width, height] = sprite.trim;
  const [left, top, across, down] = sprite.rect;
  const [storedWidth, storedHeight] = sprite.rotated ? [down, across] : [across, down];
  return new DOMMatrix()
      .translate(x + width / 2, y + height / 2)
      .scale((sprite.mirror_x ? -width : width) / storedWidth, (sprite.mirror_y ? -height : height) / storedHeight)
      .rotate(sprite.rotated ? -90 : 0)
      .translate(-left - across / 2, -top - down / 2);
}

function applyMatrix(context, {a, b, c, d, e, f}) {
  context.transform(a, b, c, d, e, f);
}

function isSolid(mask, x, y) {
  const [left, top, width, height] = mask.bounds;
  if (x < left || y < top || x >= left + width || y >= top + height) return false;
  mask.bytes ??= atob(mask.bits);
  return (mask.bytes.charCodeAt((y - top) * Math.ceil(width / 8) + ((x - left) >> 3)) >> ((x - left) & 7) & 1) === 1;
}

// The solid runs of every row, as one path.
function maskPath(mask) {
  const [left, top, width, height] = mask.bounds;
  const path = new Path2D();
  for (let y = top; y < top + height; y += 1) {
    for (let x = left; x < left + width; x += 1) {
      const start = x;
      while (isSolid(mask, x, y)) x += 1;
      if (x > start) path.rect(start, y, x - start, 1);
    }
  }
  return path;
}

// The context is in the frame's pixels, each `zoom` screen pixels wide. An animation's frame overrides its sprite.
function drawOverlays(context, sprite, zoom, frame = {}) {
  const shapes = anyOverlay() && shapesOf(sprite);
  if (!shapes) return;
  const stroke = (overlay, trace) => {
    if (!overlay.on) return;
    context.beginPath();
    trace();
    Object.assign(context, {strokeStyle: overlay.color, lineWidth: 1.5 / zoom});
    context.stroke();
  };
  const traceBox = ([x0, y0, x1, y1]) => context.rect(x0, y0, x1 - x0, y1 - y0);
  const traceCross = ([x, y]) => {
    context.rect(x - 5 / zoom, y, 10 / zoom, 0);
    context.rect(x, y - 5 / zoom, 0, 10 / zoom);
  };
  const own = (field) => frame[field] ?? sprite[field] ?? shapes[field];

  if (overlays.mask.on) {
    context.fillStyle = `${overlays.mask.color}99`;
    context.fill(shapes.path ??= maskPath(shapes.mask));
  }
  stroke(overlays.circle, () => context.arc(...own('circle').center, Math.abs(own('circle').radius), 0, 2 * Math.PI));
  stroke(overlays.hull, () => {
    for (const corner of own('hull')) context.lineTo(...corner);
    context.closePath();
  });
  stroke(overlays.box, () => traceBox(own('box')));
  stroke(overlays.points, () => {
    traceCross(own('pivot'));
    for (const hit of own('hit_boxes') ?? []) traceBox(hit.box);
    for (const point of own('points') ?? []) traceCross(point.position);
  });
}

// The context is in the frame's pixels.
function drawSprite(context, sprite) {
  const image = sprite.page === null ? null : pageImage(pack.pages[sprite.page]);
  if (!image) return;
  context.save();
  context.imageSmoothingEnabled = context.getTransform().a < 1;
  applyMatrix(context, pageToFrame(sprite));
  context.drawImage(image, ...sprite.rect, ...sprite.rect);
  context.restore();
}

function drawSliceGuides(context, {size: [width, height], nine_slice: [left, top, right, bottom]}, zoom) {
  context.beginPath();
  for (const x of [left, width - right]) context.rect(x, 0, 0, height);
  for (const y of [top, height - bottom]) context.rect(0, y, width, 0);
  Object.assign(context, {strokeStyle: '#a855f7', lineWidth: 1 / zoom});
  context.stroke();
}

// Draws a sprite, or one frame of an animation, in the middle of a canvas.
function drawAsset(canvas, asset, frameIndex, room) {
  const frame = asset.frames?.[frameIndex];
  const sprite = frame?.sprite ?? asset;
  const context = beginDrawing(canvas, ...room);
  const {x, y, zoom} = fitted(asset.size, room, 12);
  context.translate(x, y);
  context.scale(zoom, zoom);
  drawSprite(context, sprite);
  if (sprite.nine_slice) drawSliceGuides(context, sprite, zoom);
  drawOverlays(context, sprite, zoom, frame);
}

// Glyphs are white, so they get a dark ground.
function drawSpecimen(canvas, {specimen}, room) {
  const context = beginDrawing(canvas, ...room);
  context.fillStyle = '#26262b';
  context.fillRect(0, 0, ...room);
  const {x, y, zoom} = fitted(specimen.size, room, 12);
  for (const [number, left, top] of specimen.quads) {
    context.save();
    context.transform(zoom, 0, 0, zoom, x + left * zoom, y + top * zoom);
    drawSprite(context, spritesByNumber[number]);
    context.restore();
  }
}

// Stretches a nine-slice over a canvas, with its borders enlarged as far as leaves room for a middle.
function drawStretched(canvas, sprite, room) {
  const context = beginDrawing(canvas, ...room);
  const [left, top, right, bottom] = sprite.nine_slice;
  const zoom = Math.min(4, fitted([left + right, top + bottom], room, 64).zoom);
  // Each third of an axis is its start and end in the frame, and then on the canvas.
  const thirds = (before, after, side, space) => {
    const from = [0, before, side - after, side];
    const to = [12, 12 + before * zoom, space - 12 - after * zoom, space - 12].map(Math.round);
    return [0, 1, 2].map((i) => [from[i], from[i + 1], to[i], to[i + 1]]).filter(([start, end]) => end > start);
  };
  for (const [x0, x1, u0, u1] of thirds(left, right, sprite.size[0], room[0])) {
    for (const [y0, y1, v0, v1] of thirds(top, bottom, sprite.size[1], room[1])) {
      context.save();
      context.beginPath();
      context.rect(u0, v0, u1 - u0, v1 - v0);
      context.clip();
      context.transform((u1 - u0) / (x1 - x0), 0, 0, (v1 - v0) / (y1 - y0), u0, v0);
      context.translate(-x0, -y0);
      drawSprite(context, sprite);
      context.restore();
    }
  }
}

// Returns a function of a frame's number and a size that calls `draw` only when its picture would differ.
function painter(draw) {
  let drawn = null;
  return (frameIndex, room) => {
    const wanted = `${revision} ${frameIndex} ${room}`;
    if (wanted !== drawn) draw(frameIndex, room);
    drawn = wanted;
  };
}
