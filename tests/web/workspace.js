// A scratch folder to work in, and the desktop's programs, which give what the web's must match.
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

export const source = fileURLToPath(new URL('../..', import.meta.url));
export const web = path.join(source, 'build/web');
export const compiled = path.join(source, 'build/npm/compiled/runtime/bindings/js');
export const programs = path.join(source, 'build/release/bin');

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'assetc-web-'));
process.chdir(scratch);
process.on('exit', () => fs.rmSync(scratch, {recursive: true}));

export function run(program, ...words) {
  return execFileSync(path.join(programs, program), words, {encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 26});
}

export function build(folder, pack, ...options) {
  run('assetc', 'build', folder, '-o', pack, '--no-cache', ...options);
  return fs.readFileSync(pack);
}

/** The blocks of code in one language on a page of the manual. */
export function blocksOf(page, language) {
  const blocks = fs.readFileSync(path.join(source, 'docs', page), 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

build(path.join(source, 'content'), 'content.apak');
