// The tutorial's game, built for a browser by the very commands of docs/web.md.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import {test} from 'node:test';

import {expectLines, openPage, until} from './pages.js';
import {blocksOf, programs, source} from './workspace.js';

function follow(commands) {
  const env = {
    ...process.env,
    ASSETC: source,
    PATH: `${programs}:${process.env.PATH}`,
    CMAKE_BUILD_PARALLEL_LEVEL: os.availableParallelism(),
  };
  execFileSync('bash', ['-ec', commands], {cwd: 'own', env, stdio: 'pipe'});
}

test("the tutorial's game plays in a browser with no change to its source", async (t) => {
  fs.mkdirSync('own');
  follow(blocksOf('tutorial.md', 'sh')[0]);
  for (const block of blocksOf('tutorial.md', 'xml')) fs.writeFileSync(`own/${block.match(/<!-- (.*) -->/)[1]}`, block);
  fs.writeFileSync('own/main.cpp', blocksOf('tutorial.md', 'cpp').join(''));
  fs.writeFileSync('own/CMakeLists.txt', blocksOf('web.md', 'cmake')[0]);
  fs.symlinkSync(source, 'own/assetc');
  follow(blocksOf('web.md', 'sh')[1]);

  const page = await openPage(t, '/own/build-web/web/index.html', {viewport: {width: 320, height: 180}});
  await until(async () => (await page.title()) === 'Fox');
  for (const key of ['ArrowRight', 'Space']) await page.keyboard.down(key);
  await expectLines(page, 'You found the gem.');
  assert.deepEqual(page.faults, []);
});
