// A pack's pages and sprites, as PixiJS has them.
import {CompressedSource, groupD8, Rectangle, Texture, type TEXTURE_FORMATS, type TextureSource} from 'pixi.js';

import {withoutCopies} from '../codecs.js';
import type {Image, PixelFormat, Pixels, Rect, Sprite, Vec2} from '../index.js';
import {heap} from '../wasm.js';

function formatOf(format: PixelFormat): TEXTURE_FORMATS {
  if (format === 'rgba8') return 'rgba8unorm';
  if (format === 'bc1' || format === 'bc3') return `${format}-rgba-unorm`;
  return `astc-${format.slice('astc'.length)}-unorm` as TEXTURE_FORMATS;
}

/** The image must be premultiplied. PixiJS keeps its bytes, and uploads them again after a lost context. */
export function sourceOf({levels, format, filter}: Image): TextureSource {
  // Despite its name, this is PixiJS's source for ready-made mipmaps of any format.
  return new CompressedSource({
    ...levels[0].size,
    resource: levels.map((level) => level.bytes),
    format: formatOf(format),
    scaleMode: filter,
    alphaMode: 'premultiplied-alpha',
  });
}

/** The same for each page by its number, with no copy of its bytes. Keep `pixels` open for as long as they are used. */
export function sourcesIn(pixels: Pixels): [number, TextureSource][] {
  return withoutCopies(() => pixels.images()).map((image) => {
    const source = sourceOf(image);
    // A view is emptied when the module's memory grows, so each upload takes a new one.
    for (const [level, {bytes: {byteOffset, length}}] of image.levels.entries()) {
      Object.defineProperty(source.resource, level, {get: () => heap.subarray(byteOffset, byteOffset + length)});
    }
    return [image.id, source];
  });
}

/** The member of PixiJS's group of turns and flips that puts the sprite's top corners where they lie on the page. */
function rotationOf({rotated, mirrorX, mirrorY}: Sprite): number {
  const agrees = (corner: number, side: number): boolean => {
    const [x, y] = [mirrorX ? -side : side, mirrorY ? 1 : -1];
    return groupD8.uX(corner) === (rotated ? -y : x) && groupD8.uY(corner) === (rotated ? x : y);
  };
  for (let rotation = 0; ; rotation += 2) {
    const topLeft = groupD8.add(rotation, groupD8.NW);
    if (agrees(topLeft, -1) && agrees(groupD8.add(topLeft, groupD8.S), 1)) return rotation;
  }
}

function rectangleOf({x, y, width, height}: Rect): Rectangle {
  return new Rectangle(x, y, width, height);
}

/** `page` is left out for a sprite with nothing to show. `pivot` becomes the anchor. */
export function textureOf(name: string, sprite: Sprite, page: TextureSource | undefined, pivot?: Vec2): Texture {
  const {width, height} = sprite.size;
  const borders = sprite.nineSlice;
  return new Texture({
    label: name,
    source: page ?? Texture.EMPTY.source,
    frame: page ? rectangleOf(sprite.rect) : new Rectangle(0, 0, 1, 1),
    orig: new Rectangle(0, 0, width, height),
    trim: rectangleOf(sprite.trim),
    rotate: rotationOf(sprite),
    defaultAnchor: pivot && {x: pivot.x / width, y: pivot.y / height},
    defaultBorders: borders.left + borders.top + borders.right + borders.bottom > 0 ? borders : undefined,
  });
}
