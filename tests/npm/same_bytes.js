// The package's compiler beside the native one.
import assert from 'node:assert/strict';
import {createHash} from 'node:crypto';
import fs from 'node:fs';
import {test} from 'node:test';

import {filesIn, Folder, installed, native, packaged, source, square} from './project.js';

const contentsOf = (folder) =>
  filesIn(folder.root).map((name) => `${name} ${createHash('sha1').update(folder.read(name)).digest('hex')}`);

// Runs commands with each program in a folder of its own. They must say the same, and leave the same files.
function expectAlike(prepare, ...commands) {
  const [expected, actual] = [native, packaged].map((program) => {
    const folder = new Folder();
    prepare(folder);
    const results = commands.map((command) => {
      const {stdout, ...rest} = folder.run(program, ...command.split(' '));
      return {command, stdout: stdout.replace(/ in [\d.]+ s/, ''), ...rest};
    });
    return {results, files: contentsOf(folder)};
  });
  assert.deepEqual(actual, expected);
  return actual.results.map(({status}) => status);
}

const build = 'build content --no-cache';

test('the package holds no native code, runs no script and needs no other package', () => {
  const {scripts, dependencies, optionalDependencies} = JSON.parse(fs.readFileSync(`${installed}/package.json`));
  assert.deepEqual({...scripts, ...dependencies, ...optionalDependencies}, {});
  for (const name of filesIn(installed)) {
    assert.match(name, /\.(c?js|d\.ts|wasm|json|md|txt|png)$|^LICENSE$|^licenses\//);
    assert.ok(!fs.readFileSync(`${installed}/${name}`).includes(source), `${name} names the checkout`);
  }
});

test('npx assetc builds the demo', () => {
  const folder = new Folder();
  folder.copy('content', 'content');
  assert.equal(folder.run('npx', '--offline', 'assetc', 'build', 'content').status, 0);
  assert.ok(folder.read('content.apak').equals(folder.nativePack()));
});

test('the demo and the samples give the native packs and diagnostics', (t) => {
  const {status, stdout, stderr} = new Folder().run(`${source}/tests/build/same_bytes.sh`, native, packaged);
  t.diagnostic(stdout);
  assert.equal(status, 0, stdout + stderr);
});

test('every other command gives the native output', () => {
  const formats = ['texturepacker-hash', 'texturepacker-array', 'phaser', 'pixi', 'godot', 'libgdx', 'starling', 'json'];
  const commands = [
    '--version', '--help', 'manual', 'completions zsh', 'init start', 'build start --no-cache -j 7', 'check content', build,
    'verify content.apak', 'dump content.apak', 'dump content.apak --json', 'extract content.apak -o extracted',
    'report content.apak -o report.html', 'ids content.apak -o ids.h', 'build start --no-cache --base content.apak -o mod.apak',
    ...formats.map((format) => `export content.apak --format ${format} -o ${format}`),
  ];
  const statuses = expectAlike((folder) => folder.copy('content', 'content'), ...commands, 'diff start.apak content.apak');
  assert.deepEqual(statuses, [...commands.map(() => 0), 1]);
});

test('faults give the native messages and statuses', () => {
  const prepare = (folder) => {
    folder.copy('content', 'cut');
    for (const name of filesIn(folder.path('cut')).filter((each) => each !== 'assetc.toml'))
      fs.truncateSync(folder.path(`cut/${name}`), fs.statSync(folder.path(`cut/${name}`)).size >> 1);
    folder.copy('tests/cases/exif/photo.jpg', 'cut/photo.jpg');
    fs.truncateSync(folder.path('cut/photo.jpg'), 300);
    folder.write('cut/deep.xml', `<scene>${'<layer>'.repeat(100_000)}`);
    folder.write('content/a.png', square(2, [1, 2, 3]));
    folder.write('mine.txt', 'mine');
  };
  const commands = ['check cut', 'dump mine.txt', 'build nowhere', `${build} -o mine.txt`, `${build} -o mine.txt/a.apak`];
  assert.deepEqual(expectAlike(prepare, ...commands), [1, 1, 2, 2, 3]);
});

test('unusual sources are read alike', () => {
  const cases = fs.readdirSync(`${source}/tests/cases`).filter((name) => !name.includes('webp'));
  const prepare = (folder) => {
    for (const name of cases) folder.copy(`tests/cases/${name}`, name);
  };
  assert.ok(expectAlike(prepare, ...cases.map((name) => `build ${name} --no-cache`)).includes(0));
});

test('numbers and legacy encodings are read alike', () => {
  const words = {'Windows-1250': '\x9A\xB9', 'cp1251': '\xC0\xFF', 'ISO-8859-2': '\xB1', 'KOI8-R': '\xC1', 'Shift_JIS': '\x93\xFA',
    'GBK': '\xC8\xD5', 'Big5': '\xA4\xE9', 'EUC-KR': '\xC0\xCF', 'EUC-JP': '\xC6\xFC'};
  const prepare = (folder) => {
    for (const [encoding, word] of Object.entries(words))
      folder.write(`content/${encoding}.xml`, Buffer.from(`<?xml version="1.0" encoding="${encoding}"?><scene name="${word}"/>`, 'latin1'));
    folder.write('content/wide.xml', Buffer.from('\uFEFF<scene name="猫🐈"/>', 'utf16le'));
    ['0.1', '+1e-2', '.5', '5.', '1e999', '1e-999', '0x10', 'nan', '-inf', '1,5', '1e', '+-1', ''].forEach((number, i) =>
      folder.write(`numbers/${i}.xml`, `<scene><camera x="${number}" y="0"/></scene>`));
  };
  assert.deepEqual(expectAlike(prepare, build, 'check numbers'), [0, 1]);
});

test('sounds are converted alike, and fonts baked alike', () => {
  const prepare = (folder) => {
    for (const type of ['flac', 'mp3', 'ogg', 'opus']) folder.copy(`tests/sound/files/tone.${type}`, `content/stored/tone.${type}`);
    folder.copy('content/sounds/jump.wav', 'content/jump.wav');
    folder.copy('tests/sound/files/tone.flac', 'content/tone.flac');
    folder.copy('content/fonts/foxfire.ttf', 'content/ui.ttf');
    folder.write('content/assetc.toml', `rule = [
      {match = "jump.wav", sound = {format = "flac", rate = 16000}},
      {match = "tone.flac", sound = {format = "wav", mono = true}},
      {match = "ui.ttf", font = {size = 23, kind = "sdf"}}]`);
  };
  assert.deepEqual(expectAlike(prepare, build), [0]);
});

// Their bytes depend on the C library's rounding.
test('lossy sounds keep their length', () => {
  for (const format of ['vorbis', 'opus']) {
    const folder = new Folder();
    folder.copy('content/sounds/jump.wav', 'content/jump.wav');
    folder.write('content/assetc.toml', `rule = [{match = "*", sound = {format = "${format}"}}]`);
    folder.assetc('build', 'content');
    folder.nativePack();
    const [ours, theirs] = ['content.apak', 'native.apak'].map((pack) => JSON.parse(folder.run(native, 'dump', pack, '--json').stdout).sounds[0]);
    assert.deepEqual([ours.format, ours.frames], [format, theirs.frames]);
    assert.ok(Math.abs(ours.bytes / theirs.bytes - 1) < 0.05);
  }
});

test('what needs an optional library is built, or else refused by its name', () => {
  const uses = {
    msdfgen(folder) {
      folder.copy('content/fonts/foxfire.ttf', 'content/ui.ttf');
      folder.write('content/assetc.toml', 'rule = [{match = "*.ttf", font = {kind = "msdf"}}]');
    },
    libwebp: (folder) => folder.copy('tests/cases/webp-page', 'content'),
    libastcenc(folder) {
      folder.write('content/a.png', square(8, [1, 2, 3]));
      folder.write('content/assetc.toml', 'format = "astc4x4"');
    },
  };
  for (const [library, prepare] of Object.entries(uses)) {
    const folder = new Folder();
    prepare(folder);
    const {status, stderr} = folder.run(packaged, 'build', 'content');
    if (status === 0) assert.ok(folder.read('content.apak').equals(folder.nativePack()), library);
    else assert.deepEqual([status, stderr.includes(library), folder.has('content.apak')], [1, true, false], stderr);
  }
});
