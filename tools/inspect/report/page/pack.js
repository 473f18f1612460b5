// The pack as `assetc dump --json` describes it, with names turned into links between assets.

const pack = JSON.parse(document.getElementById('index').textContent);
const byKind = {
  sprite: pack.sprites, animation: pack.animations, scene: pack.scenes, font: pack.fonts, sound: pack.sounds, data: pack.data,
};

// The parts that hold the bulk know assets by their numbers in the pack.
const spritesByNumber = [];
for (const sprite of [...pack.sprites, ...pack.glyphs]) spritesByNumber[sprite.number] = sprite;
for (const glyph of pack.glyphs) glyph.font = pack.fonts[glyph.font];
pack.pages.forEach((page, number) => { page.number = number; });

// Elsewhere an asset's `size` is that of its picture, and its `frames` are an animation's.
for (const font of pack.fonts) Object.assign(font, {em: font.size, size: undefined});
for (const sound of pack.sounds) sound.frames = undefined;

// As people count: walk_9 before walk_10.
const collator = new Intl.Collator('en', {numeric: true});
for (const list of Object.values(byKind)) list.sort((a, b) => collator.compare(a.name, b.name));

const assets = Object.values(byKind).flat();
const byKey = new Map();

for (const [kind, list] of Object.entries(byKind)) {
  for (const asset of list) {
    Object.assign(asset, {kind, key: `${kind}:${asset.name}`, folded: asset.name.toLowerCase(), uses: []});
    byKey.set(asset.key, asset);
  }
}

for (const asset of assets) {
  asset.users = (asset.used_by ?? []).map((user) => byKey.get(`${user.kind}:${user.name}`));
  for (const user of asset.users) user.uses.push(asset);
}

for (const animation of pack.animations) {
  const frames = animation.frames;
  for (const frame of frames) frame.sprite = byKey.get(`sprite:${frame.sprite}`);
  animation.size = [0, 1].map((axis) => frames.reduce((most, f) => Math.max(most, f.sprite.size[axis]), 0));
  animation.order = [...frames.keys()];
  if (animation.playback === 'ping_pong') animation.order = animation.order.concat(animation.order.slice(1, -1).reverse());
  animation.cycle = sum(animation.order, (index) => frames[index].ms);
}

// Sprites that share a rectangle of a page are duplicates. Each `spot` is the list of those at one rectangle.
const spots = new Map();
for (const page of pack.pages) page.spots = [];
for (const sprite of pack.sprites) {
  sprite.spot = [];
  if (sprite.page === null) continue;
  const place = `${sprite.page} ${sprite.rect}`;
  if (!spots.has(place)) {
    spots.set(place, sprite.spot);
    pack.pages[sprite.page].spots.push(sprite.spot);
  }
  sprite.spot = spots.get(place);
  sprite.spot.push(sprite);
}

const duplicates = [...spots.values()].filter((spot) => spot.length > 1).flat();
const unused = assets.filter((asset) => asset.unused);
const rectArea = (sprite) => sprite.rect[2] * sprite.rect[3];

// The text of a part that follows the script, or null if the browser has not read that far.
function part(id) {
  const node = document.getElementById(id);
  return node?.nextSibling ? node.textContent : null;
}

// A page is decoded when it is first drawn; until then this gives null.
function pageImage(page) {
  const png = !page.asked && part(`page-${page.number}`);
  if (png) {
    page.asked = true;
    const image = element('img', {src: `data:image/png;base64,${png}`});
    image.onload = () => {
      page.image = image;
      contentChanged();
    };
  }
  return page.image ?? null;
}

// A sprite's `circle`, `hull` and `mask`, or null while they load.
let shapeLines = null;
function shapesOf(sprite) {
  shapeLines ??= part('shapes')?.split('\n');
  return sprite.shapes ??= shapeLines ? JSON.parse(shapeLines[sprite.number]) : null;
}

// Every word of the query must be in the name.
function matcher(query) {
  const words = query.normalize().toLowerCase().split(/\s+/);
  return (asset) => words.every((word) => asset.folded.includes(word));
}

function frameIndexAt(animation, ms) {
  let left = ms % animation.cycle;
  return animation.order.find((index) => (left -= animation.frames[index].ms) < 0) ?? 0;
}
