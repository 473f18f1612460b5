// The folder that `./dev web` writes.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import {test} from 'node:test';
import {gzipSync} from 'node:zlib';

import {openPage, screenOf, until} from './pages.js';
import {web} from './workspace.js';

test("the demo's code is at most 450 KB gzipped", (t) => {
  const code = fs.readdirSync(`${web}/demo`).filter((file) => !file.endsWith('.apak'));
  assert.deepEqual(code.sort(), ['game.js', 'game.wasm', 'index.html']);
  const bytes = code.reduce((sum, file) => sum + gzipSync(fs.readFileSync(`${web}/demo/${file}`)).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 450_000, `${bytes} bytes`);
});

test('the demo plays from any folder of a plain server, with music', async (t) => {
  fs.cpSync(`${web}/demo`, 'some/where', {recursive: true});
  const page = await openPage(t, '/some/where/index.html', {
    viewport: {width: 480, height: 270},
    before: () => {
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (...times) {
        if (this.loop) window.music = this;
        start.apply(this, times);
      };
    },
  });
  await until(async () => new Set(await screenOf(page)).size > 100 && page.locator('#notice').isHidden());
  const menu = await screenOf(page);
  await page.keyboard.press('Enter');
  await until(async () => (await screenOf(page)).filter((byte, i) => byte !== menu[i]).length > menu.length / 8);
  await until(() => page.evaluate(() => window.music?.context.state === 'running' && window.music.buffer.duration > 1));
  assert.equal(await page.title(), 'Foxfire');
  assert.deepEqual(page.faults, []);
});
