// What is shown. It lives in the address, so that links, reloading and the back button work.

const state = {view: 'overview', query: '', page: 0, asset: null};

function linkTo(changes) {
  const {view, query, page, asset} = {...state, ...changes};
  const fields = Object.entries({view, query, page, asset: asset?.key});
  return `#${new URLSearchParams(fields.filter(([, value]) => value))}`;
}

function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  state.view = fields.get('view') ?? 'overview';
  state.query = fields.get('query') ?? '';
  state.page = pack.pages[Number(fields.get('page'))] ? Number(fields.get('page')) : 0;
  state.asset = byKey.get(fields.get('asset')) ?? null;
}

const assetLink = (asset) => element('a', {href: linkTo({asset})}, shown(asset.name));

// Counts whatever makes pictures stale. A canvas is drawn again only if this or its own frame has changed.
let revision = 0;
const redraw = () => { revision += 1; };
