// What both modules export beside the generated API.
export type {Given} from './codecs.js';
export {type OpenOptions, openPack} from './open.js';
export {type Value, valueOf, valuesOf} from './properties.js';
export {AssetError, type ErrorCode, maybe, start} from './wasm.js';
