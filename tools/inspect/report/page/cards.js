// The card of one asset, and the toolbar above a grid of them.

/** @typedef {{width: number, height: number, picture: number}} CardShape */
/** @typedef {{node: HTMLAnchorElement, paint: (room: Size, ms: number) => void}} Card */

/** @param {Asset} asset */
function cardNote(asset) {
  if (asset.kind === 'animation') return `${counted(asset.frames.length, 'frame')} · ${formatMs(lengthOf(asset.frames))}`;
  if (asset.kind === 'scene') return `scene · ${counted(asset.layer_count, 'layer')}`;
  if (asset.kind === 'data') return `data · ${formatBytes(asset.bytes)}`;
  if (asset.kind === 'font') return `${asset.size} px · ${counted(asset.glyphs, 'glyph')}`;
  if (asset.kind === 'sound') return `${formatSeconds(asset.seconds)} · ${formatBytes(asset.bytes)}`;
  const original = originalOf(asset);
  if (original && state.view === 'duplicates') return `= ${shown(original.name.slice(original.name.lastIndexOf('/') + 1))}`;
  return `${formatSize(asset.size)} · ${original ? 'duplicate' : formatBytes(asset.bytes)}`;
}

/** @param {HTMLCanvasElement} canvas @param {Asset} asset @returns {Card['paint']} */
function cardPainter(canvas, asset) {
  if (asset.kind === 'scene') return stillPainter(canvas, (context, room) => drawSceneCard(context, asset, room));
  if (asset.kind === 'font') return stillPainter(canvas, (context, room) => drawSpecimen(context, asset, room));
  if (asset.kind !== 'sprite' && asset.kind !== 'animation') return () => {};
  const paint = artPainter(canvas, asset);
  const frameAt = asset.kind === 'animation' ? frameClock(asset) : () => 0;
  return (room, ms) => paint(room, frameAt(ms));
}

/** @param {Asset} asset @param {CardShape} shape @returns {Card} */
function makeCard(asset, shape) {
  const canvas = element('canvas');
  canvas.style.height = `${shape.picture}px`;
  const split = asset.name.lastIndexOf('/') + 1;
  const node = link(selecting(asset), {className: 'card', title: asset.name}, canvas,
      element('span', {}, shown(asset.name.slice(split))),
      faint(shown(asset.name.slice(0, split)) || '\u00a0'),
      faint(cardNote(asset)));
  return {node, paint: cardPainter(canvas, asset)};
}

/** What an asset costs: texture memory, or a file's length. @param {Asset} asset */
function weightOf(asset) {
  if (asset.kind === 'animation') return sum(new Set(spotsOf(asset)), (spot) => spot.bytes);
  return asset.kind === 'scene' ? asset.texture_bytes : asset.bytes;
}

const isFiltered = () => Boolean(state.query.trim() || state.folder);

function folderButton() {
  const name = state.folder === '.' ? 'the top folder' : `${shown(state.folder)}/`;
  return state.folder && button(`In ${name} ×`, () => go({folder: ''}), {title: 'Show all folders'});
}

function orderChooser() {
  /** @param {string} value @param {string} text */
  const option = (value, text) => element('option', {value, selected: value === state.order}, text);
  const chooser = element('select', {id: 'order', ariaLabel: 'Order'}, option('', 'By name'), option('size', 'Largest first'));
  chooser.onchange = () => go({order: chooser.value});
  return chooser;
}

/** @param {Asset[]} found @param {string} caption @returns {Panel} */
function cardsView(found, caption) {
  const hasArt = found.some(({kind}) => kind === 'sprite' || kind === 'animation');
  const toolbar = element('div', {className: 'toolbar'}, faint(caption), folderButton(), orderChooser(), hasArt && overlaySwitches());
  if (!found.length) return {nodes: [state.folder && toolbar, notice(isFiltered() ? 'Nothing here matches.' : 'There are none.').nodes]};
  const list = state.order === 'size' ?
    found.map((asset) => ({asset, weight: weightOf(asset)})).sort((a, b) => b.weight - a.weight).map(({asset}) => asset) : found;
  const areScenes = list.every(({kind}) => kind === 'scene');
  const grid = new Grid(list, areScenes ? {width: 300, height: 244, picture: 180} : {width: 150, height: 184, picture: 120});
  return {
    nodes: [toolbar, grid.scroller],
    tick: (ms) => grid.tick(ms),
    press: (event) => grid.press(event),
    focus: () => grid.focus(),
  };
}
