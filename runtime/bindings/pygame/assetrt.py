"""assetrt for pygame 2.1 and Python 3.10, or later. Put this file and the assetrt library beside your game.

    pack = assetrt.Pack.open("content.apak")
    scene = assetrt.Scene.load(pack, "levels/forest.xml")
    renderer = assetrt.Renderer(pack)
    # Every frame:
    scene.update(seconds)
    renderer.list.add_scene(scene, assetrt.View(size=pygame.Vector2(screen.get_size())))
    renderer.draw(screen)

The C function assetrt_scene_update is the method Scene.update, and so on. A call that fails raises Error. Results are
copies: change a state, and then hand it to set_state. A pack or a scene is closed when nothing refers to it.
"""

# mypy: disable-error-code="empty-body, return"
from __future__ import annotations

import ctypes
import enum
import functools
import inspect
import io
import math
import os
import struct
import sys
import typing
import weakref
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar

import pygame

_T = TypeVar("_T")
_Function = TypeVar("_Function", bound=Callable[..., Any])
_Self = TypeVar("_Self", bound="_Owner")

# An annotation also says how its value lies in C.
UInt8 = Annotated[int, ctypes.c_uint8]
Int32 = Annotated[int, ctypes.c_int32]
UInt32 = Annotated[int, ctypes.c_uint32]
Int64 = Annotated[int, ctypes.c_int64]
UInt64 = Annotated[int, ctypes.c_uint64]
Double = Annotated[float, ctypes.c_double]
Ref = Annotated[_T, "by pointer"]
Bytes = bytes
FilePath = str | os.PathLike[str]
Vec2 = pygame.math.Vector2
Point = Vec2 | tuple[float, float]
PackedVertices = Annotated[bytes, struct.Struct("4f4B")]  # x, y, u, v, r, g, b, a
PackedIndices = Annotated[bytes, struct.Struct("I")]

_DEFAULT: Any = object()


class Error(Exception):
    """A call that failed."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(message)
        self.status = status


class Asset(NamedTuple):
    """Something in a pack. Numbers change from build to build; names do not. It is false if it is no asset."""

    kind: Kind
    number: UInt32
    stamp: UInt32

    def __bool__(self) -> bool:
        return self.kind != Kind.NONE


class _Struct:
    """The fields that its constructor is not given are the library's defaults, or else zero.

    C marks an optional part with a flag, `given` or such as `has_camera`. To give the part is to set its flag.
    """

    _defaults: ClassVar[str]

    def __init_subclass__(cls, defaults: str = "") -> None:
        cls._defaults = defaults

    def __post_init__(self) -> None:
        codec = _codec(type(self))
        start = _function(f"default_{self._defaults}", codec.layout)() if self._defaults else codec.layout()
        given = [name for name, value in vars(self).items() if value is not _DEFAULT]
        flags = {flag for name in given for flag in ("given", f"has_{name}")}
        for name, value in vars(codec.read(start)).items():
            if name not in given:
                setattr(self, name, name in flags or value)


class _Handle:
    """It can be compared and hashed, and is false if it is null."""

    _size: ClassVar[int]

    def __init__(self, *numbers: int) -> None:
        self._numbers = numbers or (0,) * self._size

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._numbers == other._numbers

    def __hash__(self) -> int:
        return hash(self._numbers)

    def __bool__(self) -> bool:
        return self._numbers[0] != 0

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {'.'.join(map(str, self._numbers))}>"


class _Owner(_Handle):
    _size = 1
    _name: ClassVar[str]
    _open: ClassVar[weakref.WeakValueDictionary[int, _Owner]] = weakref.WeakValueDictionary()

    def __init_subclass__(cls, name: str) -> None:
        cls._name = name

    def __init__(self, number: int) -> None:
        super().__init__(number)
        layout = _codec(type(self)).layout
        self._close = weakref.finalize(self, _function(f"{self._name}_close", ctypes.c_uint32, layout), layout(number))
        self._open[number] = self

    def close(self) -> None:
        """Frees it now, rather than when nothing refers to it."""
        self._close()

    def __enter__(self: _Self) -> _Self:  # noqa: PYI019 (Python 3.10 has no Self)
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()


class _InScene(_Handle):
    _size = 3

    def __init__(self, *numbers: int) -> None:
        super().__init__(*numbers)
        self._scene = _Owner._open.get(self._numbers[0])  # This keeps it open.


def _native(name: str, can_fail: bool = True) -> Callable[[_Function], _Function]:
    """Gives a declaration the body of a C function. The annotations are read when it is first called."""

    def replace(declared: _Function) -> _Function:
        signature = inspect.signature(declared)
        bound = functools.cache(lambda: _bind(name, declared, can_fail))

        @functools.wraps(declared)
        def call(*arguments: Any, **named: Any) -> Any:
            if named or len(arguments) != len(signature.parameters):
                given = signature.bind(*arguments, **named)
                given.apply_defaults()
                arguments = given.args
            return bound()(arguments)

        return typing.cast(_Function, call)

    return replace


# Generated from assetrt.h by `python3 runtime/bindings/generate`.
ABI_VERSION = 1


class Status(enum.IntEnum):
    """How a call ended."""

    OK = 0
    ERROR_SYSTEM = 1  # The system refused: a missing file, no permission, no memory.
    ERROR_DAMAGED = 2  # The bytes are not whole and valid.
    ERROR_UNSUPPORTED = 3  # A newer format, or a stated limit.
    ERROR_NOT_FOUND = 4  # Nothing has that name or number.
    ERROR_INVALID_ARGUMENT = 5  # A value that cannot be used, such as NULL for a name.
    ERROR_HANDLE = 6  # A handle is null, or names something that was closed or freed.


class Blend(enum.IntEnum):
    """How drawn colour meets what is behind it."""

    NORMAL = 0  # With premultiplied alpha: ONE, ONE_MINUS_SRC_ALPHA.
    ADDITIVE = 1  # ONE, ONE.
    MULTIPLY = 2  # DST_COLOR, ONE_MINUS_SRC_ALPHA; the target's alpha stays.


class Kind(enum.IntEnum):
    """What a pack holds. Each kind has its own names."""

    NONE = 0
    SPRITE = 1
    ANIMATION = 2
    SCENE = 3
    DATA = 4
    FONT = 5
    SOUND = 6


class ValueType(enum.IntEnum):
    """Which field of a property holds its value."""

    BOOLEAN = 0
    INTEGER = 1
    NUMBER = 2
    TEXT = 3
    COLOR = 4
    ASSET = 5
    OBJECT_ID = 6  # In `integer`, for assetrt_scene_object_with_id.
    RECORD = 7  # Named `members`: a Tiled class, or an LDtk point.
    LIST = 8  # `members` with no names.


class SoundFormat(enum.IntEnum):
    """The kind of file that a sound is stored as. Vorbis and Opus are in Ogg."""

    WAV = 0
    VORBIS = 1
    OPUS = 2
    MP3 = 3
    FLAC = 4


class PixelFormat(enum.IntEnum):
    """How a page's pixels are held: four bytes each, or in the blocks of a GPU's compressed format."""

    RGBA8 = 0
    BC1 = 1
    BC3 = 2
    ASTC4X4 = 3
    ASTC5X5 = 4
    ASTC6X6 = 5
    ASTC8X8 = 6
    ASTC10X10 = 7
    ASTC12X12 = 8


class Filter(enum.IntEnum):
    """How a page is meant to be sampled."""

    NEAREST = 0
    LINEAR = 1


class Alpha(enum.IntEnum):
    """Whether colour is multiplied by alpha. Compressed formats always are."""

    PREMULTIPLIED = 0
    STRAIGHT = 1


class Playback(enum.IntEnum):
    """What an animation does after its last frame."""

    LOOP = 0
    ONCE = 1  # It finishes, and stays on the last frame.
    PING_PONG = 2  # It turns round without doubling the ends: 0 1 2 1 0 1.


class ShapeType(enum.IntEnum):
    """Which fields of a shape count."""

    BOX = 0
    CIRCLE = 1
    POLYGON = 2
    MASK = 3


class Align(enum.IntEnum):
    """Where lines of text lie in their box."""

    LEFT = 0
    CENTER = 1
    RIGHT = 2
    JUSTIFY = 3


class DrawOrder(enum.IntEnum):
    """How a layer orders its objects."""

    Z = 0  # A smaller z index is nearer.
    Y = 1  # What stands lower is nearer.
    FILE = 2  # What was made later is nearer.


class Orientation(enum.IntEnum):
    """The shape of cells, and how they fit together."""

    ORTHOGONAL = 0
    ISOMETRIC = 1
    STAGGERED = 2
    HEXAGONAL = 3


class Anchor(enum.IntEnum):
    """What a position places."""

    TOP_LEFT = 0
    PIVOT = 1


class Collider(enum.IntEnum):
    """The shape that an object touches others with."""

    BOX = 0  # The axis-aligned box round the frame's box.
    OBB = 1  # The frame's box, turned with the object.
    CIRCLE = 2  # The smallest circle round the solid pixels.
    POLYGON = 3  # Their convex hull.
    MASK = 4  # The solid pixels themselves.
    FIGURES = 5  # The object's own figures.


class OnHit(enum.IntEnum):
    """What a body does on meeting something solid."""

    STOP = 0
    SLIDE = 1


class FigureType(enum.IntEnum):
    """The shapes that an editor draws."""

    RECTANGLE = 0
    ELLIPSE = 1
    CAPSULE = 2
    POINT = 3
    POLYGON = 4
    POLYLINE = 5
    TEXT = 6


class Fill(enum.IntEnum):
    """How a picture meets a size that is not its own."""

    STRETCH = 0
    REPEAT = 1
    CONTAIN = 2
    COVER = 3
    CROP = 4
    OVERFLOW = 5


class TargetType(enum.IntEnum):
    """What a move, a ray or a query can meet."""

    NONE = 0
    OBJECT = 1
    TILE = 2
    WALK_MASK = 3


class Phase(enum.IntEnum):
    """Two things overlap since this update, since an earlier one, or no longer."""

    BEGIN = 0
    STAY = 1
    END = 2


class Size(NamedTuple):
    """A size in whole pixels."""

    width: Int32
    height: Int32


class Rect(NamedTuple):
    """A rectangle of whole pixels, or of cells."""

    x: Int32
    y: Int32
    width: Int32
    height: Int32


@dataclass
class Box(_Struct):
    """An axis-aligned box, with `max` just outside it. Where a box is optional, one with no area means none."""

    min: Vec2 = _DEFAULT
    max: Vec2 = _DEFAULT


@dataclass
class Circle(_Struct):
    """A disc."""

    center: Vec2 = _DEFAULT
    radius: float = _DEFAULT


class Color(NamedTuple):
    """A colour with straight alpha."""

    r: UInt8
    g: UInt8
    b: UInt8
    a: UInt8


class Cell(NamedTuple):
    """A column and a row of tiles. Either may be negative."""

    x: Int32
    y: Int32


class Interval(NamedTuple):
    """A number that is drawn evenly from `min` to `max`."""

    min: float
    max: float


@dataclass
class Transform(_Struct, defaults="transform"):
    """An affine map: where it sends the unit vectors and the origin."""

    x_axis: Vec2 = _DEFAULT
    y_axis: Vec2 = _DEFAULT
    origin: Vec2 = _DEFAULT


@dataclass
class Property(_Struct):
    """A custom property, as an editor or a source file gave it."""

    name: str = _DEFAULT
    type: ValueType = _DEFAULT
    boolean: bool = _DEFAULT
    integer: Int64 = _DEFAULT
    number: Double = _DEFAULT  # An integer is given here too.
    text: str = _DEFAULT
    color: Color = _DEFAULT
    asset: Asset = _DEFAULT
    members: list[Property] = _DEFAULT


@dataclass
class Sound(_Struct):
    """A sound, for any mixer to play. A frame is one sample of each channel."""

    group: str = _DEFAULT
    format: SoundFormat = _DEFAULT
    rate: UInt32 = _DEFAULT  # Frames a second.
    channels: UInt32 = _DEFAULT
    frames: UInt64 = _DEFAULT
    loop_start: UInt64 = _DEFAULT
    loop_end: UInt64 = _DEFAULT  # The first frame past the part that repeats; 0 if it has no such part.
    file: Bytes = _DEFAULT  # A whole file of its format.


@dataclass
class Page(_Struct):
    """One atlas texture."""

    size: Size = _DEFAULT
    group: UInt32 = _DEFAULT
    format: PixelFormat = _DEFAULT
    filter: Filter = _DEFAULT
    level_count: Int32 = _DEFAULT  # Of mipmaps, counting the full size.
    margin: Int32 = _DEFAULT  # Pixels round each sprite that are its own.
    has_companion: bool = _DEFAULT  # Whether it has a twin, such as of normal maps.


@dataclass
class Group(_Struct):
    """Pages that load and unload as one."""

    name: str = _DEFAULT
    pages: list[UInt32] = _DEFAULT


@dataclass
class Level(_Struct):
    """One mipmap level. Rows run from the top, with no gaps between them."""

    size: Size = _DEFAULT
    bytes: Bytes = _DEFAULT


@dataclass
class Image(_Struct):
    """All that it takes to make a texture."""

    id: UInt32 = _DEFAULT  # The page's position in the pack; in a frame, the number that batches name it by.
    format: PixelFormat = _DEFAULT
    filter: Filter = _DEFAULT
    levels: list[Level] = _DEFAULT  # The full size first.
    companion_levels: list[Level] = _DEFAULT  # Never premultiplied.


@dataclass
class HitBox(_Struct):
    """A named box in a frame's pixels."""

    name: str = _DEFAULT
    box: Box = _DEFAULT


