// Opens pages for tests, and reads and compares what they show.
import assert from 'node:assert/strict';
import {after} from 'node:test';
import {setTimeout} from 'node:timers/promises';

import {startChromium} from './chromium.js';
import {scratch} from './workspace.js';

// Not awaited here: the tests of other modules could all end in the meantime, and Node.js would run `after` too soon.
const started = startChromium(scratch).then(async (chromium) => ({...chromium, decoder: await chromium.browser.newPage()}));
after(async () => (await started).close());

/** Has `handler` answer for a path until the test ends. */
export async function serve(test, path, handler) {
  const {handlers} = await started;
  handlers.set(path, handler);
  test.after(() => handlers.delete(path));
}

/** `page.lines` gathers what it prints, and `page.faults` its errors. `before` runs ahead of its own scripts. */
export async function openPage(test, address, {before, ...options} = {}) {
  const {browser, origin} = await started;
  const page = await browser.newPage({viewport: {width: 200, height: 100}, ...options});
  test.after(() => page.close());
  page.lines = [];
  page.faults = [];
  page.on('pageerror', (error) => page.faults.push(error.stack));
  page.on('console', (message) => {
    if (message.type() === 'log') page.lines.push(message.text());
    if (message.type() === 'error' || /INVALID_/.test(message.text())) page.faults.push(message.text());
  });
  if (before) await page.addInitScript(before);
  await page.goto(origin + address);
  return page;
}

/** Waits until `look` gives something true. `explain` says what was there if it never does. */
export async function until(look, explain = () => String(look)) {
  for (const deadline = Date.now() + Number(process.env.PATIENCE ?? 60_000); Date.now() < deadline; await setTimeout(20)) {
    const found = await look();
    if (found) return found;
  }
  return assert.fail(`waited in vain for ${explain()}`);
}

/** Waits for each line in turn, and gives and forgets all up to the last. */
export async function expectLines(page, ...lines) {
  const taken = [];
  for (const line of lines) {
    await until(() => page.lines.includes(line), () => `'${line}' in ${JSON.stringify([page.lines.slice(-20), page.faults])}`);
    taken.push(...page.lines.splice(0, page.lines.indexOf(line) + 1));
  }
  return taken;
}

/** The RGBA bytes of a PNG file. */
export async function decodePng(png) {
  const {decoder} = await started;
  const decoded = await decoder.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    return Array.from(context.getImageData(0, 0, image.width, image.height).data, (byte) => String.fromCharCode(byte)).join('');
  }, png.toString('base64'));
  return Buffer.from(decoded, 'latin1');
}

export async function screenOf(page) {
  // Chromium has no picture of a page until it has shown a frame of it.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  return decodePng(await page.screenshot());
}

/** Two rasterisers round colours differently, and may give a pixel on a turned edge to either side. */
export function assertSamePicture(actual, expected, strays = 0.001, levels = 3) {
  assert.equal(actual.length, expected.length);
  let differing = 0;
  for (let i = 0; i < actual.length; i += 4) {
    if ([0, 1, 2, 3].some((channel) => Math.abs(actual[i + channel] - expected[i + channel]) > levels)) differing += 1;
  }
  assert.ok(differing <= (strays * actual.length) / 4, `${differing} of ${actual.length / 4} pixels differ`);
  assert.ok(new Set(expected).size > 8, 'the picture is blank');
}
