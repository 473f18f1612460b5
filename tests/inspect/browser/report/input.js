// The keyboard, fingers and narrow windows.
import assert from 'node:assert/strict';

import {game} from './game.js';
import {inEachBrowser} from './reader.js';

const crowd = {view: 'scenes', scene: 'crowd.xml', camera: '50,30,4'};
const cameraOf = (reader) => reader.page.evaluate(() =>
  new URLSearchParams(location.hash.slice(1)).get('camera').split(',').map((number) => Math.round(number * 4) / 4));

inEachBrowser('the focus follows the selection, and the panel is one tab away', async (reader) => {
  await reader.open(game, {view: 'sprites'});
  const isTogether = async () => assert.deepEqual(
      [await reader.values('.card[aria-current]:focus', 'title'), await reader.isInSight('.card:focus')],
      [[await reader.text('#detail h2')], true]);
  await reader.click('.card', 'copy.tga');
  await reader.press('ArrowRight');
  assert.equal(await reader.text('#detail h2'), 'hero/run_1.tga');
  await reader.press('PageDown', 'PageDown', 'ArrowDown');
  await isTogether();
  await reader.press('End');
  await isTogether();
  await reader.press('Tab');
  assert.equal((await reader.values('#detail :focus')).length, 1);
  await reader.press('Escape');
  assert.deepEqual(await reader.values('.card:focus', 'title'), ['лиса/狐.tga']);
});

inEachBrowser('the keys pan, zoom and select', async (reader) => {
  await reader.open(game, crowd);
  await reader.press('ArrowRight', '+');
  assert.deepEqual(await cameraOf(reader), [66, 30, 8]);
  await reader.press('Enter');
  assert.equal(await reader.text('#detail h2'), 'Ramp');
});

// Each finger goes from one point of the viewer to another. Playwright has no call for that, so each browser is asked in
// its own protocol.
async function swipe(reader, browser, ...fingers) {
  const {left, top, width, height} = await reader.box('#picture');
  const place = ([dx, dy]) => ({x: Math.round(left + width / 2 + dx), y: Math.round(top + height / 2 + dy)});
  if (browser === 'Chromium') {
    const session = await reader.page.context().newCDPSession(reader.page);
    const at = (stage) => fingers.map((finger, id) => ({id, ...place(finger[stage])}));
    for (const [type, touchPoints] of [['touchStart', at(0)], ['touchMove', at(1)], ['touchEnd', []]])
      await session.send('Input.dispatchTouchEvent', {type, touchPoints});
  } else {
    const session = reader.page._connection.toImpl(reader.page).delegate._session;
    const actions = fingers.map(([from, to], id) => ({
      type: 'pointer', id: `finger${id}`, parameters: {pointerType: 'touch'},
      actions: [{type: 'pointerMove', ...place(from)}, {type: 'pointerDown', button: 0},
        {type: 'pointerMove', ...place(to)}, {type: 'pointerUp', button: 0}],
    }));
    await session.send('input.performActions', {context: session.sessionId, actions});
  }
  await reader.settle();
}

inEachBrowser('fingers drag, pinch and tap', async (reader, browser) => {
  await reader.resize({width: 400, height: 700});
  await reader.open(game, crowd);
  await swipe(reader, browser, [[0, 0], [-60, 0]]);
  assert.deepEqual(await cameraOf(reader), [65, 30, 4]);
  await swipe(reader, browser, [[-40, 0], [-80, 0]], [[40, 0], [80, 0]]);
  assert.deepEqual(await cameraOf(reader), [65, 30, 8]);
  assert.deepEqual(await reader.values('#detail', 'hidden'), [true]);
  await swipe(reader, browser, [[0, 40], [2, 42]]);
  assert.equal(await reader.text('#detail h2'), 'Ramp');
});

inEachBrowser('narrow windows keep the page buttons and the facts readable', async (reader) => {
  for (const width of [1440, 1024, 768, 400]) {
    await reader.resize({width, height: 700});
    await reader.open(game, {view: 'atlas', page: 0, asset: 'sprite:hero/run_2.tga'});
    for (const control of ['#page', '#next', '#zoom', '#close']) {
      assert.ok((await reader.box(control)).width >= 24 && await reader.isInSight(control), `${control} at ${width}`);
    }
    assert.ok((await reader.box('#detail dd')).width > 150 && (await reader.box('#picture')).height > 200, `at ${width}`);
    assert.deepEqual(await reader.values('html', 'scrollWidth'), [width]);
    await reader.open(game, {view: 'scenes', asset: 'scene:level.xml'});
    assert.ok((await reader.box('#detail section dd')).width > 150, `properties at ${width}`);
  }
});
