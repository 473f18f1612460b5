// Emscripten runs this first on every thread.
/* global require, wasmMemory, _assetc_resize */
/* exported host */

const {calls: host, connect, Thread} = require('./host.cjs');
connect({memory: () => wasmMemory, resize: (string, size) => _assetc_resize(string, size)});
globalThis.Worker = Thread;
