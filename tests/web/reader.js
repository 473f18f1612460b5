// The module for JavaScript, in Node.js.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import {test} from 'node:test';

import {
  castRay, DrawList, maybe, openPack, overlaps, Pack, place, Scene, sweep, valueOf, valuesOf, vertexLayout,
} from '../../build/npm/compiled/runtime/bindings/js/index.js';
import {noise, writeContent} from '../inspect/browser/content.js';
import {blocksOf, build, compiled, run, source} from './workspace.js';

const rock = noise(12, 9, [2, 1, 7, 6], 1);
const movers = Array.from({length: 60}, (_, i) => `
  <gameobject id="${100 + i}" collider="${['box', 'circle', 'mask', 'polygon'][i % 4]}"><sprite file="rock.tga"/>
    <position x="${(i * 37) % 90}" y="${(i * 53) % 70}"/><direction x="${(i % 5) - 2}" y="${(i % 3) - 1}"/>
    <speed value="${i % 11}"/><spin value="${i * 3}"/></gameobject>`);
writeContent('reader', {
  'rock.tga': rock,
  'лиса 🦊.tga': noise(3, 3, [0, 0, 3, 3], 2),
  'notes.bin': 'some\0data',
  'assetc.toml': '[[rule]]\nmatch = "notes.bin"\ndata = true\n',
  'crowd.xml': `<scene><layer>${movers.join('')}</layer></scene>`,
  'room.xml': `<scene><layer name="Floor">
    <gameobject name="Wall" solid="1"><rectangle minx="50" miny="-50" maxx="60" maxy="50"/></gameobject>
    <gameobject name="Hero" collidable="1"><rectangle minx="0" miny="0" maxx="10" maxy="10"/>
      <property name="health" type="int" value="3"/>
      <property name="exit" type="record">
        <property name="to" type="file" value="crowd.xml"/><property name="open" type="bool" value="1"/>
      </property>
    </gameobject></layer></scene>`,
});
const bytes = build('reader', 'reader.apak');
const pack = await openPack(bytes);
const box = (left, top, right, bottom) => ({min: {x: left, y: top}, max: {x: right, y: bottom}});

test("a sprite's pixels and a data file come back as they went in", () => {
  const {page, rect, trim, size} = pack.sprite('rock.tga');
  assert.deepEqual([size, trim], [{width: 12, height: 9}, {x: 2, y: 1, width: 7, height: 6}]);
  const pixels = pack.readPage(page, 'straight');
  const [level] = pixels.images()[0].levels;
  pixels.close();
  const row = (all, width, {x, y}, i) => Array.from(all.slice(4 * ((y + i) * width + x)).slice(0, 4 * 7));
  for (let i = 0; i < 6; i += 1) assert.deepEqual(row(level.bytes, level.size.width, rect, i), row(rock.pixels, 12, trim, i));

  assert.equal(Buffer.from(pack.data('notes.bin')).toString(), 'some\0data');
  assert.deepEqual(pack.assets('sprite').map((asset) => pack.name(asset)), ['rock.tga', 'лиса 🦊.tga']);
  assert.equal(pack.find('sprite', 'лиса 🦊.tga'), pack.assets('sprite')[1]);
});

test("a crowd's contacts after two seconds are those on the desktop", () => {
  const scene = Scene.load(pack, 'crowd.xml');
  for (let step = 0; step < 128; step += 1) scene.update(1 / 64);
  const pairs = scene.contacts().filter(({phase}) => phase !== 'end').map(({a, b}) => [a.id(), b.id()].sort().join(' '));
  assert.ok(pairs.length > 10);
  assert.deepEqual(pairs.sort(), run('assetplay', 'reader.apak', 'crowd.xml', '--time', '2', '--contacts').trimEnd().split('\n'));
});

test('an object slides along a wall, and queries find it', () => {
  const scene = Scene.load(pack, 'room.xml');
  const [wall, hero] = ['Wall', 'Hero'].map((name) => scene.findObject(name));
  const {moved, impacts} = hero.move({x: 100, y: 20}, 'slide');
  assert.ok(Math.abs(moved.x - 40) < 0.05 && moved.y === 20);
  assert.equal(impacts[0].target.object, wall);
  assert.equal(impacts[0].normal.x, -1);
  assert.equal(scene.queryPoint({x: 45, y: 25})[0].object, hero);
  assert.deepEqual(scene.queryPoint({x: 45, y: 25}, {ignore: hero}), []);
  assert.deepEqual(scene.castRay({x: 0, y: 0}, {x: 100, y: 0}).point, {x: 50, y: 0});
  assert.equal(scene.castRay({x: 0, y: 0}, {x: -9, y: 0}).target.object, null);
});

