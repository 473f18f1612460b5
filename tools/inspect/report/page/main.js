// Puts the views on screen, and keeps them in step with the address.

/** @type {Map<string, {items: Asset[], caption: string}>} */
const lists = new Map(Object.entries({
  sprites: {items: byKind.sprite, caption: 'Pictures, in their untrimmed frames'},
  animations: {items: byKind.animation, caption: 'Each plays at its own timing, over and over'},
  scenes: {items: byKind.scene, caption: 'As they start, without parallax'},
  fonts: {items: byKind.font, caption: 'A few characters of each'},
  sounds: {items: byKind.sound, caption: 'Select one to hear it'},
  data: {items: byKind.data, caption: 'Files stored as they are'},
  duplicates: {items: duplicates, caption: 'These share the pixels of another sprite, and so take no room'},
  unused: {items: unused, caption: 'No scene reaches these, though a game may ask for them by name'},
}));

const search = /** @type {HTMLInputElement} */ (byId('search'));

/** @type {Record<'view' | 'detail', Panel>} */
const panels = {view: {nodes: []}, detail: {nodes: []}};
const builders = {tabs: painter(), view: painter(), detail: painter(), all: painter()};

/** @param {Asset[]} found */
function describeSaving(found) {
  const {texture, files: fileBytes} = savedWithout(found);
  return ` · ${formatBytes(texture)} of texture memory${fileBytes ? ` and ${formatBytes(fileBytes)} of files` : ''}`;
}

/** @returns {Panel} */
function mainView() {
  const [scene, list] = [openScene(), lists.get(state.view)];
  if (scene) return sceneView(scene);
  if (state.view === 'atlas') return atlasView(pageShown());
  if (!list && !isFiltered()) return overviewView();
  const found = (list?.items ?? assets).filter(matcher(state));
  const caption = isFiltered() || !list ? `${formatCount(found.length)} found` : list.caption;
  return cardsView(found, caption + (state.view === 'unused' ? describeSaving(found) : ''));
}

function tabs() {
  const matches = matcher(state);
  const current = state.view === 'atlas' || lists.has(state.view) ? state.view : 'overview';
  /** @param {string} view @param {Changes} changes @param {number} [count] */
  const tab = (view, changes, count) => link({view, ...changes}, {id: `tab-${view}`, ariaCurrent: view === current ? 'page' : null},
      view[0].toUpperCase() + view.slice(1), count !== undefined && element('small', {}, formatCount(count)));
  const filled = [...lists].filter(([, {items}]) => items.length);
  return [
    tab('overview', {view: '', query: '', folder: ''}),
    tab('atlas', {}),
    ...filled.map(([view, {items}]) => tab(view, {}, items.filter(matches).length)),
  ];
}

/** What the address names and this pack lacks, as after a rebuild; and parts that failed. */
function alerts() {
  const scene = openScene();
  const lacking = [
    state.scene && !scene && `scene “${state.scene}”`,
    state.asset && !selected() && `${state.asset.replace(':', ' “')}${state.asset.includes(':') ? '”' : ''}`,
    state.object && scene && pictureOf(scene) && !selectedObject() && `object ${state.object} in this scene`,
    state.page && !pack.pages[Number(state.page)] && `page ${state.page}`,
  ];
  const sentences = lacking.filter(Boolean).map((what) => `This pack has no ${what}.`);
  return shown([...new Set([...sentences, ...failures.values()])].join(' '));
}

/** @param {'view' | 'detail'} id @param {unknown[]} key @param {() => Panel} make */
function show(id, key, make) {
  builders[id](JSON.stringify(key), () => {
    panels[id] = make();
    const nodes = nodesOf(panels[id].nodes);
    byId(id).replaceChildren(...nodes);
    Object.assign(byId(id), {hidden: !nodes.length, scrollTop: 0});
    tooltip.hidden ||= id === 'view';
  });
}

function update() {
  const {view, query, folder, order, scene, asset, object} = state;
  if (search.value !== query) search.value = query;
  builders.tabs(JSON.stringify([view, query, folder]), () => {
    byId('tabs').replaceChildren(...tabs());
    byId('tabs').querySelector('[aria-current]')?.scrollIntoView({block: 'nearest', inline: 'nearest'});
  });
  show('view', [view, query, folder, order, scene, view === 'atlas' && pageShown()], mainView);
  show('detail', [view, scene, asset, object], detailView);
  for (const box of document.querySelectorAll('[type=checkbox]')) switchUpdates.get(box)?.();
  const text = alerts();
  if (byId('alert').textContent !== text) Object.assign(byId('alert'), {textContent: text, hidden: !text});
}

/** Gives the focus to what has replaced the element that had it. @param {Element} lost @param {boolean} wasInPanel */
function restoreFocus(lost, wasInPanel) {
  const heir = document.getElementById(lost.id);
  if (heir && !heir.matches(':disabled')) heir.focus();
  else if (wasInPanel && !byId('detail').hidden) byId('detail').focus();
  else panels.view.focus?.();
}

/** @param {number} ms */
function animate(ms) {
  requestAnimationFrame(animate);
  const {misses} = counts;
  const focused = document.activeElement;
  const wasInPanel = byId('detail').contains(focused);
  counts.frames += 1;
  builders.all(`${addressOf({...state, camera: '', top: ''})} ${failures.size}`, update);
  for (const panel of Object.values(panels)) panel.tick?.(ms);
  if (focused && !focused.isConnected && document.activeElement === document.body) restoreFocus(focused, wasInPanel);
  releaseSheets();
  byId('loading').classList.toggle('on', counts.misses > misses);
  const busy = `${counts.misses > misses || addressTimer !== 0}`;
  if (document.body.ariaBusy !== busy) document.body.ariaBusy = busy;
}

// Closing the panel must not move the atlas, whose page and camera may have followed the selection.
function closePanel() {
  panels.view.hold?.();
  go({asset: '', ...state.view === 'atlas' && {page: `${pageShown()}`, camera: state.camera}});
}

// A search is one step for the back button, however many keys it took.
let searchedAt = '';
search.onblur = () => { searchedAt = ''; };
search.oninput = () => {
  const query = search.value;
  const page = state.view === 'atlas' ? `${pageWithMatches({...state, query}, [pageShown()])}` : '';
  (searchedAt && searchedAt === state.query ? amend : go)({query, page});
  searchedAt = query;
};

/** Says whether it has used a key. @param {KeyboardEvent} event */
function press(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target === search) {
    if (event.key !== 'Enter' && event.key !== 'ArrowDown') return false;
    panels.view.focus?.();
  } else if (event.key === '/') {
    search.focus();
    search.select();
  } else if (event.key === 'Escape' && !byId('detail').hidden) {
    closePanel();
  } else {
    return !target.closest('#detail, select') && Boolean(panels.view.press?.(event));
  }
  return true;
}

addEventListener('keydown', (event) => {
  if (!event.altKey && !event.ctrlKey && !event.metaKey && !event.isComposing && press(event)) event.preventDefault();
});
addEventListener('popstate', readAddress);
addEventListener('beforeunload', writeAddress);
document.title = `${header.title} · assetc report`;
byId('title').textContent = shown(header.title);
readAddress();
requestAnimationFrame(animate);
