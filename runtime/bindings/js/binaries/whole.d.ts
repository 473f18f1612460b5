/** All of the C API as WebAssembly, gzipped, in base 64. cmake/web/javascript.sh writes it. */
export declare const binary: string;
