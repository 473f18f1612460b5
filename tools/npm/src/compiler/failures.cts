// How what the system refuses reaches C++: as one of the numbers of runtime/format/node_host.h.
import {getSystemErrorMap} from 'node:util';

export const onWindows = process.platform === 'win32';
export const absent = -2;

const failed = -1;
const numbers: Partial<Record<string, number>> = {ENOENT: absent, ENOTDIR: absent, EEXIST: -3, EPIPE: -4};
let last: NodeJS.ErrnoException | undefined;

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

/** Makes a call give a negative number where it would throw. */
export function fallible<Arguments extends number[]>(call: (...args: Arguments) => unknown) {
  return (...args: Arguments): number => {
    try {
      const result = call(...args);
      return typeof result === 'number' ? result : 0;
    } catch (error) {
      last = error as NodeJS.ErrnoException;
      return numbers[codeOf(error)] ?? failed;
    }
  };
}

/** Why this thread's last call failed, in the C library's manner: "Permission denied". */
export function lastFailure(): string {
  const reason = getSystemErrorMap().get(last?.errno ?? 0)?.[1] ?? last?.message ?? '';
  return reason.charAt(0).toUpperCase() + reason.slice(1);
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** On Windows, virus scanners, editors and servers hold files for a moment, so this tries for two seconds. */
export function persist<Result>(attempt: () => Result): Result {
  for (let pause = 1; onWindows && pause <= 1024; pause *= 2) {
    try {
      return attempt();
    } catch (error) {
      if (!['EBUSY', 'EPERM', 'EACCES'].includes(codeOf(error))) throw error;
      sleep(pause);
    }
  }
  return attempt();
}
