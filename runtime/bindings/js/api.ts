// The C API as classes and plain objects. `python3 runtime/bindings/generate` writes all but these first lines.
import * as c from './codecs.js';
import {forget, Handle, inScene, interned, owned} from './handles.js';
import {call, checkedCall, result, wasm} from './wasm.js';

// Generated from assetrt.h.

/**
 * How drawn colour meets what is behind it. `'normal'`: With premultiplied alpha: ONE, ONE_MINUS_SRC_ALPHA.
 * `'additive'`: ONE, ONE. `'multiply'`: DST_COLOR, ONE_MINUS_SRC_ALPHA; the target's alpha stays.
 */
export type Blend = 'normal' | 'additive' | 'multiply';
const $blend = /* @__PURE__ */ c.enumeration('normal', 'additive', 'multiply');

/** What a pack holds. Each kind has its own names. */
export type Kind = 'none' | 'sprite' | 'animation' | 'scene' | 'data' | 'font' | 'sound';
const $kind = /* @__PURE__ */ c.enumeration('none', 'sprite', 'animation', 'scene', 'data', 'font', 'sound');

/**
 * Which field of a property holds its value. `'object_id'`: In `integer`, for `objectWithId`. `'record'`: Named
 * `members`: a Tiled class, or an LDtk point. `'list'`: `members` with no names.
 */
export type ValueType = 'boolean' | 'integer' | 'number' | 'text' | 'color' | 'asset' | 'object_id' | 'record' | 'list';
const $valueType = /* @__PURE__ */ c.enumeration(
  'boolean',
  'integer',
  'number',
  'text',
  'color',
  'asset',
  'object_id',
  'record',
  'list',
);

/** The kind of file that a sound is stored as. Vorbis and Opus are in Ogg. */
export type SoundFormat = 'wav' | 'vorbis' | 'opus' | 'mp3' | 'flac';
const $soundFormat = /* @__PURE__ */ c.enumeration('wav', 'vorbis', 'opus', 'mp3', 'flac');

/** How a page's pixels are held: four bytes each, or in the blocks of a GPU's compressed format. */
export type PixelFormat = 'rgba8' | 'bc1' | 'bc3' | 'astc4x4' | 'astc5x5' | 'astc6x6' | 'astc8x8' | 'astc10x10' |
  'astc12x12';
const $pixelFormat = /* @__PURE__ */ c.enumeration(
  'rgba8',
  'bc1',
  'bc3',
  'astc4x4',
  'astc5x5',
  'astc6x6',
  'astc8x8',
  'astc10x10',
  'astc12x12',
);

/** How a page is meant to be sampled. */
export type Filter = 'nearest' | 'linear';
const $filter = /* @__PURE__ */ c.enumeration('nearest', 'linear');

/** Whether colour is multiplied by alpha. Compressed formats always are. */
export type Alpha = 'premultiplied' | 'straight';
const $alpha = /* @__PURE__ */ c.enumeration('premultiplied', 'straight');

/**
 * What an animation does after its last frame. `'once'`: It finishes, and stays on the last frame. `'ping_pong'`: It
 * turns round without doubling the ends: 0 1 2 1 0 1.
 */
export type Playback = 'loop' | 'once' | 'ping_pong';
const $playback = /* @__PURE__ */ c.enumeration('loop', 'once', 'ping_pong');

/** Which fields of a shape count. */
export type ShapeType = 'box' | 'circle' | 'polygon' | 'mask';
const $shapeType = /* @__PURE__ */ c.enumeration('box', 'circle', 'polygon', 'mask');

/** Where lines of text lie in their box. */
export type Align = 'left' | 'center' | 'right' | 'justify';
const $align = /* @__PURE__ */ c.enumeration('left', 'center', 'right', 'justify');

/**
 * How a layer orders its objects. `'z'`: A smaller z index is nearer. `'y'`: What stands lower is nearer. `'file'`:
 * What was made later is nearer.
 */
export type DrawOrder = 'z' | 'y' | 'file';
const $drawOrder = /* @__PURE__ */ c.enumeration('z', 'y', 'file');

/** The shape of cells, and how they fit together. */
export type Orientation = 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal';
const $orientation = /* @__PURE__ */ c.enumeration('orthogonal', 'isometric', 'staggered', 'hexagonal');

/** What a position places. */
export type Anchor = 'top_left' | 'pivot';
const $anchor = /* @__PURE__ */ c.enumeration('top_left', 'pivot');

/**
 * The shape that an object touches others with. `'box'`: The axis-aligned box round the frame's box. `'obb'`: The
 * frame's box, turned with the object. `'circle'`: The smallest circle round the solid pixels. `'polygon'`: Their
 * convex hull. `'mask'`: The solid pixels themselves. `'figures'`: The object's own figures.
 */
export type Collider = 'box' | 'obb' | 'circle' | 'polygon' | 'mask' | 'figures';
const $collider = /* @__PURE__ */ c.enumeration('box', 'obb', 'circle', 'polygon', 'mask', 'figures');

/** What a body does on meeting something solid. */
export type OnHit = 'stop' | 'slide';
const $onHit = /* @__PURE__ */ c.enumeration('stop', 'slide');

/** The shapes that an editor draws. */
export type FigureType = 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text';
const $figureType = /* @__PURE__ */ c.enumeration(
  'rectangle',
  'ellipse',
  'capsule',
  'point',
  'polygon',
  'polyline',
  'text',
);

/** How a picture meets a size that is not its own. */
export type Fill = 'stretch' | 'repeat' | 'contain' | 'cover' | 'crop' | 'overflow';
const $fill = /* @__PURE__ */ c.enumeration('stretch', 'repeat', 'contain', 'cover', 'crop', 'overflow');

/** What a move, a ray or a query can meet. */
export type TargetType = 'none' | 'object' | 'tile' | 'walk_mask';
const $targetType = /* @__PURE__ */ c.enumeration('none', 'object', 'tile', 'walk_mask');

/** Two things overlap since this update, since an earlier one, or no longer. */
export type Phase = 'begin' | 'stay' | 'end';
const $phase = /* @__PURE__ */ c.enumeration('begin', 'stay', 'end');

/** A pack, or several that are mounted as one. */
export class Pack extends Handle {
  /** Opens a copy of a pack's bytes. */
  static fromBytes(bytes: Uint8Array): Pack {
    checkedCall(() => wasm.assetrt_pack_from_bytes(c.pass(c.bytes, bytes, 'bytes'), result));
    return $pack.read(result);
  }

  /** Joins packs into one, in which the later wins name by name. Assets of the first pack stay good. */
  static mount(packs: readonly Pack[]): Pack {
    checkedCall(() => wasm.assetrt_pack_mount(...c.passArray($pack, packs, 'packs'), result));
    return $pack.read(result);
  }

  /** Gives up the handle. Scenes, draw lists and mounted packs keep what they need. */
  close(): void {
    checkedCall(() => wasm.assetrt_pack_close($pack.encode(this, 'this')));
    forget(this);
  }

  /** Checks every byte against its checksum, and decodes all pixels and masks. */
  verify(): void {
    checkedCall(() => wasm.assetrt_pack_verify($pack.encode(this, 'this')));
  }

  /** The asset of exactly this kind and name. */
  find(kind: Kind, name: string): Asset {
    checkedCall(() => wasm.assetrt_pack_find(
      $pack.encode(this, 'this'),
      $kind.encode(kind, 'kind'),
      c.passText(name, 'name'),
      result,
    ));
    return $asset.read(result);
  }

  /** All the assets of a kind. */
  assets(kind: Kind): Asset[] {
    checkedCall(() => wasm.assetrt_pack_assets(
      $pack.encode(this, 'this'),
      $kind.encode(kind, 'kind'),
      result,
      result + 4,
    ));
    return c.array($asset).read(result);
  }

  /** The name of an asset of any kind. */
  name(asset: Asset): string {
    checkedCall(() => wasm.assetrt_pack_name($pack.encode(this, 'this'), c.pass($asset, asset, 'asset'), result));
    return c.string.read(result);
  }

  /** A data file's contents. */
  data(data: Asset | string): Uint8Array {
    checkedCall(() => wasm.assetrt_pack_data(
      $pack.encode(this, 'this'),
      c.pass($asset, typeof data === 'string' ? this.find('data', data) : data, 'data'),
      result,
    ));
    return c.bytes.read(result);
  }

  /** What a sound is, with its file. */
  sound(asset: Asset | string): Sound {
    checkedCall(() => wasm.assetrt_pack_sound(
      $pack.encode(this, 'this'),
      c.pass($asset, typeof asset === 'string' ? this.find('sound', asset) : asset, 'asset'),
      result,
    ));
    return $sound.read(result);
  }

  /** The pack's pages. Other calls name one by its position here. */
  pages(): Page[] {
    checkedCall(() => wasm.assetrt_pack_pages($pack.encode(this, 'this'), result, result + 4));
    return c.array($page).read(result);
  }

  /** The pack's groups. Other calls name one by its position here. */
  groups(): Group[] {
    checkedCall(() => wasm.assetrt_pack_groups($pack.encode(this, 'this'), result, result + 4));
    return c.array($group).read(result);
  }

  /** Decodes one page. For all the pages of a group, `readGroup` is quicker. */
  readPage(page: number, alpha: Alpha): Pixels {
    checkedCall(() => wasm.assetrt_pack_read_page(
      $pack.encode(this, 'this'),
      c.uint32.encode(page, 'page'),
      $alpha.encode(alpha, 'alpha'),
      result,
    ));
    return $pixels.read(result);
  }

  /** Decodes the pages of a group. */
  readGroup(group: number, alpha: Alpha): Pixels {
    checkedCall(() => wasm.assetrt_pack_read_group(
      $pack.encode(this, 'this'),
      c.uint32.encode(group, 'group'),
      $alpha.encode(alpha, 'alpha'),
      result,
    ));
    return $pixels.read(result);
  }

  /** What a sprite is. */
  sprite(asset: Asset | string): Sprite {
    checkedCall(() => wasm.assetrt_pack_sprite(
      $pack.encode(this, 'this'),
      c.pass($asset, typeof asset === 'string' ? this.find('sprite', asset) : asset, 'asset'),
      result,
    ));
    return $sprite.read(result);
  }

  /** What an animation is. */
  animation(asset: Asset | string): Animation {
    checkedCall(() => wasm.assetrt_pack_animation(
      $pack.encode(this, 'this'),
      c.pass($asset, typeof asset === 'string' ? this.find('animation', asset) : asset, 'asset'),
      result,
    ));
    return $animation.read(result);
  }

  /** What an animation shows so long after its start: for a HUD or a menu, as scenes play their own. */
  animate(animation: Asset | string, seconds: number): Playhead {
    checkedCall(() => wasm.assetrt_pack_animate(
      $pack.encode(this, 'this'),
      c.pass($asset, typeof animation === 'string' ? this.find('animation', animation) : animation, 'animation'),
      c.double.encode(seconds, 'seconds'),
      result,
    ));
    return $playhead.read(result);
  }