@dataclass
class NamedPoint(_Struct):
    """A named point in a frame's pixels, such as a muzzle."""

    name: str = _DEFAULT
    position: Vec2 = _DEFAULT


@dataclass
class Borders(_Struct):
    """The widths of a nine-slice's fixed borders. All zero means none."""

    left: Int32 = _DEFAULT
    top: Int32 = _DEFAULT
    right: Int32 = _DEFAULT
    bottom: Int32 = _DEFAULT


@dataclass
class Sprite(_Struct):
    """One picture. To draw it, undo its rotation, then mirror, and stretch `rect` of its page over `trim`."""

    size: Size = _DEFAULT  # Of the untrimmed frame.
    trim: Rect = _DEFAULT  # The part of the frame that is stored.
    page: Int32 = _DEFAULT  # -1 if no pixel is visible.
    rect: Rect = _DEFAULT  # On the page, as it lies there.
    scale: float = _DEFAULT  # Page pixels to a pixel of the frame.
    rotated: bool = _DEFAULT  # It lies on the page a quarter turn clockwise.
    mirror_x: bool = _DEFAULT
    mirror_y: bool = _DEFAULT
    is_glyph: bool = _DEFAULT  # It is part of a font, and has no mask.
    box: Box = _DEFAULT  # The mask's tight bounds, unless the source gave a box.
    pivot: Vec2 = _DEFAULT
    has_pivot: bool = _DEFAULT  # Whether a source or a rule gave it; if not, it is the middle.
    nine_slice: Borders = _DEFAULT
    hit_boxes: list[HitBox] = _DEFAULT
    points: list[NamedPoint] = _DEFAULT
    properties: list[Property] = _DEFAULT


@dataclass
class AnimationFrame(_Struct):
    """One step of an animation. What its source does not give is its sprite's."""

    name: str = _DEFAULT
    sprite: Asset = _DEFAULT
    ms: float = _DEFAULT  # How long it shows, in milliseconds.
    box: Box = _DEFAULT
    pivot: Vec2 = _DEFAULT
    sound: Asset = _DEFAULT  # To play as it begins to show; often none.
    hit_boxes: list[HitBox] = _DEFAULT
    points: list[NamedPoint] = _DEFAULT


@dataclass
class Animation(_Struct):
    """Frames to show in turn."""

    title: str = _DEFAULT  # The name that its source gives it, such as a tag.
    playback: Playback = _DEFAULT
    passes: Int32 = _DEFAULT  # Before it finishes; 0 is for ever.
    frames: list[AnimationFrame] = _DEFAULT
    properties: list[Property] = _DEFAULT


@dataclass
class Playhead(_Struct):
    """How far an animation has played."""

    art: Asset = _DEFAULT  # The animation, or a plain sprite.
    frame: AnimationFrame = _DEFAULT
    frame_index: UInt32 = _DEFAULT
    seconds: Double = _DEFAULT
    finished: bool = _DEFAULT


@dataclass
class Mask(_Struct):
    """A one-bit collision mask. The bits lie in strips 64 pixels wide, each a word for every row of `bounds`."""

    bounds: Rect = _DEFAULT  # Of the solid pixels, in the untrimmed frame.
    words: list[UInt64] = _DEFAULT  # Bit 0 is the leftmost pixel.


@dataclass
class Outline(_Struct):
    """Simple shapes that enclose every solid pixel of a mask."""

    circle: Circle = _DEFAULT
    corners: list[Vec2] = _DEFAULT  # Of the convex hull.


@dataclass
class Shape(_Struct, defaults="shape"):
    """Any collision shape."""

    type: ShapeType = _DEFAULT
    box: Box = _DEFAULT
    circle: Circle = _DEFAULT
    corners: list[Vec2] = _DEFAULT  # At most 8, convex and clockwise on screen.
    mask: Mask = _DEFAULT
    transform: Transform = _DEFAULT  # Of the mask, from its frame's pixels.


@dataclass
class Hit(_Struct):
    """Where a ray or a moving body meets a shape."""

    found: bool = _DEFAULT
    time: float = _DEFAULT  # The part of the way that is free: 0 to 1.
    normal: Vec2 = _DEFAULT  # Of length 1, pointing out of the shape.


@dataclass
class Font(_Struct):
    """A font's facts. Lengths are at its own size."""

    family: str = _DEFAULT
    size: float = _DEFAULT  # Pixels to the em.
    ascent: float = _DEFAULT
    descent: float = _DEFAULT
    line_height: float = _DEFAULT
    is_distance_field: bool = _DEFAULT


