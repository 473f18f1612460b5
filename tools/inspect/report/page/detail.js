// The side panel: all about one asset, or one object of a scene.

/**
 * Long lists open on request.
 * @template Item
 * @param {string} heading @param {Item[] | undefined} items @param {(item: Item, index: number) => Child[]} row Its two cells.
 */
function titledList(heading, items, row, shownAtFirst = 30) {
  if (!items?.length) return null;
  /** @param {number} start @param {number} [end] */
  const rows = (start, end) => element('ul', {}, items.slice(start, end).map((item, i) => {
    const [main, note] = row(item, start + i);
    return element('li', {}, main, element('small', {}, note));
  }));
  const more = button('Show all', () => {
    const rest = rows(shownAtFirst);
    more.replaceWith(rest);
    rest.querySelector('a')?.focus();
  });
  return element('section', {}, element('h3', {}, `${heading} (${formatCount(items.length)})`), rows(0, shownAtFirst),
      items.length > shownAtFirst && more);
}

/** The address holds the frame at which it is paused. @param {AnimationAsset} animation @returns {Panel} */
function animationPreview(animation) {
  const canvas = element('canvas');
  const count = animation.frames.length;
  const slider = element('input', {type: 'range', min: '1', max: `${count}`, ariaLabel: 'Frame'});
  const toggle = button('', () => amend({frame: state.frame ? '' : slider.value}));
  const counter = faint('');
  const [paint, frameAt, label] = [artPainter(canvas, animation), frameClock(animation), painter()];
  slider.oninput = () => amend({frame: slider.value});
  return {
    nodes: [canvas, element('div', {className: 'controls'}, toggle, slider, counter), overlaySwitches()],
    tick: (ms) => {
      const number = state.frame ? clamp(Math.floor(Number(state.frame)) || 1, 1, count) : frameAt(ms) + 1;
      label(`${number} ${state.frame}`, () => {
        slider.valueAsNumber = number;
        counter.textContent = `${number} / ${count}`;
        toggle.textContent = state.frame ? 'Play' : 'Pause';
      });
      paint(roomIn(canvas), number - 1);
    },
  };
}

/** @param {Sprite} sprite @returns {Panel} */
function spritePreview(sprite) {
  const [canvas, borders] = [element('canvas'), sprite.nine_slice];
  const stretched = element('canvas', {className: 'stretched', title: 'Stretched as a nine-slice'});
  const paint = artPainter(canvas, sprite);
  const paintStretched = borders && stillPainter(stretched, (context, room) => drawStretched(context, sprite, borders, room));
  return {
    nodes: [canvas, borders && stretched, overlaySwitches()],
    tick: () => {
      paint(roomIn(canvas), 0);
      paintStretched?.(roomIn(stretched));
    },
  };
}

/** @param {Sound} sound */
function soundPlayer({part, format}) {
  if (!part) return element('p', {}, faint('It is too long to be in the report. assetplay can play it.'));
  const bytes = bytesOf(part);
  const type = `audio/${{vorbis: 'ogg', opus: 'ogg', mp3: 'mpeg'}[format] ?? format}`;
  return bytes && element('audio', {controls: true, src: URL.createObjectURL(new Blob([bytes], {type}))});
}

/** @param {Asset} asset @returns {Panel} */
function previewOf(asset) {
  if (asset.kind === 'sprite') return spritePreview(asset);
  if (asset.kind === 'animation') return animationPreview(asset);
  if (asset.kind !== 'font') return {nodes: [asset.kind === 'sound' && soundPlayer(asset)]};
  const canvas = element('canvas');
  const paint = cardPainter(canvas, asset);
  return {nodes: [canvas], tick: (ms) => paint(roomIn(canvas), ms)};
}

/** The switches of the open scene, if there is one. */
function layerList() {
  const scene = openScene();
  return scene && titledList('Layers', pictureOf(scene)?.layers, (layer, i) =>
    [element('label', {}, addressSwitch('layers', `${i}`, layer.visible), shown(layer.name) || faint('(no name)')), layer.holds], Infinity);
}

/** @param {Scene} scene */
function objectList(scene) {
  const picture = pictureOf(scene);
  return titledList('Objects', picture && objectsOf(picture), (object) =>
    [link({object: `${object.id}`, camera: ''}, {}, shown(objectTitle(object))), shown(object.name && object.type || object.layer.name)]);
}

/** @param {string} title @param {Child} kind */
const panelHeading = (title, kind) => element('div', {className: 'heading'},
    element('div', {}, element('h2', {}, shown(title)), element('span', {className: 'faint'}, kind)),
    button('×', closePanel, {id: 'close', title: 'Close (Esc)'}));

/** @param {Asset} asset @returns {Panel} */
function assetPanel(asset) {
  const {nodes: preview, tick} = previewOf(asset);
  const linkRow = (/** @type {Asset} */ other) => [assetLink(other), other.kind];
  const isOpenScene = asset === openScene();
  const inFolder = {view: asset.kind === 'data' ? 'data' : `${asset.kind}s`, query: '', folder: asset.folder};
  const nodes = [
    panelHeading(asset.name, [asset.kind, asset.folder !== '.' && [' in ', link(inFolder, {}, `${shown(asset.folder)}/`)]]),
    preview,
    factList(factsOf(asset)),
    asset.unused && element('p', {className: 'warning'}, 'No scene reaches this asset.'),
    layerList(),
    propertyList(asset.properties),
    isOpenScene && objectList(asset),
    titledList('Used by', asset.users, linkRow),
    asset.kind === 'sprite' && titledList('Same pixels as', asset.spot?.assets.filter((other) => other !== asset), linkRow),
    asset.kind === 'animation' ? titledList('Frames', asset.frames, (frame) => [assetLink(spriteOf(frame)), formatMs(frame.ms)]) :
      titledList('Uses', asset.uses, linkRow),
  ];
  return {nodes, tick};
}

/** @returns {Panel} */
function detailView() {
  const [asset, object] = [selected(), selectedObject()];
  if (!object) return asset ? assetPanel(asset) : {nodes: []};
  return {nodes: [panelHeading(objectTitle(object), 'object'), factList(objectFacts(object)), layerList(), propertyList(object.properties)]};
}
