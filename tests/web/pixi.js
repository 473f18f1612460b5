// The PixiJS loader, in Chromium.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import {test} from 'node:test';

import {noise, writeContent} from '../inspect/browser/content.js';
import {assertSamePicture, decodePng, openPage} from './pages.js';
import {blocksOf, build, run} from './workspace.js';

// Gives the page a renderer, `art`, and `picture(container)`, which draws that and gives the canvas as a PNG file.
async function openLoaded(t, pack) {
  const page = await openPage(t, '/');
  await page.evaluate(async (address) => {
    window.PIXI = await import('pixi.js');
    await import('assetc/pixi');
    window.renderer = await PIXI.autoDetectRenderer({preference: 'webgl', width: 480, height: 270});
    window.art = await PIXI.Assets.load(address);
    window.picture = (container) => {
      window.renderer.render(container);
      return window.renderer.canvas.toDataURL().split(',')[1];
    };
  }, pack);
  return page;
}

const decode = (base64) => decodePng(Buffer.from(base64, 'base64'));

async function desktopPicture(pack, scene, ...options) {
  run('assetplay', pack, scene, '--size', '480x270', '--screenshot', 'desktop.png', '--force', ...options);
  return decodePng(fs.readFileSync('desktop.png'));
}

const flipped = ({width, height, pixels}, across, down) => ({width, height, pixels: pixels.map((_, i) => {
  const [x, y] = [(i >> 2) % width, Math.floor((i >> 2) / width)];
  return pixels[4 * ((down ? height - 1 - y : y) * width + (across ? width - 1 - x : x)) + (i % 4)];
})});

// Wide and tall ones, with their mirror images, so that a pack can turn and share them.
const sprites = {'empty.tga': noise(6, 6, [0, 0, 0, 0], 1)};
for (let i = 0; i < 6; i += 1) {
  const sprite = i % 2 ? noise(40, 12, [1, 2, 36 - i, 7], i) : noise(12, 40, [3, 1, 8, 37 - i], i);
  for (let flips = 0; flips < 4; flips += 1) sprites[`${i}-${'abcd'[flips]}.tga`] = flipped(sprite, flips & 1, flips & 2);
}
const places = Object.keys(sprites).map((name, i) => ({name, x: 48 * (i % 8), y: 48 * (i >> 3)}));
const frames = '<frame file="0-a.tga" ms="50"/><frame file="1-a.tga" ms="70"/><frame file="2-a.tga" ms="90"><pivot x="3" y="40"/></frame>';
const ramp = {width: 200, height: 100, pixels: Array.from({length: 80_000}, (_, i) => (i % 4 === 3 ? 255 : (i >> 2) % 200))};

writeContent('pixi', {
  ...sprites,
  'panel.tga': noise(9, 9, [0, 0, 9, 9], 9),
  'depth.tga': ramp,
  'assetc.toml': `[[rule]]\nmatch = "panel.tga"\nnine_slice = [1, 2, 3, 4]\npivot = "bottom"\ngroup = "ui"
    [[rule]]\nmatch = "font.ttf"\nfont = { kind = "sdf", outline = 2, chars = "Field" }\n`,
  'moves.ani': `<animation>
    <sprite name="bounce" loop="ping_pong">${frames}</sprite>
    <sprite name="thrice" loop="ping_pong" repeat="3">${frames}</sprite>
    <sprite name="twice" repeat="2">${frames}</sprite>
    <sprite name="once" loop="once">${frames}</sprite></animation>`,
  'all.xml': `<scene><layer>${places.map(({name, x, y}) => `<texture file="${name}" x="${x}" y="${y}"/>`).join('')}</layer></scene>`,
  'effects.xml': `<scene background="#406080">
    <layer><depthmap file="depth.tga" x="20" y="10"/>${[50, 100, 150].map((nearness, i) => `
      <gameobject nearness="${nearness}"><sprite file="panel.tga"/><size width="300" height="27"/><position y="${30 * i}"/></gameobject>`).join('')}
    </layer>${['additive', 'multiply'].map((blend, i) => `
    <layer blend="${blend}" tint="#ff8040c0"><texture file="1-a.tga" y="${120 + 20 * i}" repeat="x"/></layer>`).join('')}</scene>`,
  'field.xml': '<scene><layer><text font="font.ttf" size="90" x="20" y="160" outlinecolor="#ff0000">Field</text></layer></scene>',
});
fs.copyFileSync('/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf', 'pixi/font.ttf');
build('pixi', 'pixi.apak');

