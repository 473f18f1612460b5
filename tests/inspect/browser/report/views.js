// What each view shows.
import assert from 'node:assert/strict';

import {awkwardNames} from '../content.js';
import {demo, files, game, hero} from './game.js';
import {inEachBrowser} from './reader.js';

const opaque = Math.floor(hero.pixels.findIndex((value, i) => i % 4 === 3 && value === 255) / 4);
const [x, y, color] = [opaque % 24, Math.floor(opaque / 24), hero.pixels.slice(opaque * 4, opaque * 4 + 4)];

inEachBrowser('holds only the cards in view, finds by name and orders by size', async (reader) => {
  await reader.open(game, {view: 'sprites', order: 'size'});
  const names = await reader.values('.card', 'title');
  assert.ok(names.length < 100);
  assert.deepEqual(names.slice(0, 3), ['ring.tga', 'copy.tga', 'hero/run_1.tga']);
  await reader.press(...'/RUN_ hero');
  assert.deepEqual(await reader.values('.card', 'title'), ['hero/run_1.tga', 'hero/run_2.tga']);
});

inEachBrowser('leads from a folder to its own sprites alone', async (reader) => {
  await reader.open(game);
  await reader.click('.bars a', 'hero/');
  assert.deepEqual(await reader.values('.card', 'title'), ['hero/run_1.tga', 'hero/run_2.tga']);
  await reader.click('button', 'In hero/');
  assert.ok((await reader.values('.card')).length > 10);
});

inEachBrowser('draws a sprite as its source, with its mask over the solid pixels', async (reader) => {
  await reader.open(game, {view: 'data', asset: 'sprite:hero/run_2.tga'});
  for (const overlay of ['circle', 'hull', 'box']) {
    const without = await reader.picture('#detail canvas');
    await reader.click(`#detail [name=${overlay}]`);
    assert.notEqual(await reader.picture('#detail canvas'), without);
  }
  await reader.open(game, {view: 'data', asset: 'sprite:ring.tga', overlays: 'mask'});
  const {width, height} = await reader.box('#detail canvas');
  const at = (dx) => reader.pixels('#detail canvas', [width / 2 + dx * Math.floor((height - 12) / 40), height / 2, 1, 1]);
  assert.equal((await at(14))[3], 0);
  for (const dx of [-17, 17]) assert.ok((await at(dx))[0] > 100, 'the green ring is not under pink');
});

inEachBrowser('leads from a sprite to what uses it, and plays animations', async (reader) => {
  await reader.open(game, {asset: 'sprite:hero/run_1.tga'});
  await reader.click('#detail a', 'run.ani');
  assert.ok((await reader.values('#detail a')).includes('level.xml'));
  const first = await reader.picture('#detail canvas');
  await reader.page.waitForFunction((old) => document.querySelector('#detail canvas').toDataURL() !== old, first);
});

inEachBrowser('stretches a nine-slice and keeps its corners', async (reader) => {
  await reader.open(game, {asset: 'sprite:panel.tga'});
  const {width, height} = await reader.box('.stretched');
  const corner = files['panel.tga'].pixels.slice(-4);
  const drawn = await reader.pixels('.stretched', [width - 16, height - 16, 1, 1]);
  assert.ok(drawn.every((value, i) => Math.abs(value - corner[i]) <= 2), `${[...drawn]} is not ${corner}`);
});

inEachBrowser('draws a scene, and hides layers with switches that stay in sight', async (reader) => {
  await reader.open(game, {view: 'scenes'});
  await reader.click('.card', 'level.xml');
  const {width, height} = await reader.box('#picture');
  const zoom = parseFloat(await reader.text('#zoom')) / 100;
  // The middle of the canvas is that of the bounds.
  const at = async (left, top) =>
    [...await reader.pixels('#picture', [width / 2 + (left + 0.5 - 24) * zoom, height / 2 + (top + 0.5 - 16) * zoom, 1, 1])];
  assert.deepEqual(await at(x, y), color);
  assert.deepEqual(await at(28 + 23 - x, 4 + y), [color[0], 0, 0, 255]);
  assert.ok(await reader.isInSight('#detail [name="1"]'));
  await reader.click('#detail label', 'Actors');
  assert.deepEqual(await at(x, y), [0x10, 0x20, 0x30, 255]);
});

inEachBrowser('keeps awkward names as text', async (reader) => {
  for (const name of awkwardNames) {
    await reader.open(game, {query: name, asset: `sprite:${name}`});
    assert.deepEqual(await reader.values('.card', 'title'), [name]);
    assert.equal(await reader.text('#detail h2'), name.replace('\t', '␉').replace('\n', '␊'));
  }
  assert.deepEqual(await reader.values('img'), []);
});

inEachBrowser('gives a sound to the player whole', async (reader) => {
  await reader.open(demo, {view: 'sounds', asset: 'sound:sounds/jump.wav'});
  await reader.page.waitForFunction(() => document.querySelector('audio').duration > 0);
  const [duration] = await reader.values('audio', 'duration');
  assert.equal(`${duration.toFixed(2)} s`, (await reader.facts()).Length);
});