  /** A sprite's solid pixels. */
  mask(sprite: Asset | string): Mask {
    checkedCall(() => wasm.assetrt_pack_mask(
      $pack.encode(this, 'this'),
      c.pass($asset, typeof sprite === 'string' ? this.find('sprite', sprite) : sprite, 'sprite'),
      result,
    ));
    return $mask.read(result);
  }

  /** The circle and the hull round a sprite's mask. */
  outline(sprite: Asset | string): Outline {
    checkedCall(() => wasm.assetrt_pack_outline(
      $pack.encode(this, 'this'),
      c.pass($asset, typeof sprite === 'string' ? this.find('sprite', sprite) : sprite, 'sprite'),
      result,
    ));
    return $outline.read(result);
  }

  /** What a font is. */
  font(asset: Asset | string): Font {
    checkedCall(() => wasm.assetrt_pack_font(
      $pack.encode(this, 'this'),
      c.pass($asset, typeof asset === 'string' ? this.find('font', asset) : asset, 'asset'),
      result,
    ));
    return $font.read(result);
  }

  /** Lays text out without drawing it. */
  measureText(font: Asset | string, text: string, style?: c.Given<TextStyle>): TextSize {
    checkedCall(() => wasm.assetrt_pack_measure_text(
      $pack.encode(this, 'this'),
      c.pass($asset, typeof font === 'string' ? this.find('font', font) : font, 'font'),
      c.passText(text, 'text'),
      c.passOver($textStyle, style, 'style', wasm.assetrt_default_text_style),
      result,
    ));
    return $textSize.read(result);
  }

  /** The character under a point in the text's own pixels, or -1. */
  characterAt(font: Asset | string, text: string, point: Vec2, style?: c.Given<TextStyle>): number {
    checkedCall(() => wasm.assetrt_pack_character_at(
      $pack.encode(this, 'this'),
      c.pass($asset, typeof font === 'string' ? this.find('font', font) : font, 'font'),
      c.passText(text, 'text'),
      c.pass($vec2, point, 'point'),
      c.passOver($textStyle, style, 'style', wasm.assetrt_default_text_style),
      result,
    ));
    return c.int32.read(result);
  }

  /** The room that a character takes on its line. Past the last one, it is where a caret would be. */
  characterBox(font: Asset | string, text: string, character: number, style?: c.Given<TextStyle>): Box {
    checkedCall(() => wasm.assetrt_pack_character_box(
      $pack.encode(this, 'this'),
      c.pass($asset, typeof font === 'string' ? this.find('font', font) : font, 'font'),
      c.passText(text, 'text'),
      c.uint32.encode(character, 'character'),
      c.passOver($textStyle, style, 'style', wasm.assetrt_default_text_style),
      result,
    ));
    return $box.read(result);
  }
}
const $pack = /* @__PURE__ */ owned(Pack);

/** Pages that have been decoded. */
export class Pixels extends Handle {
  /** The pages that were decoded. Their bytes last until the handle is closed. */
  images(): Image[] {
    checkedCall(() => wasm.assetrt_pixels_images($pixels.encode(this, 'this'), result, result + 4));
    return c.array($image).read(result);
  }

  /** Frees the pixels. */
  close(): void {
    checkedCall(() => wasm.assetrt_pixels_close($pixels.encode(this, 'this')));
    forget(this);
  }
}
const $pixels = /* @__PURE__ */ owned(Pixels);

/** A running scene. */
export class Scene extends Handle {
  /** Loads a scene by its name in a pack. */
  static load(pack: Pack, name: string): Scene {
    checkedCall(() => wasm.assetrt_scene_load($pack.encode(pack, 'pack'), c.passText(name, 'name'), result));
    return $scene.read(result);
  }

  /** Makes a scene with no layers, to fill from code. */
  static create(pack: Pack): Scene {
    checkedCall(() => wasm.assetrt_scene_create($pack.encode(pack, 'pack'), result));
    return $scene.read(result);
  }

  /** Frees a scene and all that it holds. */
  close(): void {
    checkedCall(() => wasm.assetrt_scene_close($scene.encode(this, 'this')));
    forget(this);
  }

  /** Advances animations, motion, particles and cameras, and finds the contacts. */
  update(seconds: number): void {
    checkedCall(() => wasm.assetrt_scene_update($scene.encode(this, 'this'), c.float.encode(seconds, 'seconds')));
  }

  /** The sum of all steps. */
  time(): number {
    checkedCall(() => wasm.assetrt_scene_time($scene.encode(this, 'this'), result));
    return c.double.read(result);
  }

  /** Its names, neighbours, tilesets and properties. */
  getInfo(): SceneInfo {
    checkedCall(() => wasm.assetrt_scene_get_info($scene.encode(this, 'this'), result));
    return $sceneInfo.read(result);
  }

  /** Its bounds if it has any, else the box round all that it draws now. */
  bounds(): Box {
    checkedCall(() => wasm.assetrt_scene_bounds($scene.encode(this, 'this'), result));
    return $box.read(result);
  }

  /** The level's own rectangle, apart from its backdrops: for a camera's bounds. */
  levelBounds(): Box {
    checkedCall(() => wasm.assetrt_scene_level_bounds($scene.encode(this, 'this'), result));
    return $box.read(result);
  }

  /** Reads and changes the scene's settings. */
  getState(): SceneState {
    checkedCall(() => wasm.assetrt_scene_get_state($scene.encode(this, 'this'), result));
    return $sceneState.read(result);
  }

  /** Reads and changes the scene's settings. */
  setState(state: c.Given<SceneState>): void {
    checkedCall(() => wasm.assetrt_scene_set_state(
      $scene.encode(this, 'this'),
      c.passOver($sceneState, state, 'state', (at) => wasm.assetrt_scene_get_state($scene.encode(this, 'this'), at)),
    ));
  }

  /** Reads and changes the scene's camera. */
  getCamera(): Camera {
    checkedCall(() => wasm.assetrt_scene_get_camera($scene.encode(this, 'this'), result));
    return $camera.read(result);
  }

  /** Reads and changes the scene's camera. */
  setCamera(camera: c.Given<Camera>): void {
    checkedCall(() => wasm.assetrt_scene_set_camera(
      $scene.encode(this, 'this'),
      c.passOver($camera, camera, 'camera', (at) => wasm.assetrt_scene_get_camera($scene.encode(this, 'this'), at)),
    ));
  }

  /** Shakes the camera by up to so many pixels, fading over so many seconds. */
  shake(pixels: number, seconds: number): void {
    checkedCall(() => wasm.assetrt_scene_shake(
      $scene.encode(this, 'this'),
      c.float.encode(pixels, 'pixels'),
      c.float.encode(seconds, 'seconds'),
    ));
  }

  /** The whole state as a snapshot, which opens in every later release. It lasts until this is next called. */
  save(): Uint8Array {
    checkedCall(() => wasm.assetrt_scene_save($scene.encode(this, 'this'), result));
    return c.bytes.read(result);
  }

  /** Becomes the scene that was saved. The handles that this scene gave at that time work again. */
  restore(snapshot: Uint8Array): void {
    checkedCall(() => wasm.assetrt_scene_restore($scene.encode(this, 'this'), c.pass(c.bytes, snapshot, 'snapshot')));
  }

  /** Plays on with another build of the pack, and keeps its handles. Draw it with a draw list of that pack. */
  hotReload(pack: Pack): void {
    checkedCall(() => wasm.assetrt_scene_hot_reload($scene.encode(this, 'this'), $pack.encode(pack, 'pack')));
  }

  /** From back to front. */
  layers(): Layer[] {
    checkedCall(() => wasm.assetrt_scene_layers($scene.encode(this, 'this'), result, result + 4));
    return c.array($layer).read(result);
  }

  /** The rearmost of that name. */
  findLayer(name: string): Layer {
    checkedCall(() => wasm.assetrt_scene_find_layer($scene.encode(this, 'this'), c.passText(name, 'name'), result));
    return $layer.read(result);
  }

  /** Adds a layer in front of all. */
  addLayer(state?: c.Given<LayerState>): Layer {
    checkedCall(() => wasm.assetrt_scene_add_layer(
      $scene.encode(this, 'this'),
      c.passOver($layerState, state, 'state', wasm.assetrt_default_layer_state),
      result,
    ));
    return $layer.read(result);
  }

  /** All its objects, in the order in which they were made. */
  objects(): GameObject[] {
    checkedCall(() => wasm.assetrt_scene_objects($scene.encode(this, 'this'), result, result + 4));
    return c.array($object).read(result);
  }

  /** The oldest of that name. */
  findObject(name: string): GameObject {
    checkedCall(() => wasm.assetrt_scene_find_object($scene.encode(this, 'this'), c.passText(name, 'name'), result));
    return $object.read(result);
  }

  /** The object to which its source gave that number. */
  objectWithId(id: number): GameObject {
    checkedCall(() => wasm.assetrt_scene_object_with_id(
      $scene.encode(this, 'this'),
      c.uint32.encode(id, 'id'),
      result,
    ));
    return $object.read(result);
  }

  /** What animations did in the last update. */
  animationEvents(): AnimationEvent[] {
    checkedCall(() => wasm.assetrt_scene_animation_events($scene.encode(this, 'this'), result, result + 4));
    return c.array($animationEvent).read(result);
  }

  /** The pairs that overlapped after the last update, and those that it parted, in a stable order. */
  contacts(): Contact[] {
    checkedCall(() => wasm.assetrt_scene_contacts($scene.encode(this, 'this'), result, result + 4));
    return c.array($contact).read(result);
  }

  /** The same for objects and sensor tiles, with an entry for each cell. */
  tileContacts(): TileContact[] {
    checkedCall(() => wasm.assetrt_scene_tile_contacts($scene.encode(this, 'this'), result, result + 4));
    return c.array($tileContact).read(result);
  }

  /** What stopped or turned objects that moved at their own speed in the last update. */
  impacts(): Impact[] {
    checkedCall(() => wasm.assetrt_scene_impacts($scene.encode(this, 'this'), result, result + 4));
    return c.array($impact).read(result);
  }

  /** What lies at a point, or overlaps a shape, layer by layer from the back. */
  queryPoint(point: Vec2, filter?: c.Given<QueryFilter>): Target[] {
    checkedCall(() => wasm.assetrt_scene_query_point(
      $scene.encode(this, 'this'),
      c.pass($vec2, point, 'point'),
      c.passOver($queryFilter, filter, 'filter', wasm.assetrt_default_query_filter),
      result,
      result + 4,
    ));
    return c.array($target).read(result);
  }

  /** What lies at a point, or overlaps a shape, layer by layer from the back. */
  queryShape(shape: c.Given<Shape>, filter?: c.Given<QueryFilter>): Target[] {
    checkedCall(() => wasm.assetrt_scene_query_shape(
      $scene.encode(this, 'this'),
      c.passOver($shape, shape, 'shape', wasm.assetrt_default_shape),
      c.passOver($queryFilter, filter, 'filter', wasm.assetrt_default_query_filter),
      result,
      result + 4,
    ));
    return c.array($target).read(result);
  }

