// Draws sprites from the pages, with their collision data on top.

const overlays = {
  box: {label: 'Box', color: '#22c55e', on: false},
  hull: {label: 'Hull', color: '#f59e0b', on: false},
  circle: {label: 'Circle', color: '#06b6d4', on: false},
  mask: {label: 'Mask', color: '#ec4899', on: false},
  points: {label: 'Pivot, hit boxes', color: '#ef4444', on: false},
};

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

// The solid runs of every row, as one path.
function maskPath({bounds: [left, top, width, height], bits}) {
  const bytes = atob(bits);
  const stride = Math.ceil(width / 8);
  const path = new Path2D();
  for (let y = 0; y < height; y += 1) {
    const solid = (x) => x < width && (bytes.charCodeAt(y * stride + (x >> 3)) >> (x & 7)) & 1;
    for (let x = 0; x < width; x += 1) {
      const start = x;
      while (solid(x)) x += 1;
      if (x > start) path.rect(left + start, top + y, x - start, 1);
    }
  }
  return path;
}

// The context is in the frame's pixels, each `zoom` screen pixels wide. An animation's frame overrides its sprite.
function drawOverlays(context, sprite, zoom, frame = {}) {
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
  const own = (field) => frame[field] ?? sprite[field];

  if (overlays.mask.on) {
    context.fillStyle = `${overlays.mask.color}99`;
    context.fill(sprite.maskPath ??= maskPath(sprite.mask));
  }
  stroke(overlays.circle, () => context.arc(...own('circle').centre, Math.abs(own('circle').radius), 0, 2 * Math.PI));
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

// Draws a sprite, or one frame of an animation, in the middle of a canvas. Enlarging is by whole numbers.
function drawAsset(canvas, asset, frameIndex, [width, height]) {
  const frame = asset.frames?.[frameIndex];
  const sprite = frame?.sprite ?? asset;
  const context = beginDrawing(canvas, width, height);
  const fit = Math.min((width - 12) / asset.size[0], (height - 12) / asset.size[1]);
  const zoom = fit > 1 ? Math.floor(fit) : fit;
  context.translate(Math.round((width - asset.size[0] * zoom) / 2), Math.round((height - asset.size[1] * zoom) / 2));
  context.scale(zoom, zoom);

  const image = sprite.page === null ? null : pageImage(pack.pages[sprite.page], redraw);
  if (image) {
    context.save();
    applyMatrix(context, pageToFrame(sprite));
    context.imageSmoothingEnabled = zoom < 1;
    context.drawImage(image, ...sprite.rect, ...sprite.rect);
    context.restore();
  }
  drawOverlays(context, sprite, zoom, frame);
}

// Returns a function of the frame's number that keeps a canvas showing an asset, drawing only when it must.
function painter(canvas, asset) {
  let drawn = null;
  return (frameIndex, size) => {
    const wanted = `${revision} ${frameIndex} ${size}`;
    if (wanted !== drawn) drawAsset(canvas, asset, frameIndex, size);
    drawn = wanted;
  };
}

// Scenes and data have no picture of their own. A scene borrows that of the largest sprite that it places.
function pictureOf(asset) {
  if (asset.size) return asset;
  const area = ({size}) => size[0] * size[1];
  return asset.uses.filter((used) => used.size).reduce((a, b) => (a && area(a) >= area(b) ? a : b), null);
}
