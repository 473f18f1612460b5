// The page decodes the pack's own chunks. Its pages must be those that `assetc extract` writes, in every encoding.
import assert from 'node:assert/strict';
import fs from 'node:fs';

import {assetc, noise, writeContent} from '../content.js';
import {demo, dump, plain, reportOf} from './game.js';
import {inEachBrowser} from './reader.js';

// Grey or coloured, opaque or not, smooth or with edges: so that an encoder has use for all its modes.
function painting(seed) {
  const wave = (x, y, channel) => 128 + 120 * Math.sin(x * (channel + 1) / (3 + seed) + y / (9 - channel * 2) + seed);
  const pixels = Array.from({length: 61 * 47 * 4}, (_, i) => {
    const [channel, x, y] = [i % 4, (i >> 2) % 61, Math.floor(i / 4 / 61)];
    const patch = seed > 3 ? Math.floor((x + y) / 7) + Math.floor((x * seed - y) / 23) : 0;
    return channel === 3 && seed & 1 ? 255 : Math.round(wave(x + 9 * patch, y, seed & 2 && channel < 3 ? 0 : channel));
  });
  return {width: 61, height: 47, pixels};
}

writeContent('art', {
  ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7].map((seed) => [`painting${seed}.tga`, painting(seed)])),
  'noise.tga': noise(30, 50, [0, 2, 28, 48], 7),
  'noise_n.tga': noise(30, 50, [0, 0, 30, 50], 8),
  'plain.tga': plain(30, 30, [10, 200, 30, 255]),
  'assetc.toml': '[[rule]]\nmatch = "noise.tga"\ncompanion = "_n"\n',
});
reportOf('art', 'rgba8', 'rotate=true', 'padding=6');
const blockFormats = ['bc1', 'bc3', 'astc4x4', 'astc6x6', 'astc12x12'];
for (const format of blockFormats) reportOf('art', format, `format="${format}"`, `mipmaps=${Number(format.length < 5)}`);
assetc('build', `${process.env.SOURCE}/content`, '-o', 'release.apak', '--no-cache', '--release');
const golden = ['art', 'blocks'].map((name) => {
  fs.copyFileSync(`${process.env.SOURCE}/tests/golden/1.0/${name}.apak`, `${name}-1.0.apak`);
  return `${name}-1.0`;
});
for (const name of ['release', ...golden]) assetc('report', `${name}.apak`, '-o', `${name}.html`);

// The largest difference between the viewer's page and a PNG file, each over the checks that the viewer shows.
async function worstDifference({png, width, height}) {
  const canvas = document.getElementById('picture');
  const corner = [Math.round(canvas.clientWidth / 2 - width / 2), Math.round(canvas.clientHeight / 2 - height / 2)];
  const wanted = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  wanted.drawImage(canvas, 0, 0);
  const drawn = wanted.getImageData(...corner, width, height).data;
  wanted.fillRect(...corner, width, height);
  wanted.drawImage(await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))])), ...corner);
  return wanted.getImageData(...corner, width, height).data.reduce((worst, value, i) => Math.max(worst, Math.abs(value - drawn[i])), 0);
}

for (const name of [demo.replace('.html', ''), 'release', 'rgba8', ...blockFormats, ...golden]) {
  assetc('extract', `${name}.apak`, '-o', `${name}-extract`);
  inEachBrowser(`the pages of ${name} are as extracted`, async (reader) => {
    await reader.resize({width: 1200, height: 1200});
    await reader.open(`${name}.html`);
    await reader.page.evaluate(() => { document.body.style.cssText = '--check-a: #000; --check-b: #000'; });
    for (const [page, {width, height, format}] of dump(name).pages.entries()) {
      await reader.open(`${name}.html`, {view: 'atlas', page, camera: [width / 2, height / 2, 1]});
      const png = fs.readFileSync(`${name}-extract/pages/${page}.png`, 'base64');
      const worst = await reader.page.evaluate(worstDifference, {png, width, height});
      assert.ok(worst <= (format === 'rgba8' ? 1 : 2), `page ${page} is out by ${worst}`);
    }
  });
}