test('an object walks and carries another, and a snapshot brings both back under their handles', () => {
  const scene = Scene.load(pack, 'room.xml');
  const [wall, hero] = ['Wall', 'Hero'].map((name) => scene.findObject(name));
  hero.teleport({x: 50, y: -70});
  const hat = hero.layer().spawn(null, {position: {x: 50, y: -75}, user: 7});
  hat.attach(hero, '');
  const snapshot = scene.save();

  const {grounded, ground, moved} = hero.walk({x: 0, y: 30});
  assert.ok(grounded && ground.object === wall && Math.abs(moved.y - 10) < 0.05);
  scene.update(0);
  assert.ok(Math.abs(hat.getState().position.y + 65) < 0.05);
  hat.free();
  hero.layer().spawn(null);

  scene.restore(snapshot);
  assert.ok(scene.objects().length === 3 && scene.objects()[2] === hat && hat.attachment().parent === hero);
  assert.deepEqual([hero.getState().position, hat.getState().user], [{x: 50, y: -70}, 7n]);
  assert.throws(() => scene.restore(snapshot.subarray(0, -1)), {code: 'damaged'});
});

test('shapes overlap, and stop rays and bodies', () => {
  const mask = {type: 'mask', mask: pack.mask('rock.tga'), transform: place({x: 100, y: 0}, {x: 0, y: 0}, {x: 1, y: 1}, 0)};
  assert.equal(overlaps(mask, {box: box(0, 0, 102, 9)}), false);
  assert.equal(overlaps(mask, {box: box(0, 0, 103, 9)}), true);
  const circle = {type: 'circle', circle: {center: {x: 10, y: 0}, radius: 2}};
  assert.equal(castRay({x: 0, y: 0}, {x: 16, y: 0}, circle).time, 0.5);
  const wedge = {type: 'polygon', corners: [{x: 9, y: -5}, {x: 20, y: 0}, {x: 9, y: 5}]};
  assert.ok(Math.abs(sweep({box: box(0, 0, 1, 1)}, {x: 16, y: 0}, wedge).time - 0.5) < 0.01);
});

test('a change keeps what it leaves out, and a new thing takes the defaults', () => {
  const scene = Scene.load(pack, 'room.xml');
  const hero = scene.findObject('Hero');
  const before = hero.getState();
  hero.setState({tint: {a: 7}, flipX: true, collidesWith: ~2});
  assert.deepEqual(hero.getState(), {...before, tint: {r: 255, g: 255, b: 255, a: 7}, flipX: true, collidesWith: 0xfffffffd});
  hero.setDef({type: 'héros', pivot: {offset: {x: 1, y: 2}}});
  const {name, type, pivot, figures} = hero.getDef();
  assert.deepEqual([name, type, pivot.given, figures[0].box], ['Hero', 'héros', true, box(0, 0, 10, 10)]);

  const hud = scene.addLayer({name: 'Hud', camera: {zoom: 2}});
  assert.ok(hud.getState().visible && hud.getState().hasCamera);
  assert.deepEqual(hud.spawn(null).getState().scale, {x: 1, y: 1});
});

test('properties are plain values', () => {
  const hero = Scene.load(pack, 'room.xml').findObject('Hero');
  assert.deepEqual(valuesOf(hero.getDef().properties), {health: 3, exit: {to: pack.find('scene', 'crowd.xml'), open: true}});
  hero.setProperty({name: 'big', type: 'integer', integer: 2n ** 62n + 1n});
  assert.equal(valueOf(hero.getProperty('big')), 2n ** 62n + 1n);
  assert.equal(maybe(() => hero.getProperty('mana')), null);
});

