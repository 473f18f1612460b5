// Test content, made from numbers so that the tests know every pixel.
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export const assetc = (...words) => execFileSync(process.env.ASSETC, words, {encoding: 'utf8', stdio: 'pipe'});

export const awkwardNames = [
  '</script><img src=x onerror=alert(1)>.tga', '"quoted" \'twice\' &amp;.tga', '<!-- {{parts}} {{script}}.tga',
  'tab\tand\nline.tga', 'лиса/狐.tga',
];

// A transparent frame with noise in `visible`; a quarter of that is half transparent.
export function noise(width, height, [left, top, across, down], seed) {
  let state = seed;
  const byte = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
  const pixels = new Array(width * height * 4).fill(0);
  for (let y = top; y < top + down; y += 1) {
    for (let x = left; x < left + across; x += 1) {
      pixels.splice((y * width + x) * 4, 4, byte(), byte(), byte(), byte() < 64 ? 128 : 255);
    }
  }
  return {width, height, pixels};
}

function tga({width, height, pixels}) {
  const header = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, width, 0, height, 0, 32, 0x28];
  return Buffer.from([...header, ...pixels.map((_, i) => pixels[i + [2, 0, -2, 0][i % 4]])]);
}

// `files` maps names to text, or to pictures from `noise`.
export function writeContent(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), {recursive: true});
    fs.writeFileSync(path.join(folder, name), content.pixels ? tga(content) : content);
  }
}
