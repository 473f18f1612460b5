// How values of each type of the C API are read from the module's memory and written to it.
import {heap, readText, temporary, view} from './wasm.js';

/** A value of which any field may be left out, at any depth. */
export type Given<T> = T extends ArrayBufferView | {readonly words: unknown} | {readonly stamp: number}
  ? T
  : T extends (infer Item)[]
    ? readonly Given<Item>[]
    : T extends object
      ? {[Field in keyof T]?: Given<T[Field]>}
      : T;

export interface Codec<T> {
  readonly size: number;
  read(at: number): T;
  /** Checks the value, as it may come from plain JavaScript. With `whole`, no field may be left out. */
  write(at: number, value: unknown, name: string, whole?: boolean): void;
}

export function refuse(name: string, wanted: string): never {
  throw new TypeError(`${name} must be ${wanted}`);
}

function checkNumber(value: unknown, name: string): number {
  return typeof value === 'number' ? value : refuse(name, 'a number');
}

/** Bits may be given with a sign, since that is how JavaScript's operators give them. */
function checkInteger(value: unknown, name: string, least = -(2 ** 31), most = 2 ** 32 - 1): number {
  const number = checkNumber(value, name);
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  return refuse(name, `a whole number from ${least} to ${most}`);
}

function checkBoolean(value: unknown, name: string): number {
  return typeof value === 'boolean' ? Number(value) : refuse(name, 'true or false');
}

/** A codec for what is passed to a function as a plain number. */
export interface Scalar<T> extends Codec<T> {
  encode(value: unknown, name: string): number;
}

type Stored = 'Uint8' | 'Int32' | 'Uint32' | 'Float32' | 'Float64';

function scalar<T>(stored: Stored, size: number, encode: Scalar<T>['encode'], decode: (n: number) => T): Scalar<T> {
  const [get, set] = [`get${stored}`, `set${stored}`] as const;
  return {
    size,
    encode,
    read: (at) => decode(view[get](at, true)),
    write(at, value, name) {
      view[set](at, encode(value, name), true);
    },
  };
}

export const bool = scalar('Uint8', 1, checkBoolean, Boolean);
export const uint8 = scalar('Uint8', 1, (value, name) => checkInteger(value, name, 0, 255), Number);
export const int32 = scalar('Int32', 4, (value, name) => checkInteger(value, name, undefined, 2 ** 31 - 1), Number);
export const uint32 = scalar('Uint32', 4, checkInteger, Number);
export const float = scalar('Float32', 4, checkNumber, Number);
export const double = scalar('Float64', 8, checkNumber, Number);

export const int64: Codec<bigint> = {
  size: 8,
  read: (at) => view.getBigInt64(at, true),
  write(at, value, name) {
    const integer = typeof value === 'bigint' ? value : BigInt(checkInteger(value, name, -(2 ** 53), 2 ** 53));
    view.setBigInt64(at, BigInt.asIntN(64, integer) === integer ? integer : refuse(name, 'of 64 bits'), true);
  },
};

/** These are counts, which a number holds exactly. */
export const uint64: Codec<number> = {...int64, read: (at) => Number(view.getBigUint64(at, true))};

export function enumeration<T extends string>(...names: T[]): Scalar<T> {
  const encode = (value: unknown, name: string): number => {
    const number = names.indexOf(value as T);
    return number >= 0 ? number : refuse(name, `one of ${names.join(', ')}`);
  };
  return scalar('Uint32', 4, encode, (number) => names[number]);
}

/** The fields of a struct, each with its offset. */
export type Fields = Record<string, [number, Codec<unknown>]>;

/** C marks an optional part with a flag, `given` or such as `hasCamera`. To give the part is to set its flag. */
function fieldOf(value: Record<string, unknown>, field: string): unknown {
  if (value[field] !== undefined) return value[field];
  const flagged = field.startsWith('has') && value[field[3].toLowerCase() + field.slice(4)] !== undefined;
  return flagged || field === 'given' ? true : undefined;
}

