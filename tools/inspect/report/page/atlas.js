// The view of one page.

function drawPage(context, page, {x, y, zoom}, [across, down], found) {
  context.imageSmoothingEnabled = zoom < 1;
  const image = pageImage(page);
  if (image) context.drawImage(image, 0, 0);

  if (state.query) {
    context.beginPath();
    context.rect(0, 0, page.width, page.height);
    for (const [sprite] of found) context.rect(...sprite.rect);
    context.fillStyle = `${getComputedStyle(document.body).getPropertyValue('--ground')}d0`;
    context.fill('evenodd');
  }
  const onScreen = ([{rect: [left, top, width, height]}]) => x + left * zoom < across && y + top * zoom < down &&
      x + (left + width) * zoom > 0 && y + (top + height) * zoom > 0;
  for (const [sprite] of anyOverlay() ? found.filter(onScreen) : []) {
    context.save();
    applyMatrix(context, pageToFrame(sprite).inverse());
    drawOverlays(context, sprite, zoom);
    context.restore();
  }
  if (state.asset?.page === state.page) outline(context, state.asset.rect, zoom);
}

function findOnPage(page, x, y) {
  const spot = page.spots.find(([{rect}]) => holds(rect, x, y));
  if (!spot) {
    const glyph = pack.glyphs.find((each) => each.page === page.number && holds(each.rect, x, y));
    return glyph ? {asset: glyph.font, rect: glyph.rect, title: glyph.font.name, note: 'A glyph'} : null;
  }
  const [asset] = spot;
  const [left, top, ...size] = asset.rect;
  const others = spot.length > 1 ? ` · and ${counted(spot.length - 1, 'duplicate')}` : '';
  return {asset, rect: asset.rect, title: asset.name, note: `${formatSize(size)} at ${left}, ${top}${others}`};
}

function atlasView(matches) {
  const page = pack.pages[state.page];
  if (!page) return notice('This pack has no pages.');
  const foundOn = ({spots: all}) => all.filter((spot) => spot.some(matches));
  const found = foundOn(page);
  const pageButtons = pack.pages.map((each, index) => button(
      `Page ${index}${state.query ? ` (${foundOn(each).length})` : ''}`,
      () => { location.hash = linkTo({page: index}); },
      {ariaPressed: String(each === page), title: `${formatSize([each.width, each.height])} · ${each.group}`}));
  return viewer({
    owner: page,
    size: [page.width, page.height],
    tools: [element('div', {className: 'buttons'}, pageButtons), ...overlaySwitches()],
    find: (x, y) => findOnPage(page, x, y),
    draw: (context, camera, room) => drawPage(context, page, camera, room, found),
  });
}
