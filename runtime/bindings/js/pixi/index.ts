// Importing this teaches PixiJS's `Assets` to load a pack.
import {checkExtension, extensions, ExtensionType, type LoaderParser} from 'pixi.js';

import {type OpenOptions, openPack} from '../index.js';
import {PackArt} from './art.js';

export {PackArt} from './art.js';
export {Level} from './level.js';

/** Loads an address that ends in `.apak`, or any other with `parser: 'assetc'`. An asset's `data` is for `openPack`. */
export const packLoader: LoaderParser<PackArt, OpenOptions> = {
  id: 'assetc',
  extension: {type: ExtensionType.LoadParser},
  test: (url) => checkExtension(url, '.apak'),
  load: async (url, asset) => new PackArt(await openPack(url, asset?.data)),
  unload(art) {
    art.destroy();
  },
};

extensions.add(packLoader);
