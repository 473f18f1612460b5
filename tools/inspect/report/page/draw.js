// Draws sprites, with their collision data on top.

const overlays = {
  box: {label: 'Box', color: '#22c55e', startsOn: false},
  hull: {label: 'Hull', color: '#f59e0b', startsOn: false},
  circle: {label: 'Circle', color: '#06b6d4', startsOn: false},
  mask: {label: 'Mask', color: '#ec4899', startsOn: false},
  points: {label: 'Pivot, hit boxes', color: '#ef4444', startsOn: false},
  outlines: {label: 'Unseen objects', color: '#a855f7', startsOn: true},
};

/** @typedef {keyof typeof overlays} Overlay */

/** @type {Overlay[]} */
const spriteOverlays = ['box', 'hull', 'circle', 'mask', 'points'];

/** @param {Overlay} name */
const isOn = (name) => overlays[name].startsOn !== isFlipped('overlays', name);

function overlaySwitches(names = spriteOverlays) {
  return element('div', {className: 'switches'}, names.map((name) => {
    const box = addressSwitch('overlays', name, overlays[name].startsOn);
    box.style.accentColor = overlays[name].color;
    return element('label', {}, box, overlays[name].label);
  }));
}

/** The map from a sprite's rectangle on its page to its frame. @param {Placed} sprite */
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

/** @param {Pencil} context @param {DOMMatrix} matrix */
function applyMatrix(context, {a, b, c, d, e, f}) {
  context.transform(a, b, c, d, e, f);
}

/** The camera that shows all of a rectangle. It enlarges by whole numbers. @param {Rect} rect @param {Size} room @param {number} margin */
function fitted([x, y, width, height], [across, down], margin) {
  const fit = Math.max(Math.min((across - margin) / (width || 1), (down - margin) / (height || 1)), 1e-6);
  return {x: x + width / 2, y: y + height / 2, zoom: fit > 1 ? Math.floor(fit) : fit};
}

/** Where a camera puts the picture's origin: at a whole pixel. @param {Camera} camera @param {Size} room @returns {Point} */
const originOf = ({x, y, zoom}, [across, down]) => [Math.round(across / 2 - x * zoom), Math.round(down / 2 - y * zoom)];

/** @param {Pencil} context @param {Camera} camera @param {Size} room */
function lookThrough(context, camera, room) {
  context.transform(camera.zoom, 0, 0, camera.zoom, ...originOf(camera, room));
}

/** The solid runs of every row, as one path. @param {Shapes} mask */
function maskPath({bounds: [left, top], rows}) {
  const path = new Path2D();
  rows.forEach((edges, y) => {
    for (let i = 0; i < edges.length; i += 2) path.rect(left + edges[i], top + y, edges[i + 1] - edges[i], 1);
  });
  return path;
}

/** @param {Pencil} context @param {Overlay} name @param {number} zoom @param {() => void} trace */
function strokeOverlay(context, name, zoom, trace) {
  if (!isOn(name)) return;
  context.beginPath();
  trace();
  Object.assign(context, {strokeStyle: overlays[name].color, lineWidth: 1.5 / zoom});
  context.stroke();
}

/** @param {Pencil} context @param {Point} point @param {number} zoom */
function traceCross(context, [x, y], zoom) {
  context.rect(x - 5 / zoom, y, 10 / zoom, 0);
  context.rect(x, y - 5 / zoom, 0, 10 / zoom);
}

/**
 * The context is in the frame's pixels, each `zoom` screen pixels wide.
 * @param {Pencil} context @param {Sprite} sprite @param {Marks} marks The sprite's, or a frame's. @param {number} zoom
 */
function drawOverlays(context, sprite, marks, zoom) {
  const own = (isOn('mask') || isOn('circle') || isOn('hull')) && shapesOf(sprite);
  if (own) {
    const {center, radius} = marks.circle ?? own.circle;
    context.fillStyle = `${overlays.mask.color}99`;
    if (isOn('mask')) context.fill(own.path ??= maskPath(own));
    strokeOverlay(context, 'circle', zoom, () => context.arc(...center, Math.abs(radius), 0, 2 * Math.PI));
    strokeOverlay(context, 'hull', zoom, () => {
      for (const corner of marks.hull ?? own.hull) context.lineTo(...corner);
      context.closePath();
    });
  }
  strokeOverlay(context, 'box', zoom, () => context.rect(...rectOf(marks.box)));
  strokeOverlay(context, 'points', zoom, () => {
    traceCross(context, marks.pivot, zoom);
    for (const hit of marks.hit_boxes ?? []) context.rect(...rectOf(hit.box));
    for (const point of marks.points ?? []) traceCross(context, point.position, zoom);
  });
}

