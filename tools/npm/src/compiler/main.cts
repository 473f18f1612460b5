#!/usr/bin/env node
// `npx assetc`. The compiler runs on threads of its own, and this one serves them.
import {listenForInterrupts} from './interrupts.cjs';
import {unlockAll} from './locks.cjs';

const exitRefused = 3;

process.on('uncaughtException', (error) => {
  process.stderr.write(`assetc: error: ${error.message}\n`);
  process.exit(exitRefused);
});
process.on('exit', unlockAll);
listenForInterrupts();

// eslint-disable-next-line @typescript-eslint/no-require-imports -- Emscripten writes it.
const start = require('./assetc.cjs') as (settings: object) => Promise<unknown>;
void start({thisProgram: 'assetc', arguments: process.argv.slice(2), onExit: (status: number) => process.exit(status)});
