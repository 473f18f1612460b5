// Headless Chromium, with the current folder and the engines served to it from this machine.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import http from 'node:http';
import {createRequire} from 'node:module';
import path from 'node:path';
import {after} from 'node:test';

const {chromium} = createRequire(`${process.env.PACKAGES}/`)('playwright-core');
const types = {'.html': 'text/html', '.js': 'text/javascript', '.json': 'application/json', '.png': 'image/png',
  '.webp': 'image/webp'};

const server = http.createServer((request, response) => {
  const {pathname} = new URL(request.url, 'http://localhost');
  const file = path.join(pathname.startsWith('/node_modules/') ? process.env.PACKAGES : '.', pathname);
  response.setHeader('Content-Type', types[path.extname(file) || '.html'] ?? 'text/xml');
  if (!path.extname(file)) return response.end('<!doctype html><link rel="icon" href="data:,">');
  return fs.readFile(file, (error, bytes) => response.writeHead(error ? 404 : 200).end(bytes));
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--disable-quic', '--enable-unsafe-swiftshader'],
});

after(async () => {
  await browser.close();
  server.close();
});

// A page at an address, or else an empty one on the server. `page.faults` gathers its errors.
export async function openPage(address = `http://127.0.0.1:${server.address().port}/`) {
  const page = await browser.newPage({viewport: {width: 1100, height: 700}});
  page.faults = [];
  page.on('pageerror', (error) => page.faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && page.faults.push(message.text()));
  await page.goto(address);
  return page;
}

// Runs `draw` in a page that has the engine, and `pixelsOf(canvas)`.
export async function runInEngine(script, draw, options) {
  const page = await openPage();
  await page.addScriptTag({url: `/node_modules/${script}`});
  await page.evaluate(() => {
    globalThis.pixelsOf = (canvas) => {
      const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      context.drawImage(canvas, 0, 0);
      const {data} = context.getImageData(0, 0, canvas.width, canvas.height);
      return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(''));
    };
  });
  const result = await page.evaluate(draw, options);
  assert.deepEqual(page.faults, []);
  await page.close();
  return result;
}
