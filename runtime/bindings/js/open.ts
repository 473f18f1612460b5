// Gets a pack's bytes from wherever they are.
import {Pack} from './api.js';
import {AssetError, start} from './wasm.js';

export interface OpenOptions {
  /** Told how much of a download has arrived, from 0 to 1. */
  onProgress?: (progress: number) => void;
  /** Cancels a download. */
  signal?: AbortSignal;
}

async function download(address: string | URL, {onProgress, signal}: OpenOptions): Promise<ArrayBuffer> {
  // The server is always asked, so that new code never meets an old pack. It need not send the bytes again.
  const response = await fetch(address, {cache: 'no-cache', signal});
  if (!response.ok) throw new AssetError('system', `the server answered ${response.status} ${response.statusText}`.trim());
  if (!onProgress || !response.body) return response.arrayBuffer();

  // A server that compresses what it sends tells the smaller size.
  const expected = Number(response.headers.get('Content-Length')) || Infinity;
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, output) {
      onProgress(Math.min((received += piece.length) / expected, 0.99));
      output.enqueue(piece);
    },
    flush() {
      onProgress(1);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** Opens a pack from its bytes, or fetches it from an address. Close it when you no longer need it. */
export async function openPack(source: string | URL | ArrayBuffer | Uint8Array, options: OpenOptions = {}): Promise<Pack> {
  if (typeof source !== 'string' && !(source instanceof URL)) {
    await start();
    return Pack.fromBytes(source instanceof ArrayBuffer ? new Uint8Array(source) : source);
  }
  try {
    const [bytes] = await Promise.all([download(source, options), start()]);
    return Pack.fromBytes(new Uint8Array(bytes));
  } catch (error) {
    if (options.signal?.aborted || !(error instanceof Error)) throw error;
    throw new AssetError(error instanceof AssetError ? error.code : 'system', `${String(source)}: ${error.message}`);
  }
}
