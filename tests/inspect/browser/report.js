// The report, opened as a file and used as a person would.
import assert from 'node:assert/strict';
import {afterEach, before, describe, test} from 'node:test';
import {pathToFileURL} from 'node:url';

import {openPage} from './browser.js';
import {assetc, awkwardNames, noise, writeContent} from './content.js';

const hero = noise(24, 24, [2, 3, 20, 18], 1);
const files = {
  'hero/run_1.tga': hero,
  'hero/run_2.tga': noise(24, 24, [4, 4, 8, 8], 2),
  'copy.tga': hero,
  'run.ani': '<animation><sprite><frame file="hero/run_1.tga"/><frame file="hero/run_2.tga"/></sprite></animation>',
  'level.xml': `<scene background="#102030"><bounds minx="-8" miny="0" maxx="56" maxy="32"/>
    <layer name="Far"><texture x="28" y="4" file="copy.tga" flipx="1" tint="#ff0000"/></layer>
    <layer name="Actors"><gameobject id="1" name="Hero"><sprite file="run.ani"/></gameobject></layer></scene>`,
  'panel.tga': noise(6, 6, [0, 0, 6, 6], 4),
  'many.tga': noise(200, 200, [0, 0, 200, 200], 3),
  'assetc.toml': 'page_size = 400\n[[rule]]\nmatch = "many.tga"\ngrid = [4, 4]\n[[rule]]\nmatch = "panel.tga"\nnine_slice = [2, 2, 2, 2]\n',
};
for (const [i, name] of awkwardNames.entries()) files[name] = noise(4, 4, [0, 0, 4, 4], 10 + i);
writeContent('seen', files);
assetc('build', 'seen');
assetc('report', 'seen.apak', '-o', 'report.html');