@dataclass
class ColorRange(_Struct):
    """A colour for `count` characters from `first` on."""

    first: UInt32 = _DEFAULT
    count: UInt32 = _DEFAULT
    color: Color = _DEFAULT


@dataclass
class TextStyle(_Struct, defaults="text_style"):
    """How text is laid out and coloured."""

    size: float = _DEFAULT  # Pixels to the em; with 0, the font's own.
    width: float = _DEFAULT  # Lines wrap to fit this; with 0, only a line feed ends one.
    align: Align = _DEFAULT
    origin: Vec2 = _DEFAULT  # The point of the box that lies at 0, 0, as a share of it: 0.5, 0.5 centres.
    line_spacing: float = _DEFAULT  # Multiplies the font's line height.
    kerning: bool = _DEFAULT
    color: Color = _DEFAULT
    has_outline_color: bool = _DEFAULT
    outline_color: Color = _DEFAULT  # Replaces the font's.
    shown: UInt32 = _DEFAULT  # Only so many characters are drawn: for a typewriter.
    colors: list[ColorRange] = _DEFAULT


@dataclass
class TextSize(_Struct):
    """The room that a text takes."""

    size: Vec2 = _DEFAULT  # The width of the longest line, and the height of all of them.
    box: Box = _DEFAULT  # From its origin.
    lines: UInt32 = _DEFAULT
    characters: UInt32 = _DEFAULT


@dataclass
class Neighbor(_Struct):
    """A level that borders another."""

    scene: Asset = _DEFAULT
    direction: str = _DEFAULT  # n, ne, e and so on; or <, > and o for below, above and overlapping.


@dataclass
class SceneInfo(_Struct):
    """What a scene was compiled with."""

    name: str = _DEFAULT
    title: str = _DEFAULT
    type: str = _DEFAULT  # The class, in an editor.
    world_position: Vec2 = _DEFAULT  # Where it lies among its neighbours.
    world_depth: Int32 = _DEFAULT
    neighbors: list[Neighbor] = _DEFAULT
    tilesets: list[str] = _DEFAULT  # Their names, in the order that tiles count them.
    groups: list[UInt32] = _DEFAULT  # Those that hold its sprites.
    properties: list[Property] = _DEFAULT


@dataclass
class SceneState(_Struct):
    """What holds for a scene as a whole."""

    background: Color = _DEFAULT  # All zero for none.
    bounds: Box = _DEFAULT  # Optional.
    parallax_origin: Vec2 = _DEFAULT
    parallax_anchor: Vec2 = _DEFAULT
    layers_collide: bool = _DEFAULT  # Whether objects of different layers meet.
    level_bounds: Box = _DEFAULT  # Optional. The level's own rectangle, where that is not `bounds`.
    paused: bool = _DEFAULT  # Every update counts as a step of no time. It is still drawn.


@dataclass
class Camera(_Struct, defaults="camera"):
    """What a view shows of the world."""

    position: Vec2 = _DEFAULT  # The world point at `anchor`.
    anchor: Vec2 = _DEFAULT  # As a share of the view: 0.5, 0.5 is its middle.
    zoom: float = _DEFAULT
    rotation: float = _DEFAULT
    bounds: Box = _DEFAULT  # Optional. The view stays inside.
    follow: Object = _DEFAULT  # Optional. Each update keeps it in the middle.
    follow_offset: Vec2 = _DEFAULT
    lag: float = _DEFAULT  # Roughly the seconds that it takes to catch up.
    dead_zone: Vec2 = _DEFAULT  # The size of a box in the middle, within which it does not follow.
    shake: float = _DEFAULT  # How far it shakes. assetrt_scene_shake sets this and the next.
    shake_seconds: float = _DEFAULT  # The time in which that fades to nothing.
    shake_offset: Vec2 = _DEFAULT  # Where the last update's shake put the view.


@dataclass
class View(_Struct, defaults="view"):
    """How a scene is looked at, for drawing and picking."""

    size: Vec2 = _DEFAULT
    alpha: float = _DEFAULT  # How far to show the last step's motion: 0 is where it began, and 1 where it ended.
    parallax: bool = _DEFAULT  # If not, every layer moves with the camera.
    whole_pixels: bool = _DEFAULT  # Layers scroll by whole pixels, so that nothing still shimmers.
    has_camera: bool = _DEFAULT
    camera: Camera = _DEFAULT  # Replaces the scene's.


@dataclass
class LayerState(_Struct, defaults="layer_state"):
    """What a game reads and changes of a layer."""

    name: str = _DEFAULT
    type: str = _DEFAULT
    parent: Layer = _DEFAULT  # Optional. Hiding that hides this.
    visible: bool = _DEFAULT
    collision: bool = _DEFAULT  # If not, nothing in it blocks, has contacts or is found by queries.
    offset: Vec2 = _DEFAULT  # From its own pixels to the world.
    parallax: Vec2 = _DEFAULT  # 1 moves with the camera, and 0 stands still.
    zoom: float = _DEFAULT
    tint: Color = _DEFAULT
    blend: Blend = _DEFAULT
    order: DrawOrder = _DEFAULT
    shader: UInt32 = _DEFAULT  # A number of the game's own, which batches repeat; 0 for none.
    has_camera: bool = _DEFAULT
    camera: Camera = _DEFAULT  # Replaces the scene's: a default one suits a HUD.


@dataclass
class TileCollision(_Struct):
    """How a tile, or a whole map, meets objects."""

    one_way: bool = _DEFAULT  # If it is solid, it blocks only what comes from above.
    sensor: bool = _DEFAULT  # It blocks nothing, and reports contacts.
    category: UInt32 = _DEFAULT  # With 0 it meets an object whatever that collides with.
    collides_with: UInt32 = _DEFAULT  # Unless all its bits are set, an object needs one of these categories.


@dataclass
class TileMap(_Struct, defaults="tile_map"):
    """What a layer's tile map is like."""

    orientation: Orientation = _DEFAULT
    cell_size: Size = _DEFAULT
    origin: Vec2 = _DEFAULT  # The top left of the box round cell 0, 0.
    stagger_columns: bool = _DEFAULT  # Columns are shifted down, rather than rows to the right.
    stagger_even: bool = _DEFAULT  # The even ones are shifted, rather than the odd.
    hex_side: Int32 = _DEFAULT
    extent: Rect = _DEFAULT  # The cells that its editor shows. Tiles may lie outside.
    solid: bool = _DEFAULT  # Every tile in it is solid.
    collision: TileCollision = _DEFAULT  # It applies with each tile's own.


@dataclass
class PlacedTile(_Struct, defaults="placed_tile"):
    """A tile as it lies in a cell."""

    tileset: UInt32 = _DEFAULT  # A position among the scene's tilesets.
    id: UInt32 = _DEFAULT
    flip_x: bool = _DEFAULT
    flip_y: bool = _DEFAULT
    flip_diagonal: bool = _DEFAULT  # It swaps x and y first; on a hexagonal grid, it turns by 60 degrees.
    turn_120: bool = _DEFAULT
    alpha: UInt8 = _DEFAULT
    offset: Vec2 = _DEFAULT


@dataclass
class Tile(_Struct):
    """A tile in a cell, with what its tileset says of it."""

    placed: PlacedTile = _DEFAULT
    sprite: Asset = _DEFAULT
    type: str = _DEFAULT
    collision: TileCollision = _DEFAULT
    properties: list[Property] = _DEFAULT


@dataclass
class CellInfo(_Struct):
    """All that a cell holds."""

    box: Box = _DEFAULT
    solid: bool = _DEFAULT  # Whether anything in it blocks.
    value: UInt32 = _DEFAULT  # Of an LDtk IntGrid; 0 for none.
    value_name: str = _DEFAULT  # What the editor calls that value.
    tiles: list[Tile] = _DEFAULT  # From front to back.


@dataclass
class ObjectState(_Struct, defaults="object_state"):
    """What changes of an object as the game runs."""

    position: Vec2 = _DEFAULT  # In its layer.
    direction: Vec2 = _DEFAULT  # Of any length. Each update moves the object this way at `speed`.
    speed: float = _DEFAULT  # In pixels a second.
    scale: Vec2 = _DEFAULT
    rotation: float = _DEFAULT
    spin: float = _DEFAULT  # In degrees a second.
    tint: Color = _DEFAULT
    z_index: Int32 = _DEFAULT  # Smaller is nearer.
    category: UInt32 = _DEFAULT  # Two objects meet if each has a category that the other collides with.
    collides_with: UInt32 = _DEFAULT
    animation_speed: float = _DEFAULT
    paused: bool = _DEFAULT  # Holds the animation, not the motion.
    visible: bool = _DEFAULT
    collidable: bool = _DEFAULT  # It has contacts, is found by queries, and is blocked by what is solid.
    solid: bool = _DEFAULT  # It blocks others, if it is also collidable.
    one_way: bool = _DEFAULT  # With `solid`: it blocks only what comes from above.
    carries: bool = _DEFAULT  # With `solid`: as it moves, it carries its riders and pushes others.
    pushable: bool = _DEFAULT  # With `solid`: what moves into it pushes it along.
    swept: bool = _DEFAULT  # Its contacts are those of its whole way in a step, not only of the end.
    flip_x: bool = _DEFAULT
    flip_y: bool = _DEFAULT
    anchor: Anchor = _DEFAULT
    blend: Blend = _DEFAULT
    shader: UInt32 = _DEFAULT  # A number of the game's own, which batches repeat; with 0, the layer's applies.
    user: Int64 = _DEFAULT  # Another, which the scene only keeps.


