// The pack as `assetc dump --json` describes it, with names turned into links between assets.

/** @param {Uint8Array} bytes */
const parseJson = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

/** @type {Header} */
const header = JSON.parse(byId('header').textContent);

/** @type {Pack} */
const pack = parseJson(decompress(fromBase64(byId('index').textContent)));

/** @type {Map<string, Asset>} */
const byKey = new Map();

/** @type {Record<string, Asset[]>} */
const byKind = {
  sprite: pack.sprites, animation: pack.animations, scene: pack.scenes, font: pack.fonts, sound: pack.sounds, data: pack.data,
};

for (const [kind, list] of Object.entries(byKind)) {
  list.forEach((asset, i) => {
    const name = header.names[kind === 'data' ? kind : `${kind}s`][i];
    const [path] = name.split('#');
    const folder = path.slice(0, Math.max(0, path.lastIndexOf('/'))) || '.';
    Object.assign(asset, {kind, name, key: `${kind}:${name}`, folded: name.toLowerCase(), folder, uses: []});
    byKey.set(asset.key, asset);
  });
}

for (const asset of byKey.values()) {
  asset.users = (asset.used_by ?? []).flatMap((user) => byKey.get(`${user.kind}:${user.name}`) ?? []);
  for (const user of asset.users) user.uses.push(asset);
}

/** @type {Map<string, Spot>} */
const spots = new Map();
for (const holder of [...pack.pages, ...pack.fonts]) holder.spots = [];
for (const chunk of pack.pixel_chunks) {
  chunk.bitmaps.forEach((bitmap, member) => {
    const spot = {bitmap, chunk, member, assets: [], bytes: 0};
    spots.set(`${bitmap.page} ${bitmap.rect}`, spot);
    pack.pages[bitmap.page].spots.push(spot);
  });
}

/** @type {(Sprite | Glyph)[]} */
const spritesByNumber = [];
for (const placed of [...pack.sprites, ...pack.glyphs]) spritesByNumber[placed.number] = placed;

/** @param {Sprite | Glyph} placed */
const assetOf = (placed) => ('font' in placed ? pack.fonts[placed.font] : placed);

spritesByNumber.forEach((placed) => {
  const spot = placed.spot = spots.get(`${placed.page} ${placed.rect}`);
  const asset = assetOf(placed);
  if (!spot) return;
  spot.assets.push(asset);
  spot.bytes = placed.bytes;
  if (asset.kind !== 'font') return;
  asset.spots.push(spot);
  spot.bitmap.distanceRange = asset.distance_range;
});

/** @type {Map<Sprite, MaskChunk>} */
const maskChunks = new Map();

/** The sprites of each chunk of masks. @type {Map<MaskChunk, Sprite[]>} */
const maskMembers = new Map();
for (const chunk of pack.mask_chunks) {
  const members = pack.sprites.slice(maskChunks.size, maskChunks.size + chunk.bounds.length);
  maskMembers.set(chunk, members);
  for (const sprite of members) maskChunks.set(sprite, chunk);
}

// As people count: walk_9 before walk_10.
const collator = new Intl.Collator('en', {numeric: true});

/** @template {Asset} T @param {T[]} list */
const inOrder = (list) => [...list].sort((a, b) => collator.compare(a.name, b.name));

for (const kind of Object.keys(byKind)) byKind[kind] = inOrder(byKind[kind]);
const assets = Object.values(byKind).flat();
const unused = assets.filter((asset) => asset.unused);

/** The asset whose pixels a sprite shares, if the sprite is not the first to show them. @param {Sprite} sprite */
const originalOf = (sprite) => (sprite.spot?.assets[0] === sprite ? undefined : sprite.spot?.assets[0]);
const duplicates = inOrder(pack.sprites.filter(originalOf));

/** @param {Asset} asset @returns {Spot[]} */
function spotsOf(asset) {
  if (asset.kind === 'sprite') return asset.spot ? [asset.spot] : [];
  if (asset.kind === 'font') return asset.spots;
  return asset.kind === 'animation' ? asset.uses.flatMap(spotsOf) : [];
}

/** What the pack would lose without some assets. Pixels that another asset shows too would stay. @param {Asset[]} list */
function savedWithout(list) {
  const gone = new Set(list);
  const freed = [...new Set(list.flatMap(spotsOf))].filter((spot) => spot.assets.every((asset) => gone.has(asset)));
  return {
    texture: sum(freed, (spot) => spot.bytes),
    files: sum(list, (asset) => (asset.kind === 'sound' || asset.kind === 'data' ? asset.bytes : 0)),
  };
}

/** Every word of the query must be in the name. @param {{query: string, folder: string}} filter */
function matcher({query, folder}) {
  const words = query.normalize().toLowerCase().split(/\s+/);
  /** @param {Asset} asset */
  return (asset) => (!folder || asset.folder === folder) && words.every((word) => asset.folded.includes(word));
}

/** @param {Frame} frame */
const spriteOf = (frame) => /** @type {Sprite} */ (byKey.get(`sprite:${frame.sprite}`));

/** Of frames played once, in milliseconds. The pack holds each as a float. @param {Frame[]} frames */
const lengthOf = (frames) => sum(frames, (frame) => Math.fround(frame.ms));

/** An animation's frames in the order in which they play, until it starts again. @param {AnimationAsset} animation */
const cycleOf = ({frames, playback}) => (playback === 'ping_pong' ? frames.concat(frames.slice(1, -1).reverse()) : frames);

/** @param {AnimationAsset} animation @returns {(ms: number) => number} The position of the frame that shows at a time. */
function frameClock(animation) {
  const cycle = cycleOf(animation);
  const length = lengthOf(cycle);
  return (ms) => {
    let left = ms % length;
    return Math.max(0, animation.frames.indexOf(cycle.find((frame) => (left -= frame.ms) < 0) ?? cycle[0]));
  };
}
