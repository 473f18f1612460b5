// Where the bytes and the page area go.

function figure(value, caption, view) {
  const properties = view ? {className: 'panel', href: linkTo({view})} : {className: 'panel'};
  return element(view ? 'a' : 'div', properties, element('strong', {}, value), faint(caption));
}

// Rows are {label, value, text, href}. Bars are shares of `whole`, by default the largest value.
function barPanel(heading, rows, whole = rows.reduce((most, row) => Math.max(most, row.value), 0)) {
  if (!rows.length) return null;
  const cells = rows.flatMap(({label, value, text, href}) => {
    const fill = element('div');
    fill.style.width = formatShare(value, whole);
    const name = element(href ? 'a' : 'span', href ? {href, title: label} : {title: label}, shown(label));
    return [name, element('div', {className: 'bar'}, fill), element('span', {}, text)];
  });
  return element('div', {className: 'panel'}, element('h2', {}, heading), element('div', {className: 'bars'}, cells));
}

const largest = (rows) => rows.filter((row) => row.value > 0).sort((a, b) => b.value - a.value).slice(0, 12);
const bytesRow = (label, value, href) => ({label, value, href, text: formatBytes(value)});

function folderRows(stored, total) {
  const areas = new Map();
  for (const sprite of stored) {
    const path = sprite.name.split('#')[0];
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    areas.set(folder, (areas.get(folder) ?? 0) + rectArea(sprite));
  }
  return [...areas].map(([folder, value]) => ({
    label: folder || '(top folder)',
    value,
    text: formatShare(value, total),
    href: linkTo({view: 'sprites', query: folder}),
  }));
}

function overviewView() {
  const stored = [...spots.values()].map((spot) => spot[0]);
  const usedArea = sum(pack.pages, (page) => page.used_pixels);
  const pageArea = sum(pack.pages, (page) => page.width * page.height);
  const figures = element('div', {className: 'figures'},
      figure(formatBytes(pack.bytes), 'on disk'),
      figure(formatBytes(pack.texture_bytes), 'of texture memory'),
      figure(formatShare(usedArea, pageArea), `of ${counted(pack.pages.length, 'page')} filled`, 'atlas'),
      figure(formatCount(pack.sprites.length), 'sprites', 'sprites'),
      figure(formatCount(sum([...spots.values()], (spot) => spot.length - 1)), 'duplicates, stored once', 'duplicates'),
      pack.scenes.length && figure(formatCount(unused.length), 'unused by scenes', 'unused'));

  const pages = pack.pages.map((page, index) => {
    const value = page.used_pixels / (page.width * page.height);
    const label = `Page ${index} · ${formatSize([page.width, page.height])} · ${page.format}`;
    return {label, value, text: formatShare(value, 1), href: linkTo({view: 'atlas', page: index})};
  });
  const spriteRow = (asset) =>
    ({label: asset.name, value: rectArea(asset), text: formatSize(asset.rect.slice(2)), href: linkToAsset(asset)});
  const assetBytes = (field) => (asset) => bytesRow(asset.name, asset[field], linkToAsset(asset));
  const panels = [
    barPanel('Bytes on disk', largest(pack.sections.map((section) => bytesRow(section.kind, section.bytes))), pack.bytes),
    barPanel('Texture memory by scene', largest(pack.scenes.map(assetBytes('texture_bytes')))),
    barPanel('Page area by folder', largest(folderRows(stored, usedArea))),
    barPanel('Largest sprites', largest(stored.map(spriteRow))),
    barPanel('How full the pages are', pages.slice(0, 12), 1),
    pack.groups.length > 1 &&
        barPanel('Bytes on disk by group', largest(pack.groups.map((group) => bytesRow(group.name, group.bytes)))),
    barPanel('Texture memory by font', largest(pack.fonts.map(assetBytes('bytes')))),
    barPanel('Largest sounds', largest(pack.sounds.map(assetBytes('bytes')))),
    barPanel('Largest data files', largest(pack.data.map(assetBytes('bytes')))),
  ];
  return {nodes: [element('div', {className: 'scroller'}, element('div', {className: 'overview'}, figures,
      element('div', {className: 'panels'}, panels)))]};
}
