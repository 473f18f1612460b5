// load.js ASSETC WORK_FOLDER: in Chromium, the time from bytes in memory to a texture for every sprite, with the
// pages on the GPU. Each run has a new page, so ours includes starting the WebAssembly.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';

import {startChromium} from '../../tests/web/chromium.js';

const [assetc, work] = process.argv.slice(2);
const corpora = ['pingus', 'creatures', 'objects', 'wesnoth'];
const rounds = 5;

// This runs in the page. `files` is the pack, or the export's sheets.
async function load({files, sampled}) {
  const {Assets, autoDetectRenderer, Cache, Sprite, Spritesheet} = await import('pixi.js');
  await import('assetc/pixi');
  const renderer = await autoDetectRenderer({preference: 'webgl', width: 8, height: 8});
  await Assets.init();
  const inMemory = async (file) => URL.createObjectURL(await (await fetch(file)).blob());

  const prepare = async (file) => {
    if (file.endsWith('.apak')) {
      const src = await inMemory(file);
      return async () => (await Assets.load({src, parser: 'assetc'})).cache();
    }
    const text = await (await fetch(file)).text();
    const src = await inMemory(new URL(JSON.parse(text).meta.image, location.origin + file));
    // These are the steps of PixiJS's own loader of sheets, which cannot follow a link from one blob to another.
    return async () => {
      const image = Assets.load({src, parser: 'texture'});
      const data = JSON.parse(text);
      const sheet = new Spritesheet(await image, data);
      await sheet.parse();
      Cache.set(file, sheet);
      renderer.texture.initSource(sheet.textureSource);
    };
  };
  const steps = await Promise.all(files.map(prepare));

  const start = performance.now();
  await Promise.all(steps.map((step) => step()));
  for (const source of new Set(sampled.all.map((name) => Cache.get(name).source))) renderer.texture.bind(source);
  renderer.gl.readPixels(0, 0, 1, 1, renderer.gl.RGBA, renderer.gl.UNSIGNED_BYTE, new Uint8Array(4));
  const ms = performance.now() - start;

  const alphaOf = (name) => renderer.extract.pixels(Sprite.from(name)).pixels.reduce((sum, byte, i) => sum + (i % 4 === 3) * byte, 0);
  return {ms, alphas: sampled.few.map(alphaOf)};
}

function prepareCorpus(corpus) {
  const folder = `${work}/web/${corpus}`;
  const run = (...words) => execFileSync(assetc, words, {stdio: 'pipe'});
  fs.rmSync(folder, {recursive: true, force: true});
  fs.mkdirSync(folder, {recursive: true});
  run('build', `${work}/corpora/${corpus}`, '-o', `${folder}/art.apak`, '--no-cache');
  run('export', `${folder}/art.apak`, '--format', 'pixi', '-o', `${folder}/export`);
  const sheets = fs.readdirSync(`${folder}/export`, {recursive: true}).filter((file) => /(?<!manifest)\.json$/.test(file));
  const all = sheets.flatMap((file) => Object.keys(JSON.parse(fs.readFileSync(`${folder}/export/${file}`)).frames));
  return {
    sides: [[`/${corpus}/art.apak`], sheets.map((file) => `/${corpus}/export/${file}`)],
    sampled: {all, few: all.filter((_, i) => i % Math.ceil(all.length / 20) === 0)},
  };
}

const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];
const geometricMean = (numbers) => numbers.reduce((product, number) => product * number) ** (1 / numbers.length);

// The fields are those of row.h, whose goal 0 is `times_faster`.
function printRow(title, [ours, theirs], target) {
  console.log([title, 'PixiJS, from our PNG export', 'ms', ours, theirs, 0, target].join('\t'));
}

const {browser, origin, close} = await startChromium(`${work}/web`);
try {
  const medians = [];
  for (const corpus of corpora) {
    const {sides, sampled} = prepareCorpus(corpus);
    const runs = [[], []];
    for (let turn = 0; turn < 2 * rounds; turn += 1) {
      const page = await browser.newPage();
      await page.goto(origin);
      runs[turn % 2].push(await page.evaluate(load, {files: sides[turn % 2], sampled}));
      await page.close();
    }
    assert.deepEqual(runs[0][0].alphas, runs[1][0].alphas);
    medians.push(runs.map((side) => median(side.map((run) => run.ms))));
    printRow(`In Chromium, from bytes to textures: ${corpus}`, medians.at(-1), 0);
  }
  printRow('In Chromium, from bytes to textures', [0, 1].map((side) => geometricMean(medians.map((pair) => pair[side]))), 1);
} finally {
  await close();
}
