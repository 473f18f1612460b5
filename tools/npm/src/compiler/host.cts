// What the compiler asks of Node.js. runtime/format/node_host.h declares each call.
import os from 'node:os';
import path from 'node:path';
import tty from 'node:tty';
import {Worker, type WorkerOptions} from 'node:worker_threads';

import {lastFailure, onWindows} from './failures.cjs';
import {fileCalls} from './files.cjs';
import {bytesAt, pathAt, reply, signal} from './heap.cjs';
import {stopWatching, takeChanges, watch} from './changes.cjs';
import {holdInterrupts, interrupt, releaseInterrupts} from './interrupts.cjs';
import {tryLock, unlock} from './locks.cjs';

export {connect} from './heap.cjs';

/** A thread of the compiler. A file that one opens, another may close. */
export class Thread extends Worker {
  constructor(file: string, options: WorkerOptions) {
    super(file, {...options, trackUnmanagedFds: false, resourceLimits: {stackSizeMb: 16}});
  }
}

export const calls = {
  ...fileCalls,
  failure: (reason: number) => { reply(reason, lastFailure()); },
  is_windows: () => onWindows,
  core_count: () => os.availableParallelism(),
  is_terminal: (file: number) => tty.isatty(file),
  temporary_folder: (folder: number) => { reply(folder, os.tmpdir()); },
  program_path: (file: number) => { reply(file, path.join(__dirname, 'assetc.wasm')); },

  // Only through these streams does a Windows console show UTF-8 and colour.
  show: (terminal: number, from: number, size: number) =>
    (terminal === 1 ? process.stdout : process.stderr).write(Buffer.from(bytesAt(from, size))),
  try_lock: (file: number) => tryLock(pathAt(file).toString()),
  unlock: (file: number) => { unlock(pathAt(file).toString()); },
  hold_interrupts: holdInterrupts,
  release_interrupts: releaseInterrupts,
  end_for_broken_pipe: () => { interrupt('SIGPIPE'); },
  watch: (folder: number, counter: number) => watch(pathAt(folder).toString(), () => { signal(counter); }),
  take_changes: (paths: number) => { reply(paths, takeChanges().map((each) => `${each}\0`).join('')); },
  stop_watching: stopWatching,
};
