// Where the bytes and the page area go.

/** @typedef {{label: string, value: number, text: string, changes?: Changes}} Bar */

/** @param {string} value @param {string} caption @param {string} [view] */
function figure(value, caption, view) {
  const children = [element('strong', {}, value), faint(caption)];
  return view ? link({view}, {className: 'panel'}, children) : element('div', {className: 'panel'}, children);
}

/** @param {string} heading @param {Bar[]} rows @param {number} whole What a full bar stands for. */
function barPanel(heading, rows, whole = rows[0]?.value) {
  if (!rows.length) return null;
  const cells = rows.map(({label, value, text, changes}) => {
    const fill = element('div');
    fill.style.width = formatShare(value, whole);
    const name = changes ? link(changes, {title: label}, shown(label)) : element('span', {title: label}, shown(label));
    return [name, element('div', {className: 'bar'}, fill), element('span', {}, text)];
  });
  return element('div', {className: 'panel'}, element('h2', {}, heading), element('div', {className: 'bars'}, cells));
}

/** @param {Bar[]} rows */
const largest = (rows) => rows.filter((row) => row.value > 0).sort((a, b) => b.value - a.value).slice(0, 12);

/** @param {string} label @param {number} value @param {Changes} [changes] @returns {Bar} */
const bytesBar = (label, value, changes) => ({label, value, changes, text: formatBytes(value)});

/** Shared pixels count for their owner, as in `dump`. @returns {Bar[]} */
function folderBars() {
  /** @type {Map<string, number>} */
  const areas = new Map();
  for (const {assets: [owner], bitmap} of spots.values()) {
    if (owner) areas.set(owner.folder, (areas.get(owner.folder) ?? 0) + rectArea(bitmap.rect));
  }
  const total = sum(areas.values(), Number);
  const withSprites = new Set(pack.sprites.map(({folder}) => folder));
  return [...areas].map(([folder, value]) => ({
    label: folder === '.' ? '(top folder)' : `${folder}/`,
    value,
    text: formatShare(value, total),
    changes: {view: withSprites.has(folder) ? 'sprites' : 'fonts', folder},
  }));
}

function barPanels() {
  const pages = pack.pages.slice(0, 12).map(({width, height, format, used_pixels: used}, i) => ({
    label: `Page ${i} · ${formatSize([width, height])} · ${format}`,
    value: used / (width * height),
    text: formatShare(used, width * height),
    changes: {view: 'atlas', page: `${i}`, asset: ''},
  }));
  const sprites = pack.sprites.filter((sprite) => !originalOf(sprite)).map((sprite) =>
    ({label: sprite.name, value: sprite.bytes, text: formatSize(sprite.trim.slice(2)), changes: selecting(sprite)}));
  /** @param {(Font | Sound | DataFile)[]} list */
  const bySize = (list) => largest(list.map((asset) => bytesBar(asset.name, asset.bytes, selecting(asset))));
  return [
    barPanel('Bytes on disk', largest(pack.sections.map(({kind, bytes}) => bytesBar(kind, bytes))), pack.bytes),
    barPanel('Texture memory by scene', largest(pack.scenes.map((scene) => bytesBar(scene.name, scene.texture_bytes, selecting(scene))))),
    barPanel('Page area by folder', largest(folderBars())),
    barPanel('Largest sprites, as trimmed', largest(sprites)),
    barPanel('How full the pages are', pages, 1),
    pack.groups.length > 1 && barPanel('Bytes on disk by group', largest(pack.groups.map(({name, bytes}) => bytesBar(name, bytes)))),
    barPanel('Texture memory by font', bySize(pack.fonts)),
    barPanel('Largest sounds', bySize(pack.sounds)),
    barPanel('Largest data files', bySize(pack.data)),
  ];
}

/** @returns {Panel} */
function overviewView() {
  const filled = formatShare(sum(pack.pages, (page) => page.used_pixels), sum(pack.pages, (page) => page.width * page.height));
  const figures = element('div', {className: 'figures'},
      figure(formatBytes(pack.bytes), 'on disk'),
      figure(formatBytes(pack.texture_bytes), 'of texture memory'),
      figure(filled, `of ${counted(pack.pages.length, 'page')} filled`, 'atlas'),
      figure(formatCount(pack.sprites.length), 'sprites', 'sprites'),
      figure(formatCount(duplicates.length), 'duplicates, stored once', 'duplicates'),
      pack.scenes.length && figure(formatCount(unused.length), 'unused by scenes', 'unused'));
  const scroller = element('div', {className: 'scroller', tabIndex: -1},
      element('div', {className: 'overview'}, figures, element('div', {className: 'panels'}, barPanels())));
  let [address, scrolled, room] = ['', 0, ''];
  const tick = () => {
    const focused = document.activeElement;
    if (state.top !== address) scroller.scrollTop = Number(state.top);
    else if (room !== `${roomIn(scroller)}` && focused?.matches('.overview a')) focused.scrollIntoView({block: 'nearest'});
    if (state.top === address && scroller.scrollTop !== scrolled) amend({top: `${Math.round(scroller.scrollTop) || ''}`});
    [address, scrolled, room] = [state.top, scroller.scrollTop, `${roomIn(scroller)}`];
  };
  return {nodes: [scroller], tick, focus: () => scroller.focus()};
}