  /** The first thing on the line from `start` to `start + by`. */
  castRay(start: Vec2, by: Vec2, filter?: c.Given<QueryFilter>): RayHit {
    checkedCall(() => wasm.assetrt_scene_cast_ray(
      $scene.encode(this, 'this'),
      c.pass($vec2, start, 'start'),
      c.pass($vec2, by, 'by'),
      c.passOver($queryFilter, filter, 'filter', wasm.assetrt_default_query_filter),
      result,
    ));
    return $rayHit.read(result);
  }

  /** The topmost object with a solid pixel at a point of the view, or null. */
  pick(point: Vec2, view: c.Given<View>): GameObject | null {
    checkedCall(() => wasm.assetrt_scene_pick(
      $scene.encode(this, 'this'),
      c.pass($vec2, point, 'point'),
      c.passOver($view, view, 'view', wasm.assetrt_default_view),
      result,
    ));
    return $object.read(result);
  }

  /** The first of that name, from the back. */
  findTexture(name: string): SceneTexture {
    checkedCall(() => wasm.assetrt_scene_find_texture($scene.encode(this, 'this'), c.passText(name, 'name'), result));
    return $texture.read(result);
  }

  /** The first of that name, from the back. */
  findText(name: string): SceneText {
    checkedCall(() => wasm.assetrt_scene_find_text($scene.encode(this, 'this'), c.passText(name, 'name'), result));
    return $text.read(result);
  }

  /** The first of that name, from the back. */
  findEmitter(name: string): Emitter {
    checkedCall(() => wasm.assetrt_scene_find_emitter($scene.encode(this, 'this'), c.passText(name, 'name'), result));
    return $emitter.read(result);
  }
}
const $scene = /* @__PURE__ */ owned(Scene);

/** Gathers what to draw, and turns it into triangles. */
export class DrawList extends Handle {
  /** Makes a draw list for a pack's art. Pages are decoded when they are first drawn. */
  static create(pack: Pack, alpha: Alpha): DrawList {
    checkedCall(() => wasm.assetrt_draw_list_create($pack.encode(pack, 'pack'), $alpha.encode(alpha, 'alpha'), result));
    return $drawList.read(result);
  }

  /** Frees a draw list. Free the textures that you made for it, too. */
  close(): void {
    checkedCall(() => wasm.assetrt_draw_list_close($drawList.encode(this, 'this')));
    forget(this);
  }

  /** Decodes a scene's pages now. They are among the uploads of the next frame. */
  load(scene: Scene): void {
    checkedCall(() => wasm.assetrt_draw_list_load($drawList.encode(this, 'this'), $scene.encode(scene, 'scene')));
  }

  /** Adds a scene's background colour, if it has one, and all of it that is in view. */
  addScene(scene: Scene, view: c.Given<View>): void {
    checkedCall(() => wasm.assetrt_draw_list_add_scene(
      $drawList.encode(this, 'this'),
      $scene.encode(scene, 'scene'),
      c.passOver($view, view, 'view', wasm.assetrt_default_view),
    ));
  }

  /** Adds a sprite. `transform` goes from the pixels of its untrimmed frame to the view. */
  addSprite(sprite: Asset, transform: Transform, tint: Color): void {
    checkedCall(() => wasm.assetrt_draw_list_add_sprite(
      $drawList.encode(this, 'this'),
      c.pass($asset, sprite, 'sprite'),
      c.pass($transform, transform, 'transform'),
      c.pass($color, tint, 'tint'),
    ));
  }

  /** Adds a sprite that fills a box. A nine-slice keeps its borders, and any other sprite stretches. */
  addPanel(sprite: Asset, box: Box, tint: Color): void {
    checkedCall(() => wasm.assetrt_draw_list_add_panel(
      $drawList.encode(this, 'this'),
      c.pass($asset, sprite, 'sprite'),
      c.pass($box, box, 'box'),
      c.pass($color, tint, 'tint'),
    ));
  }

  /** Adds text. `transform` goes from its own pixels to the view. */
  addText(font: Asset, text: string, transform: Transform, style?: c.Given<TextStyle>): void {
    checkedCall(() => wasm.assetrt_draw_list_add_text(
      $drawList.encode(this, 'this'),
      c.pass($asset, font, 'font'),
      c.passText(text, 'text'),
      c.pass($transform, transform, 'transform'),
      c.passOver($textStyle, style, 'style', wasm.assetrt_default_text_style),
    ));
  }

  /** Adds a box of one colour. */
  addBox(box: Box, color: Color): void {
    checkedCall(() => wasm.assetrt_draw_list_add_box(
      $drawList.encode(this, 'this'),
      c.pass($box, box, 'box'),
      c.pass($color, color, 'color'),
    ));
  }

  /** Sets how the sprites, panels, text and boxes that follow are drawn, until the frame is finished. */
  setStyle(blend: Blend, shader: number): void {
    checkedCall(() => wasm.assetrt_draw_list_set_style(
      $drawList.encode(this, 'this'),
      $blend.encode(blend, 'blend'),
      c.uint32.encode(shader, 'shader'),
    ));
  }

  /** Gives all that was added, and starts the next frame. Pages that no scene of the frame needs are released. */
  finish(): Frame {
    checkedCall(() => wasm.assetrt_draw_list_finish($drawList.encode(this, 'this'), result));
    return $frame.read(result);
  }
}
const $drawList = /* @__PURE__ */ owned(DrawList);

/** One plane of a scene. It draws its textures, then its tiles, objects, texts and particles. */
export class Layer extends Handle {
  /** Adds a layer just behind this one. */
  addBehind(state?: c.Given<LayerState>): Layer {
    checkedCall(() => wasm.assetrt_layer_add_behind(
      c.pass($layer, this, 'this'),
      c.passOver($layerState, state, 'state', wasm.assetrt_default_layer_state),
      result,
    ));
    return $layer.read(result);
  }

  /** Reads and changes a layer. */
  getState(): LayerState {
    checkedCall(() => wasm.assetrt_layer_get_state(c.pass($layer, this, 'this'), result));
    return $layerState.read(result);
  }

  /** Reads and changes a layer. */
  setState(state: c.Given<LayerState>): void {
    checkedCall(() => wasm.assetrt_layer_set_state(
      c.pass($layer, this, 'this'),
      c.passOver($layerState, state, 'state', (at) => wasm.assetrt_layer_get_state(c.pass($layer, this, 'this'), at)),
    ));
  }

  /** Its custom properties. */
  properties(): Property[] {
    checkedCall(() => wasm.assetrt_layer_properties(c.pass($layer, this, 'this'), result, result + 4));
    return c.array($property).read(result);
  }

  /** A point of the world as it shows in the view, through this layer's camera and parallax; and back. */
  worldToView(point: Vec2, view: c.Given<View>): Vec2 {
    checkedCall(() => wasm.assetrt_layer_world_to_view(
      c.pass($layer, this, 'this'),
      c.pass($vec2, point, 'point'),
      c.passOver($view, view, 'view', wasm.assetrt_default_view),
      result,
    ));
    return $vec2.read(result);
  }

  /** A point of the world as it shows in the view, through this layer's camera and parallax; and back. */
  viewToWorld(point: Vec2, view: c.Given<View>): Vec2 {
    checkedCall(() => wasm.assetrt_layer_view_to_world(
      c.pass($layer, this, 'this'),
      c.pass($vec2, point, 'point'),
      c.passOver($view, view, 'view', wasm.assetrt_default_view),
      result,
    ));
    return $vec2.read(result);
  }

  /** Frees a layer and all that it holds. */
  free(): void {
    checkedCall(() => wasm.assetrt_layer_free(c.pass($layer, this, 'this')));
  }

  /** The layer's grid. */
  tileMap(): TileMap {
    checkedCall(() => wasm.assetrt_layer_tile_map(c.pass($layer, this, 'this'), result));
    return $tileMap.read(result);
  }

  /** Gives a layer an empty map on the scene's tilesets, in place of any that it has. */
  createTileMap(map?: c.Given<TileMap>): void {
    checkedCall(() => wasm.assetrt_layer_create_tile_map(
      c.pass($layer, this, 'this'),
      c.passOver($tileMap, map, 'map', wasm.assetrt_default_tile_map),
    ));
  }

  /** The cell that holds a point. */
  cellAt(point: Vec2): Cell {
    checkedCall(() => wasm.assetrt_layer_cell_at(c.pass($layer, this, 'this'), c.pass($vec2, point, 'point'), result));
    return $cell.read(result);
  }

  /** The cells in an area that hold a tile or a value, in rows from the top. */
  findCells(area: Box): Cell[] {
    checkedCall(() => wasm.assetrt_layer_find_cells(
      c.pass($layer, this, 'this'),
      c.pass($box, area, 'area'),
      result,
      result + 4,
    ));
    return c.array($cell).read(result);
  }

  /** What a cell holds. */
  getCell(cell: Cell): CellInfo {
    checkedCall(() => wasm.assetrt_layer_get_cell(c.pass($layer, this, 'this'), c.pass($cell, cell, 'cell'), result));
    return $cellInfo.read(result);
  }

  /** Makes this the cell's only tile. */
  setTile(cell: Cell, tile: c.Given<PlacedTile>): void {
    checkedCall(() => wasm.assetrt_layer_set_tile(
      c.pass($layer, this, 'this'),
      c.pass($cell, cell, 'cell'),
      c.passOver($placedTile, tile, 'tile', wasm.assetrt_default_placed_tile),
    ));
  }

  /** Adds a tile in front of those that the cell has. */
  stackTile(cell: Cell, tile?: c.Given<PlacedTile>): void {
    checkedCall(() => wasm.assetrt_layer_stack_tile(
      c.pass($layer, this, 'this'),
      c.pass($cell, cell, 'cell'),
      c.passOver($placedTile, tile, 'tile', wasm.assetrt_default_placed_tile),
    ));
  }

  /** Changes a cell's IntGrid value, and leaves its tiles. */
  setCellValue(cell: Cell, value: number): void {
    checkedCall(() => wasm.assetrt_layer_set_cell_value(
      c.pass($layer, this, 'this'),
      c.pass($cell, cell, 'cell'),
      c.uint32.encode(value, 'value'),
    ));
  }

  /** Takes away a cell's tiles and its value. */
  clearCell(cell: Cell): void {
    checkedCall(() => wasm.assetrt_layer_clear_cell(c.pass($layer, this, 'this'), c.pass($cell, cell, 'cell')));
  }

  /** All its objects, in the order in which they were made. */
  objects(): GameObject[] {
    checkedCall(() => wasm.assetrt_layer_objects(c.pass($layer, this, 'this'), result, result + 4));
    return c.array($object).read(result);
  }