@dataclass
class Attachment(_Struct):
    """What an object is attached to."""

    parent: Object = _DEFAULT  # Null if it is not attached.
    point: str = _DEFAULT


@dataclass
class Figure(_Struct):
    """A shape in the pixels of its object's frame. It is never drawn."""

    type: FigureType = _DEFAULT
    box: Box = _DEFAULT  # A point is at its `min`.
    text: str = _DEFAULT
    points: list[Vec2] = _DEFAULT  # Of a polygon, which may be concave, or a polyline.


@dataclass
class Clip(_Struct):
    """Something that an object can show, by name."""

    name: str = _DEFAULT
    art: Asset = _DEFAULT


@dataclass
class Pivot(_Struct):
    """The point that a frame turns about: `offset` plus `fraction` of the frame's size."""

    given: bool = _DEFAULT  # If not, each frame's own serves.
    offset: Vec2 = _DEFAULT
    fraction: Vec2 = _DEFAULT


@dataclass
class Sizing(_Struct):
    """Gives a frame another size."""

    given: bool = _DEFAULT  # If not, the frame keeps its own.
    size: Vec2 = _DEFAULT
    fill: Fill = _DEFAULT
    align: Vec2 = _DEFAULT  # Where a picture that does not fit exactly lies: 0, 0 is top left.
    has_nine_slice: bool = _DEFAULT
    nine_slice: Borders = _DEFAULT  # Replaces the sprite's.


@dataclass
class ObjectDef(_Struct, defaults="object_def"):
    """What an object is, which seldom changes."""

    name: str = _DEFAULT
    type: str = _DEFAULT
    collider: Collider = _DEFAULT
    shrink: float = _DEFAULT  # Scales any collider but a mask about its centre.
    body: Box = _DEFAULT  # Optional. What a move sweeps, in the frame's pixels.
    on_hit: OnHit = _DEFAULT  # When its own speed carries it into something solid.
    pivot: Pivot = _DEFAULT
    sizing: Sizing = _DEFAULT
    nearness: Int32 = _DEFAULT  # A depth map hides it where brighter than this; with -1, by where it stands.
    clips: list[Clip] = _DEFAULT
    figures: list[Figure] = _DEFAULT
    properties: list[Property] = _DEFAULT


@dataclass
class AnimationEvent(_Struct):
    """Something that an object's animation did during an update."""

    object: Object = _DEFAULT
    animation: Asset = _DEFAULT
    finished: bool = _DEFAULT  # The last frame has had its time. If not, a frame began to show.
    frame: UInt32 = _DEFAULT
    frame_name: str = _DEFAULT
    sound: Asset = _DEFAULT  # To play now; often none.


@dataclass
class Target(_Struct):
    """Something that was met."""

    type: TargetType = _DEFAULT
    layer: Layer = _DEFAULT
    object: Object = _DEFAULT  # Of an object.
    cell: Cell = _DEFAULT  # Of a tile.
    class_name: str = _DEFAULT  # The class of the object or the tile, or the name of an IntGrid value.


@dataclass
class Impact(_Struct):
    """A surface that was in the way."""

    mover: Object = _DEFAULT
    target: Target = _DEFAULT
    normal: Vec2 = _DEFAULT  # Of length 1, pointing out of the target.


@dataclass
class Move(_Struct):
    """The outcome of a move."""

    moved: Vec2 = _DEFAULT
    impacts: list[Impact] = _DEFAULT  # In the order met.


@dataclass
class WalkOptions(_Struct, defaults="walk_options"):
    """How a walk treats the ground."""

    max_slope: float = _DEFAULT  # The steepest ground that it stands on: 0 to 85 degrees.
    step_height: float = _DEFAULT  # The highest step that it goes up or down without leaving the ground.
    drop: bool = _DEFAULT  # It falls through what is one-way.


@dataclass
class Walk(_Struct):
    """The outcome of a walk."""

    moved: Vec2 = _DEFAULT
    grounded: bool = _DEFAULT  # It ends standing on something. It never does on the way up.
    hit_wall: bool = _DEFAULT
    hit_ceiling: bool = _DEFAULT
    crushed: bool = _DEFAULT  # It is inside something solid, and has no room to get out.
    ground: Target = _DEFAULT
    ground_normal: Vec2 = _DEFAULT  # Of length 1, pointing out of the ground: 0, -1 on the level.
    impacts: list[Impact] = _DEFAULT  # The wall, and then the ground or the ceiling.


@dataclass
class Contact(_Struct):
    """Two objects that overlap, or have just ceased to. Either may have been freed since."""

    a: Object = _DEFAULT
    b: Object = _DEFAULT
    phase: Phase = _DEFAULT
    time: float = _DEFAULT  # The part of the step after which they met, if either is swept, and else 1.


@dataclass
class TileContact(_Struct):
    """An object that overlaps a sensor tile, or has just ceased to."""

    object: Object = _DEFAULT
    tile: Target = _DEFAULT
    phase: Phase = _DEFAULT
    category: UInt32 = _DEFAULT  # The tile's.


@dataclass
class QueryFilter(_Struct, defaults="query_filter"):
    """What a query or a ray may meet."""

    categories: UInt32 = _DEFAULT
    layer: Layer = _DEFAULT  # Optional. Only this layer.
    ignore: Object = _DEFAULT  # Optional. Such as the object that asks.
    solid_only: bool = _DEFAULT
    scenery: bool = _DEFAULT  # Solid tiles, sensor tiles, and what walk masks forbid.


@dataclass
class RayHit(_Struct):
    """The first thing on a ray. With none, the target's type says so."""

    target: Target = _DEFAULT
    point: Vec2 = _DEFAULT
    normal: Vec2 = _DEFAULT  # Zero if the ray starts inside.
    time: float = _DEFAULT  # The part of the whole way at which `point` lies.


@dataclass
class TextureState(_Struct, defaults="texture_state"):
    """A still picture, placed as an object is."""

    name: str = _DEFAULT
    sprite: Asset = _DEFAULT
    position: Vec2 = _DEFAULT
    anchor: Anchor = _DEFAULT
    pivot: Pivot = _DEFAULT
    scale: Vec2 = _DEFAULT
    rotation: float = _DEFAULT
    flip_x: bool = _DEFAULT
    flip_y: bool = _DEFAULT
    crop: Box = _DEFAULT  # Optional. The part of the sprite that shows.
    sizing: Sizing = _DEFAULT
    repeat_x: bool = _DEFAULT  # Without end, both ways.
    repeat_y: bool = _DEFAULT
    tint: Color = _DEFAULT
    blend: Blend = _DEFAULT
    visible: bool = _DEFAULT


@dataclass
class TextState(_Struct, defaults="text_state"):
    """Text in a scene."""

    name: str = _DEFAULT
    font: Asset = _DEFAULT
    text: str = _DEFAULT
    position: Vec2 = _DEFAULT  # Of its origin: in its layer, or in the frame of `object`.
    style: TextStyle = _DEFAULT
    rotation: float = _DEFAULT
    object: Object = _DEFAULT  # Optional. One of the same layer, with which it moves, fades and is freed.
    blend: Blend = _DEFAULT
    visible: bool = _DEFAULT


@dataclass
class EmitterState(_Struct, defaults="emitter_state"):
    """How particles are born and how they age."""

    name: str = _DEFAULT
    art: Asset = _DEFAULT
    position: Vec2 = _DEFAULT
    emitting: bool = _DEFAULT
    rate: float = _DEFAULT  # Particles a second.
    burst: UInt32 = _DEFAULT  # Particles each time that `emitting` turns on.
    capacity: UInt32 = _DEFAULT  # The most that live at once.
    seed: UInt32 = _DEFAULT
    lifetime: Interval = _DEFAULT  # In seconds.
    speed: Interval = _DEFAULT
    angle: Interval = _DEFAULT  # Of the velocity: 0 is to the right, and 90 down.
    spin: Interval = _DEFAULT
    area: Vec2 = _DEFAULT  # They are born in a box of this size, centred on the emitter.
    gravity: Vec2 = _DEFAULT
    start_color: Color = _DEFAULT
    end_color: Color = _DEFAULT
    start_scale: float = _DEFAULT
    end_scale: float = _DEFAULT
    blend: Blend = _DEFAULT


