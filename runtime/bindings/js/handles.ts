// Handles and assets. Each is one JavaScript object however often it is read, so `===` and Map work on them.
import {type Codec, refuse, type Scalar} from './codecs.js';
import {view} from './wasm.js';

/** Something that the module holds. */
export class Handle {
  /** `words` are the numbers of the C API's handle. Only this module makes one. */
  constructor(readonly words: readonly number[]) {}
}

type HandleType<T> = new (words: readonly number[]) => T;

function writeHandle(type: HandleType<Handle>, at: number, size: number, value: unknown, name: string): void {
  if (value !== null && !(value instanceof type)) refuse(name, 'a handle of the right kind');
  for (let i = 0; i < size / 4; ++i) view.setUint32(at + 4 * i, value?.words[i] ?? 0, true);
}

/** A handle that is closed by its owner, and is read only when it is made. */
export function owned<T extends Handle>(type: HandleType<T>): Scalar<T> {
  return {
    size: 4,
    encode: (value, name) => (value instanceof type ? value.words[0] : refuse(name, 'a handle of the right kind')),
    read: (at) => new type([view.getUint32(at, true)]),
    write(at, value, name) {
      writeHandle(type, at, 4, value, name);
    },
  };
}

/** The handles of one kind in one scene. */
class Slots<T extends Handle> {
  private readonly newest: (T | undefined)[] = [];
  /** Those whose slots have been used again. A contact can still name one, while the game remembers it. */
  private readonly retired = new Map<string, WeakRef<T>>();
  private readonly sweeper = new FinalizationRegistry<string>((key) => {
    if (!this.retired.get(key)?.deref()) this.retired.delete(key);
  });

  get(type: HandleType<T>, scene: number, index: number, generation: number): T {
    const known = this.newest[index];
    if (known?.words[2] === generation) return known;
    const words = [scene, index, generation];
    if (known && known.words[2] > generation) return this.retired.get(words.join())?.deref() ?? this.retire(new type(words));
    if (known) this.retire(known);
    return (this.newest[index] = new type(words));
  }

  private retire(handle: T): T {
    this.retired.set(handle.words.join(), new WeakRef(handle));
    this.sweeper.register(handle, handle.words.join());
    return handle;
  }
}

const scenesOfEachKind: Map<number, unknown>[] = [];

/** Lets go of the handles of what was in something that has been closed. */
export function forget(closed: Handle): void {
  for (const scenes of scenesOfEachKind) scenes.delete(closed.words[0]);
}

/** A handle to something in a scene. A null one is read as null, which the types allow wherever it can happen. */
export function inScene<T extends Handle>(type: HandleType<T>): Codec<T> {
  const scenes = new Map<number, Slots<T>>();
  scenesOfEachKind.push(scenes);
  return {
    size: 12,
    read(at) {
      const scene = view.getUint32(at, true);
      if (scene === 0) return null as unknown as T;
      let slots = scenes.get(scene);
      if (!slots) scenes.set(scene, (slots = new Slots()));
      return slots.get(type, scene, view.getUint32(at + 4, true), view.getUint32(at + 8, true));
    },
    write(at, value, name) {
      writeHandle(type, at, 12, value, name);
    },
  };
}

/** Makes the codec of a small struct give one frozen object for each value, and null for one that starts with 0. */
export function interned<T extends object>(codec: Codec<T>): Codec<T> {
  const known = new Map<string, T>();
  return {
    size: codec.size,
    read(at) {
      if (view.getUint32(at, true) === 0) return null as unknown as T;
      let key = '';
      for (let i = 0; i < codec.size; i += 4) key += `${view.getUint32(at + i, true)} `;
      let value = known.get(key);
      if (!value) known.set(key, (value = Object.freeze(codec.read(at))));
      return value;
    },
    write(at, value, name) {
      if (value !== null) codec.write(at, value, name, true);
      else for (let i = 0; i < codec.size; i += 4) view.setUint32(at + i, 0);
    },
  };
}
