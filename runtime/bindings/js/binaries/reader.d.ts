/** The C API's packs and shapes as WebAssembly, gzipped, in base 64. cmake/web/javascript.sh writes it. */
export declare const binary: string;
