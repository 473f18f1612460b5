// The objects of a scene: their outlines, and what lies under the pointer.

const hitTester = offscreen([1, 1]);

/** @param {SceneObject} object */
const objectTitle = ({name, type, id}) => name ?? type ?? `Object ${id}`;

/** @param {SceneObject} object */
const artOf = ({sprite, animation}) => byKey.get(sprite ? `sprite:${sprite}` : `animation:${animation}`);

/** @param {Figure} figure */
function figurePath({kind, box, points}) {
  const path = new Path2D();
  if (points) {
    for (const point of points) path.lineTo(...point);
    if (kind === 'polygon') path.closePath();
    return path;
  }
  const [x, y, width, height] = rectOf(box);
  if (kind === 'ellipse') path.ellipse(x + width / 2, y + height / 2, Math.abs(width / 2), Math.abs(height / 2), 0, 0, 2 * Math.PI);
  else path.roundRect(x, y, width, height, kind === 'capsule' ? Math.abs(Math.min(width, height) / 2) : 0);
  return path;
}

/** An object's figures in the world, or else its box. @param {SceneObject} object */
function outlineOf(object) {
  if (!object.outline) {
    object.outline = new Path2D();
    const transform = new DOMMatrix(object.transform);
    for (const figure of object.figures ?? [{kind: 'rectangle', box: object.box}]) object.outline.addPath(figurePath(figure), transform);
  }
  return object.outline;
}

/** Whether an object that draws nothing is at a point. @param {SceneObject} object @param {number} x @param {number} y @param {number} reach */
function outlineHolds(object, x, y, reach) {
  const [x0, y0, x1, y1] = object.box;
  if (x < x0 - reach || y < y0 - reach || x > x1 + reach || y > y1 + reach) return false;
  if (Math.max(x1 - x0, y1 - y0) < reach) return true;
  hitTester.lineWidth = 2 * reach;
  const isLine = object.figures?.every(({kind}) => kind === 'polyline') || Math.min(x1 - x0, y1 - y0) < reach;
  return isLine ? hitTester.isPointInStroke(outlineOf(object), x, y) : hitTester.isPointInPath(outlineOf(object), x, y);
}

/** @param {Pencil} context @param {SceneObject[]} objects @param {number} zoom */
function drawObjectOverlays(context, objects, zoom) {
  strokeOverlay(context, 'outlines', zoom, () => {
    Object.assign(context, {strokeStyle: overlays.outlines.color, lineWidth: 1.5 / zoom});
    for (const object of objects.filter(({isDrawn}) => !isDrawn)) {
      const [x, y, width, height] = rectOf(object.box);
      if (Math.max(width, height) * zoom < 3) traceCross(context, [x + width / 2, y + height / 2], zoom);
      else context.stroke(outlineOf(object));
    }
  });
  strokeOverlay(context, 'box', zoom, () => objects.forEach(({box}) => context.rect(...rectOf(box))));
}

/** Whether a point, counted from a quad's origin, is on its sprite's solid pixels; or on any, if none is solid. @param {Pen} pen @param {number} x @param {number} y */
function touches({axes: [a, b, c, d], placed, reach, alpha}, x, y) {
  if (!placed || alpha === 0 || !holds(reach, x, y)) return false;
  const mask = 'font' in placed ? undefined : shapesOf(placed);
  const area = a * d - b * c;
  const [u, v] = [Math.floor((d * x - c * y) / area), Math.floor((a * y - b * x) / area)];
  return mask?.rows.length ? isSolid(mask, u, v) : holds(placed.trim, u, v);
}

/** The frontmost quad at a point, and the object that draws it. @param {Picture} picture @param {Layer[]} layers @param {number} x @param {number} y */
function quadAt(picture, layers, x, y) {
  for (const layer of holds(picture.rect, x, y) ? [...layers].reverse() : []) {
    const {quads: {pens}, owners, xs, ys} = layer;
    const i = pens.findLastIndex((pen, each) => touches(picture.pens[pen], x - xs[each], y - ys[each]));
    const {placed, reach} = picture.pens[pens[i]] ?? {};
    if (!placed) continue;
    /** @type {Rect} */
    const rect = [xs[i] + reach[0], ys[i] + reach[1], reach[2], reach[3]];
    return {layer, rect, asset: assetOf(placed), object: owners[i]};
  }
  return undefined;
}

/**
 * Objects come before scenery. Of an object that shows there and any unseen ones, the smallest is meant: it could be
 * pointed at nowhere else.
 * @param {Picture} picture @param {Layer[]} layers @param {Point} point @param {number} reach @returns {Found | undefined}
 */
function findInScene(picture, layers, [x, y], reach) {
  const quad = quadAt(picture, layers, x, y);
  const unseen = isOn('outlines') ? layers.flatMap(({objects}) => objects.filter((each) => !each.isDrawn && outlineHolds(each, x, y, reach))) : [];
  const [object] = [...quad?.object ? [quad.object] : [], ...unseen.reverse()]
      .sort((a, b) => rectArea(rectOf(a.box)) - rectArea(rectOf(b.box)));
  const place = `${Math.floor(x)}, ${Math.floor(y)}`;
  if (object) {
    const notes = [object.name && object.type, object.isDrawn && quad?.asset.name, object.layer.name, place];
    const note = notes.filter(Boolean).join(' · ');
    return {title: objectTitle(object), note, rect: rectOf(object.box), changes: {object: `${object.id}`}};
  }
  const note = [quad?.layer.name, place].filter(Boolean).join(' · ');
  return quad && {title: quad.asset.name, note, rect: quad.rect, changes: {asset: quad.asset.key}};
}