describe('the report', () => {
  let page;
  const go = (fields) => page.evaluate((hash) => new Promise((resolve) => {
    addEventListener('hashchange', () => requestAnimationFrame(() => requestAnimationFrame(resolve)), {once: true});
    location.hash = hash;
  }), `${new URLSearchParams(fields)}`);
  const cardNames = () => page.$$eval('.card', (cards) => cards.map((card) => card.title));
  const preview = () => page.$eval('#detail canvas', (canvas) => canvas.toDataURL());
  const previewLeaves = (old) => page.waitForFunction((was) => document.querySelector('#detail canvas').toDataURL() !== was, old);

  before(async () => { page = await openPage(pathToFileURL('report.html').href); });
  afterEach(() => assert.deepEqual(page.faults, []));

  test('shows where the bytes go', async () => {
    assert.match(await page.innerText('.overview'), /on disk[^]*Bytes on disk[^]*pixels[^]*Page area by folder/);
  });

  test('holds only the cards in view, and finds by name', async () => {
    await go({view: 'sprites'});
    assert.match(await page.innerText('[aria-current=page]'), /2,509/);
    assert.ok((await cardNames()).length < 100);
    await page.keyboard.type('/RUN hero');
    await page.waitForFunction(() => document.querySelectorAll('.card').length === 2);
    assert.deepEqual(await cardNames(), ['hero/run_1.tga', 'hero/run_2.tga']);
  });

  test('lists duplicates and unused assets', async () => {
    await go({view: 'duplicates'});
    assert.deepEqual(await cardNames(), ['copy.tga', 'hero/run_1.tga']);
    await go({view: 'unused', query: 'run'});
    assert.deepEqual(await cardNames(), ['hero/run']);
  });

  test('draws a sprite as its source, with overlays on request', async () => {
    await go({view: 'scenes', asset: 'sprite:hero/run_1.tga'});
    const opaque = hero.pixels.findIndex((value, i) => i % 4 === 3 && value === 255) - 3;
    await page.waitForFunction(([at, wanted]) => {
      const canvas = document.querySelector('#detail canvas');
      const zoom = 12;  // The largest whole number that fits 24 pixels in the preview.
      const [x, y] = [canvas.width / 2 + (at % 24 - 11.5) * zoom, canvas.height / 2 + (Math.floor(at / 24) - 11.5) * zoom];
      return `${canvas.getContext('2d').getImageData(x, y, 1, 1).data}` === `${wanted}`;
    }, [opaque / 4, hero.pixels.slice(opaque, opaque + 4)]);
    for (const overlay of ['mask', 'circle', 'hull', 'box']) {
      const without = await preview();
      await page.check(`#detail [name=${overlay}]`);
      await previewLeaves(without);
    }
  });

  test('leads from a sprite to what uses it, and plays animations', async () => {
    await page.click('#detail a:text-is("run.ani")');
    await page.waitForSelector('#detail a:text-is("level.xml")');
    await previewLeaves(await preview());
    await previewLeaves(await preview());
  });

  test('names what is under the pointer on a page, before and after zooming', async () => {
    const {pages, sprites} = JSON.parse(assetc('dump', 'seen.apak', '--json'));
    const {rect, page: index} = sprites.find((sprite) => sprite.name === 'hero/run_2.tga');
    const {width, height} = pages[index];
    await go({view: 'atlas', page: index});
    const box = await page.locator('.viewer canvas').boundingBox();
    const zoom = parseFloat(await page.innerText('#zoom')) / 100;
    const [x, y] = [box.x + box.width / 2 + (rect[0] + 4 - width / 2) * zoom, box.y + box.height / 2 + (rect[1] + 4 - height / 2) * zoom];
    await page.mouse.move(x, y);
    assert.match(await page.innerText('#tooltip'), /^hero\/run_2.tga/);
    await page.mouse.wheel(0, -600);
    await page.waitForFunction((old) => parseFloat(document.getElementById('zoom').textContent) > 200 * old, zoom);
    await page.mouse.click(x, y);
    await page.waitForSelector('#detail h2:text-is("hero/run_2.tga")');
  });

  test('moves the selection with the arrow keys, and orders by size', async () => {
    await go({view: 'sprites', query: 'hero', order: 'size', asset: 'sprite:hero/run_1.tga'});
    await page.locator('body').focus();
    await page.keyboard.press('ArrowRight');
    await page.waitForSelector('#detail h2:text-is("hero/run_2.tga")');
    await go({view: 'sprites', order: 'size'});
    assert.deepEqual((await cardNames()).slice(0, 4), ['copy.tga', 'hero/run_1.tga', 'hero/run_2.tga', 'panel.tga']);
  });

  test('stretches a nine-slice and keeps its corners', async () => {
    await go({asset: 'sprite:panel.tga'});
    const corner = files['panel.tga'].pixels.slice(-4);
    const drawn = await page.$eval('.stretched', (canvas) => [...canvas.getContext('2d').getImageData(canvas.width - 16, canvas.height - 16, 1, 1).data]);
    assert.ok(drawn.every((value, i) => Math.abs(value - corner[i]) <= 2), `${drawn} is not ${corner}`);
  });

  test('draws a scene, names what is under the pointer, and hides layers', async () => {
    await go({view: 'scenes'});
    await page.click('.card');
    await page.waitForSelector('#detail h2:text-is("level.xml")');
    await page.uncheck('#view [name=box]');
    const box = await page.locator('.viewer canvas').boundingBox();
    const zoom = parseFloat(await page.innerText('#zoom')) / 100;
    // The middle of the canvas is that of the bounds.
    const onCanvas = (x, y) => [box.width / 2 + (x + 0.5 - 24) * zoom, box.height / 2 + (y + 0.5 - 16) * zoom];
    const shows = (at, color) => page.waitForFunction(([[x, y], wanted]) =>
      `${document.querySelector('.viewer canvas').getContext('2d').getImageData(x, y, 1, 1).data}` === `${wanted}`, [at, color]);
    const opaque = (hero.pixels.findIndex((value, i) => i % 4 === 3 && value === 255) - 3) / 4;
    const [x, y, color] = [opaque % 24, Math.floor(opaque / 24), hero.pixels.slice(opaque * 4, opaque * 4 + 4)];
    await shows(onCanvas(x, y), color);
    await shows(onCanvas(28 + 23 - x, 4 + y), [color[0], 0, 0, 255]);
    await page.mouse.move(box.x + onCanvas(x, y)[0], box.y + onCanvas(x, y)[1]);
    assert.match(await page.innerText('#tooltip'), /^hero\/run_1.tga\sHero · Actors/);
    await page.uncheck('#detail label:has-text("Actors")');
    await shows(onCanvas(x, y), [0x10, 0x20, 0x30, 255]);
  });

  test('keeps awkward names as text', async () => {
    for (const name of awkwardNames) {
      await go({query: name, asset: `sprite:${name}`});
      assert.deepEqual(await cardNames(), [name]);
      assert.equal(await page.textContent('#detail h2'), name.replace('\t', '␉').replace('\n', '␊'));
    }
    assert.equal(await page.locator('img').count(), 0);
  });
});