  /** Makes an object. */
  spawn(art: Asset | null, state?: c.Given<ObjectState>, definition?: c.Given<ObjectDef>): GameObject {
    checkedCall(() => wasm.assetrt_layer_spawn(
      c.pass($layer, this, 'this'),
      c.pass($asset, art, 'art'),
      c.passOver($objectState, state, 'state', wasm.assetrt_default_object_state),
      c.passOver($objectDef, definition, 'definition', wasm.assetrt_default_object_def),
      result,
    ));
    return $object.read(result);
  }

  /** Those of a layer, in drawing order. */
  textures(): SceneTexture[] {
    checkedCall(() => wasm.assetrt_layer_textures(c.pass($layer, this, 'this'), result, result + 4));
    return c.array($texture).read(result);
  }

  /** Those of a layer, in drawing order. */
  texts(): SceneText[] {
    checkedCall(() => wasm.assetrt_layer_texts(c.pass($layer, this, 'this'), result, result + 4));
    return c.array($text).read(result);
  }

  /** Those of a layer, in drawing order. */
  emitters(): Emitter[] {
    checkedCall(() => wasm.assetrt_layer_emitters(c.pass($layer, this, 'this'), result, result + 4));
    return c.array($emitter).read(result);
  }

  /** Adds one in front of the layer's others. */
  addTexture(state?: c.Given<TextureState>): SceneTexture {
    checkedCall(() => wasm.assetrt_layer_add_texture(
      c.pass($layer, this, 'this'),
      c.passOver($textureState, state, 'state', wasm.assetrt_default_texture_state),
      result,
    ));
    return $texture.read(result);
  }

  /** Adds one in front of the layer's others. */
  addText(state?: c.Given<TextState>): SceneText {
    checkedCall(() => wasm.assetrt_layer_add_text(
      c.pass($layer, this, 'this'),
      c.passOver($textState, state, 'state', wasm.assetrt_default_text_state),
      result,
    ));
    return $text.read(result);
  }

  /** Adds one in front of the layer's others. */
  addEmitter(state?: c.Given<EmitterState>): Emitter {
    checkedCall(() => wasm.assetrt_layer_add_emitter(
      c.pass($layer, this, 'this'),
      c.passOver($emitterState, state, 'state', wasm.assetrt_default_emitter_state),
      result,
    ));
    return $emitter.read(result);
  }
}
const $layer = /* @__PURE__ */ inScene(Layer);

/** A game object. */
export class GameObject extends Handle {
  /** Copies an object, with its animation's place. */
  clone(): GameObject {
    checkedCall(() => wasm.assetrt_object_clone(c.pass($object, this, 'this'), result));
    return $object.read(result);
  }

  /** Frees an object. Its handle is stale for good. */
  free(): void {
    checkedCall(() => wasm.assetrt_object_free(c.pass($object, this, 'this')));
  }

  /** Whether the handle still names an object. */
  exists(): boolean {
    return 0 !== call(() => wasm.assetrt_object_exists(c.pass($object, this, 'this')));
  }

  /** The number that its source gave it, which other objects' properties name it by. */
  id(): number {
    checkedCall(() => wasm.assetrt_object_id(c.pass($object, this, 'this'), result));
    return c.uint32.read(result);
  }

  /** The layer that it is in. */
  layer(): Layer {
    checkedCall(() => wasm.assetrt_object_layer(c.pass($object, this, 'this'), result));
    return $layer.read(result);
  }

  /** Reads and changes an object. */
  getState(): ObjectState {
    checkedCall(() => wasm.assetrt_object_get_state(c.pass($object, this, 'this'), result));
    return $objectState.read(result);
  }

  /** Reads and changes an object. */
  setState(state: c.Given<ObjectState>): void {
    checkedCall(() => wasm.assetrt_object_set_state(
      c.pass($object, this, 'this'),
      c.passOver($objectState, state, 'state', (at) => wasm.assetrt_object_get_state(c.pass($object, this, 'this'), at)),
    ));
  }

  /** Reads and changes what an object is. */
  getDef(): ObjectDef {
    checkedCall(() => wasm.assetrt_object_get_def(c.pass($object, this, 'this'), result));
    return $objectDef.read(result);
  }

  /** Reads and changes what an object is. */
  setDef(definition: c.Given<ObjectDef>): void {
    checkedCall(() => wasm.assetrt_object_set_def(
      c.pass($object, this, 'this'),
      c.passOver($objectDef, definition, 'definition', (at) => wasm.assetrt_object_get_def(c.pass($object, this, 'this'), at)),
    ));
  }

  /** Reads one property by its name; adds or replaces one. */
  getProperty(name: string): Property {
    checkedCall(() => wasm.assetrt_object_get_property(
      c.pass($object, this, 'this'),
      c.passText(name, 'name'),
      result,
    ));
    return $property.read(result);
  }

  /** Reads one property by its name; adds or replaces one. */
  setProperty(property: c.Given<Property>): void {
    checkedCall(() => wasm.assetrt_object_set_property(
      c.pass($object, this, 'this'),
      c.passOver($property, property, 'property'),
    ));
  }

  /** Sets the position, without the glide that interpolation or a camera's lag would show. */
  teleport(position: Vec2): void {
    checkedCall(() => wasm.assetrt_object_teleport(c.pass($object, this, 'this'), c.pass($vec2, position, 'position')));
  }

  /**
   * Makes an object move, turn and flip with another, and be freed with it. It goes to the point of that name in the
   * parent's frames; with "", it keeps its place on the parent.
   */
  attach(parent: GameObject, point: string): void {
    checkedCall(() => wasm.assetrt_object_attach(
      c.pass($object, this, 'this'),
      c.pass($object, parent, 'parent'),
      c.passText(point, 'point'),
    ));
  }

  /** Leaves it where it is, on its own. */
  detach(): void {
    checkedCall(() => wasm.assetrt_object_detach(c.pass($object, this, 'this')));
  }

  /** What it is attached to. */
  attachment(): Attachment {
    checkedCall(() => wasm.assetrt_object_attachment(c.pass($object, this, 'this'), result));
    return $attachment.read(result);
  }

  /**
   * Shows one of the object's clips or another tag of its file, or any art, from its start. If that is showing already,
   * it plays on.
   */
  play(clip: string): void {
    checkedCall(() => wasm.assetrt_object_play(c.pass($object, this, 'this'), c.passText(clip, 'clip')));
  }

  /**
   * Shows one of the object's clips or another tag of its file, or any art, from its start. If that is showing already,
   * it plays on.
   */
  show(art: Asset | null): void {
    checkedCall(() => wasm.assetrt_object_show(c.pass($object, this, 'this'), c.pass($asset, art, 'art')));
  }

  /** Goes to a time since the start of its animation. */
  seek(seconds: number): void {
    checkedCall(() => wasm.assetrt_object_seek(c.pass($object, this, 'this'), c.double.encode(seconds, 'seconds')));
  }

  /** What it shows, and how far that has played. */
  playhead(): Playhead {
    checkedCall(() => wasm.assetrt_object_playhead(c.pass($object, this, 'this'), result));
    return $playhead.read(result);
  }

  /** From the pixels of the showing frame to the world. */
  transform(): Transform {
    checkedCall(() => wasm.assetrt_object_transform(c.pass($object, this, 'this'), result));
    return $transform.read(result);
  }

  /** The tight box round its collider, in the world. */
  box(): Box {
    checkedCall(() => wasm.assetrt_object_box(c.pass($object, this, 'this'), result));
    return $box.read(result);
  }

  /** The box that a move sweeps, in the world. */
  body(): Box {
    checkedCall(() => wasm.assetrt_object_body(c.pass($object, this, 'this'), result));
    return $box.read(result);
  }

  /** Its collider, in the world. */
  shapes(): Shape[] {
    checkedCall(() => wasm.assetrt_object_shapes(c.pass($object, this, 'this'), result, result + 4));
    return c.array($shape).read(result);
  }

  /** A named box or point of the showing frame, in the world. */
  hitBox(name: string): Box {
    checkedCall(() => wasm.assetrt_object_hit_box(c.pass($object, this, 'this'), c.passText(name, 'name'), result));
    return $box.read(result);
  }

  /** A named box or point of the showing frame, in the world. */
  point(name: string): Vec2 {
    checkedCall(() => wasm.assetrt_object_point(c.pass($object, this, 'this'), c.passText(name, 'name'), result));
    return $vec2.read(result);
  }

  /** Sweeps the object's body, and moves it as far as what is solid allows. */
  move(by: Vec2, onHit: OnHit): Move {
    checkedCall(() => wasm.assetrt_object_move(
      c.pass($object, this, 'this'),
      c.pass($vec2, by, 'by'),
      $onHit.encode(onHit, 'onHit'),
      result,
    ));
    return $move.read(result);
  }

  /**
   * Moves a character that gravity pulls down: `by` includes its fall. It stands still on slopes, keeps to the ground
   * unless `by` leads up, and climbs steps.
   */
  walk(by: Vec2, options?: c.Given<WalkOptions>): Walk {
    checkedCall(() => wasm.assetrt_object_walk(
      c.pass($object, this, 'this'),
      c.pass($vec2, by, 'by'),
      c.passOver($walkOptions, options, 'options', wasm.assetrt_default_walk_options),
      result,
    ));
    return $walk.read(result);
  }
}
const $object = /* @__PURE__ */ inScene(GameObject);

/** A still picture in a layer. */
export class SceneTexture extends Handle {
  /** Reads, changes and frees a texture. */
  getState(): TextureState {
    checkedCall(() => wasm.assetrt_texture_get_state(c.pass($texture, this, 'this'), result));
    return $textureState.read(result);
  }

  /** Reads, changes and frees a texture. */
  setState(state: c.Given<TextureState>): void {
    checkedCall(() => wasm.assetrt_texture_set_state(
      c.pass($texture, this, 'this'),
      c.passOver($textureState, state, 'state', (at) => wasm.assetrt_texture_get_state(c.pass($texture, this, 'this'), at)),
    ));
  }

  /** Reads, changes and frees a texture. */
  free(): void {
    checkedCall(() => wasm.assetrt_texture_free(c.pass($texture, this, 'this')));
  }
}
const $texture = /* @__PURE__ */ inScene(SceneTexture);

/** Text in a layer. */
export class SceneText extends Handle {
  /** Reads, changes and frees a text. */
  getState(): TextState {
    checkedCall(() => wasm.assetrt_text_get_state(c.pass($text, this, 'this'), result));
    return $textState.read(result);
  }

  /** Reads, changes and frees a text. */
  setState(state: c.Given<TextState>): void {
    checkedCall(() => wasm.assetrt_text_set_state(
      c.pass($text, this, 'this'),
      c.passOver($textState, state, 'state', (at) => wasm.assetrt_text_get_state(c.pass($text, this, 'this'), at)),
    ));
  }

  /** Reads, changes and frees a text. */
  free(): void {
    checkedCall(() => wasm.assetrt_text_free(c.pass($text, this, 'this')));
  }
}
const $text = /* @__PURE__ */ inScene(SceneText);

