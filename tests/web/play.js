// The demo's scripted play, in Chromium and on the desktop.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import {test} from 'node:test';

import {assertSamePicture, expectLines, screenOf} from './pages.js';
import {openProbe} from './probe.js';
import {run} from './workspace.js';

for (const level of ['forest', 'ridge', 'cave']) {
  test(`playing the ${level} gives the desktop's facts and picture`, async (t) => {
    const facts = run('web_probe', 'content.apak', level, `${level}.rgba`).trimEnd().split('\n');
    assert.ok(new Set(facts.map((line) => line.split(';')[1])).size > 50, 'nothing moves');

    const page = await openProbe(t, ['content.apak', level], {viewport: {width: 480, height: 270}});
    assert.deepEqual(await expectLines(page, 'shown'), [...facts, 'shown']);
    assertSamePicture(await screenOf(page), fs.readFileSync(`${level}.rgba`));
    assert.deepEqual(page.faults, []);
  });
}
