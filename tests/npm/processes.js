// The compiler as a process: its cache, watch mode, locks, signals and pipes.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import {test} from 'node:test';

import {Folder, packaged, square, until} from './project.js';

function demo() {
  const folder = new Folder();
  folder.copy('content', 'content');
  return folder;
}

const leftovers = (folder) => fs.readdirSync(folder.root, {recursive: true}).filter((name) => /~|-tmp$/.test(name));
const expectNativePack = (folder) => assert.ok(folder.read('content.apak').equals(folder.nativePack()));

test('the cache spares what has not changed', () => {
  const folder = demo();
  folder.assetc('build', 'content');
  assert.match(folder.assetc('build', 'content'), /is up to date/);
  folder.write('content/ui/heart.png', square(9, [200, 0, 0]));
  assert.deepEqual(folder.assetc('build', 'content', '--explain').match(/^imported [^:]*/gm), ['imported ui/heart.png']);
  expectNativePack(folder);
  assert.deepEqual(leftovers(folder), []);
});

for (const options of [[], ['--poll']]) {
  test(`${['--watch', ...options].join(' ')} follows saves, faults and new folders, and exports`, async (t) => {
    const folder = new Folder();
    folder.write('content/a.png', square(4, [1, 2, 3]));
    folder.write('content/assetc.toml', 'export = [{format = "json", output = "../public"}]');
    const watch = folder.start(t, packaged, 'build', 'content', '--watch', ...options);
    const exported = (name) => until(() => folder.has('public/content.json') && folder.read('public/content.json').includes(name), () => watch.output);
    await exported('a.png');
    folder.write('content/a.png', 'not a picture');
    await until(() => watch.output.includes('content/a.png: error'));
    folder.write('content/a.png', square(5, [3, 2, 1]));
    folder.write('content/new/deep/b.png', square(6, [9, 9, 9]));
    await exported('new/deep/b.png');
    folder.write('content/new/deep/c.png', square(7, [8, 8, 8]));
    await exported('new/deep/c.png');
    expectNativePack(folder);

    watch.kill('SIGINT');
    assert.deepEqual(await watch.ended, [null, 'SIGINT']);
    assert.deepEqual(leftovers(folder), []);
  });
}

test('builds of one pack take turns', async (t) => {
  const folder = demo();
  const builds = [1, 2, 3, 4].map(() => folder.start(t, packaged, 'build', 'content'));
  for (const build of builds) assert.deepEqual(await build.ended, [0, null], build.output);
  assert.equal(builds.filter(({output}) => output.includes('is up to date')).length, 3);
  expectNativePack(folder);
  assert.deepEqual(leftovers(folder), []);
});

test('a build that is killed while it holds the cache does not stop the next', async (t) => {
  const folder = demo();
  const build = folder.start(t, packaged, 'build', 'content', '--release');
  await until(() => folder.has('.assetc-cache/lock'));
  build.kill('SIGKILL');
  await build.ended;
  assert.notDeepEqual(leftovers(folder), []);
  folder.assetc('build', 'content');
  expectNativePack(folder);
  assert.deepEqual(leftovers(folder), []);
});

test('output passes through pipes whole, and ends quietly when nobody reads it', async (t) => {
  const folder = demo();
  assert.equal(folder.run('bash', '-c', '"$0" build content -o /dev/stdout | (sleep 1; cat >content.apak)', packaged).status, 0);
  expectNativePack(folder);

  const dump = folder.start(t, packaged, 'dump', 'content.apak', '--json');
  dump.stdout.destroy();
  assert.deepEqual([await dump.ended, dump.output], [[null, 'SIGPIPE'], '']);
  assert.equal(folder.run('bash', '-c', '"$0" dump content.apak >/dev/full', packaged).status, 3);
});

test('a pack that is too large to hold is refused', () => {
  const folder = demo();
  folder.assetc('build', 'content');
  fs.truncateSync(folder.path('content.apak'), 2 ** 32 + fs.statSync(folder.path('content.apak')).size);
  const {status, stderr} = folder.run(packaged, 'verify', 'content.apak');
  assert.equal(status, 3);
  assert.match(stderr, /not enough memory/);
});
