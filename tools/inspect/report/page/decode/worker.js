// The scripts of this folder run in the page, for its index, and again as a worker, for everything else.

/** @param {string} text */
function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i += 1) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

/** @param {MessageEvent<{name: string, text: string, pixels?: PixelsJob}>} message */
async function decodePart({data: {name, text, pixels}}) {
  try {
    const bytes = decompress(fromBase64(text));
    const sheet = pixels && await decodeSheet(bytes, pixels);
    postMessage({name, decoded: sheet ?? bytes}, {transfer: [sheet?.image ?? bytes.buffer]});
  } catch (error) {
    postMessage({name, error: String(error)});
  }
}

if (!('document' in globalThis)) onmessage = decodePart;
