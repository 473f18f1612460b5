// What is shown. It lives in the address, so that links, reloading and the back button work.

/** @type {Readonly<State>} */
const blankState = {
  view: '', query: '', folder: '', order: '', page: '', scene: '', asset: '', object: '', frame: '', overlays: '', layers: '',
  camera: '', top: '',
};

const state = {...blankState};

/** A change to each of these fields clears those that it outdates. @type {Partial<Record<string, (keyof State)[]>>} */
const outdates = {
  view: ['page', 'scene', 'object', 'layers', 'camera', 'top'],
  query: ['page', 'scene', 'object', 'layers', 'camera', 'top'],
  folder: ['page', 'camera', 'top'],
  order: ['top'],
  page: ['camera'],
  scene: ['object', 'layers', 'camera'],
  asset: ['object', 'frame'],
  object: ['asset', 'frame'],
};

/** @param {Changes} changes @returns {State} */
function stateAfter(changes) {
  const cleared = Object.keys(changes).flatMap((field) => outdates[field] ?? []).map((field) => [field, '']);
  return {...state, ...Object.fromEntries(cleared), ...changes};
}

/** @param {State} fields */
const addressOf = (fields) =>
  `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`.replace(/%2C|%2F|%3A/g, decodeURIComponent);

let addressTimer = 0;
let addressTime = -Infinity;

function writeAddress() {
  clearTimeout(addressTimer);
  [addressTimer, addressTime] = [0, performance.now()];
  if (addressOf(state) !== (location.hash || '#')) history.replaceState(null, '', addressOf(state));
}

function readAddress() {
  clearTimeout(addressTimer);
  addressTimer = 0;
  const fields = new URLSearchParams(location.hash.slice(1));
  Object.assign(state, Object.fromEntries(Object.keys(blankState).map((field) => [field, fields.get(field) ?? ''])));
}

/**
 * Changes the view without a step in the history. Browsers refuse more than three writes of the address a second.
 * @param {Changes} changes
 */
function amend(changes) {
  Object.assign(state, stateAfter(changes));
  addressTimer ||= setTimeout(writeAddress, addressTime + 350 - performance.now());
}

/** Changes the view as a step that the back button undoes. @param {Changes} changes */
function go(changes) {
  const next = stateAfter(changes);
  if (addressOf(next) === addressOf(state)) return;
  writeAddress();
  history.pushState(null, '', addressOf(Object.assign(state, next)));
}

/** @param {Changes} changes @param {Partial<HTMLAnchorElement>} properties @param {Child[]} children */
function link(changes, properties, ...children) {
  const node = element('a', {href: addressOf(stateAfter(changes)), ...properties}, children);
  node.onpointerdown = node.onfocus = () => { node.href = addressOf(stateAfter(changes)); };
  node.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(changes);
  };
  return node;
}

const selected = () => byKey.get(state.asset);

/** Selects an asset. A scene also opens, and the atlas turns to a sprite. @param {Asset} asset @returns {Changes} */
function selecting(asset) {
  if (asset.kind === 'scene' && asset.name !== state.scene) {
    return {...state.view !== 'scenes' && {view: 'scenes', query: '', folder: ''}, scene: asset.name, asset: asset.key};
  }
  const turns = state.view === 'atlas' && asset.kind === 'sprite' && asset.page !== null;
  return turns ? {page: `${asset.page}`, asset: asset.key} : {asset: asset.key};
}

/** @param {Asset} asset */
const assetLink = (asset) => link(selecting(asset), {}, shown(asset.name));

/** The address lists the switches that are not as they start. @param {'overlays' | 'layers'} field @param {string} name */
const isFlipped = (field, name) => state[field].split(',').includes(name);

/** What keeps each switch in step with the address. @type {WeakMap<Element, () => void>} */
const switchUpdates = new WeakMap();

/** @param {'overlays' | 'layers'} field @param {string} name @param {boolean} startsOn */
function addressSwitch(field, name, startsOn) {
  const box = element('input', {type: 'checkbox', name});
  switchUpdates.set(box, () => { box.checked = startsOn !== isFlipped(field, name); });
  box.onchange = () => {
    const others = state[field].split(',').filter((each) => each && each !== name);
    amend({[field]: `${box.checked === startsOn ? others : [...others, name]}`});
  };
  return box;
}
