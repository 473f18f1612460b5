// Files and folders. Each thread makes these calls for itself.
import fs from 'node:fs';
import path from 'node:path';

import {absent, codeOf, fallible, onWindows, persist, sleep} from './failures.cjs';
import {bytesAt, pathAt, putWords, reply} from './heap.cjs';

const {O_APPEND, O_CREAT, O_EXCL, O_NOCTTY, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_RDWR, O_WRONLY} = fs.constants;
const {S_IFDIR, S_IFLNK, S_IFMT, S_IFREG} = fs.constants;

// In the order of `Access` and of `Kind`. The flags that Windows lacks are undefined there, and count as 0.
const accesses = [O_RDONLY | O_NONBLOCK, O_WRONLY | O_APPEND | O_NOCTTY, O_RDWR | O_CREAT | O_NOFOLLOW, O_RDWR | O_CREAT | O_EXCL];
const kinds = [S_IFREG, S_IFDIR, S_IFLNK];

const exactly = {bigint: true, throwIfNoEntry: false} as const;
const largestTransfer = 1 << 30;

function putStatus(address: number, status: fs.BigIntStats | undefined): number {
  if (!status) return absent;
  const kind = kinds.indexOf(Number(status.mode) & S_IFMT);
  // On Windows, some releases of Node.js number a drive one way for a path and another for an open file.
  const device = onWindows ? 0n : status.dev;
  putWords(address, [kind < 0 ? 3n : BigInt(kind), status.size, status.mtimeNs, status.ctimeNs, device, status.ino]);
  return 0;
}

function read(file: number, into: Buffer, offset: number): number {
  let done = 0;
  for (let count = 1; count > 0 && done < into.length; done += count)
    count = fs.readSync(file, into, done, Math.min(into.length - done, largestTransfer), offset + done);
  return done;
}

function write(file: number, from: Buffer, offset: number): number {
  let done = 0;
  while (done < from.length) {
    try {
      done += fs.writeSync(file, from, done, Math.min(from.length - done, largestTransfer), offset < 0 ? null : offset + done);
    } catch (error) {
      // A pipe that another program has opened may not wait by itself.
      if (codeOf(error) !== 'EAGAIN') throw error;
      sleep(1);
    }
  }
  return done;
}

export const fileCalls = {
  status: fallible((name: number, followLink: number, status: number) =>
    putStatus(status, (followLink ? fs.statSync : fs.lstatSync)(pathAt(name), exactly))),
  list: fallible((folder: number, names: number) => {
    // As Latin-1, any bytes come through unchanged.
    reply(names, fs.readdirSync(pathAt(folder), 'latin1').map((name) => `${name}\0`).join(''), 'latin1');
  }),
  rename: fallible((from: number, to: number) => {
    persist(() => { fs.renameSync(pathAt(from), pathAt(to)); });
  }),
  remove: fallible((name: number) => { fs.unlinkSync(pathAt(name)); }),
  create_folder: fallible((name: number) => { fs.mkdirSync(pathAt(name)); }),
  remove_folder: fallible((name: number) => { fs.rmdirSync(pathAt(name)); }),

  open: fallible((name: number, access: number) => persist(() => fs.openSync(pathAt(name), accesses[access]))),
  close: fallible((file: number) => { fs.closeSync(file); }),
  file_status: fallible((file: number, status: number) => putStatus(status, fs.fstatSync(file, exactly))),
  truncate: fallible((file: number) => { fs.ftruncateSync(file); }),
  read: fallible((file: number, into: number, size: number, offset: number) => read(file, bytesAt(into, size), offset)),
  write: fallible((file: number, from: number, size: number, offset: number) => write(file, bytesAt(from, size), offset)),

  absolute_path: fallible((name: number, absolute: number) => { reply(absolute, path.resolve(pathAt(name).toString())); }),
  real_path: fallible((name: number, real: number) => { reply(real, fs.realpathSync.native(pathAt(name), 'latin1'), 'latin1'); }),
  read_link: fallible((name: number, target: number) => { reply(target, fs.readlinkSync(pathAt(name), 'latin1'), 'latin1'); }),
};
