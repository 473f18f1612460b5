// The address holds the view, and the selection stays in sight.
import assert from 'node:assert/strict';

import {dump, game} from './game.js';
import {inEachBrowser} from './reader.js';

const chosen = '.card[aria-current]';

inEachBrowser('a card far down a list keeps its place when it is clicked, reloaded and gone back to', async (reader) => {
  await reader.open(game, {view: 'sprites'});
  await reader.page.evaluate(() => document.querySelector('.scroller').scrollTo(0, 30000));
  await reader.settle();
  const [name, top] = await reader.page.evaluate(() => {
    const card = [...document.querySelectorAll('.card')].findLast((each) => each.getBoundingClientRect().top < 400);
    return [card.title, card.getBoundingClientRect().top];
  });
  await reader.click(`.card[title="${name}"]`);
  const place = await reader.box(chosen);
  assert.ok(await reader.isInSight(chosen));
  assert.ok(Math.abs(place.top - top) < 50, `it went from ${top} to ${place.top}`);
  await reader.reload();
  assert.deepEqual(await reader.box(chosen), place);
  await reader.click('nav a', 'Atlas');
  await reader.back();
  assert.deepEqual(await reader.box(chosen), place);
  await reader.back();
  assert.ok(await reader.isInSight(`.card[title="${name}"]`));
  await reader.open(game, {view: 'sprites', asset: 'sprite:tall.tga'});
  assert.ok(await reader.isInSight(chosen), 'a link that gives no scroll position');
  await reader.page.evaluate(() => document.querySelector('.scroller').scrollTo(0, 0));
  await reader.settle();
  await reader.reload();
  assert.deepEqual(await reader.values('.scroller', 'scrollTop'), [0]);
});

inEachBrowser('a reload keeps the zoom, the layers, the object and the overlays', async (reader) => {
  await reader.open(game, {view: 'scenes', scene: 'level.xml', asset: 'scene:level.xml'});
  await reader.click('#detail label', 'Far');
  await reader.click('#detail a', 'Hero');
  await reader.click('#view [name=box]');
  await reader.click('button', '+');
  await reader.press('ArrowLeft', 'Tab');
  const seen = async () => [await reader.picture(), await reader.text('#zoom'), await reader.text('#detail h2'),
    await reader.values('[type=checkbox]', 'checked')];
  const before = await seen();
  assert.deepEqual(before.slice(2), ['Hero', [true, true, false, true]]);
  await reader.reload();
  assert.deepEqual(await seen(), before);
});

inEachBrowser('a search is one step back', async (reader) => {
  await reader.open(game, {view: 'duplicates'});
  await reader.press(...'/twin');
  assert.equal((await reader.values('.card')).length, 2);
  await reader.back();
  assert.deepEqual(await reader.values('#search', 'value'), ['']);
  assert.equal((await reader.values('.card')).length, 3);
});

inEachBrowser('a link to what is gone says so', async (reader) => {
  await reader.open(game, {view: 'scenes', scene: 'gone.xml', asset: 'sprite:gone.tga'});
  assert.equal(await reader.text('#alert:not([hidden])'), 'This pack has no scene “gone.xml”. This pack has no sprite “gone.tga”.');
  await reader.open(game, {view: 'scenes', scene: 'level.xml', object: 9, camera: 'x'});
  assert.equal(await reader.text('#alert:not([hidden])'), 'This pack has no object 9 in this scene.');
  await reader.click('nav a', 'Overview');
  assert.deepEqual(await reader.values('#alert', 'hidden'), [true]);
});

inEachBrowser('a page link centres on its sprite, and a search turns to the page that has it', async (reader) => {
  const {name, page} = dump('game').sprites.findLast((sprite) => sprite.page > 0 && /#\d{4}$/.test(sprite.name));
  await reader.open(game, {asset: `sprite:${name}`});
  await reader.click('#detail a', 'Page');
  assert.equal((await reader.pointAt(0, 0)).split('\n')[0], name);
  await reader.open(game, {view: 'atlas', page: 0});
  await reader.press('/');
  await reader.page.keyboard.type(name);
  await reader.settle();
  assert.deepEqual(await reader.values('#page', 'selectedIndex'), [page]);
  assert.equal((await reader.pointAt(1, 1)).split('\n')[0], name);
});
