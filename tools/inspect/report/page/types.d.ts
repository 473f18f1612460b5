// What assetc writes into the page, and what the scripts make of it. Names in snake_case come from the compiler, and most
// are those of `assetc dump --json`.

type Point = [x: number, y: number];
type Size = [width: number, height: number];
type Rect = [x: number, y: number, width: number, height: number];
type Box = [minX: number, minY: number, maxX: number, maxY: number];
type Borders = [left: number, top: number, right: number, bottom: number];
type Pencil = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
type Child = Node | string | false | 0 | null | undefined | Child[];

interface Header {
  title: string;
  names: Record<string, string[]>;
  /** Where the parts are, if they are not in the page. */
  folder?: string;
}

interface Property { name: string; value: unknown }
interface Circle { center: Point; radius: number }

interface AssetBase {
  name: string;
  key: string;
  folded: string;
  folder: string;
  used_by?: {kind: string; name: string}[];
  users: Asset[];
  uses: Asset[];
  unused?: boolean;
  properties?: Property[];
}

/** A sprite or a glyph. */
interface Placed {
  /** Among the pack's sprites and glyphs. */
  number: number;
  size: Size;
  trim: Rect;
  page: number | null;
  rect: Rect;
  rotated: boolean;
  mirror_x?: boolean;
  mirror_y?: boolean;
  bytes: number;
  spot?: Spot;
}

interface Marks {
  box: Box;
  pivot: Point;
  hit_boxes?: {name: string; box: Box}[];
  points?: {name: string; position: Point}[];
  circle?: Circle;
  hull?: Point[];
}

interface Sprite extends AssetBase, Placed, Marks { kind: 'sprite'; nine_slice?: Borders }
interface Glyph extends Placed { font: number }
interface Frame extends Marks { sprite: string; ms: number }

interface AnimationAsset extends AssetBase {
  kind: 'animation';
  title?: string;
  playback: string;
  repeat: number;
  frames: Frame[];
}

interface Scene extends AssetBase {
  kind: 'scene';
  title: string | null;
  layer_count: number;
  bytes: number;
  texture_bytes: number;
  part: string;
}

interface Font extends AssetBase {
  kind: 'font';
  family?: string;
  size: number;
  type: string;
  glyphs: number;
  line_height: number;
  outline?: number;
  distance_range?: number;
  kerning_pairs: number;
  bytes: number;
  specimen: {size: Size; quads: [glyph: number, x: number, y: number][]};
  spots: Spot[];
}

interface Sound extends AssetBase {
  kind: 'sound';
  seconds: number;
  format: string;
  rate: number;
  channels: number;
  loop_start?: number;
  loop_end?: number;
  group?: string;
  bytes: number;
  part?: string;
}

interface DataFile extends AssetBase { kind: 'data'; bytes: number }

type Asset = Sprite | AnimationAsset | Scene | Font | Sound | DataFile;

interface Page {
  width: number;
  height: number;
  format: string;
  levels: number;
  group: string;
  used_pixels: number;
  spots: Spot[];
}

interface StoredBitmap {
  page: number;
  rect: Rect;
  /** What it fills round `rect`. */
  margins: Borders;
  rotated?: boolean;
  has_companion?: boolean;
  distanceRange?: number;
}

interface PixelChunk { part: string; bitmaps: StoredBitmap[] }

/** The masks of a run of sprites, in the pack's encoding. */
interface MaskChunk { part: string; bounds: Rect[] }

/** A bitmap, and the sprites and fonts that show it. The first is its owner, and the others are duplicates. */
interface Spot {
  bitmap: StoredBitmap;
  chunk: PixelChunk;
  member: number;
  assets: (Sprite | Font)[];
  bytes: number;
}

interface Pack {
  bytes: number;
  texture_bytes: number;
  sections: {kind: string; bytes: number}[];
  groups: {name: string; bytes: number}[];
  pages: Page[];
  sprites: Sprite[];
  animations: AnimationAsset[];
  scenes: Scene[];
  fonts: Font[];
  sounds: Sound[];
  data: DataFile[];
  glyphs: Glyph[];
  pixel_chunks: PixelChunk[];
  mask_chunks: MaskChunk[];
}

interface PixelsJob { bitmaps: StoredBitmap[]; format: string; levels: number }

/** A chunk's bitmaps side by side. */
interface Sheet { image: ImageBitmap; corners: Point[] }

type BlockDecoder = (block: Uint8Array, out: Uint8Array, side: number) => void;

/** Each of the mask's `rows` lists the columns of `bounds` where solid runs begin and end. */
interface Shapes { circle: Circle; hull: Point[]; bounds: Rect; rows: number[][]; path?: Path2D }

/** One of the distinct ways in which a scene draws. With no sprite it is a plain fill. */
interface StoredPen { sprite?: number; axes: [number, number, number, number]; tint: string; blend: number; crop?: Box }

interface Pen extends StoredPen {
  placed?: Sprite | Glyph;
  /** On the page. */
  source: Rect;
  /** The corner and sides of what it covers, from a quad's origin, and the rectangle round that. */
  at: Point;
  across: Point;
  down: Point;
  reach: Rect;
  square: boolean;
  alpha: number;
  tinted?: OffscreenCanvas;
}

interface Figure { kind: string; box: Box; points?: Point[] }

/**
 * So that it compresses, the `number` and `id` are stored as steps from those of the layer's last object, and the `box`
 * and the transform's origin are stored from the `position`. `preparePicture` restores them.
 */
interface SceneObject {
  /** Within its layer, from 1. */
  number: number;
  id: number;
  name?: string;
  type?: string;
  position: Point;
  /** Round its collider, in the world. */
  box: Box;
  sprite?: string;
  animation?: string;
  properties?: Property[];
  /** Only where it has no sprite, with the transform from them to the world. */
  figures?: Figure[];
  transform?: number[];
  layer: Layer;
  isDrawn?: boolean;
  outline?: Path2D;
}

/**
 * Each quad has a pen and a step, which is the number of a stride. Strides are in 256ths of a pixel. Scenery strides from the
 * last scenery, or at first from the corner of the bounds. An object's quad strides from the object's position, and `owner`
 * is the step from the `number` of the last such object.
 */
interface Quads { pens: number[]; steps: number[]; strides: [x: number, y: number, owner?: number][] }

interface Layer {
  name: string;
  /** In words. */
  holds: string;
  visible: boolean;
  objects: SceneObject[];
  quads: Quads;
  /** Of each quad. */
  owners: (SceneObject | undefined)[];
  /** The origins, in the world. */
  xs: number[];
  ys: number[];
}

/** `bounds` is what is shown, and `partial` says that this is not all. */
interface StoredScene { bounds: Box; partial?: boolean; background?: string; pens: StoredPen[]; layers: Layer[] }
interface Picture extends StoredScene { pens: Pen[]; rect: Rect }

/** The fields of the address. */
type State = Record<'view' | 'query' | 'folder' | 'order' | 'page' | 'scene' | 'asset' | 'object' | 'frame' | 'overlays' |
  'layers' | 'camera' | 'top', string>;
type Changes = Partial<State>;

/** The main view or the side panel. */
interface Panel {
  nodes: Child[];
  tick?: (ms: number) => void;
  /** Says whether it has used a key. */
  press?: (event: KeyboardEvent) => boolean;
  focus?: () => void;
  /** Writes into the address what has so far only followed from it. */
  hold?: () => void;
}

/** The point of the picture that lies in the middle of the canvas, and the size of its pixels. */
interface Camera { x: number; y: number; zoom: number }

/** What is under the pointer. */
interface Found { title: string; note: string; rect: Rect; changes: Changes }