/** A source of particles. */
export class Emitter extends Handle {
  /** Reads, changes and frees an emitter. */
  getState(): EmitterState {
    checkedCall(() => wasm.assetrt_emitter_get_state(c.pass($emitter, this, 'this'), result));
    return $emitterState.read(result);
  }

  /** Reads, changes and frees an emitter. */
  setState(state: c.Given<EmitterState>): void {
    checkedCall(() => wasm.assetrt_emitter_set_state(
      c.pass($emitter, this, 'this'),
      c.passOver($emitterState, state, 'state', (at) => wasm.assetrt_emitter_get_state(c.pass($emitter, this, 'this'), at)),
    ));
  }

  /** Reads, changes and frees an emitter. */
  free(): void {
    checkedCall(() => wasm.assetrt_emitter_free(c.pass($emitter, this, 'this')));
  }

  /** Gives birth to particles now, whether or not it is emitting. */
  burst(particles: number): void {
    checkedCall(() => wasm.assetrt_emitter_burst(
      c.pass($emitter, this, 'this'),
      c.uint32.encode(particles, 'particles'),
    ));
  }

  /** How many of its particles are alive. */
  particleCount(): number {
    checkedCall(() => wasm.assetrt_emitter_particle_count(c.pass($emitter, this, 'this'), result));
    return c.uint32.read(result);
  }
}
const $emitter = /* @__PURE__ */ inScene(Emitter);

/** A point or a displacement. */
export interface Vec2 {
  x: number;
  y: number;
}
const $vec2: c.Codec<Vec2> = /* @__PURE__ */ c.struct(8, () => ({x: [0, c.float], y: [4, c.float]}));

/** A size in whole pixels. */
export interface Size {
  width: number;
  height: number;
}
const $size: c.Codec<Size> = /* @__PURE__ */ c.struct(8, () => ({width: [0, c.int32], height: [4, c.int32]}));

/** A rectangle of whole pixels, or of cells. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}
const $rect: c.Codec<Rect> = /* @__PURE__ */ c.struct(16, () => ({
  x: [0, c.int32],
  y: [4, c.int32],
  width: [8, c.int32],
  height: [12, c.int32],
}));

/** An axis-aligned box, with `max` just outside it. Where a box is optional, one with no area means none. */
export interface Box {
  min: Vec2;
  max: Vec2;
}
const $box: c.Codec<Box> = /* @__PURE__ */ c.struct(16, () => ({min: [0, $vec2], max: [8, $vec2]}));

/** A disc. */
export interface Circle {
  center: Vec2;
  radius: number;
}
const $circle: c.Codec<Circle> = /* @__PURE__ */ c.struct(12, () => ({center: [0, $vec2], radius: [8, c.float]}));

/** A colour with straight alpha. */
export interface Color {
  r: number;
  g: number;
  b: number;
  a: number;
}
const $color: c.Codec<Color> = /* @__PURE__ */ c.struct(4, () => ({
  r: [0, c.uint8],
  g: [1, c.uint8],
  b: [2, c.uint8],
  a: [3, c.uint8],
}));

/** A column and a row of tiles. Either may be negative. */
export interface Cell {
  x: number;
  y: number;
}
const $cell: c.Codec<Cell> = /* @__PURE__ */ c.struct(8, () => ({x: [0, c.int32], y: [4, c.int32]}));

/** A number that is drawn evenly from `min` to `max`. */
export interface Interval {
  min: number;
  max: number;
}
const $interval: c.Codec<Interval> = /* @__PURE__ */ c.struct(8, () => ({min: [0, c.float], max: [4, c.float]}));

/** An affine map: where it sends the unit vectors and the origin. */
export interface Transform {
  xAxis: Vec2;
  yAxis: Vec2;
  origin: Vec2;
}
const $transform: c.Codec<Transform> = /* @__PURE__ */ c.struct(24, () => ({
  xAxis: [0, $vec2],
  yAxis: [8, $vec2],
  origin: [16, $vec2],
}));

/** Something in a pack. Numbers change from build to build; names do not. */
export interface Asset {
  kind: Kind;
  index: number;
  /** Marks the pack that gave it, so that a pack with other names refuses it. */
  stamp: number;
}
const $asset: c.Codec<Asset> = /* @__PURE__ */ interned(/* @__PURE__ */ c.struct(12, () => ({
  kind: [0, $kind],
  index: [4, c.uint32],
  stamp: [8, c.uint32],
})));

/** A custom property, as an editor or a source file gave it. */
export interface Property {
  name: string;
  type: ValueType;
  boolean: boolean;
  integer: bigint;
  /** An integer is given here too. */
  number: number;
  text: string;
  color: Color;
  asset: Asset | null;
  members: Property[];
}
const $property: c.Codec<Property> = /* @__PURE__ */ c.struct(64, () => ({
  name: [0, c.string],
  type: [8, $valueType],
  boolean: [12, c.bool],
  integer: [16, c.int64],
  number: [24, c.double],
  text: [32, c.string],
  color: [40, $color],
  asset: [44, $asset],
  members: [56, c.array($property)],
}));

/** A sound, for any mixer to play. A frame is one sample of each channel. */
export interface Sound {
  group: string;
  format: SoundFormat;
  /** Frames a second. */
  rate: number;
  channels: number;
  frames: number;
  loopStart: number;
  /** The first frame past the part that repeats; 0 if it has no such part. */
  loopEnd: number;
  /** A whole file of its format. */
  file: Uint8Array;
}
const $sound: c.Codec<Sound> = /* @__PURE__ */ c.struct(56, () => ({
  group: [0, c.string],
  format: [8, $soundFormat],
  rate: [12, c.uint32],
  channels: [16, c.uint32],
  frames: [24, c.uint64],
  loopStart: [32, c.uint64],
  loopEnd: [40, c.uint64],
  file: [48, c.bytes],
}));

/** One atlas texture. */
export interface Page {
  size: Size;
  group: number;
  format: PixelFormat;
  filter: Filter;
  /** Of mipmaps, counting the full size. */
  levelCount: number;
  /** Pixels round each sprite that are its own. */
  margin: number;
  /** Whether it has a twin, such as of normal maps. */
  hasCompanion: boolean;
}
const $page: c.Codec<Page> = /* @__PURE__ */ c.struct(32, () => ({
  size: [0, $size],
  group: [8, c.uint32],
  format: [12, $pixelFormat],
  filter: [16, $filter],
  levelCount: [20, c.int32],
  margin: [24, c.int32],
  hasCompanion: [28, c.bool],
}));

/** Pages that load and unload as one. */
export interface Group {
  name: string;
  pages: Uint32Array;
}
const $group: c.Codec<Group> = /* @__PURE__ */ c.struct(16, () => ({
  name: [0, c.string],
  pages: [8, c.numbers(Uint32Array)],
}));

/** One mipmap level. Rows run from the top, with no gaps between them. */
export interface MipLevel {
  size: Size;
  bytes: Uint8Array;
}
const $level: c.Codec<MipLevel> = /* @__PURE__ */ c.struct(16, () => ({size: [0, $size], bytes: [8, c.bytes]}));

/** All that it takes to make a texture. */
export interface Image {
  /** The page's position in the pack; in a frame, the number that batches name it by. */
  id: number;
  format: PixelFormat;
  filter: Filter;
  /** The full size first. */
  levels: MipLevel[];
  /** Never premultiplied. */
  companionLevels: MipLevel[];
}
const $image: c.Codec<Image> = /* @__PURE__ */ c.struct(28, () => ({
  id: [0, c.uint32],
  format: [4, $pixelFormat],
  filter: [8, $filter],
  levels: [12, c.array($level)],
  companionLevels: [20, c.array($level)],
}));

/** A named box in a frame's pixels. */
export interface HitBox {
  name: string;
  box: Box;
}
const $hitBox: c.Codec<HitBox> = /* @__PURE__ */ c.struct(24, () => ({name: [0, c.string], box: [8, $box]}));

/** A named point in a frame's pixels, such as a muzzle. */
export interface NamedPoint {
  name: string;
  position: Vec2;
}
const $namedPoint: c.Codec<NamedPoint> = /* @__PURE__ */ c.struct(16, () => ({
  name: [0, c.string],
  position: [8, $vec2],
}));

/** The widths of a nine-slice's fixed borders. All zero means none. */
export interface Borders {
  left: number;
  top: number;
  right: number;
  bottom: number;
}
const $borders: c.Codec<Borders> = /* @__PURE__ */ c.struct(16, () => ({
  left: [0, c.int32],
  top: [4, c.int32],
  right: [8, c.int32],
  bottom: [12, c.int32],
}));

/** One picture. To draw it, undo its rotation, then mirror, and stretch `rect` of its page over `trim`. */
export interface Sprite {
  /** Of the untrimmed frame. */
  size: Size;
  /** The part of the frame that is stored. */
  trim: Rect;
  /** -1 if no pixel is visible. */
  page: number;
  /** On the page, as it lies there. */
  rect: Rect;
  /** Page pixels to a pixel of the frame. */
  scale: number;
  /** It lies on the page a quarter turn clockwise. */
  rotated: boolean;
  mirrorX: boolean;
  mirrorY: boolean;
  /** It is part of a font, and has no mask. */
  isGlyph: boolean;
  /** The mask's tight bounds, unless the source gave a box. */
  box: Box;
  pivot: Vec2;
  /** Whether a source or a rule gave it; if not, it is the middle. */
  hasPivot: boolean;
  nineSlice: Borders;
  hitBoxes: HitBox[];
  points: NamedPoint[];
  properties: Property[];
}
const $sprite: c.Codec<Sprite> = /* @__PURE__ */ c.struct(120, () => ({
  size: [0, $size],
  trim: [8, $rect],
  page: [24, c.int32],
  rect: [28, $rect],
  scale: [44, c.float],
  rotated: [48, c.bool],
  mirrorX: [49, c.bool],
  mirrorY: [50, c.bool],
  isGlyph: [51, c.bool],
  box: [52, $box],
  pivot: [68, $vec2],
  hasPivot: [76, c.bool],
  nineSlice: [80, $borders],
  hitBoxes: [96, c.array($hitBox)],
  points: [104, c.array($namedPoint)],
  properties: [112, c.array($property)],
}));

/** One step of an animation. What its source does not give is its sprite's. */
export interface AnimationFrame {
  name: string;
  sprite: Asset;
  /** How long it shows, in milliseconds. */
  ms: number;
  box: Box;
  pivot: Vec2;
  /** To play as it begins to show; often none. */
  sound: Asset | null;
  hitBoxes: HitBox[];
  points: NamedPoint[];
}
const $animationFrame: c.Codec<AnimationFrame> = /* @__PURE__ */ c.struct(76, () => ({
  name: [0, c.string],
  sprite: [8, $asset],
  ms: [20, c.float],
  box: [24, $box],
  pivot: [40, $vec2],
  sound: [48, $asset],
  hitBoxes: [60, c.array($hitBox)],
  points: [68, c.array($namedPoint)],
}));

