// `assetc`: reads packs, runs scenes and tests collision, in Node.js and in a browser.
import {binary} from './binaries/whole.js';
import {offer} from './wasm.js';

export * from './api.js';
export * from './by_hand.js';

offer(binary);