@dataclass
class Batch(_Struct):
    """Quads that one draw call can take."""

    first_quad: UInt32 = _DEFAULT
    quad_count: UInt32 = _DEFAULT
    image: UInt32 = _DEFAULT  # The `id` of an upload of this frame, or of an earlier one.
    blend: Blend = _DEFAULT
    shader: UInt32 = _DEFAULT  # The game's own number; 0 for none.
    scene_transform: Transform = _DEFAULT  # With a shader: from the view to the scene, parallax counted.
    field_range: float = _DEFAULT  # Above 0 if the image is a distance field: its span, in texels.
    field_growth: float = _DEFAULT  # How far the field's edge is moved outwards, in texels.
    depth_image: UInt32 = _DEFAULT  # 0, or a grey image of how near the scenery is.
    depth_transform: Transform = _DEFAULT  # From the view to that image's uv. Outside it nothing is hidden.
    nearness: UInt8 = _DEFAULT  # The quads are hidden where that image is brighter than this.


@dataclass
class Frame(_Struct):
    """All that a renderer must do, in this order. It lasts until the draw list is next used."""

    uploads: list[Image] = _DEFAULT  # Make a texture of each. No `id` is 0, or is used twice.
    batches: list[Batch] = _DEFAULT  # Draw each, with no culling of back faces.
    releases: list[UInt32] = _DEFAULT  # Free the textures of these images.
    vertices: PackedVertices = _DEFAULT  # Four for each quad: top left, top right, bottom right, bottom left.
    indices: PackedIndices = _DEFAULT  # Six for each quad, which make its two triangles.


class Pack(_Owner, name="pack"):
    """A pack, or several that are mounted as one."""

    @staticmethod
    @_native("pack_open")
    def open(path: FilePath) -> Pack:
        """Maps a file. The cost does not grow with the number of assets."""

    @staticmethod
    @_native("pack_from_bytes")
    def from_bytes(bytes: Bytes) -> Pack:
        """Opens a copy of a pack's bytes."""

    @staticmethod
    @_native("pack_mount")
    def mount(packs: list[Pack]) -> Pack:
        """Joins packs into one, in which the later wins name by name. Assets of the first pack stay good."""

    @_native("pack_verify")
    def verify(self) -> None:
        """Checks every byte against its checksum, and decodes all pixels and masks."""

    @_native("pack_find")
    def find(self, kind: Kind, name: str) -> Asset:
        """The asset of exactly this kind and name."""

    @_native("pack_assets")
    def assets(self, kind: Kind) -> list[Asset]:
        """All the assets of a kind."""

    @_native("pack_name")
    def name(self, asset: Asset) -> str:
        """The name of an asset of any kind."""

    @_native("pack_data")
    def data(self, data: Asset) -> Bytes:
        """A data file's contents."""

    @_native("pack_sound")
    def sound(self, asset: Asset) -> Sound:
        """What a sound is, with its file."""

    @_native("pack_pages")
    def pages(self) -> list[Page]:
        """The pack's pages. Other calls name one by its position here."""

    @_native("pack_groups")
    def groups(self) -> list[Group]:
        """The pack's groups. Other calls name one by its position here."""

    @_native("pack_read_page")
    def read_page(self, page: UInt32, alpha: Alpha) -> Pixels:
        """Decodes one page. For all the pages of a group, assetrt_pack_read_group is quicker."""

    @_native("pack_read_group")
    def read_group(self, group: UInt32, alpha: Alpha) -> Pixels:
        """Decodes the pages of a group."""

    @_native("pack_sprite")
    def sprite(self, asset: Asset) -> Sprite:
        """What a sprite is."""

    @_native("pack_animation")
    def animation(self, asset: Asset) -> Animation:
        """What an animation is."""

    @_native("pack_animate")
    def animate(self, animation: Asset, seconds: Double) -> Playhead:
        """What an animation shows so long after its start: for a HUD or a menu, as scenes play their own."""

    @_native("pack_mask")
    def mask(self, sprite: Asset) -> Mask:
        """A sprite's solid pixels."""

    @_native("pack_outline")
    def outline(self, sprite: Asset) -> Outline:
        """The circle and the hull round a sprite's mask."""

    @_native("pack_font")
    def font(self, asset: Asset) -> Font:
        """What a font is."""

    @_native("pack_measure_text")
    def measure_text(self, font: Asset, text: str, style: Ref[TextStyle | None] = None) -> TextSize:
        """Lays text out without drawing it."""

    @_native("pack_character_at")
    def character_at(self, font: Asset, text: str, point: Point, style: Ref[TextStyle | None] = None) -> Int32:
        """The character under a point in the text's own pixels, or -1."""

    @_native("pack_character_box")
    def character_box(self, font: Asset, text: str, character: UInt32, style: Ref[TextStyle | None] = None) -> Box:
        """The room that a character takes on its line. Past the last one, it is where a caret would be."""


class Pixels(_Owner, name="pixels"):
    """Pages that have been decoded."""

    @_native("pixels_images")
    def images(self) -> list[Image]:
        """The pages that were decoded. Their bytes last until the handle is closed."""


class Scene(_Owner, name="scene"):
    """A running scene."""

    @staticmethod
    @_native("scene_load")
    def load(pack: Pack, name: str) -> Scene:
        """Loads a scene by its name in a pack."""

    @staticmethod
    @_native("scene_create")
    def create(pack: Pack) -> Scene:
        """Makes a scene with no layers, to fill from code."""

    @_native("scene_update")
    def update(self, seconds: float) -> None:
        """Advances animations, motion, particles and cameras, and finds the contacts."""

    @_native("scene_time")
    def time(self) -> Double:
        """The sum of all steps."""

    @_native("scene_get_info")
    def get_info(self) -> SceneInfo:
        """Its names, neighbours, tilesets and properties."""

    @_native("scene_bounds")
    def bounds(self) -> Box:
        """Its bounds if it has any, else the box round all that it draws now."""

    @_native("scene_level_bounds")
    def level_bounds(self) -> Box:
        """The level's own rectangle, apart from its backdrops: for a camera's bounds."""

    @_native("scene_get_state")
    def get_state(self) -> SceneState:
        """Reads and changes the scene's settings."""

    @_native("scene_set_state")
    def set_state(self, state: Ref[SceneState]) -> None:
        """Reads and changes the scene's settings."""

    @_native("scene_get_camera")
    def get_camera(self) -> Camera:
        """Reads and changes the scene's camera."""

    @_native("scene_set_camera")
    def set_camera(self, camera: Ref[Camera | None] = None) -> None:
        """Reads and changes the scene's camera."""

    @_native("scene_shake")
    def shake(self, pixels: float, seconds: float) -> None:
        """Shakes the camera by up to so many pixels, fading over so many seconds."""

    @_native("scene_save")
    def save(self) -> Bytes:
        """The whole state as a snapshot, which opens in every later release. It lasts until this is next called."""

    @_native("scene_restore")
    def restore(self, snapshot: Bytes) -> None:
        """Becomes the scene that was saved. The handles that this scene gave at that time work again."""

    @_native("scene_hot_reload")
    def hot_reload(self, pack: Pack) -> None:
        """Plays on with another build of the pack, and keeps its handles. Draw it with a draw list of that pack."""

    @_native("scene_layers")
    def layers(self) -> list[Layer]:
        """From back to front."""

    @_native("scene_find_layer")
    def find_layer(self, name: str) -> Layer:
        """The rearmost of that name."""

    @_native("scene_add_layer")
    def add_layer(self, state: Ref[LayerState | None] = None) -> Layer:
        """Adds a layer in front of all."""

    @_native("scene_objects")
    def objects(self) -> list[Object]:
        """All its objects, in the order in which they were made."""

    @_native("scene_find_object")
    def find_object(self, name: str) -> Object:
        """The oldest of that name."""

    @_native("scene_object_with_id")
    def object_with_id(self, id: UInt32) -> Object:
        """The object to which its source gave that number."""

    @_native("scene_animation_events")
    def animation_events(self) -> list[AnimationEvent]:
        """What animations did in the last update."""

    @_native("scene_contacts")
    def contacts(self) -> list[Contact]:
        """The pairs that overlapped after the last update, and those that it parted, in a stable order."""

    @_native("scene_tile_contacts")
    def tile_contacts(self) -> list[TileContact]:
        """The same for objects and sensor tiles, with an entry for each cell."""

    @_native("scene_impacts")
    def impacts(self) -> list[Impact]:
        """What stopped or turned objects that moved at their own speed in the last update."""

    @_native("scene_query_point")
    def query_point(self, point: Point, filter: Ref[QueryFilter | None] = None) -> list[Target]:
        """What lies at a point, or overlaps a shape, layer by layer from the back."""

    @_native("scene_query_shape")
    def query_shape(self, shape: Ref[Shape | None] = None, filter: Ref[QueryFilter | None] = None) -> list[Target]:
        """What lies at a point, or overlaps a shape, layer by layer from the back."""

    @_native("scene_cast_ray")
    def cast_ray(self, start: Point, by: Point, filter: Ref[QueryFilter | None] = None) -> RayHit:
        """The first thing on the line from `start` to `start + by`."""

    @_native("scene_pick")
    def pick(self, point: Point, view: Ref[View | None] = None) -> Object:
        """The topmost object with a solid pixel at a point of the view, or a null handle."""

    @_native("scene_find_texture")
    def find_texture(self, name: str) -> Texture:
        """The first of that name, from the back."""

    @_native("scene_find_text")
    def find_text(self, name: str) -> Text:
        """The first of that name, from the back."""

    @_native("scene_find_emitter")
    def find_emitter(self, name: str) -> Emitter:
        """The first of that name, from the back."""


