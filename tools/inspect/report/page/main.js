// Puts the views on screen, and keeps them in step with the address.

const lists = new Map(Object.entries({
  sprites: {items: pack.sprites, caption: 'Pictures, in their untrimmed frames'},
  animations: {items: pack.animations, caption: 'Each plays at its own timing, over and over'},
  scenes: {items: pack.scenes, caption: 'As they start, without parallax'},
  fonts: {items: pack.fonts, caption: 'A few characters of each'},
  sounds: {items: pack.sounds, caption: 'Select one to hear it'},
  data: {items: pack.data, caption: 'Files stored as they are'},
  duplicates: {items: duplicates, caption: 'Sprites that share their pixels on a page, side by side'},
  unused: {items: unused, caption: 'No scene reaches these. A game may still ask for them by name'},
}));

const search = document.getElementById('search');
const panels = {view: {}, detail: {}};

function show(id, key, make) {
  if (panels[id].key === key) return;
  panels[id] = {key, ...make()};
  const container = document.getElementById(id);
  container.replaceChildren(...panels[id].nodes);
  container.hidden = !panels[id].nodes.length;
}

function mainView(matches) {
  if (state.scene) return sceneView(state.scene);
  if (state.view === 'atlas') return atlasView(matches);
  const list = lists.get(state.view);
  if (!list && !state.query) return overviewView();
  const found = (list?.items ?? assets).filter(matches);
  const weight = state.view === 'unused' ? ` · ${formatBytes(sum(found, (asset) => asset.bytes ?? 0))}` : '';
  const caption = (state.query ? `${formatCount(found.length)} found` : list.caption) + weight;
  return gridView(found, caption, state.query ? `Nothing here matches “${state.query}”.` : 'There are none.');
}

function tabs(matches) {
  const tab = (view, count) => element('a',
      {href: linkTo({view, query: view === 'overview' ? '' : state.query}), ariaCurrent: view === state.view ? 'page' : null},
      view[0].toUpperCase() + view.slice(1), count !== undefined && element('small', {}, formatCount(count)));
  const filled = [...lists].filter(([, {items}]) => items.length);
  return [tab('overview'), tab('atlas'), ...filled.map(([view, {items}]) => tab(view, items.filter(matches).length))];
}

function update() {
  readAddress();
  const matches = matcher(state.query);
  const place = linkTo({asset: null});
  if (search.value !== state.query) search.value = state.query;
  tooltip.hidden = true;
  document.getElementById('tabs').replaceChildren(...tabs(matches));
  show('view', place, () => mainView(matches));
  show('detail', linkTo({}), () => (state.asset ? detailView(state.asset) : {nodes: []}));
  redraw();
}

function animate(ms) {
  requestAnimationFrame(animate);
  for (const panel of Object.values(panels)) panel.tick?.(ms);
}

search.oninput = () => {
  history.replaceState(null, '', linkTo({query: search.value}));
  update();
};

const arrows = new Map(Object.entries({ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]}));

addEventListener('keydown', (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (arrows.has(event.key) && panels.view.select && !event.target.matches('input:not([type=checkbox]), select')) {
    event.preventDefault();
    panels.view.select(arrows.get(event.key));
  }
  if (event.key === 'Escape' && state.asset) location.hash = linkTo({asset: null});
  if (event.key !== '/' || event.target === search) return;
  event.preventDefault();
  search.focus();
  search.select();
});

// Parts have come that what is shown may have been waiting for.
addEventListener('DOMContentLoaded', () => {
  if (state.scene) panels.view.key = null;
  if (['scene', 'sound'].includes(state.asset?.kind)) panels.detail.key = null;
  contentChanged();
  update();
});

addEventListener('hashchange', update);
document.title = `${pack.name} · assetc report`;
document.getElementById('title').textContent = shown(pack.name);
update();
requestAnimationFrame(animate);
