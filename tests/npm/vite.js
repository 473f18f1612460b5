// The Vite projects of docs/npm.md, in Chromium.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import {after, test} from 'node:test';

import {chromium} from 'playwright-core';

import {filesIn, Folder, source, square, until} from './project.js';

const vite = `${process.env.PROJECT}/node_modules/vite/bin/vite.js`;
const manual = fs.readFileSync(`${source}/docs/npm.md`, 'utf8');
const sample = (name) => manual.split(`\`\`\`js\n// ${name}\n`)[1].split('```')[0];
const magenta = [255, 0, 255];
const faultyScene = '<scene>\n<layer><texture id="0" file="&lt;b>gone.png"/></layer></scene>';

let browser;
after(() => browser?.close());

function newGame(script) {
  const game = new Folder();
  game.assetc('init', 'content');
  game.write('package.json', '{"type": "module"}');
  game.write('vite.config.js', sample('vite.config.js'));
  game.write('main.js', script);
  game.write('index.html', '<!doctype html><link rel="icon" href="data:,"><body style="margin: 0"><script type="module" src="main.js"></script>');
  return game;
}

async function serve(t, game, ...args) {
  const server = game.start(t, 'node', vite, ...args, '--host', '127.0.0.1');
  const address = () => /http:\/\/127\S+/.exec(server.output)?.[0];
  await until(address, () => server.output);
  browser ??= await chromium.launch({executablePath: process.env.CHROMIUM, args: ['--disable-quic', '--enable-unsafe-swiftshader']});
  const page = await browser.newPage({viewport: {width: 1280, height: 720}});
  t.after(() => page.close());
  page.on('pageerror', (error) => (server.output += `${error.stack}\n`));
  await page.goto(address());
  return {server, page};
}

// The page may be loading again just then.
const evaluate = (page, ...what) => page.evaluate(...what).catch(() => undefined);
const overlayOf = (page) => evaluate(page, () => document.querySelector('vite-error-overlay')?.shadowRoot.querySelector('.window').textContent ?? '');

async function colorAt(page, x, y) {
  const shot = await page.screenshot({clip: {x, y, width: 1, height: 1}}).catch(() => '');
  return evaluate(page, async (png) => {
    const pen = new OffscreenCanvas(1, 1).getContext('2d');
    pen.drawImage(await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob()), 0, 0);
    return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
  }, shot.toString('base64'));
}

const shows = ({page, server}, x, y, color) => until(async () => String(await colorAt(page, x, y)) === String(color), () => server.output);

// In meadow.xml, the zoom is 4 and the grass starts at y = 140.
const showsSky = (served) => shows(served, 4, 4, [0xbf, 0xe6, 0xf7]);
const showsGrass = (served, color) => shows(served, 640, 4 * 142, color);

const showPackSize = `
  import address from 'virtual:content.apak';
  const load = async () => (document.title = (await (await fetch(address)).arrayBuffer()).byteLength + ' bytes');
  load();
  if (import.meta.hot) import.meta.hot.accept('virtual:content.apak', load);`;

test('a Vite project shows a level, and follows a saved sprite', async (t) => {
  const game = newGame(sample('main.js'));
  const served = await serve(t, game);
  await showsSky(served);
  assert.notDeepEqual(await colorAt(served.page, 640, 4 * 142), magenta);
  game.write('content/scenery/grass.png', square(16, magenta));
  await showsGrass(served, magenta);
});

test('a level that is hot reloaded follows each save, and the page keeps running', async (t) => {
  const game = newGame(sample('main.js').replace('}\nplay();', `${sample('hot reload')}}\nplay();`));
  const served = await serve(t, game);
  await showsSky(served);
  await served.page.evaluate(() => (window.score = 7));
  for (const color of [magenta, [0, 255, 255]]) {
    game.write('content/scenery/grass.png', square(16, color));
    await showsGrass(served, color);
  }
  assert.equal(await served.page.evaluate(() => window.score), 7);
});

test('vite build gives a site that shows the level, with the native pack', async (t) => {
  const game = newGame(sample('main.js'));
  game.write('content/scenery/grass.png', square(16, magenta));
  const built = game.run('node', vite, 'build', '--base', './');
  assert.equal(built.status, 0, built.stderr);
  const packs = filesIn(game.path('dist')).filter((name) => /^assets\/content-.+\.apak$/.test(name));
  game.run(process.env.NATIVE, 'build', 'content', '--release');
  assert.deepEqual(packs.map((name) => game.read(`dist/${name}`)), [game.read('content.apak')]);
  await showsGrass(await serve(t, game, 'preview'), magenta);
});

test('vite build fails with the diagnostics', () => {
  const game = newGame(showPackSize);
  game.write('content/bad.xml', faultyScene);
  const {status, stderr} = game.run('node', vite, 'build');
  assert.equal(status, 1);
  assert.match(stderr, /content\/bad\.xml:2:\d+: error\[missing-file\]/);
});

test('errors show in the overlay until they are mended, and a page that accepts the pack keeps running', async (t) => {
  const game = newGame(showPackSize);
  game.write('content/bad.xml', faultyScene);
  const {page, server} = await serve(t, game);
  const showsError = () => until(async () => /bad\.xml:2:\d+: error.*'<b>gone\.png'/.test(await overlayOf(page)), () => server.output);
  const hasPack = async () => {
    const title = `${game.nativePack().length} bytes`;
    await until(async () => (await evaluate(page, () => document.title)) === title && (await overlayOf(page)) === '', () => server.output);
  };
  await showsError();
  fs.rmSync(game.path('content/bad.xml'));
  await hasPack();

  await page.evaluate(() => (window.score = 7));
  game.write('content/one.png', square(9, magenta));
  await hasPack();
  game.write('content/bad.xml', faultyScene);
  await showsError();
  game.write('content/bad.xml', '<scene/>');
  await hasPack();
  assert.equal(await page.evaluate(() => window.score), 7);

  game.write('content/bad.xml', faultyScene);
  await showsError();
  await page.reload();
  await showsError();
});

test('exports to the public folder are served and followed, and reach dist without the pack', async (t) => {
  const game = newGame('document.title = (await (await fetch("art/content.json")).json()).sprites.length;');
  game.write('content/assetc.toml', 'export = [{format = "json", output = "../public/art"}]');
  const {page, server} = await serve(t, game);
  const counts = (sprites) => until(async () => (await evaluate(page, () => document.title)) === String(sprites), () => server.output);
  await counts(7);
  game.write('content/one.png', square(9, magenta));
  await counts(8);

  fs.rmSync(game.path('public'), {recursive: true});
  assert.equal(game.run('node', vite, 'build').status, 0);
  assert.deepEqual(filesIn(game.path('dist')).filter((name) => /\.(json|apak)$/.test(name)), ['art/content.json']);
});

test('one compiler watches, also after a restart, and it ends when Vite is killed', async (t) => {
  const game = newGame(showPackSize);
  const {server} = await serve(t, game);
  const watches = () => game.run('pgrep', '--full', `assetc.*--watch.*${game.root.slice(-6)}`).stdout.match(/\d+/g) ?? [];
  const [first] = watches();
  assert.ok(first);
  game.write('vite.config.js', `${sample('vite.config.js')}\n`);
  await until(() => watches().length === 1 && watches()[0] !== first);
  server.kill('SIGKILL');
  await until(() => watches().length === 0);
});