class DrawList(_Owner, name="draw_list"):
    """Gathers what to draw, and turns it into triangles."""

    @staticmethod
    @_native("draw_list_create")
    def create(pack: Pack, alpha: Alpha) -> DrawList:
        """Makes a draw list for a pack's art. Pages are decoded when they are first drawn."""

    @_native("draw_list_load")
    def load(self, scene: Scene) -> None:
        """Decodes a scene's pages now. They are among the uploads of the next frame."""

    @_native("draw_list_add_scene")
    def add_scene(self, scene: Scene, view: Ref[View | None] = None) -> None:
        """Adds a scene's background colour, if it has one, and all of it that is in view."""

    @_native("draw_list_add_sprite")
    def add_sprite(self, sprite: Asset, transform: Transform, tint: Color) -> None:
        """Adds a sprite. `transform` goes from the pixels of its untrimmed frame to the view."""

    @_native("draw_list_add_panel")
    def add_panel(self, sprite: Asset, box: Box, tint: Color) -> None:
        """Adds a sprite that fills a box. A nine-slice keeps its borders, and any other sprite stretches."""

    @_native("draw_list_add_text")
    def add_text(self, font: Asset, text: str, transform: Transform, style: Ref[TextStyle | None] = None) -> None:
        """Adds text. `transform` goes from its own pixels to the view."""

    @_native("draw_list_add_box")
    def add_box(self, box: Box, color: Color) -> None:
        """Adds a box of one colour."""

    @_native("draw_list_set_style")
    def set_style(self, blend: Blend, shader: UInt32) -> None:
        """Sets how the sprites, panels, text and boxes that follow are drawn, until the frame is finished."""

    @_native("draw_list_finish")
    def finish(self) -> Frame:
        """Gives all that was added, and starts the next frame. Pages that no scene of the frame needs are released."""


class Layer(_InScene):
    """One plane of a scene. It draws its textures, then its tiles, objects, texts and particles."""

    @_native("layer_add_behind")
    def add_behind(self, state: Ref[LayerState | None] = None) -> Layer:
        """Adds a layer just behind this one."""

    @_native("layer_get_state")
    def get_state(self) -> LayerState:
        """Reads and changes a layer."""

    @_native("layer_set_state")
    def set_state(self, state: Ref[LayerState | None] = None) -> None:
        """Reads and changes a layer."""

    @_native("layer_properties")
    def properties(self) -> list[Property]:
        """Its custom properties."""

    @_native("layer_world_to_view")
    def world_to_view(self, point: Point, view: Ref[View | None] = None) -> Vec2:
        """A point of the world as it shows in the view, through this layer's camera and parallax; and back."""

    @_native("layer_view_to_world")
    def view_to_world(self, point: Point, view: Ref[View | None] = None) -> Vec2:
        """A point of the world as it shows in the view, through this layer's camera and parallax; and back."""

    @_native("layer_free")
    def free(self) -> None:
        """Frees a layer and all that it holds."""

    @_native("layer_tile_map")
    def tile_map(self) -> TileMap:
        """The layer's grid."""

    @_native("layer_create_tile_map")
    def create_tile_map(self, map: Ref[TileMap | None] = None) -> None:
        """Gives a layer an empty map on the scene's tilesets, in place of any that it has."""

    @_native("layer_cell_at")
    def cell_at(self, point: Point) -> Cell:
        """The cell that holds a point."""

    @_native("layer_find_cells")
    def find_cells(self, area: Box) -> list[Cell]:
        """The cells in an area that hold a tile or a value, in rows from the top."""

    @_native("layer_get_cell")
    def get_cell(self, cell: Cell) -> CellInfo:
        """What a cell holds."""

    @_native("layer_set_tile")
    def set_tile(self, cell: Cell, tile: Ref[PlacedTile | None] = None) -> None:
        """Makes this the cell's only tile."""

    @_native("layer_stack_tile")
    def stack_tile(self, cell: Cell, tile: Ref[PlacedTile | None] = None) -> None:
        """Adds a tile in front of those that the cell has."""

    @_native("layer_set_cell_value")
    def set_cell_value(self, cell: Cell, value: UInt32) -> None:
        """Changes a cell's IntGrid value, and leaves its tiles."""

    @_native("layer_clear_cell")
    def clear_cell(self, cell: Cell) -> None:
        """Takes away a cell's tiles and its value."""

    @_native("layer_objects")
    def objects(self) -> list[Object]:
        """All its objects, in the order in which they were made."""

    @_native("layer_spawn")
    def spawn(
        self,
        art: Asset,
        state: Ref[ObjectState | None] = None,
        definition: Ref[ObjectDef | None] = None,
    ) -> Object:
        """Makes an object."""

    @_native("layer_textures")
    def textures(self) -> list[Texture]:
        """Those of a layer, in drawing order."""

    @_native("layer_texts")
    def texts(self) -> list[Text]:
        """Those of a layer, in drawing order."""

    @_native("layer_emitters")
    def emitters(self) -> list[Emitter]:
        """Those of a layer, in drawing order."""

    @_native("layer_add_texture")
    def add_texture(self, state: Ref[TextureState | None] = None) -> Texture:
        """Adds one in front of the layer's others."""

    @_native("layer_add_text")
    def add_text(self, state: Ref[TextState | None] = None) -> Text:
        """Adds one in front of the layer's others."""

    @_native("layer_add_emitter")
    def add_emitter(self, state: Ref[EmitterState | None] = None) -> Emitter:
        """Adds one in front of the layer's others."""


class Object(_InScene):
    """A game object."""

    @_native("object_clone")
    def clone(self) -> Object:
        """Copies an object, with its animation's place."""

    @_native("object_free")
    def free(self) -> None:
        """Frees an object. Its handle is stale for good."""

    @_native("object_exists", can_fail=False)
    def exists(self) -> bool:
        """Whether the handle still names an object."""

    @_native("object_id")
    def id(self) -> UInt32:
        """The number that its source gave it, which other objects' properties name it by."""

    @_native("object_layer")
    def layer(self) -> Layer:
        """The layer that it is in."""

    @_native("object_get_state")
    def get_state(self) -> ObjectState:
        """Reads and changes an object."""

    @_native("object_set_state")
    def set_state(self, state: Ref[ObjectState | None] = None) -> None:
        """Reads and changes an object."""

    @_native("object_get_def")
    def get_def(self) -> ObjectDef:
        """Reads and changes what an object is."""

    @_native("object_set_def")
    def set_def(self, definition: Ref[ObjectDef | None] = None) -> None:
        """Reads and changes what an object is."""

    @_native("object_get_property")
    def get_property(self, name: str) -> Property:
        """Reads one property by its name; adds or replaces one."""

    @_native("object_set_property")
    def set_property(self, property: Ref[Property]) -> None:
        """Reads one property by its name; adds or replaces one."""

    @_native("object_teleport")
    def teleport(self, position: Point) -> None:
        """Sets the position, without the glide that interpolation or a camera's lag would show."""

    @_native("object_attach")
    def attach(self, parent: Object, point: str) -> None:
        """Makes an object move, turn and flip with another, and be freed with it. It goes to the point of that name in
        the parent's frames; with "", it keeps its place on the parent.
        """

    @_native("object_detach")
    def detach(self) -> None:
        """Leaves it where it is, on its own."""

    @_native("object_attachment")
    def attachment(self) -> Attachment:
        """What it is attached to."""

    @_native("object_play")
    def play(self, clip: str) -> None:
        """Shows one of the object's clips or another tag of its file, or any art, from its start. If that is showing
        already, it plays on.
        """

    @_native("object_show")
    def show(self, art: Asset) -> None:
        """Shows one of the object's clips or another tag of its file, or any art, from its start. If that is showing
        already, it plays on.
        """

    @_native("object_seek")
    def seek(self, seconds: Double) -> None:
        """Goes to a time since the start of its animation."""

    @_native("object_playhead")
    def playhead(self) -> Playhead:
        """What it shows, and how far that has played."""

    @_native("object_transform")
    def transform(self) -> Transform:
        """From the pixels of the showing frame to the world."""

    @_native("object_box")
    def box(self) -> Box:
        """The tight box round its collider, in the world."""

    @_native("object_body")
    def body(self) -> Box:
        """The box that a move sweeps, in the world."""

    @_native("object_shapes")
    def shapes(self) -> list[Shape]:
        """Its collider, in the world."""

    @_native("object_hit_box")
    def hit_box(self, name: str) -> Box:
        """A named box or point of the showing frame, in the world."""

    @_native("object_point")
    def point(self, name: str) -> Vec2:
        """A named box or point of the showing frame, in the world."""

    @_native("object_move")
    def move(self, by: Point, on_hit: OnHit) -> Move:
        """Sweeps the object's body, and moves it as far as what is solid allows."""

    @_native("object_walk")
    def walk(self, by: Point, options: Ref[WalkOptions | None] = None) -> Walk:
        """Moves a character that gravity pulls down: `by` includes its fall. It stands still on slopes, keeps to the
        ground unless `by` leads up, and climbs steps.
        """


