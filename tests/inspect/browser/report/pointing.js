// What the pointer names in a scene, and where frames and hit boxes are drawn.
import assert from 'node:assert/strict';

import {game} from './game.js';
import {inEachBrowser} from './reader.js';

inEachBrowser('names the object that shows at a point, or an unseen one that is there', async (reader) => {
  await reader.open(game, {view: 'scenes', scene: 'crowd.xml', camera: '50,30,6'});
  const at = async (x, y) => (await reader.pointAt((x + 0.5 - 50) * 6, (y + 0.5 - 30) * 6))?.replace(/ · Things.*/, '');
  assert.equal(await at(20, 2), 'Front\nring.tga', 'both rings are here');
  assert.equal(await at(37, 20), 'Back\nring.tga', 'through the hole of the front ring');
  assert.equal(await at(25, 20), 'coin\nshort.tga', 'an object with no name');
  assert.equal(await at(65, 30), 'Ramp\nslope');
  assert.equal(await at(90, 10), undefined, 'in the box of the ramp, but outside it');
  assert.match(await at(-10, 30), /^Wall\n/, 'outside the bounds');
  assert.match(await at(30, 50), /^Spawn\n/);
  await reader.page.mouse.down();
  await reader.page.mouse.up();
  await reader.settle();
  assert.equal(await reader.text('#detail h2'), 'Spawn');
  assert.equal((await reader.facts()).Position, '30, 50');
});

// The box round the preview's pixels of one colour.
async function boxOfColor(reader, color) {
  const [[width], pixels] = [await reader.values('#detail canvas', 'width'), await reader.pixels('#detail canvas')];
  const box = {left: Infinity, top: Infinity, right: -1, bottom: -1};
  for (let i = 0; i < pixels.length; i += 4) {
    if (pixels[i + 3] < 128 || color.some((value, channel) => Math.abs(pixels[i + channel] - value) > 8)) continue;
    const [x, y] = [i / 4 % width, Math.floor(i / 4 / width)];
    Object.assign(box, {left: Math.min(box.left, x), top: Math.min(box.top, y), right: Math.max(box.right, x + 1), bottom: y + 1});
  }
  return box;
}

inEachBrowser('stands frames on their pivots, and leaves room for hit boxes', async (reader) => {
  const frame = async (number, overlays) => {
    await reader.open(game, {view: 'data', asset: 'animation:jump.ani', frame: number, overlays});
    return boxOfColor(reader, [255, 0, 255]);
  };
  const [short, tall] = [await frame(1, ''), await frame(2, '')];
  assert.deepEqual([short.left, short.bottom], [tall.left, tall.bottom]);
  assert.equal(tall.bottom - tall.top, 3 * (short.bottom - short.top));

  const sprite = await frame(2, 'points');
  const zoom = (sprite.right - sprite.left) / 10;
  const marks = await boxOfColor(reader, [0xef, 0x44, 0x44]);
  assert.ok(Math.abs(marks.right - sprite.left - 90 * zoom) <= 1 && Math.abs(sprite.top - marks.top - 20 * zoom) <= 1);
});
