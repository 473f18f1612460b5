// PixiJS and Phaser load the exports as a game would, and draw every frame with WebGL.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {runInEngine} from './browser.js';
import {assetc, awkwardNames, noise, writeContent} from './content.js';

const side = 64;
const sources = {'walk_3.tga': noise(20, 20, [0, 0, 0, 0], 0), 'panel.tga': noise(24, 20, [0, 0, 24, 20], 99)};
['walk_1.tga', 'walk_2.tga', 'whole.tga', ...awkwardNames].forEach((name, i) => {
  sources[name] = noise(62, 57, i % 2 ? [3, 0, 11, 44 + i] : [1, 2, 50 + i, 9], i + 1);
});
sources['whole.tga'] = noise(7, 53, [0, 0, 7, 53], 50);
sources['twin.tga'] = sources['walk_1.tga'];
const names = Object.keys(sources);

writeContent('game', {
  ...sources,
  'assetc.toml': '[[rule]]\nmatch = "panel.tga"\nnine_slice = [2, 4, 6, 8]\npivot = [6, 20]\n',
  'blink.ani': '<animation><sprite><frame file="whole.tga" ms="30"/><frame file="panel.tga" ms="70"/></sprite></animation>',
});
assetc('build', 'game', '-o', 'one.apak');
assetc('build', 'game', '-o', 'turned.apak', '--set', 'rotate=true', '--set', `page_size=${side}`);
assetc('build', 'game', '-o', 'double.apak', '--set', 'scale=2', '--set', `page_size=${2 * side}`);

function exported(pack, format, ...options) {
  const descriptors = assetc('export', `${pack}.apak`, '--format', format, '-o', `${pack}-${format}`, ...options);
  return descriptors.trim().split('\n');
}

// `picture` has the frames side by side, over black.
function assertDrawnAsSources(picture) {
  const bytes = Buffer.from(picture, 'base64');
  names.forEach((name, column) => {
    const {width, height, pixels} = sources[name];
    for (let i = 0; i < side * side * 3; i += 1) {
      const [channel, x, y] = [i % 3, Math.floor(i / 3) % side, Math.floor(i / 3 / side)];
      const at = (y * width + x) * 4;
      const wanted = x < width && y < height ? pixels[at + channel] * pixels[at + 3] / 255 : 0;
      const drawn = bytes[((y * names.length + column) * side + x) * 4 + channel];
      if (!(Math.abs(drawn - wanted) <= 2)) assert.fail(`${name} at ${x},${y} is ${drawn}, not ${wanted}`);
    }
  });
}

const inEngine = (script, draw, options) => runInEngine(script, draw, {names, side, ...options});

async function drawInPixi({names: frames, side: step, descriptor, textureOptions}) {
  const renderer = await PIXI.autoDetectRenderer({preference: 'webgl', width: frames.length * step, height: step});
  const sheet = await PIXI.Assets.load({src: descriptor, data: {textureOptions}});
  const stage = new PIXI.Container();
  frames.forEach((name, i) => stage.addChild(new PIXI.Sprite({texture: PIXI.Assets.get(name), anchor: {x: 0, y: 0}, x: i * step})));
  renderer.render(stage);
  const picture = pixelsOf(renderer.canvas);
  const panel = PIXI.Assets.get('panel.tga');
  renderer.render(new PIXI.NineSliceSprite({texture: panel, width: step, height: step, anchor: {x: 0, y: 0}}));
  const walk = [sheet, ...sheet.linkedSheets].map((each) => each.data.animations?.walk).find(Boolean);
  return {
    picture,
    stretched: pixelsOf(renderer.canvas),
    panel: [panel.defaultAnchor, panel.defaultBorders],
    walk: PIXI.AnimatedSprite.fromFrames(walk).textures.map((texture) => texture.label),
  };
}