/** `fields` is a function so that a struct can hold others of its own type. */
export function struct<T>(size: number, fields: () => Fields): Codec<T> {
  let list: [string, Fields[string]][] | undefined;
  return {
    size,
    read(at) {
      const value: Record<string, unknown> = {};
      for (const [field, [offset, codec]] of (list ??= Object.entries(fields()))) value[field] = codec.read(at + offset);
      return value as T;
    },
    write(at, value, name, whole) {
      if (typeof value !== 'object' || value === null) refuse(name, 'an object');
      for (const [field, [offset, codec]] of (list ??= Object.entries(fields()))) {
        const given = fieldOf(value as Record<string, unknown>, field);
        if (given !== undefined || whole) codec.write(at + offset, given, field, whole);
      }
    },
  };
}

/** An address and then a count. `place` gives both for a value. */
function span<T>(
  read: (first: number, count: number) => T,
  place: (value: unknown, name: string) => [number, number],
): Codec<T> {
  return {
    size: 8,
    read: (at) => read(view.getUint32(at, true), view.getUint32(at + 4, true)),
    write(at, value, name) {
      const [first, count] = place(value, name);
      view.setUint32(at, first, true);
      view.setUint32(at + 4, count, true);
    },
  };
}

function placeBytes(bytes: ArrayBufferView): number {
  // A view of the module's own memory would be emptied if that grew to make room.
  const source = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const safe = source.buffer === heap.buffer ? source.slice() : source;
  const first = temporary(safe.length);
  heap.set(safe, first);
  return first;
}

const encoder = new TextEncoder();

function placeText(value: unknown, name: string): [number, number] {
  const bytes = encoder.encode(typeof value === 'string' ? value : refuse(name, 'a string'));
  return [placeBytes(bytes), bytes.length];
}

export const string = span(readText, placeText);

/** Gives the address of text that ends in a zero. */
export function passText(value: unknown, name: string): number {
  if (typeof value === 'string' && value.includes('\0')) refuse(name, 'a string with no U+0000 in it');
  return placeText(value, name)[0];
}

/** Gives the address of the items, and their number. */
export function passArray(item: Codec<unknown>, value: unknown, name: string): [number, number] {
  if (!Array.isArray(value)) refuse(name, 'an array');
  const first = temporary(value.length * item.size);
  for (const [i, each] of value.entries()) item.write(first + i * item.size, each, name);
  return [first, value.length];
}

export function array<T>(item: Codec<T>): Codec<T[]> {
  const read = (first: number, count: number): T[] => {
    const items: T[] = [];
    for (let i = 0; i < count; ++i) items.push(item.read(first + i * item.size));
    return items;
  };
  return span(read, (value, name) => passArray(item, value, name));
}

interface TypedArrayType<T> {
  new (buffer: ArrayBuffer, offset: number, length: number): T;
  readonly name: string;
}

let copying = true;

/** Makes the arrays of numbers that `read` gives views of the module's memory, good only until the next call. */
export function withoutCopies<T>(read: () => T): T {
  copying = false;
  try {
    return read();
  } finally {
    copying = true;
  }
}

/** An array of numbers, which is copied when it is read. */
export function numbers<T extends ArrayBufferView & {length: number; slice(): T}>(type: TypedArrayType<T>): Codec<T> {
  return span(
    (first, count) => {
      const items = new type(heap.buffer, first, count);
      return copying ? items.slice() : items;
    },
    (value, name) => (value instanceof type ? [placeBytes(value), value.length] : refuse(name, `a ${type.name}`)),
  );
}

export const bytes = numbers(Uint8Array);

/** An array that is too large to copy in every frame. Each of its items is `stride` of the view's. */
export function viewed<T>(type: TypedArrayType<T>, stride: number): Codec<T> {
  return span(
    (first, count) => new type(heap.buffer, first, count * stride),
    (_, name) => refuse(name, 'left out'),
  );
}

/** Gives the address of a copy of a whole value. */
export function pass(codec: Codec<unknown>, value: unknown, name: string): number {
  const at = temporary(codec.size);
  codec.write(at, value, name, true);
  return at;
}

/** The same for a value that is given in part, or not at all. `fill` first writes the rest. */
export function passOver(codec: Codec<unknown>, value: unknown, name: string, fill?: (at: number) => unknown): number {
  const at = temporary(codec.size);
  fill?.(at);
  if (value !== undefined) codec.write(at, value, name);
  return at;
}