test('a freed object is still itself in the contact that ends, after another has taken its slot', () => {
  const scene = Scene.create(pack);
  const layer = scene.addLayer();
  const spawn = (x) => layer.spawn(pack.find('sprite', 'rock.tga'), {collidable: true, position: {x}});
  const [stays, goes] = [spawn(0), spawn(1)];
  scene.update(0);
  goes.free();
  const comes = spawn(500);
  scene.update(0);
  const [{a, b, phase}] = scene.contacts();
  assert.ok(phase === 'end' && a === stays && b === goes && scene.objects()[1] === comes);
  assert.throws(() => goes.getState(), {name: 'AssetError', code: 'handle'});
  scene.close();
  assert.equal(stays.exists(), false);
});

test('a frame holds what was added', () => {
  const list = DrawList.create(pack, 'straight');
  list.addBox(box(1, 2, 30, 40), {r: 9, g: 8, b: 7, a: 6});
  const {vertices, indices, uploads, batches} = list.finish();
  const third = Buffer.from(vertices.slice(2 * vertexLayout.size));
  assert.deepEqual([0, 4].map((i) => Math.round(third.readFloatLE(vertexLayout.position + i))), [30, 40]);
  assert.deepEqual([...third.subarray(vertexLayout.color, vertexLayout.color + 4)], [9, 8, 7, 6]);
  assert.deepEqual([...indices], [0, 1, 2, 0, 2, 3]);
  assert.equal(batches[0].image, uploads[0].id);
});

test('the later of two mounted packs wins', async () => {
  writeContent('reader-mod', {'rock.tga': noise(5, 4, [0, 0, 5, 4], 3)});
  const mod = await openPack(build('reader-mod', 'reader-mod.apak'));
  const both = Pack.mount([pack, mod]);
  mod.close();
  assert.deepEqual(both.sprite('rock.tga').size, {width: 5, height: 4});
  assert.equal(Scene.load(both, 'crowd.xml').objects().length, 60);
});

test('the packs of format 1.0 open and are whole', async () => {
  const golden = fs.readdirSync(`${source}/tests/golden`, {recursive: true}).filter((file) => file.endsWith('.apak'));
  assert.ok(golden.length > 0);
  for (const file of golden) (await openPack(fs.readFileSync(`${source}/tests/golden/${file}`))).verify();
});

test('a wrong value is named, and changes nothing', () => {
  const scene = Scene.load(pack, 'room.xml');
  const hero = scene.findObject('Hero');
  const before = hero.getState();
  for (const [attempt, message] of [
    [() => hero.move({x: 1}, 'slide'), 'y must be a number'],
    [() => hero.move({x: 1, y: 0}, 'bounce'), 'onHit must be one of stop, slide'],
    [() => hero.setState({speed: 5, tint: {r: 256}}), 'r must be a whole number from 0 to 255'],
    [() => hero.setState({speed: 5, visible: 'no'}), 'visible must be true or false'],
    [() => scene.findObject('Hero\0'), 'name must be a string with no U+0000 in it'],
    [() => scene.setCamera({follow: hero.layer()}), 'follow must be a handle of the right kind'],
    [() => Scene.load(scene, 'room.xml'), 'pack must be a handle of the right kind'],
  ]) {
    assert.throws(attempt, {name: 'TypeError', message});
  }
  assert.deepEqual(hero.getState(), before);
  assert.throws(() => pack.sprite('nope.png'), {code: 'not_found', message: /nope\.png/});
});

test('a pack that is cut short, or has any one byte changed, is an error', async () => {
  for (const length of [0, 7, bytes.length - 1]) await assert.rejects(openPack(bytes.subarray(0, length)), {code: 'damaged'});
  for (let at = 0; at < bytes.length; at += 7) {
    const changed = Uint8Array.from(bytes);
    changed[at] ^= 0x10;
    assert.throws(() => Pack.fromBytes(changed).verify(), {name: 'AssetError'}, `byte ${at}`);
  }
});

test("the manual's examples print what they say", () => {
  const [playing, testing] = blocksOf('javascript.md', 'js');
  const print = (code) =>
    execFileSync(process.execPath, ['--input-type=module'], {input: code.replace("'assetc'", `'${compiled}/index.js'`), encoding: 'utf8'});
  assert.match(print(playing), /^met a gem\n.*\{ x: [\d.]+, y: [\d.]+ \}\n$/s);
  assert.deepEqual(print(testing).trimEnd().split('\n'), [...testing.matchAll(/\/\/ (.*)/g)].map(([, said]) => said));
});