/** Frames to show in turn. */
export interface Animation {
  /** The name that its source gives it, such as a tag. */
  title: string;
  playback: Playback;
  /** Before it finishes; 0 is for ever. */
  passes: number;
  frames: AnimationFrame[];
  properties: Property[];
}
const $animation: c.Codec<Animation> = /* @__PURE__ */ c.struct(32, () => ({
  title: [0, c.string],
  playback: [8, $playback],
  passes: [12, c.int32],
  frames: [16, c.array($animationFrame)],
  properties: [24, c.array($property)],
}));

/** How far an animation has played. */
export interface Playhead {
  /** The animation, or a plain sprite. */
  art: Asset | null;
  frame: AnimationFrame;
  frameIndex: number;
  seconds: number;
  finished: boolean;
}
const $playhead: c.Codec<Playhead> = /* @__PURE__ */ c.struct(112, () => ({
  art: [0, $asset],
  frame: [12, $animationFrame],
  frameIndex: [88, c.uint32],
  seconds: [96, c.double],
  finished: [104, c.bool],
}));

/** A one-bit collision mask. The bits lie in strips 64 pixels wide, each a word for every row of `bounds`. */
export interface Mask {
  /** Of the solid pixels, in the untrimmed frame. */
  bounds: Rect;
  /** Bit 0 is the leftmost pixel. */
  words: BigUint64Array;
}
const $mask: c.Codec<Mask> = /* @__PURE__ */ c.struct(24, () => ({
  bounds: [0, $rect],
  words: [16, c.numbers(BigUint64Array)],
}));

/** Simple shapes that enclose every solid pixel of a mask. */
export interface Outline {
  circle: Circle;
  /** Of the convex hull. */
  corners: Vec2[];
}
const $outline: c.Codec<Outline> = /* @__PURE__ */ c.struct(20, () => ({
  circle: [0, $circle],
  corners: [12, c.array($vec2)],
}));

/** Any collision shape. */
export interface Shape {
  type: ShapeType;
  box: Box;
  circle: Circle;
  /** At most 8, convex and clockwise on screen. */
  corners: Vec2[];
  mask: Mask;
  /** Of the mask, from its frame's pixels. */
  transform: Transform;
}
const $shape: c.Codec<Shape> = /* @__PURE__ */ c.struct(88, () => ({
  type: [0, $shapeType],
  box: [4, $box],
  circle: [20, $circle],
  corners: [32, c.array($vec2)],
  mask: [40, $mask],
  transform: [64, $transform],
}));

/** Where a ray or a moving body meets a shape. */
export interface Hit {
  found: boolean;
  /** The part of the way that is free: 0 to 1. */
  time: number;
  /** Of length 1, pointing out of the shape. */
  normal: Vec2;
}
const $hit: c.Codec<Hit> = /* @__PURE__ */ c.struct(16, () => ({
  found: [0, c.bool],
  time: [4, c.float],
  normal: [8, $vec2],
}));

/** A font's facts. Lengths are at its own size. */
export interface Font {
  family: string;
  /** Pixels to the em. */
  size: number;
  ascent: number;
  descent: number;
  lineHeight: number;
  isDistanceField: boolean;
}
const $font: c.Codec<Font> = /* @__PURE__ */ c.struct(28, () => ({
  family: [0, c.string],
  size: [8, c.float],
  ascent: [12, c.float],
  descent: [16, c.float],
  lineHeight: [20, c.float],
  isDistanceField: [24, c.bool],
}));

/** A colour for `count` characters from `first` on. */
export interface ColorRange {
  first: number;
  count: number;
  color: Color;
}
const $colorRange: c.Codec<ColorRange> = /* @__PURE__ */ c.struct(12, () => ({
  first: [0, c.uint32],
  count: [4, c.uint32],
  color: [8, $color],
}));

/** How text is laid out and coloured. */
export interface TextStyle {
  /** Pixels to the em; with 0, the font's own. */
  size: number;
  /** Lines wrap to fit this; with 0, only a line feed ends one. */
  width: number;
  align: Align;
  /** The point of the box that lies at 0, 0, as a share of it: 0.5, 0.5 centres. */
  origin: Vec2;
  /** Multiplies the font's line height. */
  lineSpacing: number;
  kerning: boolean;
  color: Color;
  hasOutlineColor: boolean;
  /** Replaces the font's. */
  outlineColor: Color;
  /** Only so many characters are drawn: for a typewriter. */
  shown: number;
  colors: ColorRange[];
}
const $textStyle: c.Codec<TextStyle> = /* @__PURE__ */ c.struct(48, () => ({
  size: [0, c.float],
  width: [4, c.float],
  align: [8, $align],
  origin: [12, $vec2],
  lineSpacing: [20, c.float],
  kerning: [24, c.bool],
  color: [25, $color],
  hasOutlineColor: [29, c.bool],
  outlineColor: [30, $color],
  shown: [36, c.uint32],
  colors: [40, c.array($colorRange)],
}));

/** The room that a text takes. */
export interface TextSize {
  /** The width of the longest line, and the height of all of them. */
  size: Vec2;
  /** From its origin. */
  box: Box;
  lines: number;
  characters: number;
}
const $textSize: c.Codec<TextSize> = /* @__PURE__ */ c.struct(32, () => ({
  size: [0, $vec2],
  box: [8, $box],
  lines: [24, c.uint32],
  characters: [28, c.uint32],
}));

/** A level that borders another. */
export interface Neighbor {
  scene: Asset;
  /** n, ne, e and so on; or <, > and o for below, above and overlapping. */
  direction: string;
}
const $neighbor: c.Codec<Neighbor> = /* @__PURE__ */ c.struct(20, () => ({
  scene: [0, $asset],
  direction: [12, c.string],
}));

/** What a scene was compiled with. */
export interface SceneInfo {
  name: string;
  title: string;
  /** The class, in an editor. */
  type: string;
  /** Where it lies among its neighbours. */
  worldPosition: Vec2;
  worldDepth: number;
  neighbors: Neighbor[];
  /** Their names, in the order that tiles count them. */
  tilesets: string[];
  /** Those that hold its sprites. */
  groups: Uint32Array;
  properties: Property[];
}
const $sceneInfo: c.Codec<SceneInfo> = /* @__PURE__ */ c.struct(68, () => ({
  name: [0, c.string],
  title: [8, c.string],
  type: [16, c.string],
  worldPosition: [24, $vec2],
  worldDepth: [32, c.int32],
  neighbors: [36, c.array($neighbor)],
  tilesets: [44, c.array(c.string)],
  groups: [52, c.numbers(Uint32Array)],
  properties: [60, c.array($property)],
}));

/** What holds for a scene as a whole. */
export interface SceneState {
  /** All zero for none. */
  background: Color;
  /** Optional. */
  bounds: Box;
  parallaxOrigin: Vec2;
  parallaxAnchor: Vec2;
  /** Whether objects of different layers meet. */
  layersCollide: boolean;
  /** Optional. The level's own rectangle, where that is not `bounds`. */
  levelBounds: Box;
  /** Every update counts as a step of no time. It is still drawn. */
  paused: boolean;
}
const $sceneState: c.Codec<SceneState> = /* @__PURE__ */ c.struct(60, () => ({
  background: [0, $color],
  bounds: [4, $box],
  parallaxOrigin: [20, $vec2],
  parallaxAnchor: [28, $vec2],
  layersCollide: [36, c.bool],
  levelBounds: [40, $box],
  paused: [56, c.bool],
}));

/** What a view shows of the world. */
export interface Camera {
  /** The world point at `anchor`. */
  position: Vec2;
  /** As a share of the view: 0.5, 0.5 is its middle. */
  anchor: Vec2;
  zoom: number;
  rotation: number;
  /** Optional. The view stays inside. */
  bounds: Box;
  /** Optional. Each update keeps it in the middle. */
  follow: GameObject | null;
  followOffset: Vec2;
  /** Roughly the seconds that it takes to catch up. */
  lag: number;
  /** The size of a box in the middle, within which it does not follow. */
  deadZone: Vec2;
  /** How far it shakes. `shake` sets this and the next. */
  shake: number;
  /** The time in which that fades to nothing. */
  shakeSeconds: number;
  /** Where the last update's shake put the view. */
  shakeOffset: Vec2;
}
const $camera: c.Codec<Camera> = /* @__PURE__ */ c.struct(88, () => ({
  position: [0, $vec2],
  anchor: [8, $vec2],
  zoom: [16, c.float],
  rotation: [20, c.float],
  bounds: [24, $box],
  follow: [40, $object],
  followOffset: [52, $vec2],
  lag: [60, c.float],
  deadZone: [64, $vec2],
  shake: [72, c.float],
  shakeSeconds: [76, c.float],
  shakeOffset: [80, $vec2],
}));

/** How a scene is looked at, for drawing and picking. */
export interface View {
  size: Vec2;
  /** How far to show the last step's motion: 0 is where it began, and 1 where it ended. */
  alpha: number;
  /** If not, every layer moves with the camera. */
  parallax: boolean;
  /** Layers scroll by whole pixels, so that nothing still shimmers. */
  wholePixels: boolean;
  hasCamera: boolean;
  /** Replaces the scene's. */
  camera: Camera;
}
const $view: c.Codec<View> = /* @__PURE__ */ c.struct(104, () => ({
  size: [0, $vec2],
  alpha: [8, c.float],
  parallax: [12, c.bool],
  wholePixels: [13, c.bool],
  hasCamera: [14, c.bool],
  camera: [16, $camera],
}));

/** What a game reads and changes of a layer. */
export interface LayerState {
  name: string;
  type: string;
  /** Optional. Hiding that hides this. */
  parent: Layer | null;
  visible: boolean;
  /** If not, nothing in it blocks, has contacts or is found by queries. */
  collision: boolean;
  /** From its own pixels to the world. */
  offset: Vec2;
  /** 1 moves with the camera, and 0 stands still. */
  parallax: Vec2;
  zoom: number;
  tint: Color;
  blend: Blend;
  order: DrawOrder;
  /** A number of the game's own, which batches repeat; 0 for none. */
  shader: number;
  hasCamera: boolean;
  /** Replaces the scene's: a default one suits a HUD. */
  camera: Camera;
}
const $layerState: c.Codec<LayerState> = /* @__PURE__ */ c.struct(160, () => ({
  name: [0, c.string],
  type: [8, c.string],
  parent: [16, $layer],
  visible: [28, c.bool],
  collision: [29, c.bool],
  offset: [32, $vec2],
  parallax: [40, $vec2],
  zoom: [48, c.float],
  tint: [52, $color],
  blend: [56, $blend],
  order: [60, $drawOrder],
  shader: [64, c.uint32],
  hasCamera: [68, c.bool],
  camera: [72, $camera],
}));

