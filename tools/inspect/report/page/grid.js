// A grid of assets. Only the cards on screen exist, so it is as quick with 60,000 as with 60.

const cardShapes = {small: {width: 150, height: 184, picture: 120}, wide: {width: 300, height: 244, picture: 180}};
const cardGap = 10;

function cardNote(asset) {
  if (asset.kind === 'animation') return `${counted(asset.frames.length, 'frame')} · ${Math.round(asset.cycle)} ms`;
  if (asset.kind === 'scene') return `scene · ${counted(asset.layer_count, 'layer')}`;
  if (asset.kind === 'data') return `data · ${formatBytes(asset.bytes)}`;
  if (asset.kind === 'font') return `${asset.em} px · ${counted(asset.glyphs, 'glyph')}`;
  if (asset.kind === 'sound') return `${formatSeconds(asset.seconds)} · ${formatBytes(asset.bytes)}`;
  const sharing = asset.spot.length > 1 ? ` · ${counted(asset.spot.length - 1, 'twin')}` : '';
  return `${formatSize(asset.size)}${sharing || ` · ${formatBytes(asset.bytes)}`}`;
}

function makeCard(asset, pictureHeight) {
  const canvas = element('canvas');
  const split = asset.name.lastIndexOf('/') + 1;
  const node = element('a', {className: 'card', title: asset.name, href: linkToAsset(asset)}, canvas,
      element('span', {}, shown(asset.name.slice(split))),
      faint(shown(asset.name.slice(0, split)) || '\u00a0'),
      faint(cardNote(asset)));
  canvas.style.height = `${pictureHeight}px`;
  const paint = painter((frameIndex, room) => {
    if (asset.kind === 'scene') drawSceneCard(canvas, asset, room);
    else if (asset.specimen) drawSpecimen(canvas, asset, room);
    else if (asset.size) drawAsset(canvas, asset, frameIndex, room);
  });
  return {node, asset, paint};
}

// What an asset costs: texture memory, or a file's length.
function weightOf(asset) {
  if (asset.frames) return sum([...new Set(asset.uses)], (used) => (used.kind === 'sprite' ? used.bytes : 0));
  return asset.texture_bytes ?? asset.bytes;
}

function orderChooser() {
  const option = (value, text) => element('option', {value, selected: value === state.order}, text);
  const chooser = element('select', {ariaLabel: 'Order'}, option('', 'By name'), option('size', 'Largest first'));
  chooser.onchange = () => { location.hash = linkTo({order: chooser.value}); };
  return chooser;
}

function gridView(found, caption, whenEmpty) {
  if (!found.length) return notice(whenEmpty);
  const list = state.order === 'size' ?
      found.map((asset) => [asset, weightOf(asset)]).sort((a, b) => b[1] - a[1]).map(([asset]) => asset) : found;
  const card = cardShapes[list.every(({kind}) => kind === 'scene') ? 'wide' : 'small'];
  const cards = element('div', {className: 'cards'});
  const scroller = element('div', {className: 'scroller'}, cards);
  const live = new Map();
  let laidOut = null;
  let width = 0;
  let columns = 1;
  const step = card.height + cardGap;

  function layOut() {
    columns = Math.max(1, Math.floor((cards.clientWidth + cardGap) / (card.width + cardGap)));
    const first = Math.max(0, Math.floor(scroller.scrollTop / step) - 1) * columns;
    const end = Math.min(list.length, (Math.ceil((scroller.scrollTop + scroller.clientHeight) / step) + 1) * columns);
    width = Math.floor((cards.clientWidth + cardGap) / columns) - cardGap;
    cards.style.height = `${Math.ceil(list.length / columns) * step}px`;
    for (const [index, {node}] of live) {
      if (index >= first && index < end) continue;
      node.remove();
      live.delete(index);
    }
    // From the last, so that each new card can go before its successor, and tabbing follows the eye.
    for (let index = end - 1; index >= first; index -= 1) {
      if (!live.has(index)) {
        live.set(index, makeCard(list[index], card.picture));
        cards.insertBefore(live.get(index).node, live.get(index + 1)?.node ?? null);
      }
      const {node} = live.get(index);
      const [left, top] = [(index % columns) * (width + cardGap), Math.floor(index / columns) * step];
      node.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${card.height}px`;
      node.ariaCurrent = list[index] === state.asset ? 'true' : null;
    }
  }

  function tick(ms) {
    const layout = `${cards.clientWidth} ${scroller.clientHeight} ${scroller.scrollTop} ${state.asset?.key}`;
    if (layout !== laidOut) layOut();
    laidOut = layout;
    for (const {asset, paint} of live.values()) {
      paint(asset.frames ? frameIndexAt(asset, ms) : 0, [width - 2, card.picture]);
    }
  }

  // Selects the card that lies so many columns and rows on, and keeps it in view.
  function select([across, down]) {
    const now = list.indexOf(state.asset);
    const index = now < 0 ? 0 : now + across + down * columns;
    if (!list[index]) return;
    const top = Math.floor(index / columns) * step;
    scroller.scrollTop = Math.min(top, Math.max(scroller.scrollTop, top + step - scroller.clientHeight));
    location.replace(linkTo({asset: list[index]}));
  }

  const switches = card === cardShapes.small && list.some(({size}) => size) && overlaySwitches();
  return {nodes: [element('div', {className: 'toolbar'}, faint(caption), switches, orderChooser()), scroller], tick, select};
}
