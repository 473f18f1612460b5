// Runs web_probe in the page that assetc_add_page made for it.
import fs from 'node:fs';

import {openPage} from './pages.js';
import {web} from './workspace.js';

for (const file of ['game.js', 'game.wasm']) fs.symlinkSync(`${web}/probe/${file}`, file);
const html = fs.readFileSync(`${web}/probe/index.html`, 'utf8');

export function openProbe(test, words, options) {
  const elements = words.map((word) => `<data value="${word}"></data>`).join('');
  fs.writeFileSync('probe.html', html.replace('<script>', `${elements}<script>`));
  return openPage(test, '/probe.html', options);
}