/** How a tile, or a whole map, meets objects. */
export interface TileCollision {
  /** If it is solid, it blocks only what comes from above. */
  oneWay: boolean;
  /** It blocks nothing, and reports contacts. */
  sensor: boolean;
  /** With 0 it meets an object whatever that collides with. */
  category: number;
  /** Unless all its bits are set, an object needs one of these categories. */
  collidesWith: number;
}
const $tileCollision: c.Codec<TileCollision> = /* @__PURE__ */ c.struct(12, () => ({
  oneWay: [0, c.bool],
  sensor: [1, c.bool],
  category: [4, c.uint32],
  collidesWith: [8, c.uint32],
}));

/** What a layer's tile map is like. */
export interface TileMap {
  orientation: Orientation;
  cellSize: Size;
  /** The top left of the box round cell 0, 0. */
  origin: Vec2;
  /** Columns are shifted down, rather than rows to the right. */
  staggerColumns: boolean;
  /** The even ones are shifted, rather than the odd. */
  staggerEven: boolean;
  hexSide: number;
  /** The cells that its editor shows. Tiles may lie outside. */
  extent: Rect;
  /** Every tile in it is solid. */
  solid: boolean;
  /** It applies with each tile's own. */
  collision: TileCollision;
}
const $tileMap: c.Codec<TileMap> = /* @__PURE__ */ c.struct(60, () => ({
  orientation: [0, $orientation],
  cellSize: [4, $size],
  origin: [12, $vec2],
  staggerColumns: [20, c.bool],
  staggerEven: [21, c.bool],
  hexSide: [24, c.int32],
  extent: [28, $rect],
  solid: [44, c.bool],
  collision: [48, $tileCollision],
}));

/** A tile as it lies in a cell. */
export interface PlacedTile {
  /** A position among the scene's tilesets. */
  tileset: number;
  id: number;
  flipX: boolean;
  flipY: boolean;
  /** It swaps x and y first; on a hexagonal grid, it turns by 60 degrees. */
  flipDiagonal: boolean;
  turn120: boolean;
  alpha: number;
  offset: Vec2;
}
const $placedTile: c.Codec<PlacedTile> = /* @__PURE__ */ c.struct(24, () => ({
  tileset: [0, c.uint32],
  id: [4, c.uint32],
  flipX: [8, c.bool],
  flipY: [9, c.bool],
  flipDiagonal: [10, c.bool],
  turn120: [11, c.bool],
  alpha: [12, c.uint8],
  offset: [16, $vec2],
}));

/** A tile in a cell, with what its tileset says of it. */
export interface Tile {
  placed: PlacedTile;
  sprite: Asset | null;
  type: string;
  collision: TileCollision;
  properties: Property[];
}
const $tile: c.Codec<Tile> = /* @__PURE__ */ c.struct(64, () => ({
  placed: [0, $placedTile],
  sprite: [24, $asset],
  type: [36, c.string],
  collision: [44, $tileCollision],
  properties: [56, c.array($property)],
}));

/** All that a cell holds. */
export interface CellInfo {
  box: Box;
  /** Whether anything in it blocks. */
  solid: boolean;
  /** Of an LDtk IntGrid; 0 for none. */
  value: number;
  /** What the editor calls that value. */
  valueName: string;
  /** From front to back. */
  tiles: Tile[];
}
const $cellInfo: c.Codec<CellInfo> = /* @__PURE__ */ c.struct(40, () => ({
  box: [0, $box],
  solid: [16, c.bool],
  value: [20, c.uint32],
  valueName: [24, c.string],
  tiles: [32, c.array($tile)],
}));

/** What changes of an object as the game runs. */
export interface ObjectState {
  /** In its layer. */
  position: Vec2;
  /** Of any length. Each update moves the object this way at `speed`. */
  direction: Vec2;
  /** In pixels a second. */
  speed: number;
  scale: Vec2;
  rotation: number;
  /** In degrees a second. */
  spin: number;
  tint: Color;
  /** Smaller is nearer. */
  zIndex: number;
  /** Two objects meet if each has a category that the other collides with. */
  category: number;
  collidesWith: number;
  animationSpeed: number;
  /** Holds the animation, not the motion. */
  paused: boolean;
  visible: boolean;
  /** It has contacts, is found by queries, and is blocked by what is solid. */
  collidable: boolean;
  /** It blocks others, if it is also collidable. */
  solid: boolean;
  /** With `solid`: it blocks only what comes from above. */
  oneWay: boolean;
  /** With `solid`: as it moves, it carries its riders and pushes others. */
  carries: boolean;
  /** With `solid`: what moves into it pushes it along. */
  pushable: boolean;
  /** Its contacts are those of its whole way in a step, not only of the end. */
  swept: boolean;
  flipX: boolean;
  flipY: boolean;
  anchor: Anchor;
  blend: Blend;
  /** A number of the game's own, which batches repeat; with 0, the layer's applies. */
  shader: number;
  /** Another, which the scene only keeps. */
  user: bigint;
}
const $objectState: c.Codec<ObjectState> = /* @__PURE__ */ c.struct(88, () => ({
  position: [0, $vec2],
  direction: [8, $vec2],
  speed: [16, c.float],
  scale: [20, $vec2],
  rotation: [28, c.float],
  spin: [32, c.float],
  tint: [36, $color],
  zIndex: [40, c.int32],
  category: [44, c.uint32],
  collidesWith: [48, c.uint32],
  animationSpeed: [52, c.float],
  paused: [56, c.bool],
  visible: [57, c.bool],
  collidable: [58, c.bool],
  solid: [59, c.bool],
  oneWay: [60, c.bool],
  carries: [61, c.bool],
  pushable: [62, c.bool],
  swept: [63, c.bool],
  flipX: [64, c.bool],
  flipY: [65, c.bool],
  anchor: [68, $anchor],
  blend: [72, $blend],
  shader: [76, c.uint32],
  user: [80, c.int64],
}));

/** What an object is attached to. */
export interface Attachment {
  /** Null if it is not attached. */
  parent: GameObject | null;
  point: string;
}
const $attachment: c.Codec<Attachment> = /* @__PURE__ */ c.struct(20, () => ({
  parent: [0, $object],
  point: [12, c.string],
}));

/** A shape in the pixels of its object's frame. It is never drawn. */
export interface Figure {
  type: FigureType;
  /** A point is at its `min`. */
  box: Box;
  text: string;
  /** Of a polygon, which may be concave, or a polyline. */
  points: Vec2[];
}
const $figure: c.Codec<Figure> = /* @__PURE__ */ c.struct(36, () => ({
  type: [0, $figureType],
  box: [4, $box],
  text: [20, c.string],
  points: [28, c.array($vec2)],
}));

/** Something that an object can show, by name. */
export interface Clip {
  name: string;
  art: Asset | null;
}
const $clip: c.Codec<Clip> = /* @__PURE__ */ c.struct(20, () => ({name: [0, c.string], art: [8, $asset]}));

/** The point that a frame turns about: `offset` plus `fraction` of the frame's size. */
export interface Pivot {
  /** If not, each frame's own serves. */
  given: boolean;
  offset: Vec2;
  fraction: Vec2;
}
const $pivot: c.Codec<Pivot> = /* @__PURE__ */ c.struct(20, () => ({
  given: [0, c.bool],
  offset: [4, $vec2],
  fraction: [12, $vec2],
}));

/** Gives a frame another size. */
export interface Sizing {
  /** If not, the frame keeps its own. */
  given: boolean;
  size: Vec2;
  fill: Fill;
  /** Where a picture that does not fit exactly lies: 0, 0 is top left. */
  align: Vec2;
  hasNineSlice: boolean;
  /** Replaces the sprite's. */
  nineSlice: Borders;
}
const $sizing: c.Codec<Sizing> = /* @__PURE__ */ c.struct(44, () => ({
  given: [0, c.bool],
  size: [4, $vec2],
  fill: [12, $fill],
  align: [16, $vec2],
  hasNineSlice: [24, c.bool],
  nineSlice: [28, $borders],
}));

/** What an object is, which seldom changes. */
export interface ObjectDef {
  name: string;
  type: string;
  collider: Collider;
  /** Scales any collider but a mask about its centre. */
  shrink: number;
  /** Optional. What a move sweeps, in the frame's pixels. */
  body: Box;
  /** When its own speed carries it into something solid. */
  onHit: OnHit;
  pivot: Pivot;
  sizing: Sizing;
  /** A depth map hides it where brighter than this; with -1, by where it stands. */
  nearness: number;
  clips: Clip[];
  figures: Figure[];
  properties: Property[];
}
const $objectDef: c.Codec<ObjectDef> = /* @__PURE__ */ c.struct(136, () => ({
  name: [0, c.string],
  type: [8, c.string],
  collider: [16, $collider],
  shrink: [20, c.float],
  body: [24, $box],
  onHit: [40, $onHit],
  pivot: [44, $pivot],
  sizing: [64, $sizing],
  nearness: [108, c.int32],
  clips: [112, c.array($clip)],
  figures: [120, c.array($figure)],
  properties: [128, c.array($property)],
}));

/** Something that an object's animation did during an update. */
export interface AnimationEvent {
  object: GameObject;
  animation: Asset;
  /** The last frame has had its time. If not, a frame began to show. */
  finished: boolean;
  frame: number;
  frameName: string;
  /** To play now; often none. */
  sound: Asset | null;
}
const $animationEvent: c.Codec<AnimationEvent> = /* @__PURE__ */ c.struct(52, () => ({
  object: [0, $object],
  animation: [12, $asset],
  finished: [24, c.bool],
  frame: [28, c.uint32],
  frameName: [32, c.string],
  sound: [40, $asset],
}));

/** Something that was met. */
export interface Target {
  type: TargetType;
  layer: Layer | null;
  /** Of an object. */
  object: GameObject | null;
  /** Of a tile. */
  cell: Cell;
  /** The class of the object or the tile, or the name of an IntGrid value. */
  className: string;
}
const $target: c.Codec<Target> = /* @__PURE__ */ c.struct(44, () => ({
  type: [0, $targetType],
  layer: [4, $layer],
  object: [16, $object],
  cell: [28, $cell],
  className: [36, c.string],
}));

/** A surface that was in the way. */
export interface Impact {
  mover: GameObject;
  target: Target;
  /** Of length 1, pointing out of the target. */
  normal: Vec2;
}
const $impact: c.Codec<Impact> = /* @__PURE__ */ c.struct(64, () => ({
  mover: [0, $object],
  target: [12, $target],
  normal: [56, $vec2],
}));

/** The outcome of a move. */
export interface Move {
  moved: Vec2;
  /** In the order met. */
  impacts: Impact[];
}
const $move: c.Codec<Move> = /* @__PURE__ */ c.struct(16, () => ({moved: [0, $vec2], impacts: [8, c.array($impact)]}));

/** How a walk treats the ground. */
export interface WalkOptions {
  /** The steepest ground that it stands on: 0 to 85 degrees. */
  maxSlope: number;
  /** The highest step that it goes up or down without leaving the ground. */
  stepHeight: number;
  /** It falls through what is one-way. */
  drop: boolean;
}
const $walkOptions: c.Codec<WalkOptions> = /* @__PURE__ */ c.struct(12, () => ({
  maxSlope: [0, c.float],
  stepHeight: [4, c.float],
  drop: [8, c.bool],
}));

