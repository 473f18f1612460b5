// What the player and the browser can do to a game on assetrt::app. probe/devices.cpp is the game.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import {test} from 'node:test';

import {writeContent} from '../inspect/browser/content.js';
import {expectLines, screenOf, serve, until} from './pages.js';
import {openProbe} from './probe.js';
import {build} from './workspace.js';

const block = (color) => ({width: 8, height: 8, pixels: Array(64).fill(color).flat()});
const [red, green, blue] = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255]];

function tone(hertz, seconds) {
  const rate = 22050;
  const samples = Int16Array.from({length: rate * seconds}, (_, i) => 16384 * Math.sin((2 * Math.PI * hertz * i) / rate));
  const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
  return Buffer.concat([
    Buffer.from('RIFF'), words(36 + samples.byteLength), Buffer.from('WAVEfmt '), words(16, 0x10001, rate, 2 * rate, 0x100002),
    Buffer.from('data'), words(samples.byteLength), Buffer.from(samples.buffer),
  ]);
}

writeContent('devices', {'block.tga': block(red), 'low.wav': tone(220, 1), 'high.wav': tone(1760, 1)});
writeContent('more', {'block.tga': block(blue)});
build('devices', 'devices.apak');
const more = build('more', 'more.apak');

async function openGame(t, options) {
  const page = await openProbe(t, ['devices.apak', 'devices'], options);
  const scale = options?.deviceScaleFactor ?? 1;
  await expectLines(page, `window ${200 * scale} ${100 * scale}`);
  return page;
}

// The view is 100 by 50. The game draws the block at 10, 10, and through its green shader at 40, 10.
async function expectBlocks(page, colors, scale = 2) {
  let seen;
  await until(async () => {
    const screen = await screenOf(page);
    seen = [14, 44].map((x) => [...screen.subarray(4 * scale * (14 * 100 * scale + x)).subarray(0, 4)]);
    return String(seen) === String(colors);
  }, () => `${colors}, and saw ${seen}; ${page.faults}`);
}

test('keys have their places on the keyboard, and come up when the page loses focus', async (t) => {
  const page = await openGame(t);
  assert.equal(await page.title(), 'Devices <&>');
  // From the USB HID usage tables.
  const usages = {KeyA: 4, KeyZ: 29, Digit0: 39, Space: 44, Semicolon: 51, F1: 58, ArrowUp: 82, NumpadEnter: 88, ShiftRight: 229};
  for (const [code, usage] of Object.entries(usages)) {
    await page.keyboard.press(code);
    await expectLines(page, `key ${usage} down`, `key ${usage} up`);
  }
  await page.keyboard.down('KeyW');
  await expectLines(page, 'key 26 down');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectLines(page, 'key 26 up');
});

test('the pointer is in logical pixels on a dense screen, and the canvas follows the page', async (t) => {
  const page = await openGame(t, {deviceScaleFactor: 2});
  await page.mouse.click(60, 40, {button: 'right'});
  await expectLines(page, 'mouse 0 at 30 20', 'mouse 2 down', 'mouse 2 up');
  await page.mouse.wheel(0, -400);
  await until(() => page.lines.some((line) => /^wheel [1-9]/.test(line)));

  await page.setViewportSize({width: 300, height: 150});
  await expectLines(page, 'window 600 300', 'mouse 0 at 20 13.33');
  await expectBlocks(page, [red, green], 6);
  await page.keyboard.press('KeyF');
  await expectLines(page, 'filling');
  await until(() => page.evaluate(() => document.fullscreenElement !== null));
  assert.deepEqual(page.faults, []);
});

test("fingers keep their places, the first works the mouse, and the page's buttons are keys", async (t) => {
  const page = await openGame(t, {hasTouch: true, isMobile: true});
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', {type, touchPoints});
  const [first, second] = [{id: 1, x: 120, y: 20}, {id: 2, x: 180, y: 80}];
  await touch('touchStart', first);
  await expectLines(page, 'mouse 0 down', 'pressed finger 0 at 60 10');
  await touch('touchStart', first, second);
  await expectLines(page, 'pressed finger 1 at 90 40');
  await touch('touchEnd', first);
  await expectLines(page, 'mouse 0 up', 'lifted finger 0 at 60 10');
  await touch('touchEnd');
  await expectLines(page, 'lifted finger 1 at 90 40');

  await page.getByText('←').tap();
  await expectLines(page, 'key 80 down', 'key 80 up');
  assert.deepEqual(page.faults, []);
});

// A headless browser has no gamepads, so this one is as the W3C's standard layout describes it.
test('a gamepad comes, is read and leaves', async (t) => {
  const page = await openGame(t, {before: () => (navigator.getGamepads = () => [null, window.pad ?? null])});
  await page.evaluate(() => {
    const buttons = Array.from({length: 17}, (_, i) => ({value: {3: 1, 7: 0.25}[i] ?? 0}));
    window.pad = {index: 1, connected: true, mapping: 'standard', axes: [0, -1, 0.1, 0], buttons};
  });
  await expectLines(page, 'pad 0 came', 'pad button 3 down', 'stick 0 at 0 -1', 'triggers 0 at 0 0.25');
  await page.evaluate(() => delete window.pad);
  await expectLines(page, 'pad 0 left', 'pad button 3 up');
});

