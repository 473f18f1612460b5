// What a game's bundler makes of the modules.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import {test} from 'node:test';
import {gzipSync} from 'node:zlib';

import {build} from 'vite';

import {compiled, scratch} from './workspace.js';

/** Minifies all that a module exports into one file, and gives its gzipped size. */
async function bundle(name) {
  const lib = {entry: `${compiled}/${name}.js`, formats: ['es'], fileName: () => `${name}.mjs`};
  await build({root: scratch, logLevel: 'error', build: {lib, emptyOutDir: false, rolldownOptions: {output: {minify: true}}}});
  return gzipSync(fs.readFileSync(`dist/${name}.mjs`)).length;
}

test('the reader is at most 80 KB gzipped, and names what it lacks', async (t) => {
  const [reader, whole] = [await bundle('reader'), await bundle('index')];
  t.diagnostic(`assetc/reader is ${reader} bytes, and assetc ${whole}`);
  assert.ok(reader <= 80_000);

  const input = `import fs from 'node:fs';
    import {contains, openPack} from './dist/reader.mjs';
    const pack = await openPack(fs.readFileSync('content.apak'));
    const door = {type: 'mask', mask: pack.mask('items/door.png')};
    console.log(contains(door, {x: 16, y: 30}), contains(door, {x: -1, y: 30}));
    try { pack.font(pack.assets('font')[0]); } catch (error) { console.log(error.message); }`;
  assert.equal(
    execFileSync(process.execPath, ['--input-type=module'], {input, encoding: 'utf8'}),
    "true false\nassetc/reader lacks assetrt_pack_font: import 'assetc' before opening a pack\n");
});
