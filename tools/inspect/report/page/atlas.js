// The view of one page.

/** @param {Page} page @param {(asset: Asset) => boolean} matches */
const matchesOn = (page, matches) => page.spots.filter((spot) => spot.assets.some(matches));

/** The page to show if none is asked for: the first of those `preferred` that has a match, else any that has. @param {State} fields @param {number[]} preferred */
function pageWithMatches(fields, preferred) {
  const matches = matcher(fields);
  const hasMatch = (/** @type {number} */ number) => pack.pages[number]?.spots.some((spot) => spot.assets.some(matches));
  return [...preferred, ...pack.pages.keys()].find(hasMatch) ?? preferred[0] ?? 0;
}

function pageShown() {
  const asset = selected();
  if (state.page && pack.pages[Number(state.page)]) return Number(state.page);
  return pageWithMatches(state, asset ? spotsOf(asset).slice(0, 1).map((spot) => spot.bitmap.page) : []);
}

/** Gives a function that gives the page's pixels, as far as they have come. @param {Page} page */
function pageBuilder(page) {
  const context = offscreen([page.width, page.height]);
  let lacking = page.spots;
  return () => {
    lacking = lacking.filter((spot) => {
      const area = areaOf(spot.bitmap);
      const pixels = pixelsIn(spot, area);
      if (pixels) context.drawImage(...pixels, ...area);
      return !pixels;
    });
    return context.canvas;
  };
}

/** @param {Pencil} context @param {Page} page @param {Spot[]} found */
function dimAllBut(context, page, found) {
  context.beginPath();
  context.rect(0, 0, page.width, page.height);
  for (const {bitmap} of found) context.rect(...bitmap.rect);
  context.fillStyle = `${getComputedStyle(document.body).getPropertyValue('--ground')}d0`;
  context.fill('evenodd');
}

/** @param {Pencil} context @param {Spot[]} found @param {number} zoom @param {Rect} seen */
function drawPageOverlays(context, found, zoom, [left, top, across, down]) {
  for (const {bitmap: {rect: [x, y, width, height]}, assets: [sprite]} of found) {
    if (sprite?.kind !== 'sprite' || x > left + across || y > top + down || x + width < left || y + height < top) continue;
    context.save();
    applyMatrix(context, pageToFrame(sprite).inverse());
    drawOverlays(context, sprite, sprite, zoom);
    context.restore();
  }
}

/** @param {number} number @param {number} x @param {number} y @returns {Found | undefined} */
function findOnPage(number, x, y) {
  const spot = pack.pages[number].spots.find(({bitmap}) => holds(bitmap.rect, x, y));
  if (!spot?.assets.length) return undefined;
  const asset = spot.assets.find(matcher(state)) ?? spot.assets[0];
  const {rect} = spot.bitmap;
  const notes = asset.kind === 'font' ? ['A glyph'] : [
    `${formatSize(asset.trim.slice(2))} at ${rect[0]}, ${rect[1]}`,
    asset.rotated && 'rotated',
    spot.assets.length > 1 && `shared with ${counted(spot.assets.length - 1, 'other')}`,
  ];
  return {rect, title: asset.name, note: notes.filter(Boolean).join(' · '), changes: {page: `${number}`, asset: asset.key}};
}

/** @param {number} number @param {(asset: Asset) => boolean} matches */
function pageChooser(number, matches) {
  const turnTo = (/** @type {number} */ other) => go({page: `${other}`, asset: ''});
  const options = pack.pages.map((page, i) => {
    const about = isFiltered() ? `${formatCount(matchesOn(page, matches).length)} found` : formatSize([page.width, page.height]);
    return element('option', {selected: i === number}, `Page ${i} · ${about}${pack.groups.length > 1 ? ` · ${shown(page.group)}` : ''}`);
  });
  const chooser = element('select', {id: 'page', ariaLabel: 'Page'}, options);
  chooser.onchange = () => turnTo(chooser.selectedIndex);
  return element('div', {className: 'buttons'},
      button('‹', () => turnTo(number - 1), {id: 'previous', title: 'Previous page', disabled: number === 0}),
      chooser,
      button('›', () => turnTo(number + 1), {id: 'next', title: 'Next page', disabled: number === pack.pages.length - 1}),
      folderButton());
}

/** @param {number} number @returns {Panel} */
function atlasView(number) {
  const page = pack.pages[number];
  if (!page) return notice('This pack has no pages.');
  const matches = matcher(state);
  const found = matchesOn(page, matches);
  const aroundFound = isFiltered() && found.length ? around(found.map(({bitmap}) => bitmap.rect)) : undefined;
  const pixels = pageBuilder(page);
  const selectedSprite = () => {
    const asset = selected();
    return asset?.kind === 'sprite' && asset.page === number ? asset : undefined;
  };
  return new Viewer({
    rect: [0, 0, page.width, page.height],
    start: () => {
      const sprite = selectedSprite();
      return sprite && matches(sprite) ? sprite.rect : aroundFound;
    },
    selection: () => selectedSprite()?.rect,
    find: (x, y) => findOnPage(number, x, y),
    nothing: {page: `${number}`, asset: ''},
    draw: (context, zoom, seen) => {
      context.imageSmoothingEnabled = zoom < 1;
      context.drawImage(pixels(), 0, 0);
      if (isFiltered()) dimAllBut(context, page, found);
      if (spriteOverlays.some(isOn)) drawPageOverlays(context, found, zoom, seen);
    },
  }).panel(pageChooser(number, matches), overlaySwitches());
}
