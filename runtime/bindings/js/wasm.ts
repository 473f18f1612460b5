// The one instance of the C API, its memory, and how a call into it is made.

/** Why a call failed. The names are those of the C API's statuses. */
export type ErrorCode = 'system' | 'damaged' | 'unsupported' | 'not_found' | 'invalid_argument' | 'handle';

const errorCodes: ErrorCode[] = ['system', 'damaged', 'unsupported', 'not_found', 'invalid_argument', 'handle'];

/** What a call throws when it fails. */
export class AssetError extends Error {
  override readonly name = 'AssetError';

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** What a lookup gives, or null where it would have thrown `not_found`. */
export function maybe<T>(lookup: () => T): T | null {
  try {
    return lookup();
  } catch (error) {
    if (error instanceof AssetError && error.code === 'not_found') return null;
    throw error;
  }
}

/** The module's functions. They take and give numbers, of which many are addresses. */
export let wasm: Record<string, (...values: (number | bigint)[]) => number>;
/** All of its memory. These are replaced when it grows, which any call may make it do. */
export let view: DataView<ArrayBuffer>;
export let heap: Uint8Array<ArrayBuffer>;
/** Where each call puts its result; 0 until the module has started. */
export let result = 0;

/** No struct of the C API is larger, as wasm_layout.py has the compiler check. */
const resultBytes = 1024;

let binary = '';

/**
 * Gives WebAssembly to start, gzipped, in base 64: kept inside a script, it is found in Node.js, in a browser and under
 * any bundler alike. A program that imports both modules runs the larger, which holds the other.
 */
export function offer(offered: string): void {
  if (offered.length > binary.length) binary = offered;
}

/** Answers for the functions that `assetc/reader` lacks. */
const absent = new Proxy({}, {
  get(_, name): never {
    throw new AssetError('unsupported', `assetc/reader lacks ${String(name)}: import 'assetc' before opening a pack`);
  },
});

async function instantiate(): Promise<void> {
  const text = atob(binary);
  const gzipped = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) gzipped[i] = text.charCodeAt(i);
  const bytes = new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip')));
  const lookAtMemory = (): void => {
    const {buffer} = instance.exports.memory as WebAssembly.Memory;
    view = new DataView(buffer);
    heap = new Uint8Array(buffer);
  };
  const imports = {env: {emscripten_notify_memory_growth: lookAtMemory}};
  const {instance} = await WebAssembly.instantiate(await bytes.arrayBuffer(), imports);
  wasm = Object.setPrototypeOf({...instance.exports}, absent) as typeof wasm;
  lookAtMemory();
  wasm._initialize();
  result = wasm.calloc(resultBytes, 1);
}

let starting: Promise<void> | undefined;

/** Starts the module. `openPack` does so too, so only a program with no pack needs this. */
export function start(): Promise<void> {
  return (starting ??= instantiate());
}

const temporaries: number[] = [];

/** The address of so many zeros, which last until the present call ends. */
export function temporary(bytes: number): number {
  const address = bytes < 2 ** 31 ? wasm.calloc(bytes + 1, 1) : 0;
  if (address === 0) throw new AssetError('system', `there is not enough memory for ${bytes} bytes`);
  temporaries.push(address);
  return address;
}

/** Runs a function that passes its arguments to the module, and then frees what they took. */
export function call<T>(work: () => T): T {
  if (result === 0) throw new AssetError('invalid_argument', 'assetc has not started: await openPack() or start()');
  const kept = temporaries.length;
  try {
    return work();
  } finally {
    while (temporaries.length > kept) wasm.free(temporaries.pop() ?? 0);
  }
}

// A name may begin with U+FEFF like any other character.
const decoder = new TextDecoder('utf-8', {ignoreBOM: true});

export function readText(address: number, bytes: number): string {
  return bytes === 0 ? '' : decoder.decode(heap.subarray(address, address + bytes));
}

/** Throws what a status means, unless that is success. */
export function check(status: number): void {
  if (status === 0) return;
  const message = wasm.assetrt_error_message();
  throw new AssetError(errorCodes[status - 1], readText(message, heap.indexOf(0, message) - message));
}

/** The same as `call`, for a function that gives a status. */
export function checkedCall(work: () => number): void {
  check(call(work));
}