/** The frame and the overlays that are on, from the pivot. @param {Sprite} sprite @param {Marks} marks @returns {Rect} */
function extentOf(sprite, marks) {
  /** @param {Point} point @returns {Rect} */
  const dot = ([x, y]) => [x, y, 0, 0];
  const circle = isOn('circle') && (marks.circle ?? shapesOf(sprite)?.circle);
  /** @type {Rect[]} */
  const rects = [[0, 0, ...sprite.size]];
  if (isOn('box')) rects.push(rectOf(marks.box));
  if (isOn('hull')) rects.push(...(marks.hull ?? []).map(dot));
  if (circle) rects.push([circle.center[0] - circle.radius, circle.center[1] - circle.radius, 2 * circle.radius, 2 * circle.radius]);
  if (isOn('points')) {
    rects.push(dot(marks.pivot), ...(marks.hit_boxes ?? []).map(({box}) => rectOf(box)),
        ...(marks.points ?? []).map(({position}) => dot(position)));
  }
  const [x, y, width, height] = around(rects);
  return [x - marks.pivot[0], y - marks.pivot[1], width, height];
}

/** The context is in the frame's pixels. @param {Pencil} context @param {Placed} sprite */
function drawSprite(context, sprite) {
  const pixels = sprite.spot && pixelsIn(sprite.spot, sprite.rect);
  if (!pixels) return;
  context.save();
  context.imageSmoothingEnabled = context.getTransform().a < 1;
  context.imageSmoothingQuality = 'medium';
  applyMatrix(context, pageToFrame(sprite));
  context.drawImage(...pixels, ...sprite.rect);
  context.restore();
}

/** @param {Pencil} context @param {Size} size @param {Borders} borders @param {number} zoom */
function drawSliceGuides(context, [width, height], [left, top, right, bottom], zoom) {
  context.beginPath();
  for (const x of [left, width - right]) context.rect(x, 0, 0, height);
  for (const y of [top, height - bottom]) context.rect(0, y, width, 0);
  Object.assign(context, {strokeStyle: '#a855f7', lineWidth: 1 / zoom});
  context.stroke();
}

/**
 * Gives a function that draws a sprite, or one frame of an animation. The frames' pivots coincide, as in a game.
 * @param {HTMLCanvasElement} canvas @param {Sprite | AnimationAsset} asset @returns {(room: Size, frame: number) => void}
 */
function artPainter(canvas, asset) {
  /** @type {[Sprite, Marks][]} */
  const frames = asset.kind === 'sprite' ? [[asset, asset]] : asset.frames.map((frame) => [spriteOf(frame), frame]);
  const [measure, paint] = [painter(), painter()];
  /** @type {Rect} */
  let stage = [0, 0, 0, 0];
  return (room, index) => {
    measure(`#${state.overlays}`, () => { stage = around(frames.map((frame) => extentOf(...frame))); });
    paint(`${state.overlays} ${stage} ${room} ${index}`, () => {
      const [sprite, marks] = frames[index];
      const {x, y, zoom} = fitted(stage, room, 12);
      const context = beginDrawing(canvas, room);
      lookThrough(context, {x: x + marks.pivot[0], y: y + marks.pivot[1], zoom}, room);
      drawSprite(context, sprite);
      if (sprite.nine_slice) drawSliceGuides(context, sprite.size, sprite.nine_slice, zoom);
      drawOverlays(context, sprite, marks, zoom);
    });
  };
}

/** Glyphs are white, so they get a dark ground. @param {Pencil} context @param {Font} font @param {Size} room */
function drawSpecimen(context, {specimen}, room) {
  context.fillStyle = '#26262b';
  context.fillRect(0, 0, ...room);
  lookThrough(context, fitted([0, 0, ...specimen.size], room, 12), room);
  for (const [number, left, top] of specimen.quads) {
    context.save();
    context.translate(left, top);
    drawSprite(context, spritesByNumber[number]);
    context.restore();
  }
}

/**
 * Stretches a nine-slice over a canvas, with its borders enlarged as far as leaves room for a middle.
 * @param {Pencil} context @param {Sprite} sprite @param {Borders} borders @param {Size} room
 */
function drawStretched(context, sprite, [left, top, right, bottom], room) {
  const zoom = Math.min(4, fitted([0, 0, left + right, top + bottom], room, 64).zoom);
  /** Each third of an axis is its start and end in the frame, and then on the canvas. @param {number[]} axis */
  const thirds = ([before, after, side, space]) => {
    const from = [0, before, side - after, side];
    const to = [12, 12 + before * zoom, space - 12 - after * zoom, space - 12].map(Math.round);
    return [0, 1, 2].map((i) => [from[i], from[i + 1], to[i], to[i + 1]]).filter(([start, end]) => end > start);
  };
  for (const [x0, x1, u0, u1] of thirds([left, right, sprite.size[0], room[0]])) {
    for (const [y0, y1, v0, v1] of thirds([top, bottom, sprite.size[1], room[1]])) {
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

/**
 * Gives a function that draws a picture that does not move, when that is needed.
 * @param {HTMLCanvasElement} canvas @param {(context: Pencil, room: Size) => void} draw @returns {(room: Size) => void}
 */
function stillPainter(canvas, draw) {
  const paint = painter();
  return (room) => paint(`${room}`, () => draw(beginDrawing(canvas, room), room));
}
