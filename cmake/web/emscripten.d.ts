// What Emscripten gives the libraries of JavaScript in runtime/app/browser and runtime/audio/browser.

declare function addToLibrary(entries: Record<string, unknown>): void;
declare function UTF8ToString(address: number): string;
declare function stringToUTF8(text: string, address: number, capacity: number): void;
declare function err(line: string): void;
declare function exitJS(status: number, implicit: boolean): never;
declare function handleException(error: unknown): void;

declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare const HEAP32: Int32Array;
declare const HEAPF32: Float32Array;

declare const Module: {onDownload?: (path: string, progress: number) => void};
declare const Asyncify: {currData: number | null; handleAsync<T>(work: () => Promise<T>): T; whenDone(): Promise<number>};
declare const GL: {
  createContext(canvas: HTMLCanvasElement, attributes: WebGLContextAttributes & {majorVersion: number}): number;
  makeContextCurrent(context: number): void;
  deleteContext(context: number): void;
};
