// Fetches packs for download.cpp. It is a library of Emscripten's, which copies each entry into the program.
// It names a class itself, so the one here is anonymous.

const PackDownload = class {
  /** @param {string} path */
  constructor(path) {
    this.holders = 0;
    this.received = 0;
    this.expected = Infinity;
    this.done = false;
    /** @type {Uint8Array[]} */
    this.pieces = [];
    /** @type {(() => void) | undefined} */
    this.onProgress = undefined;
    this.canceller = new AbortController();
    /** Why it failed, if it did. */
    this.failure = this.fetch(path)
      .catch((/** @type {Error} */ error) => error.message)
      .finally(() => (this.done = true));
  }

  /** @param {string} path */
  async fetch(path) {
    const address = /^https?:\/\//.test(path) ? path : path.split('/').map(encodeURIComponent).join('/');
    // The server is always asked, so that new code never meets an old pack. It need not send the bytes again.
    const response = await fetch(address, {cache: 'no-cache', signal: this.canceller.signal});
    if (!response.ok) throw new Error(`the server answered ${String(response.status)} ${response.statusText}`.trim());
    this.expected = Number(response.headers.get('Content-Length')) || Infinity;
    const reader = response.body?.getReader();
    for (let piece; (piece = (await reader?.read())?.value); ) {
      this.pieces.push(piece);
      this.received += piece.length;
      this.onProgress?.();
    }
  }

  // A server that compresses what it sends tells the smaller size.
  progress() {
    return this.done ? 1 : Math.min(this.received / this.expected, 0.99);
  }
};

/** @type {Map<string, PackDownload>} */
const packDownloads = new Map();

/** @param {number} path */
function heldDownload(path) {
  return /** @type {PackDownload} */ (packDownloads.get(UTF8ToString(path)));
}

addToLibrary({
  $PackDownload: PackDownload,
  $packDownloads: 'new Map()',
  $heldDownload: heldDownload,
  $heldDownload__deps: ['$PackDownload', '$packDownloads', '$UTF8ToString', '$stringToUTF8'],

  assetrt_download_hold__deps: ['$heldDownload'],
  /** @param {number} path */
  assetrt_download_hold: (path) => {
    const name = UTF8ToString(path);
    if (!packDownloads.has(name)) packDownloads.set(name, new PackDownload(name));
    ++heldDownload(path).holders;
  },

  /** @param {number} path */
  assetrt_download_release: (path) => {
    const download = heldDownload(path);
    if (--download.holders > 0) return;
    download.canceller.abort();
    packDownloads.delete(UTF8ToString(path));
  },

  /** @param {number} path */
  assetrt_download_progress: (path) => heldDownload(path).progress(),

  assetrt_download_wait__deps: ['$exitWithMain'],
  assetrt_download_wait__async: true,
  /** @type {(path: number, reason: number, capacity: number) => number} */
  assetrt_download_wait: (path, reason, capacity) =>
    Asyncify.handleAsync(async () => {
      const download = heldDownload(path);
      download.onProgress = () => Module['onDownload']?.(UTF8ToString(path), download.progress());
      download.onProgress();
      const failure = await download.failure;
      download.onProgress();
      if (!failure) return download.received;
      stringToUTF8(failure, reason, capacity);
      return -1;
    }),

  /** @type {(path: number, to: number) => void} */
  assetrt_download_copy: (path, to) => {
    for (const piece of heldDownload(path).pieces) {
      HEAPU8.set(piece, to);
      to += piece.length;
    }
  },
});
