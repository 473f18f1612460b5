// The compiler's memory, as one thread sees it. Addresses arrive as signed numbers, and may pass 2 GB.

/** What the WebAssembly module lends to the code that answers its calls. */
export interface Program {
  memory(): WebAssembly.Memory;
  /** Sets the length of a C++ string, and gives the address of its bytes. */
  resize(string: number, size: number): number;
}

/** A path stays bytes if it is not UTF-8. Only as a string may it be long on Windows. */
export type Path = string | Buffer;

let program: Program;
let bytes: Buffer = Buffer.alloc(0);
let words: BigInt64Array = new BigInt64Array(0);

export function connect(to: Program): void {
  program = to;
}

function refresh(): void {
  const memory = program.memory();
  memory.grow(0); // Otherwise a thread learns late that another has grown it.
  bytes = Buffer.from(memory.buffer);
  words = new BigInt64Array(memory.buffer);
}

export function bytesAt(address: number, size: number): Buffer {
  const end = (address >>> 0) + (size >>> 0);
  if (end > bytes.length) refresh();
  return bytes.subarray(address >>> 0, end);
}

export function pathAt(address: number): Path {
  const start = address >>> 0;
  let end = start;
  // Buffer's own search stops at 2 GB.
  while (bytes[end] !== 0) {
    if (end < bytes.length) ++end;
    else refresh();
  }
  const path = bytes.subarray(start, end);
  const text = path.toString();
  return text.includes('\uFFFD') ? Buffer.from(path) : text;
}

export function putWords(address: number, values: bigint[]): void {
  const first = address >>> 3;
  if (first + values.length > words.length) refresh();
  words.set(values, first);
}

/** Fills a C++ string. */
export function reply(string: number, text: string, encoding: BufferEncoding = 'utf8'): void {
  const size = Buffer.byteLength(text, encoding);
  bytesAt(program.resize(string, size), size).write(text, encoding);
}

/** Adds one to a counter, and wakes the threads that wait for it to change. */
export function signal(address: number): void {
  const {buffer, byteOffset} = bytesAt(address, 4);
  const counter = new Int32Array(buffer, byteOffset, 1);
  Atomics.add(counter, 0, 1);
  Atomics.notify(counter, 0);
}
