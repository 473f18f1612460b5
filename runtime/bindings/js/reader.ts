// `assetc/reader`: the part of `assetc` that reads packs and tests shapes, for a game that needs no scenes or text.
import {binary} from './binaries/reader.js';
import {offer} from './wasm.js';

export type * from './api.js';
export {castRay, contains, overlaps, Pack, Pixels, place, sweep} from './api.js';
export * from './by_hand.js';

offer(binary);
