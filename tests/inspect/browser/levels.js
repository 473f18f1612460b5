// The manual's own code draws exported levels in Phaser and PixiJS, and assetplay's pictures are the reference.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import {test} from 'node:test';

import {runInEngine} from './browser.js';
import {assetc, noise, writeContent} from './content.js';

const source = process.env.SOURCE;
const assetplay = process.env.ASSETC.replace(/assetc$/, 'assetplay');
const needsAssetplay = {skip: !fs.existsSync(assetplay)};
const scripts = {phaser: 'phaser/dist/phaser.min.js', pixi: 'pixi.js/dist/pixi.min.js'};

fs.cpSync(`${source}/content`, 'content', {recursive: true});
fs.cpSync(`${source}/tests/engines/cases`, 'content/cases', {recursive: true});
// Its tiles fill a diamond that starts 48 pixels to the left of Phaser's first cell.
writeContent('content/isometric', {
  'rock.tga': noise(32, 16, [0, 0, 32, 16], 1),
  'sky.tga': noise(20, 10, [0, 0, 20, 10], 2),
  'map.tmx': `<map orientation="isometric" width="5" height="4" tilewidth="32" tileheight="16">
    <tileset firstgid="1" name="Plain" tilewidth="32" tileheight="16"><image source="rock.tga"/></tileset>
    <tileset firstgid="2" name="Moved" tilewidth="16" tileheight="16" objectalignment="topleft">
      <tileoffset x="3" y="2"/><image source="rock.tga"/></tileset>
    <imagelayer name="Sky" offsetx="4" offsety="2"><image source="sky.tga"/></imagelayer>
    <layer name="Ground" width="5" height="4"><data encoding="csv">1,0,0,0,1,0,0,0,0,0,0,0,1,0,0,1,0,0,0,1</data></layer>
    <objectgroup name="Things"><object id="1" gid="1" x="32" y="16" width="32" height="16"/></objectgroup>
    <objectgroup name="More" offsetx="6" offsety="3"><object id="2" gid="2147483649" x="20" y="50" width="64" height="32"/>
      <object id="3" gid="1073741825" x="70" y="40"/><object id="4" gid="3" x="40" y="44" rotation="90"/></objectgroup></map>`,
});
assetc('build', 'content');
for (const format of Object.keys(scripts)) assetc('export', 'content.apak', '--format', format, '-o', `${format}/assets`);

// A page's game, and its functions.
function codeFor(engine) {
  const blocks = [...fs.readFileSync(`${source}/docs/${engine}.md`, 'utf8').matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);
  const find = (name) => blocks.find((code) => code.startsWith(`function ${name}`));
  return {game: blocks[0], showLevel: find('showLevel'), makeSolid: find('makeSolid')};
}

// In both engines, what is scaled moves by a sixteenth of a pixel. A pixel whose middle lies between two texels then
// takes the first, as in assetplay, and no longer the one that the rasteriser happens to choose.
function drawLevelInPhaser({showLevel, key, width, height, reference, left}) {
  return new Promise((resolve) => {
    function preload() {
      this.load.setBaseURL('phaser/assets/').pack('pack', 'pack.json').image('reference', `../../${reference}`);
    }
    async function create() {
      const picture = () => new Promise((drawn) => this.game.events.once('postrender', () => drawn(pixelsOf(this.game.canvas))));
      const image = this.add.image(0, 0, 'reference').setOrigin(0);
      const wanted = await picture();
      image.destroy();
      new Function(`${showLevel}; return showLevel;`)()(this, key);
      this.cameras.main.scrollX = left;
      this.anims.pauseAll();
      for (const thing of this.children.list) {
        thing.setTimerPaused?.(true);
        if (thing.scaleY !== 1) thing.setPosition(thing.x + 1 / 16, thing.y + 1 / 16);
      }
      resolve({wanted, drawn: await picture()});
    }
    new Phaser.Game({type: Phaser.WEBGL, width, height, pixelArt: true, banner: false, audio: {noAudio: true}, scene: {preload, create}});
  });
}

async function drawLevelInPixi({showLevel, key, width, height, reference}) {
  const manifest = await (await fetch('pixi/assets/manifest.json')).json();
  await PIXI.Assets.init({manifest, basePath: 'pixi/assets'});
  await PIXI.Assets.loadBundle(manifest.bundles.map(({name}) => name));
  const renderer = await PIXI.autoDetectRenderer({preference: 'webgl', width, height});
  const picture = (stage) => {
    renderer.render(stage);
    return pixelsOf(renderer.canvas);
  };
  const level = new Function(`${showLevel}; return showLevel;`)()(PIXI.Assets.get(key));
  for (const sprite of level.children.flatMap((layer) => layer.children)) {
    if (sprite.scale.y !== 1) sprite.position.set(sprite.x + 1 / 16, sprite.y + 1 / 16);
  }
  return {wanted: picture(new PIXI.Sprite(await PIXI.Assets.load(`${location.origin}/${reference}`))), drawn: picture(level)};
}