// Each of `exports` is a method of Phaser's loader, a key, and the method's other arguments.
function drawInPhaser({names: frames, side: step, exports}) {
  return new Promise((resolve) => {
    function preload() {
      for (const [method, ...parameters] of exports) this.load[method](...parameters);
      this.load.animation('animations', 'turned-phaser/turned.json');
    }
    async function create() {
      const pictures = [];
      for (const [, key] of exports) {
        const images = frames.map((name, i) => this.add.image(i * step, 0, key, name).setOrigin(0));
        pictures.push(await new Promise((drawn) => this.game.events.once('postrender', () => drawn(pixelsOf(this.game.canvas)))));
        for (const image of images) image.destroy();
      }
      const panel = this.textures.getFrame('turned', 'panel.tga');
      const blink = this.anims.get('blink.ani').frames.map((frame) => [frame.textureFrame, frame.duration]);
      resolve({pictures, blink, panel: [panel.pivotX, panel.pivotY, panel.data.scale9Borders]});
    }
    new Phaser.Game({
      type: Phaser.WEBGL, width: frames.length * step, height: step, pixelArt: true, banner: false,
      audio: {noAudio: true}, scene: {preload, create},
    });
  });
}

test('the fixture has rotated sprites on several pages', () => {
  const {pages, sprites} = JSON.parse(assetc('dump', 'turned.apak', '--json'));
  assert.ok(pages.length > 1 && sprites.some((sprite) => sprite.rotated));
});

test('PixiJS draws a texturepacker-hash export with rotated frames on several pages', async () => {
  const [descriptor] = exported('turned', 'texturepacker-hash');
  const {picture, panel, walk} = await inEngine('pixi.js/dist/pixi.min.js', drawInPixi, {descriptor});
  assertDrawnAsSources(picture);
  assert.deepEqual(panel, [{x: 0.25, y: 1}, {left: 2, top: 4, right: 6, bottom: 8}]);
  assert.deepEqual(walk, ['walk_1.tga', 'walk_2.tga', 'walk_3.tga']);
});

test('PixiJS draws premultiplied pages of twice the scale, and keeps a nine-slice\'s borders', async () => {
  const [descriptor] = exported('double', 'texturepacker-hash', '--premultiply');
  const textureOptions = {alphaMode: 'premultiplied-alpha', scaleMode: 'nearest'};
  const {picture, stretched} = await inEngine('pixi.js/dist/pixi.min.js', drawInPixi, {descriptor, textureOptions});
  assertDrawnAsSources(picture);
  // The bottom right corner, of 6 by 8 pixels, moves to the stretched one's.
  const {width, height} = sources['panel.tga'];
  const corner = (drawn, right, bottom) => [1, 2, 3, 4, 5, 6, 7, 8].map((up) => {
    const end = ((bottom - up) * names.length * side + right) * 4;
    return Buffer.from(drawn, 'base64').subarray(end - 6 * 4, end);
  });
  assert.deepEqual(corner(stretched, side, side), corner(picture, names.indexOf('panel.tga') * side + width, height));
});

async function drawVariantInPixi({resolution}) {
  await PIXI.Assets.init({manifest: 'manifest.json', basePath: '/sharp-pixi', texturePreference: {resolution}});
  await PIXI.Assets.loadBundle('default');
  const renderer = await PIXI.autoDetectRenderer({preference: 'webgl', width: 18, height: 14});
  const sprite = PIXI.Sprite.from('blocks@2x.tga');
  renderer.render(sprite);
  return {picture: pixelsOf(renderer.canvas), size: [sprite.width, sprite.height], loaded: sprite.texture.source.resolution};
}

