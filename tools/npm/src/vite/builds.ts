// Runs the compiler in a process of its own, and reads what `assetc build --json` prints.
import {fork} from 'node:child_process';
import {createInterface} from 'node:readline';
import type {Readable} from 'node:stream';
import {fileURLToPath} from 'node:url';

export interface Diagnostic {
  file: string | null;
  line: number | null;
  column: number | null;
  severity: 'error' | 'warning';
}

/** What came of one build. docs/json.md describes the fields. */
export interface Build {
  status: number;
  written: boolean;
  diagnostics: Diagnostic[];
  text: string;
}

export interface Command {
  /** The folder to run in, from which the diagnostics' paths start. */
  folder: string;
  args: string[];
  /** Takes each line that is not part of a build's result, such as an export's warning. */
  warn(line: string): void;
}

const program = fileURLToPath(new URL('../compiler/main.cjs', import.meta.url));

const linesOf = (stream: Readable | null) => createInterface(stream as Readable);
const failure = (text: string): Build => ({status: 3, written: false, diagnostics: [], text});

// `onEnd` takes the error with which the compiler ended, if it gave one.
function start(command: Command, more: string[], onBuild: (build: Build) => void, onEnd: (error: string) => void) {
  const child = fork(program, ['build', '--json', ...more, ...command.args], {
    cwd: command.folder,
    execArgv: [], // Not this process's: two cannot share a debugger's port.
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  let error = '';
  linesOf(child.stdout).on('line', (line) => {
    if (line.startsWith('{')) onBuild(JSON.parse(line) as Build);
    else command.warn(line);
  });
  linesOf(child.stderr).on('line', (line) => {
    if (line.startsWith('assetc: warning:')) command.warn(line);
    else error += `${line}\n`;
  });
  child.on('error', ({message}) => { onEnd(`assetc: error: ${message}\n`); });
  child.on('close', (status, signal) => { onEnd(error || `assetc ended with ${signal ?? String(status)}\n`); });
  return child;
}

export function buildOnce(command: Command): Promise<Build> {
  return new Promise((resolve) => {
    let build: Build | undefined;
    start(command, [], (result) => (build = result), (error) => { resolve(build ?? failure(error)); });
  });
}

/** Builds now and after each change, until the function that it returns is called. */
export function watch(command: Command, onBuild: (build: Build) => void): () => Promise<void> {
  let stopping = false;
  const child = start(command, ['--watch'], onBuild, (error) => {
    if (!stopping) onBuild(failure(`${error}The content is no longer watched. Start Vite again.\n`));
  });
  const ended = new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
  return async () => {
    stopping = true;
    // Unlike a signal, this lets a write finish on Windows too.
    if (child.connected) child.disconnect();
    await ended;
  };
}
