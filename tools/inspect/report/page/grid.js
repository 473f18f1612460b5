// A grid of assets. Only the cards on screen exist, so it is as quick with 60,000 as with 60.

const card = {width: 150, height: 184, picture: 120, gap: 10};

function cardNote(asset) {
  if (asset.kind === 'animation') return `${counted(asset.frames.length, 'frame')} · ${Math.round(asset.cycle)} ms`;
  if (asset.kind === 'scene') return `scene · ${counted(asset.layers.length, 'layer')}`;
  if (asset.kind === 'data') return `data · ${formatBytes(asset.bytes)}`;
  return formatSize(asset.size) + (asset.spot.length > 1 ? ` · 1 of ${asset.spot.length}` : '');
}

function makeCard(asset) {
  const canvas = element('canvas');
  const split = asset.name.lastIndexOf('/') + 1;
  const node = element('a', {className: 'card', title: asset.name, href: linkTo({asset})}, canvas,
      element('span', {}, shown(asset.name.slice(split))),
      faint(shown(asset.name.slice(0, split)) || '\u00a0'),
      faint(cardNote(asset)));
  const picture = pictureOf(asset);
  return {node, picture, paint: picture && painter(canvas, picture)};
}

function gridView(list, caption, whenEmpty) {
  if (!list.length) return {nodes: [element('p', {className: 'empty'}, whenEmpty)]};
  const cards = element('div', {className: 'cards'});
  const scroller = element('div', {className: 'scroller'}, cards);
  const live = new Map();
  let laidOut = null;
  let width = 0;

  function layOut() {
    const columns = Math.max(1, Math.floor((cards.clientWidth + card.gap) / (card.width + card.gap)));
    const step = card.height + card.gap;
    const first = Math.max(0, Math.floor(scroller.scrollTop / step) - 1) * columns;
    const end = Math.min(list.length, (Math.ceil((scroller.scrollTop + scroller.clientHeight) / step) + 1) * columns);
    width = Math.floor((cards.clientWidth + card.gap) / columns) - card.gap;
    cards.style.height = `${Math.ceil(list.length / columns) * step}px`;
    for (const [index, {node}] of live) {
      if (index >= first && index < end) continue;
      node.remove();
      live.delete(index);
    }
    // From the last, so that each new card can go before its successor, and tabbing follows the eye.
    for (let index = end - 1; index >= first; index -= 1) {
      if (!live.has(index)) {
        live.set(index, makeCard(list[index]));
        cards.insertBefore(live.get(index).node, live.get(index + 1)?.node ?? null);
      }
      const {node} = live.get(index);
      const [left, top] = [(index % columns) * (width + card.gap), Math.floor(index / columns) * step];
      node.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${card.height}px`;
      node.ariaCurrent = list[index] === state.asset ? 'true' : null;
    }
  }

  function tick(ms) {
    const layout = `${cards.clientWidth} ${scroller.clientHeight} ${scroller.scrollTop} ${state.asset?.key}`;
    if (layout !== laidOut) layOut();
    laidOut = layout;
    for (const {picture, paint} of live.values()) {
      paint?.(picture.frames ? frameIndexAt(picture, ms) : 0, [width - 2, card.picture]);
    }
  }

  return {nodes: [element('div', {className: 'toolbar'}, faint(caption), overlaySwitches()), scroller], tick};
}
