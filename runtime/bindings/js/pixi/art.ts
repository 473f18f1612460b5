// A pack's art, made into PixiJS's objects as it is asked for.
import {AnimatedSprite, Cache, type FrameObject, type Texture, type TextureSource} from 'pixi.js';

import {
  type Animation, type Asset, AssetError, type Given, type Pack, type Page, type Pixels, Scene, type Vec2, type View,
} from '../index.js';
import {Level} from './level.js';
import {sourcesIn, textureOf} from './textures.js';

/** The frames in the order in which they show: all of them if it ends, and otherwise those that repeat. */
function sequence<T>(frames: T[], {playback, passes}: Animation): T[] {
  if (playback !== 'ping_pong') return Array.from({length: passes || 1}, () => frames).flat();
  const backwards = [...frames].reverse();
  if (passes === 0) return [...frames, ...backwards.slice(1, -1)];
  return Array.from({length: passes}, (_, pass) => (pass % 2 ? backwards : frames).slice(pass > 0 ? 1 : 0)).flat();
}

/** What `Assets.load` gives for a pack. A group of pages is decoded when one of its sprites is first asked for. */
export class PackArt {
  private readonly pages: Page[];
  private readonly decoded: Pixels[] = [];
  private readonly sources = new Map<number, TextureSource>();
  private readonly textures = new Map<Asset | string, Texture>();
  private readonly cached = new Map<string, Texture>();

  /** It takes the pack over, and closes it when it is destroyed. */
  constructor(readonly pack: Pack) {
    this.pages = pack.pages();
  }

  /** A sprite's texture, with its pivot as the anchor if it has one, and its nine-slice as the borders. */
  texture(sprite: string | Asset): Texture {
    const asset = typeof sprite === 'string' ? this.pack.find('sprite', sprite) : sprite;
    return this.textures.get(asset) ?? this.makeTexture(asset, asset);
  }

  /** A new sprite that plays an animation, with its timing, direction and pivots. */
  animation(name: string | Asset): AnimatedSprite {
    const animation = this.pack.animation(name);
    const frames = animation.frames.map(({sprite, pivot, ms}): FrameObject => {
      // Each frame needs an anchor, or PixiJS would keep that of the frame before.
      const own = this.pack.sprite(sprite);
      const anchor = own.hasPivot || pivot.x !== own.pivot.x || pivot.y !== own.pivot.y ? pivot : {x: 0, y: 0};
      const key = [sprite.index, anchor.x, anchor.y].join();
      return {texture: this.textures.get(key) ?? this.makeTexture(key, sprite, anchor), time: ms};
    });
    return new AnimatedSprite({
      textures: sequence(frames, animation),
      loop: animation.playback !== 'once' && animation.passes === 0,
      updateAnchor: true,
      autoPlay: true,
    });
  }

  /** Loads a scene, to put on the stage. */
  level(name: string, view?: Given<View>): Level {
    return new Level(this.pack, Scene.load(this.pack, name), view);
  }

  /** Makes the textures of a group, or of the whole pack, and lets `Sprite.from` find them by name. */
  cache(group?: string): void {
    const wanted = this.pack.groups().findIndex(({name}) => name === group);
    if (group !== undefined && wanted < 0) throw new AssetError('not_found', `there is no group named '${group}'`);
    for (const asset of this.pack.assets('sprite')) {
      if (wanted >= 0) {
        const {page} = this.pack.sprite(asset);
        if (page >= 0 && this.pages[page].group !== wanted) continue;
      }
      const texture = this.texture(asset);
      const name = texture.label ?? '';
      this.cached.set(name, texture);
      Cache.set(name, texture);
    }
  }

  /** Frees the textures and closes the pack, as `Assets.unload` does. Levels go on until they are destroyed. */
  destroy(): void {
    for (const [name, texture] of this.cached) {
      if (Cache.has(name) && Cache.get(name) === texture) Cache.remove(name);
    }
    for (const made of [...this.textures.values(), ...this.sources.values()]) made.destroy();
    for (const table of [this.cached, this.textures, this.sources]) table.clear();
    for (const pixels of this.decoded.splice(0)) pixels.close();
    this.pack.close();
  }

  private makeTexture(key: Asset | string, asset: Asset, pivot?: Vec2): Texture {
    const sprite = this.pack.sprite(asset);
    if (sprite.page >= 0 && !this.sources.has(sprite.page)) this.decode(this.pages[sprite.page].group);
    const anchor = pivot ?? (sprite.hasPivot ? sprite.pivot : undefined);
    const texture = textureOf(this.pack.name(asset), sprite, this.sources.get(sprite.page), anchor);
    this.textures.set(key, texture);
    return texture;
  }

  private decode(group: number): void {
    const pixels = this.pack.readGroup(group, 'premultiplied');
    this.decoded.push(pixels);
    for (const [page, source] of sourcesIn(pixels)) this.sources.set(page, source);
  }
}