test('PixiJS loads the scale variant that it prefers, and draws the same sprite from each', async () => {
  // Each block of 4 by 4 pixels has one colour, and so is whole at every scale. The first row and column are clear.
  const colorAt = (x, y) => (x > 0 && y > 0 ? [25 * x, 30 * y, 90, 255] : [0, 0, 0, 0]);
  const blocks = (width, height, step) => Array.from({length: width * height},
    (_, i) => colorAt(Math.floor(i % width / step), Math.floor(i / width / step))).flat();
  writeContent('sharp', {'blocks@2x.tga': {width: 36, height: 28, pixels: blocks(36, 28, 4)}, 'other@2x.tga': sources['panel.tga']});
  assetc('build', 'sharp', '-o', 'sharp.apak');
  exported('sharp', 'pixi', '--scales', '0.5,1', '--hashed');
  for (const resolution of [2, 1, 0.5]) {
    const {picture, ...facts} = await inEngine('pixi.js/dist/pixi.min.js', drawVariantInPixi, {resolution});
    assert.deepEqual(facts, {size: [18, 14], loaded: resolution});
    assert.deepEqual([...Buffer.from(picture, 'base64')], blocks(18, 14, 2).map((value, i) => (i % 4 === 3 ? 255 : value)));
  }
});

test('Phaser draws the phaser export of a rotated pack, and texturepacker and starling exports', async () => {
  const single = (method, format) => [method, format, `one-${format}/one-0.png`, exported('one', format)[0]];
  const exports = [
    ['multiatlas', 'turned', exported('turned', 'phaser')[0], 'turned-phaser'],
    single('atlas', 'texturepacker-hash'),
    single('atlas', 'texturepacker-array'),
    single('atlasXML', 'starling'),
  ];
  const {pictures, blink, panel} = await inEngine('phaser/dist/phaser.min.js', drawInPhaser, {exports});
  assert.equal(pictures.length, exports.length);
  pictures.forEach(assertDrawnAsSources);
  assert.deepEqual(blink, [['whole.tga', 30], ['panel.tga', 70]]);
  assert.deepEqual(panel, [0.25, 1, {x: 2, y: 4, w: 16, h: 8}]);
});

// The colour at the middle of a sprite, over black.
async function drawKtxInPixi({descriptor}) {
  PIXI.extensions.add(PIXI.loadKTX);
  const renderer = await PIXI.autoDetectRenderer({preference: 'webgl', width: 16, height: 16});
  await PIXI.Assets.load(descriptor);
  renderer.render(PIXI.Sprite.from('glass.tga'));
  return pixelsOf(renderer.canvas);
}

test('PixiJS draws a half-transparent sprite of a KTX page at its own brightness', async () => {
  writeContent('glass', {'glass.tga': {width: 16, height: 16, pixels: Array(256).fill([240, 120, 40, 128]).flat()}});
  for (const format of ['rgba8', 'bc3', 'astc4x4']) {
    assetc('build', 'glass', '-o', `${format}.apak`, '--set', `format=${format}`, '--set', 'mipmaps=1');
    const [descriptor] = exported(format, 'texturepacker-hash', '--pages', 'ktx');
    const drawn = Buffer.from(await inEngine('pixi.js/dist/pixi.min.js', drawKtxInPixi, {descriptor}), 'base64');
    const middle = [...drawn.subarray((8 * 16 + 8) * 4)].slice(0, 3);
    assert.ok([120, 60, 20].every((wanted, i) => Math.abs(middle[i] - wanted) <= 5), `${format} is drawn as ${middle}`);
  }
});

function playCasesInPhaser() {
  return new Promise((resolve) => {
    function preload() {
      for (const key of ['lit', 'passes']) this.load.multiatlas(key, `${key}-phaser/${key}.json`, `${key}-phaser`);
      this.load.animation('animations', 'passes-phaser/passes.json');
    }
    function create() {
      const played = {};
      const origins = new Set();
      for (const tag of ['once', 'twice', 'thrice']) {
        const sprite = this.add.sprite(0, 0, 'passes').setOrigin(0, 1).play(`a.aseprite#${tag}`);
        played[tag] = '';
        for (let step = 0; step < 1000 && sprite.anims.isPlaying; step += 1) {
          if (played[tag].at(-1) !== sprite.frame.name.at(-1)) played[tag] += sprite.frame.name.at(-1);
          origins.add(`${sprite.originX},${sprite.originY}`);
          sprite.anims.update(0, 10);
        }
      }
      const lit = this.textures.get('lit');
      const mapOf = (name) => lit.dataSource[lit.get(name).sourceIndex]?.width === lit.get(name).source.width;
      resolve({played, origins: [...origins], maps: ['hero/hero.png', 'a_ui/button.png'].map(mapOf)});
    }
    new Phaser.Game({type: Phaser.WEBGL, width: 8, height: 8, banner: false, audio: {noAudio: true}, scene: {preload, create}});
  });
}

