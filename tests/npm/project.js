// Folders in the project where run.sh has installed the package.
import assert from 'node:assert/strict';
import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import zlib from 'node:zlib';

export const source = fileURLToPath(new URL('../..', import.meta.url));
export const native = process.env.NATIVE;
export const installed = `${process.env.PROJECT}/node_modules/assetc`;
export const packaged = `${process.env.PROJECT}/node_modules/.bin/assetc`;

export class Folder {
  root = fs.mkdtempSync(`${process.env.PROJECT}/naïve 猫 `);

  path = (name) => path.join(this.root, name);
  has = (name) => fs.existsSync(this.path(name));
  read = (name) => fs.readFileSync(this.path(name));
  copy = (from, name) => fs.cpSync(path.join(source, from), this.path(name), {recursive: true});

  // By a rename, as editors save.
  write(name, bytes) {
    fs.mkdirSync(path.dirname(this.path(name)), {recursive: true});
    fs.writeFileSync(this.path('.saving'), bytes);
    fs.renameSync(this.path('.saving'), this.path(name));
  }

  run(program, ...args) {
    const {status, stdout, stderr} = spawnSync(program, args, {cwd: this.root, encoding: 'utf8', maxBuffer: 1 << 28});
    return {status, stdout, stderr};
  }

  // The package's program, which must succeed.
  assetc(...args) {
    const {status, stdout, stderr} = this.run(packaged, ...args);
    assert.equal(status, 0, stderr);
    return stdout;
  }

  // Gathers a program's `output`, and ends it with the test.
  start(test, program, ...args) {
    const child = spawn(program, args, {cwd: this.root, env: {...process.env, NO_COLOR: '1'}});
    child.output = '';
    child.ended = once(child, 'close');
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (child.output += text));
    test.after(() => child.kill('SIGKILL'));
    return child;
  }

  nativePack() {
    const {status, stderr} = this.run(native, 'build', 'content', '--no-cache', '-o', 'native.apak');
    assert.equal(status, 0, stderr);
    return this.read('native.apak');
  }
}

export async function until(isSo, describe) {
  for (const deadline = Date.now() + 30_000; !(await isSo()); await sleep(20))
    assert.ok(Date.now() < deadline, `Still waiting: ${describe?.() ?? isSo}`);
}

// A PNG of one colour.
export function square(side, color) {
  const word = (number) => Buffer.from([24, 16, 8, 0].map((shift) => number >>> shift));
  const chunk = (type, bytes) => {
    const body = Buffer.concat([Buffer.from(type), bytes]);
    const checksum = zlib.gzipSync(body).subarray(-8, -4).reverse();
    return Buffer.concat([word(bytes.length), body, checksum]);
  };
  const row = Buffer.from([0, ...Array(side).fill(color).flat()]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(side), word(side), Buffer.from([8, 2, 0, 0, 0])])),
    chunk('IDAT', zlib.deflateSync(Buffer.concat(Array(side).fill(row)))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export const filesIn = (folder) =>
  fs.readdirSync(folder, {recursive: true}).filter((name) => fs.statSync(path.join(folder, name)).isFile()).sort();
