// What is shown. It lives in the address, so that links, reloading and the back button work.

const state = {view: 'overview', query: '', order: '', page: 0, scene: null, asset: null};

// A scene stays open only while nothing else is asked of the main view.
function linkTo(changes) {
  const leaves = 'view' in changes || 'query' in changes;
  const {view, query, order, page, scene, asset} = {...state, ...(leaves && {scene: null}), ...changes};
  const fields = Object.entries({view, query, order, page, scene: scene?.name, asset: asset?.key});
  return `#${new URLSearchParams(fields.filter(([, value]) => value))}`;
}

function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  state.view = fields.get('view') ?? 'overview';
  state.query = fields.get('query') ?? '';
  state.order = fields.get('order') ?? '';
  state.page = pack.pages[Number(fields.get('page'))] ? Number(fields.get('page')) : 0;
  state.scene = fields.has('scene') && byKey.get(`scene:${fields.get('scene')}`) || null;
  state.asset = byKey.get(fields.get('asset')) ?? null;
}

// Selects an asset. A scene also opens in the main view.
const linkToAsset = (asset) => linkTo(asset.kind === 'scene' ? {view: 'scenes', query: '', scene: asset, asset} : {asset});
const assetLink = (asset) => element('a', {href: linkToAsset(asset)}, shown(asset.name));

// Counts whatever makes pictures stale. A canvas is drawn again only if this or its own frame has changed.
let revision = 0;
const redraw = () => { revision += 1; };

// Counts the rarer changes that also make a scene's stored picture stale.
let contentRevision = 0;
function contentChanged() {
  contentRevision += 1;
  redraw();
}
