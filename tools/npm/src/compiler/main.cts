#!/usr/bin/env node
// `npx assetc`. The compiler runs on threads of its own, and this one serves them.
import v8 from 'node:v8';

import {listenForInterrupts} from './interrupts.cjs';
import {unlockAll} from './locks.cjs';

const exitRefused = 3;

// V8 is so eager to optimise that it would spend half of a short build on it. This keeps it to the hottest functions.
v8.setFlagsFromString('--wasm-tiering-budget=50000000');

process.on('uncaughtException', (error) => {
  process.stderr.write(`assetc: error: ${error.message}\n`);
  process.exit(exitRefused);
});
process.on('exit', unlockAll);
listenForInterrupts();

// eslint-disable-next-line @typescript-eslint/no-require-imports -- Emscripten writes it.
const start = require('./assetc.cjs') as (settings: object) => Promise<unknown>;
void start({thisProgram: 'assetc', arguments: process.argv.slice(2), onExit: (status: number) => process.exit(status)});
