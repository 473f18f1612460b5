// Ctrl-C and requests to terminate. They wait for a write that has begun, and leave no lock behind.
import os from 'node:os';

import {onWindows} from './failures.cjs';
import {unlockAll} from './locks.cjs';

let holds = 0;
let waiting: NodeJS.Signals | undefined;

function end(signal: NodeJS.Signals): never {
  unlockAll();
  if (!onWindows) {
    // A shell must see that the signal ended the program. Once a signal's last listener has gone, it does.
    process.on(signal, () => undefined).removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
  process.exit(128 + ((os.constants.signals[signal] as number | undefined) ?? 13));
}

export function interrupt(signal: NodeJS.Signals): void {
  waiting ??= signal;
  if (holds === 0) end(waiting);
}

export function holdInterrupts(): void {
  ++holds;
}

export function releaseInterrupts(): void {
  if (--holds === 0 && waiting) end(waiting);
}

export function listenForInterrupts(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const) process.on(signal, interrupt);
  // The Vite plugin ends a watch by hanging up, which Windows can do gently, and which a killed server also does.
  if (process.channel) {
    process.on('disconnect', () => { interrupt('SIGTERM'); });
    process.channel.unref();
  }
}