class Texture(_InScene):
    """A still picture in a layer."""

    @_native("texture_get_state")
    def get_state(self) -> TextureState:
        """Reads, changes and frees a texture."""

    @_native("texture_set_state")
    def set_state(self, state: Ref[TextureState | None] = None) -> None:
        """Reads, changes and frees a texture."""

    @_native("texture_free")
    def free(self) -> None:
        """Reads, changes and frees a texture."""


class Text(_InScene):
    """Text in a layer."""

    @_native("text_get_state")
    def get_state(self) -> TextState:
        """Reads, changes and frees a text."""

    @_native("text_set_state")
    def set_state(self, state: Ref[TextState | None] = None) -> None:
        """Reads, changes and frees a text."""

    @_native("text_free")
    def free(self) -> None:
        """Reads, changes and frees a text."""


class Emitter(_InScene):
    """A source of particles."""

    @_native("emitter_get_state")
    def get_state(self) -> EmitterState:
        """Reads, changes and frees an emitter."""

    @_native("emitter_set_state")
    def set_state(self, state: Ref[EmitterState | None] = None) -> None:
        """Reads, changes and frees an emitter."""

    @_native("emitter_free")
    def free(self) -> None:
        """Reads, changes and frees an emitter."""

    @_native("emitter_burst")
    def burst(self, particles: UInt32) -> None:
        """Gives birth to particles now, whether or not it is emitting."""

    @_native("emitter_particle_count")
    def particle_count(self) -> UInt32:
        """How many of its particles are alive."""


@_native("place", can_fail=False)
def place(position: Point, pivot: Point, scale: Point, degrees: float) -> Transform:
    """From a frame's pixels to the world: scaled, turned about `pivot`, with its top left at `position`."""


@_native("overlaps")
def overlaps(a: Ref[Shape | None] = None, b: Ref[Shape | None] = None) -> bool:
    """Whether two shapes of any kinds share some area."""


@_native("contains")
def contains(shape: Ref[Shape], point: Point) -> bool:
    """Whether a point is in a shape."""


@_native("cast_ray")
def cast_ray(start: Point, by: Point, shape: Ref[Shape | None] = None) -> Hit:
    """Where the line from `start` to `start + by` enters a shape."""


@_native("sweep")
def sweep(body: Ref[Shape], by: Point, obstacle: Ref[Shape | None] = None) -> Hit:
    """Where a body that moves by `by` is stopped by an obstacle."""


# End of the generated part.

NO_ASSET = Asset(Kind.NONE, 0, 0)


@functools.cache
def _library() -> ctypes.CDLL:
    name = {"win32": "assetrt.dll", "darwin": "libassetrt.dylib"}.get(sys.platform, "libassetrt.so")
    beside = Path(__file__).resolve().with_name(name)
    library = ctypes.CDLL(str(beside) if beside.exists() else name)
    if library.assetrt_abi_version() != ABI_VERSION:
        raise Error(Status.ERROR_UNSUPPORTED, f"{name} and {Path(__file__).name} are of different releases")
    return library


@functools.cache
def _function(name: str, result: Any, *parameters: Any) -> Callable[..., Any]:
    return ctypes.CFUNCTYPE(result, *parameters)((f"assetrt_{name}", _library()))


class _Codec(NamedTuple):
    """How one type lies in C. `write` adds to its list what must stay alive during the call."""

    layout: Any
    read: Callable[[Any], Any]
    write: Callable[[Any, list[Any]], Any]
    is_array: bool = False  # Then it is two values in C: an address and a count.


def _layout(*fields: Any) -> Any:
    numbered = [(f"field{number}", field) for number, field in enumerate(fields)]
    return type("Layout", (ctypes.Structure,), {"_fields_": numbered})


def _layouts(codecs: Iterable[_Codec]) -> list[Any]:
    array = [ctypes.c_void_p, ctypes.c_uint32]
    return [layout for codec in codecs for layout in (array if codec.is_array else [codec.layout])]


def _write_all(codecs: list[_Codec], values: Iterable[Any], kept: list[Any]) -> list[Any]:
    written: list[Any] = []
    for codec, value in zip(codecs, values, strict=True):
        written += codec.write(value, kept) if codec.is_array else [codec.write(value, kept)]
    return written


def _record_codec(kinds: Iterable[Any], make: Callable[..., Any], split: Callable[[Any], Iterable[Any]]) -> _Codec:
    codecs = [_codec(kind) for kind in kinds]
    layout = _layout(*_layouts(codecs))
    names = [name for name, _ in layout._fields_]

    def read(record: Any) -> Any:
        fields = (getattr(record, name) for name in names)
        return make(*[each.read((next(fields), next(fields)) if each.is_array else next(fields)) for each in codecs])

    return _Codec(layout, read, lambda value, kept: layout(*_write_all(codecs, split(value), kept)))


def _struct_codec(kind: type[_Struct]) -> _Codec:
    fields = typing.get_type_hints(kind, include_extras=True)
    del fields["_defaults"]

    def make(*values: Any) -> _Struct:
        made = object.__new__(kind)
        vars(made).update(zip(fields, values, strict=True))
        return made

    return _record_codec(fields.values(), make, lambda value: [getattr(value, name) for name in fields])


def _handle_codec(kind: type[_Handle]) -> _Codec:
    def split(handle: _Handle) -> tuple[int, ...]:
        if not isinstance(handle, kind):
            raise TypeError(f"{handle!r} is no {kind.__name__}")
        return handle._numbers

    return _record_codec([UInt32] * kind._size, kind, split)


def _list_codec(item: Any) -> _Codec:
    def read(array: tuple[int, int]) -> list[Any]:
        address, count = array
        codec = _codec(item)  # Not sooner, since a property holds a list of properties.
        items = ctypes.cast(address, ctypes.POINTER(codec.layout))
        return [codec.read(items[index]) for index in range(count)]

    def write(values: list[Any], kept: list[Any]) -> tuple[int, int]:
        codec = _codec(item)
        items = (codec.layout * len(values))(*[codec.write(value, kept) for value in values])
        kept.append(items)
        return ctypes.addressof(items), len(values)

    return _Codec(None, read, write, is_array=True)


def _view_codec(decode: Callable[[bytes], Any], encode: Callable[[Any], bytes]) -> _Codec:
    layout = _layout(ctypes.c_void_p, ctypes.c_size_t)

    def write(value: Any, kept: list[Any]) -> Any:
        kept.append(encode(value))
        return layout(ctypes.cast(kept[-1], ctypes.c_void_p), len(kept[-1]))

    return _Codec(layout, lambda view: decode(ctypes.string_at(view.field0, view.field1)), write)


def _annotated_codec(kind: Any, form: Any) -> _Codec:
    if isinstance(form, struct.Struct):
        return _Codec(None, lambda array: ctypes.string_at(array[0], array[1] * form.size), _unchanged, is_array=True)
    if form != "by pointer":
        return _Codec(form, kind, _unchanged)
    codec = _codec((typing.get_args(kind) or [kind])[0])
    pointer = ctypes.POINTER(codec.layout)
    return _Codec(pointer, codec.read, lambda value, kept: None if value is None else codec.write(value, kept))


def _unchanged(value: Any, _kept: list[Any]) -> Any:
    return value


def _make_codec(kind: Any) -> _Codec:
    if typing.get_origin(kind) is Annotated:
        return _annotated_codec(*typing.get_args(kind))
    if typing.get_origin(kind) is list:
        return _list_codec(*typing.get_args(kind))
    if kind in (Vec2, Point):
        return _record_codec([float, float], Vec2, tuple)
    if kind in (bool, float):
        return _Codec(ctypes.c_bool if kind is bool else ctypes.c_float, kind, _unchanged)
    if kind is str:
        return _view_codec(lambda text: text.decode(errors="replace"), str.encode)
    if kind is bytes:
        return _view_codec(bytes, bytes)
    if issubclass(kind, enum.IntEnum):
        return _Codec(ctypes.c_uint32, kind, _unchanged)
    if issubclass(kind, tuple):
        return _record_codec(typing.get_type_hints(kind, include_extras=True).values(), kind, tuple)
    return _handle_codec(kind) if issubclass(kind, _Handle) else _struct_codec(kind)


_codec: Callable[[Any], _Codec] = functools.cache(_make_codec)


def _write_text(given: FilePath, _kept: list[Any]) -> bytes:
    text = os.fspath(given)
    if "\0" in text:
        raise Error(Status.ERROR_INVALID_ARGUMENT, "a name or a text holds a zero character")
    return text.encode()