for (const [engine, draw, key, left = 0] of [
  ['phaser', drawLevelInPhaser, 'levels/cave.tmx'],
  ['phaser', drawLevelInPhaser, 'cases/sized.xml'],
  ['phaser', drawLevelInPhaser, 'isometric/map.tmx', -48],
  ['pixi', drawLevelInPixi, 'levels/cave.tmx'],
  ['pixi', drawLevelInPixi, 'cases/sized.xml'],
]) {
  test(`${key} in ${engine} agrees with assetplay`, needsAssetplay, async () => {
    const reference = 'reference.png';
    execFileSync(assetplay, ['content.apak', key, '--whole', '--background', '000000', '--screenshot', reference]);
    const [width, height] = [16, 20].map((at) => fs.readFileSync(reference).readUInt32BE(at));
    const {wanted, drawn} = await runInEngine(scripts[engine], draw, {...codeFor(engine), key, width, height, reference, left});
    const [one, other] = [wanted, drawn].map((picture) => Buffer.from(picture, 'base64'));
    const wrong = one.filter((value, i) => Math.abs(value - other[i]) > 3).length;
    const lit = one.filter((value, i) => i % 4 !== 3 && value > 3).length;
    assert.ok(wrong < lit / 1000, `${wrong} of ${lit} values differ`);
  });
}

// Gives the number of colours that the game's canvas shows, once it shows more than a few.
async function playGame({engine, game, showLevel}) {
  history.replaceState(null, '', `/${engine}/`);
  const {getContext} = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function keepingPixels(type, options) {
    return getContext.call(this, type, {...options, preserveDrawingBuffer: true});
  };
  await import(URL.createObjectURL(new Blob([game, showLevel], {type: 'text/javascript'})));
  let colors = 0;
  for (const end = Date.now() + 60000; colors < 20 && Date.now() < end;) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const canvas = document.querySelector('canvas');
    if (canvas) colors = new Set(atob(pixelsOf(canvas)).match(/[^]{4}/g)).size;
  }
  return colors;
}

for (const [engine, script] of Object.entries(scripts)) {
  test(`the game on the manual's page for ${engine} runs`, async () => {
    assert.ok(await runInEngine(script, playGame, {engine, ...codeFor(engine)}) >= 20);
  });
}

function playFoxInPhaser({showLevel}) {
  return new Promise((resolve) => {
    function preload() {
      this.load.setBaseURL('phaser/assets/').pack('pack', 'pack.json');
    }
    function create() {
      new Function(`${showLevel}; return showLevel;`)()(this, 'levels/cave.tmx');
      const fox = this.children.list.find((thing) => thing.anims?.currentAnim?.key.includes('fox'));
      const corner = () => [fox.getTopLeft().x, fox.getTopLeft().y];
      const first = corner();
      fox.anims.nextFrame();
      resolve([first, corner()]);
    }
    new Phaser.Game({type: Phaser.WEBGL, width: 8, height: 8, banner: false, audio: {noAudio: true}, scene: {preload, create}});
  });
}

test('an object that has a pivot stays in its place as Phaser plays it', async () => {
  const [first, second] = await runInEngine(scripts.phaser, playFoxInPhaser, codeFor('phaser'));
  assert.deepEqual(second, first);
});

function createIsometricObjectInPhaser() {
  return new Promise((resolve) => {
    function preload() {
      this.load.setBaseURL('phaser/assets/').pack('pack', 'pack.json');
    }
    function create() {
      const map = this.make.tilemap({key: 'isometric/map.tmx'});
      const ground = map.createLayer('Ground', map.addTilesetImage('Plain'));
      const [object, cell] = [map.createFromObjects('Things', {id: 1})[0], ground.tileToWorldXY(1, 0)];
      resolve([[object.x - 16, object.y - 8], [cell.x, cell.y]]);
    }
    new Phaser.Game({type: Phaser.WEBGL, width: 8, height: 8, banner: false, audio: {noAudio: true}, scene: {preload, create}});
  });
}

test('createFromObjects puts an isometric object on the cell where Tiled shows it', async () => {
  assert.deepEqual(await runInEngine(scripts.phaser, createIsometricObjectInPhaser), [[16, 8], [16, 8]]);
});

function readCollisionInPhaser({showLevel, makeSolid}) {
  return new Promise((resolve) => {
    function preload() {
      this.load.setBaseURL('phaser/assets/').pack('pack', 'pack.json').json('shapes', 'content-shapes.json');
    }
    function create() {
      const door = this.matter.add.sprite(0, 0, 'content', 'items/door.png', {shape: this.cache.json.get('shapes')['items/door.png']});
      const row = new Function(`${showLevel}; return showLevel;`)()(this, 'cases/ledges.xml').getLayer('Row');
      new Function(`${makeSolid}; return makeSolid;`)()(row);
      resolve({
        sides: row.data[0].slice(0, 4).map((tile) => [tile.collideUp, tile.collideDown]),
        ground: this.make.tilemap({key: 'levels/cave.tmx'}).getLayer('Ground').properties.map(({name}) => name),
        frames: this.textures.get('content').getFrameNames(),
        corners: door.body.parts.at(-1).vertices.length,
      });
    }
    new Phaser.Game({
      type: Phaser.WEBGL, width: 8, height: 8, banner: false, audio: {noAudio: true}, physics: {default: 'matter'}, scene: {preload, create},
    });
  });
}

test('Phaser finds the solid layer, one-way and sensor tiles and a hull for Matter, and no frames for tiles', async () => {
  const {sides, ground, frames, corners} = await runInEngine(scripts.phaser, readCollisionInPhaser, codeFor('phaser'));
  assert.deepEqual(sides, [[true, true], [true, false], [false, false], [true, true]]);
  assert.deepEqual(ground, ['collides']);
  assert.ok(frames.includes('items/door.png') && !frames.some((name) => /^(tiles\/|levels\/cave.tmx#)/.test(name)));
  assert.ok(corners > 4 && corners <= 8, `${corners} corners`);
});