// Playwright's `evaluate` counts as a gesture, so the page prints what its speakers get.
function listen() {
  const connect = AudioNode.prototype.connect;
  let speakers;
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode) connect.call(this, (speakers ??= watch(to.context)));
    return connect.call(this, to, ...rest);
  };
  function watch(context) {
    const splitter = new ChannelSplitterNode(context, {numberOfOutputs: 2});
    const sides = [0, 1].map((side) => splitter.connect(new AnalyserNode(context, {smoothingTimeConstant: 0}), side));
    const tones = (side) => {
      const decibels = new Float32Array(side.frequencyBinCount);
      side.getFloatFrequencyData(decibels);
      return [220, 1760].filter((hertz) => decibels[Math.round((hertz * side.fftSize) / context.sampleRate)] > -45).join('+');
    };
    setInterval(() => console.log(`${context.state}: ${sides.map((side) => tones(side) || 'nothing').join(' and ')}`), 50);
    return splitter;
  }
}

test('music waits for the first gesture, and sounds pan, pause, fade and end', async (t) => {
  const page = await openGame(t, {before: listen});
  await expectLines(page, 'suspended: nothing and nothing');
  await page.keyboard.press('KeyA');
  await expectLines(page, 'running: 220 and 220');
  await page.keyboard.press('KeyP');
  await expectLines(page, 'running: nothing and nothing');
  await page.keyboard.press('KeyR');
  await expectLines(page, 'running: 220 and 220');
  await page.keyboard.press('KeyE');
  await expectLines(page, 'running: 220+1760 and 220', 'effect ended', 'running: 220 and 220');
  await page.keyboard.press('KeyS');
  await expectLines(page, 'running: nothing and nothing');
  assert.deepEqual(page.faults, []);
});

test("pages and the game's shader come back after a lost context, even one lost in the middle of a frame", async (t) => {
  const page = await openGame(t);
  await expectBlocks(page, [red, green]);
  for (const during of ['clear', 'drawArraysInstanced', 'texImage3D', 'createShader', 'createProgram']) {
    await page.evaluate(async (name) => {
      const canvas = document.querySelector('canvas');
      const gl = canvas.getContext('webgl2');
      const extension = gl.getExtension('WEBGL_lose_context');
      const restoreWhenLost = async () => {
        await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve, {once: true}));
        await new Promise((resolve) => setTimeout(resolve, 30));
        extension.restoreContext();
      };
      gl[name] = (...values) => {
        delete gl[name];
        extension.loseContext();
        return gl[name](...values);
      };
      // Only a game that is starting afresh makes textures and shaders.
      extension.loseContext();
      await restoreWhenLost();
      await restoreWhenLost();
    }, during);
    await page.keyboard.press('KeyA');
    await expectLines(page, 'key 4 up');
    await expectBlocks(page, [red, green]);
  }
  assert.deepEqual(page.faults.filter((fault) => !/INVALID_OPERATION.*(does not belong|not from this context)/.test(fault)), []);
});

test('a pack is fetched with progress while the game runs, and is mounted', async (t) => {
  const half = Math.ceil(more.length / 2);
  let finish;
  await serve(t, '/more #1.apak', (response) => {
    response.writeHead(200, {'Content-Length': more.length}).write(more.subarray(0, half));
    finish = () => response.end(more.subarray(half));
  });
  const page = await openGame(t);
  await page.keyboard.press('KeyD');
  await expectLines(page, 'progress 0.50');
  await expectBlocks(page, [red, green]);
  finish();
  await expectLines(page, 'progress 1.00', 'mounted');
  await expectBlocks(page, [blue, green]);

  await page.keyboard.press('KeyO');
  await until(() => page.locator('progress').evaluate((bar) => bar.checkVisibility() && Math.abs(bar.value - 0.5) < 0.01));
  finish();
  await expectLines(page, 'mounted');
  assert.deepEqual(page.faults, []);
});

test('a pack that is missing or cut short is an error that the game gets, and plays on from', async (t) => {
  const page = await openGame(t);
  await page.keyboard.press('KeyO');
  await expectLines(page, 'more #1.apak: the server answered 404 Not Found');
  fs.writeFileSync('more #1.apak', more.subarray(0, -9));
  await page.keyboard.press('KeyD');
  await until(() => page.lines.some((line) => /^more #1.apak: .*(cut short|truncated|damaged)/.test(line)), () => page.lines);
  await expectBlocks(page, [red, green]);
});

test('the page says why a game has ended', async (t) => {
  const shown = (page, text) => until(async () => (await page.locator('#notice p').innerText()) === text, () => page.faults);
  await shown(await openProbe(t, ['&lt;b>.apak', 'devices']), '<b>.apak: the server answered 404 Not Found');
  const before = () => (HTMLCanvasElement.prototype.getContext = () => null);
  await shown(await openProbe(t, ['devices.apak', 'devices'], {before}), 'this browser has no WebGL 2, or has it turned off');

  const page = await openGame(t);
  await page.keyboard.press('KeyQ');
  await shown(page, 'The game has ended.');
  await page.getByText('Start again').click();
  await expectLines(page, 'window 200 100');
});
