// Headless Chromium, and a plain server on this machine that sends no special headers.
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

import {chromium} from 'playwright-core';

const source = fileURLToPath(new URL('../..', import.meta.url));
const types = {'.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript', '.wasm': 'application/wasm'};

const emptyPage = `<!doctype html><link rel="icon" href="data:,"><script type="importmap">${JSON.stringify({
  imports: {'pixi.js': '/pixi/pixi.mjs', 'assetc': '/assetc/index.js', 'assetc/pixi': '/assetc/pixi/index.js'},
})}</script>`;

/**
 * Serves `folder`, with PixiJS and our module for the empty page at `/`. `handlers` answer for paths of their own.
 */
export async function startChromium(folder) {
  const mounts = {pixi: `${source}/node_modules/pixi.js/dist`, assetc: `${source}/build/npm/compiled/runtime/bindings/js`};
  const handlers = new Map([['/', (response) => response.setHeader('Content-Type', 'text/html').end(emptyPage)]]);
  const server = http.createServer((request, response) => {
    const name = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
    if (handlers.has(name)) return handlers.get(name)(response);
    const [, first, ...rest] = name.split('/');
    response.setHeader('Content-Type', types[path.extname(name)] ?? 'application/octet-stream');
    return fs.readFile(path.join(mounts[first] ?? path.join(folder, first), ...rest), (error, bytes) => {
      response.statusCode = error ? 404 : 200;
      response.end(bytes);
    });
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: ['--disable-quic', '--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--autoplay-policy=document-user-activation-required'],
  });
  return {
    browser,
    handlers,
    origin: `http://127.0.0.1:${server.address().port}`,
    async close() {
      await browser.close();
      server.closeAllConnections();
      server.close();
    },
  };
}