test('Phaser keeps an origin, plays each pass of a ping-pong once, and gives the hero its normal map', async () => {
  for (const [pack, folder] of [['lit', 'phaser-normal-map'], ['passes', 'phaser-ping-pong']]) {
    assetc('build', `${process.env.SOURCE}/tests/cases/${folder}`, '-o', `${pack}.apak`);
    exported(pack, 'phaser');
  }
  assert.deepEqual(await inEngine('phaser/dist/phaser.min.js', playCasesInPhaser), {
    played: {once: '0123', twice: '0123210', thrice: '0123210123'},
    origins: ['0,1'],
    maps: [true, false],
  });
});

assetc('build', `${process.env.SOURCE}/content`, '-o', 'demo.apak', '--set', 'page_size=64');
const demo = JSON.parse(assetc('dump', 'demo.apak', '--json'));

async function loadDemoInPixi({sprites, animations}) {
  await PIXI.Assets.init({manifest: 'manifest.json', basePath: '/demo-pixi'});
  const {bundles} = await (await fetch('demo-pixi/manifest.json')).json();
  await PIXI.Assets.loadBundle(bundles.map((bundle) => bundle.name));
  const text = new PIXI.BitmapText({text: 'III', style: {fontFamily: 'fonts/foxfire.ttf', fontSize: 10}});
  const sheetOf = (name) => (PIXI.Assets.get(name).animations ? PIXI.Assets.get(name) : null);
  return {
    bundles: bundles.map((bundle) => bundle.name),
    sizes: sprites.map((name) => [PIXI.Assets.get(name).orig.width, PIXI.Assets.get(name).orig.height]),
    frames: animations.map((name) => sheetOf(name).animations[name].map((texture) => texture.label)),
    width: text.width,
  };
}

test('PixiJS loads the demo through its manifest alone, with whole animations on small, hashed WebP pages', async () => {
  exported('demo', 'pixi', '--hashed', '--pages', 'webp');
  const sprites = demo.sprites.map((sprite) => sprite.name);
  const animations = demo.animations.filter(({name, playback}) => !sprites.includes(name) && playback !== 'ping_pong');
  const loaded = await inEngine('pixi.js/dist/pixi.min.js', loadDemoInPixi, {sprites, animations: animations.map(({name}) => name)});
  assert.deepEqual(loaded, {
    bundles: demo.groups.map((group) => group.name).sort(),
    sizes: demo.sprites.map((sprite) => sprite.size),
    frames: animations.map(({frames}) => frames.map((frame) => frame.sprite)),
    width: 15,
  });
});

function loadDemoInPhaser() {
  return new Promise((resolve) => {
    function preload() {
      this.load.setBaseURL('demo-phaser/').pack('pack', 'pack.json');
    }
    function create() {
      resolve({
        hero: this.add.sprite(0, 0, 'demo').play('actors/fox.aseprite#run').frame.name,
        animations: this.anims.anims.size,
        sounds: this.cache.audio.getKeys().sort(),
        width: this.add.bitmapText(0, 0, 'fonts/foxfire.ttf', 'III').width,
      });
    }
    new Phaser.Game({type: Phaser.WEBGL, width: 8, height: 8, banner: false, scene: {preload, create}});
  });
}

test('Phaser loads the demo\'s atlas, animations, fonts and sounds through its pack alone', async () => {
  exported('demo', 'phaser');
  assert.deepEqual(await inEngine('phaser/dist/phaser.min.js', loadDemoInPhaser), {
    hero: 'actors/fox.aseprite#8',
    animations: demo.animations.length,
    sounds: demo.sounds.map((sound) => sound.name),
    width: 15,
  });
});