def _bind(name: str, declared: Callable[..., Any], can_fail: bool) -> Callable[[tuple[Any, ...]], Any]:
    # In Python 3.10, get_type_hints would wrap the type of a parameter whose default is None.
    kinds = inspect.get_annotations(declared, eval_str=True)
    kinds["self"] = globals()[declared.__qualname__.partition(".")[0]]
    text = _Codec(ctypes.c_char_p, bytes.decode, _write_text)
    parameters = [kinds[each] for each in inspect.signature(declared).parameters]
    codecs = [text if kind in (str, FilePath) else _codec(kind) for kind in parameters]
    results = [] if kinds["return"] is None else [_codec(kinds["return"])]
    if not can_fail:
        direct = _function(name, results[0].layout, *_layouts(codecs))
        return lambda arguments: results[0].read(direct(*_write_all(codecs, arguments, [])))
    outputs = _layouts(results)
    function = _function(name, ctypes.c_uint32, *_layouts(codecs), *map(ctypes.POINTER, outputs))

    def call(arguments: tuple[Any, ...]) -> Any:
        kept: list[Any] = []
        given = [output() for output in outputs]
        if status := function(*_write_all(codecs, arguments, kept), *given):
            raise Error(Status(status), _function("error_message", ctypes.c_char_p)().decode(errors="replace"))
        values = [each if isinstance(each, ctypes.Structure) else each.value for each in given]
        return results[0].read(values if results[0].is_array else values[0]) if results else None

    return call


class _Look(NamedTuple):
    """All that decides the pixels of one quad."""

    image: int
    source: tuple[int, int, int, int]
    size: tuple[int, int]
    mirrored: bool
    degrees: float
    tint: tuple[int, ...]
    blend: Blend


class Renderer:
    """Blits what was added to its `list`. It draws all but compressed pages, distance fields and depth maps."""

    # A quad is the position and uv of each corner, and the colour of the first.
    _QUAD = struct.Struct("4f4B" + "4f4x" * 3)
    _FLAGS: ClassVar = {Blend.NORMAL: 0, Blend.ADDITIVE: pygame.BLEND_RGB_ADD, Blend.MULTIPLY: pygame.BLEND_RGB_MULT}

    def __init__(self, pack: Pack) -> None:
        self.list = DrawList.create(pack, Alpha.STRAIGHT)
        self._images: dict[int, tuple[pygame.surface.Surface, Filter]] = {}
        self._pictures: dict[_Look, pygame.surface.Surface] = {}  # Those of the last frame.

    def draw(self, target: pygame.surface.Surface) -> None:
        """Draws the frame, and starts the next."""
        frame = self.list.finish()
        for image in frame.uploads:
            if image.format == PixelFormat.RGBA8:
                self._images[image.id] = _surface_of(image.levels[0]), image.filter
        earlier, self._pictures = self._pictures, {}
        quads = list(self._QUAD.iter_unpack(frame.vertices))
        for batch in frame.batches:
            self._check(batch)
            for quad in quads[batch.first_quad : batch.first_quad + batch.quad_count]:
                look, center = self._look_of(quad, batch, target.get_rect())
                picture = self._pictures.get(look) or earlier.get(look) or self._picture_of(look)
                self._pictures[look] = picture
                width, height = picture.get_size()
                corner = math.ceil(center[0] - width / 2 - 0.5), math.ceil(center[1] - height / 2 - 0.5)
                target.blit(picture, corner, None, self._FLAGS[batch.blend])
        for released in frame.releases:
            self._images.pop(released, None)

    def _check(self, batch: Batch) -> None:
        for is_asked, what in (
            (batch.image not in self._images, 'a compressed page; set format = "rgba8"'),
            (batch.field_range, 'a distance field; give the font kind = "bitmap"'),
            (batch.depth_image, "a depth map"),
            (batch.shader, "with a shader"),
        ):
            if is_asked:
                raise Error(Status.ERROR_UNSUPPORTED, f"pygame cannot draw {what}")

    def _look_of(self, quad: tuple[Any, ...], batch: Batch, view: pygame.rect.Rect) -> tuple[_Look, Vec2]:
        x0, y0, u0, v0, r, g, b, a, x1, y1, u1, v1, _, _, u2, v2, x3, y3, _, _ = quad
        sides = Vec2(x1 - x0, y1 - y0), Vec2(x3 - x0, y3 - y0)
        along_u, along_v = reversed(sides) if abs(u1 - u0) < abs(v1 - v0) else sides
        page_width, page_height = self._images[batch.image][0].get_size()
        left, width, u_start, u_end = _whole_texels(u0, u2, page_width)
        top, height, v_start, v_end = _whole_texels(v0, v2, page_height)

        # Where the top left of those texels lies on the target, and where their top and left edges lead.
        first = Vec2(x0, y0) + along_u * u_start + along_v * v_start
        across, down = along_u * (u_end - u_start), along_v * (v_end - v_start)
        left, width, first, across = _cut_to_view(left, width, first, across, view)
        top, height, first, down = _cut_to_view(top, height, first, down, view)
        last = first + across + down
        size = round(across.length()), round(down.length())
        degrees = round(math.degrees(math.atan2(across.y, across.x)), 2)
        if degrees % 90 == 0:
            # It covers the pixels whose centres it holds, as on a GPU, so that no crack opens between tiles.
            first, last = (Vec2(math.ceil(each.x - 0.5), math.ceil(each.y - 0.5)) for each in (first, last))
            columns, rows = int(abs(last.x - first.x)), int(abs(last.y - first.y))
            size = (rows, columns) if degrees % 180 else (columns, rows)
        source = left, top, width, height
        mirrored = across.x * down.y < across.y * down.x
        look = _Look(batch.image, source, size, mirrored, degrees, (r, g, b, a), batch.blend)
        return look, (first + last) / 2

    def _picture_of(self, look: _Look) -> pygame.surface.Surface:
        page, sampling = self._images[look.image]
        scale = pygame.transform.smoothscale if sampling == Filter.LINEAR else pygame.transform.scale
        picture = page.subsurface(look.source).copy()
        # pygame 2.1 rounds each product down, so that even white would darken and opaque would not stay so.
        if look.tint != (255, 255, 255, 255):
            multiply = pygame.BLEND_RGB_MULT if look.tint[3] == 255 else pygame.BLEND_RGBA_MULT
            picture.fill(pygame.Color(*look.tint), special_flags=multiply)
        picture = pygame.transform.flip(scale(picture, look.size), False, look.mirrored)
        picture = pygame.transform.rotate(picture, -look.degrees)
        if look.blend == Blend.NORMAL:
            return picture
        # Adding and multiplying ignore alpha, so lay the picture on the colour that changes nothing.
        opaque = pygame.Surface(picture.get_size(), pygame.SRCALPHA)
        opaque.fill("black" if look.blend == Blend.ADDITIVE else "white")
        opaque.blit(picture, (0, 0))
        return opaque


def _whole_texels(start: float, end: float, size: int) -> tuple[int, int, float, float]:
    """The first and the number of the texels nearest to a span of uv, and their two ends as shares of that span."""
    start, end = start * size, end * size
    first = max(0, min(round(min(start, end) - 0.01), size - 1))
    count = max(1, min(round(max(start, end) + 0.01), size) - first)
    if start == end:
        return first, count, 0, 1
    return first, count, (first - start) / (end - start), (first + count - start) / (end - start)


def _cut_to_view(
    start: int, count: int, corner: Vec2, side: Vec2, view: pygame.rect.Rect
) -> tuple[int, int, Vec2, Vec2]:
    """Shortens a long side of a quad, and its run of texels, so that a huge quad costs only what shows."""
    if side.length() <= 2 * max(view.size):
        return start, count, corner, side
    near = view.inflate(4, 4)
    ends = near.topleft, near.topright, near.bottomleft, near.bottomright
    shares = [min(max((Vec2(end) - corner).dot(side) / side.length_squared(), 0), 1) for end in ends]
    low, high = min(shares), max(shares)
    if count > 1:
        # Only whole texels can be cut off, and the filter reads one more.
        skipped, end = max(math.floor(low * count) - 1, 0), min(math.ceil(high * count) + 1, count)
        low, high = skipped / count, end / count
        start, count = start + skipped, end - skipped
    return start, count, corner + side * low, side * (high - low)


def _surface_of(level: Level) -> pygame.surface.Surface:
    # A new surface has the order of channels that pygame blits quickest.
    surface = pygame.Surface(level.size, pygame.SRCALPHA)
    surface.blit(pygame.image.frombuffer(level.bytes, level.size, "RGBA"), (0, 0), None, pygame.BLEND_RGBA_MAX)
    return surface


def load_surfaces(pack: Pack, sprites: Iterable[Asset]) -> list[pygame.surface.Surface]:
    """Whole, untrimmed sprites, to blit by yourself. Ask for many at once, since each call decodes their pages."""
    renderer = Renderer(pack)
    surfaces: list[pygame.surface.Surface] = []
    for sprite in sprites:
        surfaces.append(pygame.Surface(pack.sprite(sprite).size, pygame.SRCALPHA))
        renderer.list.add_sprite(sprite, Transform(), Color(255, 255, 255, 255))
        renderer.draw(surfaces[-1])
    return surfaces


def open_sound(pack: Pack, sound: Asset) -> io.BytesIO:
    """A sound as a file, for pygame.mixer.Sound or pygame.mixer.music.load."""
    return io.BytesIO(pack.sound(sound).file)
