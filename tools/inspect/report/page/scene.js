// The view of one scene.

function openScene() {
  const scene = byKey.get(`scene:${state.scene}`);
  return scene?.kind === 'scene' ? scene : undefined;
}

/** @param {Picture} picture */
const objectsOf = (picture) => picture.layers.flatMap(({objects}) => objects);

function selectedObject() {
  const scene = state.object ? openScene() : undefined;
  const picture = scene && pictureOf(scene);
  return picture && objectsOf(picture).find(({id}) => `${id}` === state.object);
}

/** @param {Picture} picture */
const layersShown = (picture) => picture.layers.filter((layer, i) => layer.visible !== isFlipped('layers', `${i}`));

/** @param {Picture} picture @returns {Subject['draw']} */
function scenePainter(picture) {
  const far = zoomWithin(picture, 2048);
  const paint = painter();
  let snapshot = new OffscreenCanvas(1, 1);
  return (context, zoom) => {
    const layers = layersShown(picture);
    if (context.getTransform().a < far) {
      paint(`#${state.layers}`, () => { snapshot = snapshotOf(picture, layers, far); });
      drawSnapshot(context, picture, snapshot);
    } else {
      drawQuads(context, picture, layers);
    }
    drawObjectOverlays(context, layers.flatMap(({objects}) => objects), zoom);
    // A tap needs the masks at once.
    for (const {placed} of picture.pens) {
      if (placed && !('font' in placed)) shapesOf(placed);
    }
  };
}

/** @param {Scene} scene @returns {Panel} */
function sceneView(scene) {
  const picture = pictureOf(scene);
  if (!picture) return notice(failures.get(scene.part) ?? 'Loading…');
  const objects = objectsOf(picture);
  const byNumber = new Map(objects.map((object) => [`${object.id}`, object]));
  const selection = () => {
    const object = byNumber.get(state.object);
    return object && rectOf(object.box);
  };
  const caption = `${formatSize(picture.rect.slice(2))}${picture.partial ? ' of it: the whole is too large to draw' : ''}`;
  const heading = element('span', {},
      link({scene: '', asset: scene.key}, {}, 'Scenes'), ' / ', assetLink(scene), ' ', faint(caption));
  return new Viewer({
    rect: rectArea(picture.rect) ? picture.rect : around([picture.rect, ...objects.map(({box}) => rectOf(box))]),
    start: selection,
    selection,
    find: (x, y, reach) => findInScene(picture, layersShown(picture), [x, y], reach),
    nothing: {asset: scene.key},
    draw: scenePainter(picture),
  }).panel(heading, overlaySwitches(['box', 'outlines']));
}
