// A report is at most twice its pack, and one that would be too large for a browser has a folder.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {createCipheriv} from 'node:crypto';
import fs from 'node:fs';
import {test} from 'node:test';

import {noise, writeContent} from '../content.js';
import {demo, game, plain, reportOf} from './game.js';
import {inEachBrowser} from './reader.js';

const sizeOf = (path) => fs.statSync(path).size;
const report = (pack, ...words) => spawnSync(process.env.ASSETC, ['report', pack, ...words], {encoding: 'utf8'});

test('a report is at most twice its pack, beside the page itself', () => {
  writeContent('dot', {'dot.tga': plain(1, 1, [0, 0, 0, 255])});
  const page = sizeOf(reportOf('dot', 'dot'));
  assert.ok(page < 150_000, `${page}`);
  // A pack that is nearly all map: rubble of 16 kinds, with gaps.
  const cells = noise(128, 128, [0, 0, 128, 128], 6).pixels.filter((_, i) => i % 4 === 0).map((byte) => (byte < 64 ? 0 : 1 + byte % 16));
  writeContent('map', {'tiles.tga': noise(8, 8, [0, 0, 8, 8], 7), 'map.tmx': `
    <map orientation="orthogonal" width="128" height="128" tilewidth="2" tileheight="2">
    <tileset firstgid="1" name="t" tilewidth="2" tileheight="2"><image source="tiles.tga"/></tileset>
    <layer name="a" width="128" height="128"><data encoding="csv">${cells}</data></layer></map>`});
  // And one that is nearly all objects.
  const places = noise(64, 64, [0, 0, 64, 64], 8).pixels;
  const coins = Array.from({length: 4096}, (_, i) => `<gameobject id="${i + 1}" type="coin"><sprite file="coin.tga"/>
    <position x="${places[4 * i] * 7.5}" y="${places[4 * i + 1] * 9}"/></gameobject>`);
  writeContent('coins', {'coin.tga': plain(4, 4, [255, 255, 0, 255]), 'coins.xml': `<scene><layer>${coins.join('')}</layer></scene>`});
  for (const each of [game, demo, reportOf('map', 'map'), reportOf('coins', 'coins')]) {
    const ratio = (sizeOf(each) - page) / sizeOf(each.replace('.html', '.apak'));
    assert.ok(ratio <= 2, `${each}: ${ratio}`);
  }
});

// 79 MB that cannot be compressed, and a red picture to look for.
const stream = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16));
writeContent('large', {'red.tga': plain(8, 8, [255, 0, 0, 255]), 'assetc.toml': 'page_size = 1024'});
for (let i = 0; i < 19; i += 1) {
  const header = Buffer.from([0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 4, 32, 0x28]);
  fs.writeFileSync(`large/noise${i}x.tga`, Buffer.concat([header, stream.update(Buffer.alloc(4 << 20))]));
}
spawnSync(process.env.ASSETC, ['build', 'large', '--no-cache']);
const written = report('large.apak', '-o', 'a #1.html');
const red = {view: 'data', asset: 'sprite:red.tga'};

test('a large report has a folder, and says so', () => {
  assert.match(written.stderr, /too large for a browser, so its pictures are in the folder a #1_files/);
  const bytes = fs.readdirSync('a #1_files').reduce((all, name) => all + sizeOf(`a #1_files/${name}`), sizeOf('a #1.html'));
  assert.ok(sizeOf('a #1.html') < 1e6 && bytes < 2 * sizeOf('large.apak'));
});

inEachBrowser('reads its folder, and says when that is missing', async (reader, browser) => {
  await reader.open('a #1.html', red);
  const {width, height} = await reader.box('#detail canvas');
  assert.deepEqual([...await reader.pixels('#detail canvas', [width / 2, height / 2, 1, 1])], [255, 0, 0, 255]);
  fs.copyFileSync('a #1.html', `dot/${browser}.html`);
  await reader.open(`dot/${browser}.html`, red);
  assert.match(await reader.text('#alert'), /the folder “a #1_files” beside it is missing/);
});

test('the folder follows the rule for outputs', () => {
  fs.writeFileSync('mine.html', 'mine');
  assert.equal(report('large.apak', '-o', 'mine.html').status, 2);
  assert.ok(!fs.existsSync('mine_files'));

  const edited = `a #1_files/${fs.readdirSync('a #1_files').find((name) => name.endsWith('.js'))}`;
  const page = fs.readFileSync('a #1.html');
  fs.appendFileSync(edited, '// mine');
  assert.equal(report('demo.apak', '-o', 'a #1.html').status, 2);
  assert.deepEqual(fs.readFileSync('a #1.html'), page);
  fs.rmSync(edited);
  assert.equal(report('demo.apak', '-o', 'a #1.html').status, 0);
  assert.ok(!fs.existsSync('a #1_files'));
});