for (const settings of ['rotate=true share_mirrored=true', 'scale=2', 'mipmaps=2', 'format=bc3', 'format=astc4x4']) {
  test(`with ${settings}, sprites of PixiJS draw what assetplay draws`, async (t) => {
    build('pixi', 'set.apak', ...settings.split(' ').flatMap((setting) => ['--set', setting]));
    const page = await openLoaded(t, 'set.apak');
    const {picture, rotations} = await page.evaluate((all) => {
      window.art.cache();
      // The pages must outlast a growth of the module's memory.
      try {
        window.art.pack.constructor.fromBytes(new Uint8Array(40e6));
      } catch (error) {
        if (error.code !== 'damaged') throw error;
      }
      const children = all.map(({name, x, y}) => Object.assign(PIXI.Sprite.from(name), {x, y}));
      return {picture: window.picture(new PIXI.Container({children})), rotations: children.map(({texture}) => texture.rotate)};
    }, places);
    if (settings.includes('rotate')) assert.equal(new Set(rotations).size, 8);
    assertSamePicture(await decode(picture), await desktopPicture('set.apak', 'all.xml'), 0);
    assert.deepEqual(page.faults, []);
  });
}

for (const [pack, scene, ...leeway] of [
  ['content.apak', 'menu.xml'],
  ['content.apak', 'levels/forest.xml'],
  ['content.apak', 'levels/cave.tmx'],
  ['pixi.apak', 'effects.xml'],
  // An enlarged field's edge magnifies each rasteriser's rounding. It must lie within an eighth of a pixel.
  ['pixi.apak', 'field.xml', 0, 32],
]) {
  test(`a level draws ${scene} as assetplay does`, async (t) => {
    const page = await openLoaded(t, pack);
    const picture = await page.evaluate((name) => {
      const level = window.art.level(name, {camera: {position: {x: 10, y: 4}}});
      for (let step = 0; step < 64; step += 1) {
        if (step % 16 === 0) window.picture(level);
        level.scene.update(1 / 64);
      }
      return window.picture(level);
    }, scene);
    assertSamePicture(await decode(picture), await desktopPicture(pack, scene, '--time', '1', '--camera', '10,4'), ...leeway);
    assert.deepEqual(page.faults, []);
  });
}

test('a level is as large as the screen, also after a resize', async (t) => {
  const page = await openLoaded(t, 'pixi.apak');
  const widths = await page.evaluate(() => {
    const level = window.art.level('all.xml');
    const stage = new PIXI.Container({children: [level]});
    return [480, 300].map((width) => {
      window.renderer.resize(width, 270);
      window.picture(stage);
      return level.getLocalBounds().width;
    });
  });
  assert.deepEqual(widths, [480, 300]);
});

test('a level is moved, tinted and ordered like any container, and outlives its pack and a lost context', async (t) => {
  const page = await openLoaded(t, 'pixi.apak');
  const pictures = await page.evaluate(async (all) => {
    const staged = (middle) => {
      const [under, over] = [0xff0000, 0x00ff00].map((tint, i) => new PIXI.Sprite({texture: PIXI.Texture.WHITE, tint, x: 90 * i, width: 60, height: 200}));
      const holder = new PIXI.Container({children: [middle], x: 7, y: 9, scale: 2, tint: 0x80ffff, alpha: 0.5});
      return new PIXI.Container({children: [under, holder, over]});
    };
    const children = all.map(({name, x, y}) => new PIXI.Sprite({texture: window.art.texture(name), x, y}));
    const expected = window.picture(staged(new PIXI.Container({children})));
    const level = window.art.level('all.xml');
    const stage = staged(level);
    const before = window.picture(stage);
    await PIXI.Assets.unload('pixi.apak');

    const {canvas, gl} = window.renderer;
    const extension = gl.getExtension('WEBGL_lose_context');
    for (const [act, event] of [['loseContext', 'webglcontextlost'], ['restoreContext', 'webglcontextrestored']]) {
      extension[act]();
      await new Promise((resolve) => canvas.addEventListener(event, () => setTimeout(resolve)));
    }
    const after = window.picture(stage);
    level.destroy();
    window.picture(stage);
    return [expected, before, after, window.picture(staged(new PIXI.Container())) === window.picture(stage)];
  }, places);
  for (const picture of pictures.slice(1, 3)) assertSamePicture(await decode(picture), await decode(pictures[0]), 0);
  assert.ok(pictures[3], 'a destroyed level still shows');
  assert.deepEqual(page.faults, []);
});