/** The outcome of a walk. */
export interface Walk {
  moved: Vec2;
  /** It ends standing on something. It never does on the way up. */
  grounded: boolean;
  hitWall: boolean;
  hitCeiling: boolean;
  /** It is inside something solid, and has no room to get out. */
  crushed: boolean;
  ground: Target;
  /** Of length 1, pointing out of the ground: 0, -1 on the level. */
  groundNormal: Vec2;
  /** The wall, and then the ground or the ceiling. */
  impacts: Impact[];
}
const $walk: c.Codec<Walk> = /* @__PURE__ */ c.struct(72, () => ({
  moved: [0, $vec2],
  grounded: [8, c.bool],
  hitWall: [9, c.bool],
  hitCeiling: [10, c.bool],
  crushed: [11, c.bool],
  ground: [12, $target],
  groundNormal: [56, $vec2],
  impacts: [64, c.array($impact)],
}));

/** Two objects that overlap, or have just ceased to. Either may have been freed since. */
export interface Contact {
  a: GameObject;
  b: GameObject;
  phase: Phase;
  /** The part of the step after which they met, if either is swept, and else 1. */
  time: number;
}
const $contact: c.Codec<Contact> = /* @__PURE__ */ c.struct(32, () => ({
  a: [0, $object],
  b: [12, $object],
  phase: [24, $phase],
  time: [28, c.float],
}));

/** An object that overlaps a sensor tile, or has just ceased to. */
export interface TileContact {
  object: GameObject;
  tile: Target;
  phase: Phase;
  /** The tile's. */
  category: number;
}
const $tileContact: c.Codec<TileContact> = /* @__PURE__ */ c.struct(64, () => ({
  object: [0, $object],
  tile: [12, $target],
  phase: [56, $phase],
  category: [60, c.uint32],
}));

/** What a query or a ray may meet. */
export interface QueryFilter {
  categories: number;
  /** Optional. Only this layer. */
  layer: Layer | null;
  /** Optional. Such as the object that asks. */
  ignore: GameObject | null;
  solidOnly: boolean;
  /** Solid tiles, sensor tiles, and what walk masks forbid. */
  scenery: boolean;
}
const $queryFilter: c.Codec<QueryFilter> = /* @__PURE__ */ c.struct(32, () => ({
  categories: [0, c.uint32],
  layer: [4, $layer],
  ignore: [16, $object],
  solidOnly: [28, c.bool],
  scenery: [29, c.bool],
}));

/** The first thing on a ray. With none, the target's type says so. */
export interface RayHit {
  target: Target;
  point: Vec2;
  /** Zero if the ray starts inside. */
  normal: Vec2;
  /** The part of the whole way at which `point` lies. */
  time: number;
}
const $rayHit: c.Codec<RayHit> = /* @__PURE__ */ c.struct(64, () => ({
  target: [0, $target],
  point: [44, $vec2],
  normal: [52, $vec2],
  time: [60, c.float],
}));

/** A still picture, placed as an object is. */
export interface TextureState {
  name: string;
  sprite: Asset | null;
  position: Vec2;
  anchor: Anchor;
  pivot: Pivot;
  scale: Vec2;
  rotation: number;
  flipX: boolean;
  flipY: boolean;
  /** Optional. The part of the sprite that shows. */
  crop: Box;
  sizing: Sizing;
  /** Without end, both ways. */
  repeatX: boolean;
  repeatY: boolean;
  tint: Color;
  blend: Blend;
  visible: boolean;
}
const $textureState: c.Codec<TextureState> = /* @__PURE__ */ c.struct(144, () => ({
  name: [0, c.string],
  sprite: [8, $asset],
  position: [20, $vec2],
  anchor: [28, $anchor],
  pivot: [32, $pivot],
  scale: [52, $vec2],
  rotation: [60, c.float],
  flipX: [64, c.bool],
  flipY: [65, c.bool],
  crop: [68, $box],
  sizing: [84, $sizing],
  repeatX: [128, c.bool],
  repeatY: [129, c.bool],
  tint: [130, $color],
  blend: [136, $blend],
  visible: [140, c.bool],
}));

/** Text in a scene. */
export interface TextState {
  name: string;
  font: Asset | null;
  text: string;
  /** Of its origin: in its layer, or in the frame of `object`. */
  position: Vec2;
  style: TextStyle;
  rotation: number;
  /** Optional. One of the same layer, with which it moves, fades and is freed. */
  object: GameObject | null;
  blend: Blend;
  visible: boolean;
}
const $textState: c.Codec<TextState> = /* @__PURE__ */ c.struct(108, () => ({
  name: [0, c.string],
  font: [8, $asset],
  text: [20, c.string],
  position: [28, $vec2],
  style: [36, $textStyle],
  rotation: [84, c.float],
  object: [88, $object],
  blend: [100, $blend],
  visible: [104, c.bool],
}));

/** How particles are born and how they age. */
export interface EmitterState {
  name: string;
  art: Asset | null;
  position: Vec2;
  emitting: boolean;
  /** Particles a second. */
  rate: number;
  /** Particles each time that `emitting` turns on. */
  burst: number;
  /** The most that live at once. */
  capacity: number;
  seed: number;
  /** In seconds. */
  lifetime: Interval;
  speed: Interval;
  /** Of the velocity: 0 is to the right, and 90 down. */
  angle: Interval;
  spin: Interval;
  /** They are born in a box of this size, centred on the emitter. */
  area: Vec2;
  gravity: Vec2;
  startColor: Color;
  endColor: Color;
  startScale: number;
  endScale: number;
  blend: Blend;
}
const $emitterState: c.Codec<EmitterState> = /* @__PURE__ */ c.struct(116, () => ({
  name: [0, c.string],
  art: [8, $asset],
  position: [20, $vec2],
  emitting: [28, c.bool],
  rate: [32, c.float],
  burst: [36, c.uint32],
  capacity: [40, c.uint32],
  seed: [44, c.uint32],
  lifetime: [48, $interval],
  speed: [56, $interval],
  angle: [64, $interval],
  spin: [72, $interval],
  area: [80, $vec2],
  gravity: [88, $vec2],
  startColor: [96, $color],
  endColor: [100, $color],
  startScale: [104, c.float],
  endScale: [108, c.float],
  blend: [112, $blend],
}));

/** The bytes of a frame's vertex, and where its fields start: two floats, two floats and four bytes. */
export const vertexLayout = {size: 20, position: 0, uv: 8, color: 16} as const;

/** Quads that one draw call can take. */
export interface Batch {
  firstQuad: number;
  quadCount: number;
  /** The `id` of an upload of this frame, or of an earlier one. */
  image: number;
  blend: Blend;
  /** The game's own number; 0 for none. */
  shader: number;
  /** With a shader: from the view to the scene, parallax counted. */
  sceneTransform: Transform;
  /** Above 0 if the image is a distance field: its span, in texels. */
  fieldRange: number;
  /** How far the field's edge is moved outwards, in texels. */
  fieldGrowth: number;
  /** 0, or a grey image of how near the scenery is. */
  depthImage: number;
  /** From the view to that image's uv. Outside it nothing is hidden. */
  depthTransform: Transform;
  /** The quads are hidden where that image is brighter than this. */
  nearness: number;
}
const $batch: c.Codec<Batch> = /* @__PURE__ */ c.struct(84, () => ({
  firstQuad: [0, c.uint32],
  quadCount: [4, c.uint32],
  image: [8, c.uint32],
  blend: [12, $blend],
  shader: [16, c.uint32],
  sceneTransform: [20, $transform],
  fieldRange: [44, c.float],
  fieldGrowth: [48, c.float],
  depthImage: [52, c.uint32],
  depthTransform: [56, $transform],
  nearness: [80, c.uint8],
}));

/** All that a renderer must do, in this order. It lasts until the draw list is next used. */
export interface Frame {
  /** Make a texture of each. No `id` is 0, or is used twice. */
  uploads: Image[];
  /** Draw each, with no culling of back faces. */
  batches: Batch[];
  /** Free the textures of these images. */
  releases: Uint32Array;
  /**
   * Four for each quad: top left, top right, bottom right, bottom left. It is a view of the module's memory, good only
   * until the next call of anything.
   */
  vertices: Uint8Array;
  /**
   * Six for each quad, which make its two triangles. It is a view of the module's memory, good only until the next call
   * of anything.
   */
  indices: Uint32Array;
}
const $frame: c.Codec<Frame> = /* @__PURE__ */ c.struct(40, () => ({
  uploads: [0, c.array($image)],
  batches: [8, c.array($batch)],
  releases: [16, c.numbers(Uint32Array)],
  vertices: [24, c.viewed(Uint8Array, vertexLayout.size)],
  indices: [32, c.viewed(Uint32Array, 1)],
}));

/** From a frame's pixels to the world: scaled, turned about `pivot`, with its top left at `position`. */
export function place(position: Vec2, pivot: Vec2, scale: Vec2, degrees: number): Transform {
  call(() => wasm.assetrt_place(
    result,
    c.pass($vec2, position, 'position'),
    c.pass($vec2, pivot, 'pivot'),
    c.pass($vec2, scale, 'scale'),
    c.float.encode(degrees, 'degrees'),
  ));
  return $transform.read(result);
}

/** Whether two shapes of any kinds share some area. */
export function overlaps(a: c.Given<Shape>, b: c.Given<Shape>): boolean {
  checkedCall(() => wasm.assetrt_overlaps(
    c.passOver($shape, a, 'a', wasm.assetrt_default_shape),
    c.passOver($shape, b, 'b', wasm.assetrt_default_shape),
    result,
  ));
  return c.bool.read(result);
}

/** Whether a point is in a shape. */
export function contains(shape: c.Given<Shape>, point: Vec2): boolean {
  checkedCall(() => wasm.assetrt_contains(
    c.passOver($shape, shape, 'shape', wasm.assetrt_default_shape),
    c.pass($vec2, point, 'point'),
    result,
  ));
  return c.bool.read(result);
}

/** Where the line from `start` to `start + by` enters a shape. */
export function castRay(start: Vec2, by: Vec2, shape: c.Given<Shape>): Hit {
  checkedCall(() => wasm.assetrt_cast_ray(
    c.pass($vec2, start, 'start'),
    c.pass($vec2, by, 'by'),
    c.passOver($shape, shape, 'shape', wasm.assetrt_default_shape),
    result,
  ));
  return $hit.read(result);
}

/** Where a body that moves by `by` is stopped by an obstacle. */
export function sweep(body: c.Given<Shape>, by: Vec2, obstacle: c.Given<Shape>): Hit {
  checkedCall(() => wasm.assetrt_sweep(
    c.passOver($shape, body, 'body', wasm.assetrt_default_shape),
    c.pass($vec2, by, 'by'),
    c.passOver($shape, obstacle, 'obstacle', wasm.assetrt_default_shape),
    result,
  ));
  return $hit.read(result);
}

// End of the generated part.