test('a level takes the art of another build, and keeps what the game has changed', async (t) => {
  const scene = (x) => `<scene><layer><gameobject name="A"><sprite file="a.tga"/><position x="${x}"/></gameobject></layer></scene>`;
  for (const [name, seed, x] of [['old', 1, 0], ['new', 2, 0], ['moved', 2, 50]]) {
    writeContent(name, {'a.tga': noise(30, 30, [0, 0, 30, 30], seed), 'a.xml': scene(x)});
    build(name, `${name}.apak`);
  }
  const page = await openLoaded(t, 'old.apak');
  const picture = await page.evaluate(async () => {
    const level = window.art.level('a.xml');
    level.scene.findObject('A').teleport({x: 50, y: 0});
    window.picture(level);
    level.hotReload((await PIXI.Assets.load('new.apak')).pack);
    return window.picture(level);
  });
  assertSamePicture(await decode(picture), await desktopPicture('moved.apak', 'a.xml', '--camera', '0,0'), 0);
  assert.deepEqual(page.faults, []);
});

test('an animated sprite shows the frames that a scene would, and has their pivots', async (t) => {
  const page = await openLoaded(t, 'pixi.apak');
  for (const name of ['bounce', 'thrice', 'twice', 'once']) {
    const [shown, expected] = await page.evaluate((animation) => {
      const {art} = window;
      const sprite = Object.assign(art.animation(animation), {autoUpdate: false});
      const lists = [[], []];
      for (let ms = 5; ms < 900; ms += 10) {
        sprite.update({deltaTime: (ms === 5 ? 5 : 10) * 0.06});
        lists[0].push([sprite.texture.label, sprite.anchor.x, sprite.anchor.y]);
        const label = art.pack.name(art.pack.animate(animation, ms / 1000).frame.sprite);
        lists[1].push([label, ...(label === '2-a.tga' ? [0.25, 1] : [0, 0])]);
      }
      return lists;
    }, `moves.ani#${name}`);
    assert.deepEqual(shown, expected, name);
  }
});

test('a group is cached alone, with its borders and pivots, until the pack is unloaded', async (t) => {
  const page = await openLoaded(t, 'pixi.apak');
  const facts = await page.evaluate(async () => {
    window.art.cache('ui');
    const panel = new PIXI.NineSliceSprite(PIXI.Texture.from('panel.tga'));
    const seen = [panel.leftWidth, panel.topHeight, panel.rightWidth, panel.bottomHeight, panel.texture.defaultAnchor, PIXI.Cache.has('0-a.tga')];
    await PIXI.Assets.unload('pixi.apak');
    return [...seen, PIXI.Cache.has('panel.tga')];
  });
  assert.deepEqual(facts, [1, 2, 3, 4, {x: 0.5, y: 1}, false, false]);
});

test('a download tells its progress, and a failed one its address', async (t) => {
  const page = await openPage(t, '/');
  const [progress, missing, wrong] = await page.evaluate(async () => {
    const {openPack} = await import('assetc');
    const told = [];
    await openPack('content.apak', {onProgress: (share) => told.push(share)});
    const why = (address) => openPack(address).catch(({code, message}) => `${code}: ${message}`);
    return [told, await why('nope.apak'), await why('/')];
  });
  assert.ok(progress[0] > 0 && progress[0] < 1 && progress.at(-1) === 1);
  assert.equal(missing, 'system: nope.apak: the server answered 404 Not Found');
  assert.match(wrong, /^damaged: \/: /);
});

test("the manual's example draws the forest", async (t) => {
  const example = blocksOf('javascript.md', 'js').at(-1);
  fs.writeFileSync('example.js', `${example}\napp.render();\nexport default app.canvas.toDataURL().split(',')[1];`);
  const page = await openPage(t, '/');
  assert.ok(new Set(await decode(await page.evaluate(async () => (await import('/example.js')).default))).size > 100);
  assert.deepEqual(page.faults, []);
});
