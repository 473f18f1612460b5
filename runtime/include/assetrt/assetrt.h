// assetrt for C99, and for every language that can call C. It needs no graphics library.
//
//     assetrt_pack pack;
//     assetrt_scene scene;
//     assetrt_object fox;
//     if (assetrt_pack_open("content.apak", &pack) != ASSETRT_OK) return report(assetrt_error_message());
//     assetrt_scene_load(pack, "levels/forest.xml", &scene);
//     assetrt_scene_find_object(scene, "Fox", &fox);
//     // Every step:
//     assetrt_object_move(fox, (assetrt_vec2){2, 0}, ASSETRT_ON_HIT_SLIDE, NULL);
//     assetrt_scene_update(scene, 1.0f / 60);
//
// - A call that can fail returns a status, and gives its results through its last parameters. Pass NULL for a
//   result that you do not want. After a failure the results are all zero.
// - A handle that is all zero is null. A null or stale handle is an error, never a crash.
// - An array that a call gives lasts until that function is next called on the same thread. Strings and bytes
//   last as long as the pack or the thing in the scene that they came from, until that is changed.
// - What you pass in is copied. Start a struct from its assetrt_default_ function, if it has one; for such a
//   struct, NULL means the defaults.
// - Any thread may use a pack. Use a scene or a draw list from one thread at a time.
// - Text is UTF-8. Lengths are pixels, with x right and y down. Angles are degrees, clockwise.
#ifndef ASSETRT_ASSETRT_H
#define ASSETRT_ASSETRT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(ASSETRT_EXPORTS)
#define ASSETRT_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define ASSETRT_API __attribute__((visibility("default")))
#else
#define ASSETRT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

// Errors.

/// Rises whenever a struct or a function changes so that programs must be compiled again.
#define ASSETRT_ABI_VERSION 1

/// How a call ended.
typedef enum assetrt_status {
    ASSETRT_OK,
    ASSETRT_ERROR_SYSTEM,            ///< The system refused: a missing file, no permission, no memory.
    ASSETRT_ERROR_DAMAGED,           ///< The bytes are not whole and valid.
    ASSETRT_ERROR_UNSUPPORTED,       ///< A newer format, or a stated limit.
    ASSETRT_ERROR_NOT_FOUND,         ///< Nothing has that name or number.
    ASSETRT_ERROR_INVALID_ARGUMENT,  ///< A value that cannot be used, such as NULL for a name.
    ASSETRT_ERROR_HANDLE,            ///< A handle is null, or names something that was closed or freed.
} assetrt_status;

/// Why the last call that failed on this thread did so. It lasts until the next one fails.
ASSETRT_API const char* assetrt_error_message(void);

/// The ASSETRT_ABI_VERSION that the library was built with.
ASSETRT_API uint32_t assetrt_abi_version(void);

// Handles. Their numbers serve to compare and hash them, and mean nothing else.

// clang-format off
/// A pack, or several that are mounted as one.
typedef struct assetrt_pack { uint32_t id; } assetrt_pack;
/// Pages that have been decoded.
typedef struct assetrt_pixels { uint32_t id; } assetrt_pixels;
/// A running scene.
typedef struct assetrt_scene { uint32_t id; } assetrt_scene;
/// Gathers what to draw, and turns it into triangles.
typedef struct assetrt_draw_list { uint32_t id; } assetrt_draw_list;
/// One plane of a scene. It draws its textures, then its tiles, objects, texts and particles.
typedef struct assetrt_layer { uint32_t scene; uint32_t index; uint32_t generation; } assetrt_layer;
/// A game object.
typedef struct assetrt_object { uint32_t scene; uint32_t index; uint32_t generation; } assetrt_object;
/// A still picture in a layer.
typedef struct assetrt_texture { uint32_t scene; uint32_t index; uint32_t generation; } assetrt_texture;
/// Text in a layer.
typedef struct assetrt_text { uint32_t scene; uint32_t index; uint32_t generation; } assetrt_text;
/// A source of particles.
typedef struct assetrt_emitter { uint32_t scene; uint32_t index; uint32_t generation; } assetrt_emitter;

// Values.

/// Text with no zero at its end. Print it with "%.*s", (int)string.size, string.data.
typedef struct assetrt_string { const char* data; size_t size; } assetrt_string;
/// Bytes that something else owns.
typedef struct assetrt_bytes { const uint8_t* data; size_t size; } assetrt_bytes;
/// A point or a displacement.
typedef struct assetrt_vec2 { float x; float y; } assetrt_vec2;
/// A size in whole pixels.
typedef struct assetrt_size { int32_t width; int32_t height; } assetrt_size;
/// A rectangle of whole pixels, or of cells.
typedef struct assetrt_rect { int32_t x; int32_t y; int32_t width; int32_t height; } assetrt_rect;
/// An axis-aligned box, with `max` just outside it. Where a box is optional, one with no area means none.
typedef struct assetrt_box { assetrt_vec2 min; assetrt_vec2 max; } assetrt_box;
/// A disc.
typedef struct assetrt_circle { assetrt_vec2 center; float radius; } assetrt_circle;
/// A colour with straight alpha.
typedef struct assetrt_color { uint8_t r; uint8_t g; uint8_t b; uint8_t a; } assetrt_color;
/// A column and a row of tiles. Either may be negative.
typedef struct assetrt_cell { int32_t x; int32_t y; } assetrt_cell;
/// A number that is drawn evenly from `min` to `max`.
typedef struct assetrt_interval { float min; float max; } assetrt_interval;
// clang-format on

/// An affine map: where it sends the unit vectors and the origin.
typedef struct assetrt_transform {
    assetrt_vec2 x_axis;
    assetrt_vec2 y_axis;
    assetrt_vec2 origin;
} assetrt_transform;

/// The map that changes nothing.
ASSETRT_API assetrt_transform assetrt_default_transform(void);

/// From a frame's pixels to the world: scaled, turned about `pivot`, with its top left at `position`.
ASSETRT_API assetrt_transform assetrt_place(assetrt_vec2 position, assetrt_vec2 pivot, assetrt_vec2 scale,
                                            float degrees);

/// A view of text that ends in a zero.
ASSETRT_API assetrt_string assetrt_string_of(const char* text);

/// Whether a string is exactly this text.
ASSETRT_API bool assetrt_string_is(assetrt_string string, const char* text);

/// How drawn colour meets what is behind it.
typedef enum assetrt_blend {
    ASSETRT_BLEND_NORMAL,    ///< With premultiplied alpha: ONE, ONE_MINUS_SRC_ALPHA.
    ASSETRT_BLEND_ADDITIVE,  ///< ONE, ONE.
    ASSETRT_BLEND_MULTIPLY,  ///< DST_COLOR, ONE_MINUS_SRC_ALPHA; the target's alpha stays.
} assetrt_blend;

// Assets and properties.

/// What a pack holds. Each kind has its own names.
typedef enum assetrt_kind {
    ASSETRT_KIND_NONE,
    ASSETRT_KIND_SPRITE,
    ASSETRT_KIND_ANIMATION,
    ASSETRT_KIND_SCENE,
    ASSETRT_KIND_DATA,
    ASSETRT_KIND_FONT,
    ASSETRT_KIND_SOUND,
} assetrt_kind;

/// Something in a pack. Numbers change from build to build; names do not.
typedef struct assetrt_asset {
    assetrt_kind kind;
    uint32_t index;
    uint32_t stamp;  ///< Marks the pack that gave it, so that a pack with other names refuses it.
} assetrt_asset;

/// Which field of a property holds its value.
typedef enum assetrt_value_type {
    ASSETRT_VALUE_BOOLEAN,
    ASSETRT_VALUE_INTEGER,
    ASSETRT_VALUE_NUMBER,
    ASSETRT_VALUE_TEXT,
    ASSETRT_VALUE_COLOR,
    ASSETRT_VALUE_ASSET,
    ASSETRT_VALUE_OBJECT_ID,  ///< In `integer`, for assetrt_scene_object_with_id.
    ASSETRT_VALUE_RECORD,     ///< Named `members`: a Tiled class, or an LDtk point.
    ASSETRT_VALUE_LIST,       ///< `members` with no names.
} assetrt_value_type;

/// A custom property, as an editor or a source file gave it.
typedef struct assetrt_property {
    assetrt_string name;
    assetrt_value_type type;
    bool boolean;
    int64_t integer;
    double number;  ///< An integer is given here too.
    assetrt_string text;
    assetrt_color color;
    assetrt_asset asset;
    const struct assetrt_property* members;
    uint32_t member_count;
} assetrt_property;

// Packs.

/// Maps a file. The cost does not grow with the number of assets.
ASSETRT_API assetrt_status assetrt_pack_open(const char* path, assetrt_pack* pack);

/// Opens a copy of a pack's bytes.
ASSETRT_API assetrt_status assetrt_pack_from_bytes(assetrt_bytes bytes, assetrt_pack* pack);

/// Joins packs into one, in which the later wins name by name. Assets of the first pack stay good.
ASSETRT_API assetrt_status assetrt_pack_mount(const assetrt_pack* packs, uint32_t count, assetrt_pack* pack);

/// Gives up the handle. Scenes, draw lists and mounted packs keep what they need.
ASSETRT_API assetrt_status assetrt_pack_close(assetrt_pack pack);

/// Checks every byte against its checksum, and decodes all pixels and masks.
ASSETRT_API assetrt_status assetrt_pack_verify(assetrt_pack pack);

/// The asset of exactly this kind and name.
ASSETRT_API assetrt_status assetrt_pack_find(assetrt_pack pack, assetrt_kind kind, const char* name,
                                             assetrt_asset* asset);

/// All the assets of a kind.
ASSETRT_API assetrt_status assetrt_pack_assets(assetrt_pack pack, assetrt_kind kind,
                                               const assetrt_asset** assets, uint32_t* count);

/// The name of an asset of any kind.
ASSETRT_API assetrt_status assetrt_pack_name(assetrt_pack pack, assetrt_asset asset, assetrt_string* name);

/// A data file's contents.
ASSETRT_API assetrt_status assetrt_pack_data(assetrt_pack pack, assetrt_asset data, assetrt_bytes* bytes);

/// The kind of file that a sound is stored as. Vorbis and Opus are in Ogg.
typedef enum assetrt_sound_format {
    ASSETRT_SOUND_WAV,
    ASSETRT_SOUND_VORBIS,
    ASSETRT_SOUND_OPUS,
    ASSETRT_SOUND_MP3,
    ASSETRT_SOUND_FLAC,
} assetrt_sound_format;

/// A sound, for any mixer to play. A frame is one sample of each channel.
typedef struct assetrt_sound {
    assetrt_string group;
    assetrt_sound_format format;
    uint32_t rate;  ///< Frames a second.
    uint32_t channels;
    uint64_t frames;
    uint64_t loop_start;
    uint64_t loop_end;   ///< The first frame past the part that repeats; 0 if it has no such part.
    assetrt_bytes file;  ///< A whole file of its format.
} assetrt_sound;

/// What a sound is, with its file.
ASSETRT_API assetrt_status assetrt_pack_sound(assetrt_pack pack, assetrt_asset asset, assetrt_sound* sound);

// Pages.

/// How a page's pixels are held: four bytes each, or in the blocks of a GPU's compressed format.
typedef enum assetrt_pixel_format {
    ASSETRT_FORMAT_RGBA8,
    ASSETRT_FORMAT_BC1,
    ASSETRT_FORMAT_BC3,
    ASSETRT_FORMAT_ASTC4X4,
    ASSETRT_FORMAT_ASTC5X5,
    ASSETRT_FORMAT_ASTC6X6,
    ASSETRT_FORMAT_ASTC8X8,
    ASSETRT_FORMAT_ASTC10X10,
    ASSETRT_FORMAT_ASTC12X12,
} assetrt_pixel_format;

/// How a page is meant to be sampled.
typedef enum assetrt_filter { ASSETRT_FILTER_NEAREST, ASSETRT_FILTER_LINEAR } assetrt_filter;

/// Whether colour is multiplied by alpha. Compressed formats always are.
typedef enum assetrt_alpha { ASSETRT_ALPHA_PREMULTIPLIED, ASSETRT_ALPHA_STRAIGHT } assetrt_alpha;

/// One atlas texture.
typedef struct assetrt_page {
    assetrt_size size;
    uint32_t group;
    assetrt_pixel_format format;
    assetrt_filter filter;
    int32_t level_count;  ///< Of mipmaps, counting the full size.
    int32_t margin;       ///< Pixels round each sprite that are its own.
    bool has_companion;   ///< Whether it has a twin, such as of normal maps.
} assetrt_page;

/// Pages that load and unload as one.
typedef struct assetrt_group {
    assetrt_string name;
    const uint32_t* pages;
    uint32_t page_count;
} assetrt_group;

/// One mipmap level. Rows run from the top, with no gaps between them.
typedef struct assetrt_level {
    assetrt_size size;
    assetrt_bytes bytes;
} assetrt_level;

/// All that it takes to make a texture.
typedef struct assetrt_image {
    uint32_t id;  ///< The page's position in the pack; in a frame, the number that batches name it by.
    assetrt_pixel_format format;
    assetrt_filter filter;
    const assetrt_level* levels;  ///< The full size first.
    uint32_t level_count;
    const assetrt_level* companion_levels;  ///< Never premultiplied.
    uint32_t companion_level_count;
} assetrt_image;

/// The pack's pages. Other calls name one by its position here.
ASSETRT_API assetrt_status assetrt_pack_pages(assetrt_pack pack, const assetrt_page** pages, uint32_t* count);

/// The pack's groups. Other calls name one by its position here.
ASSETRT_API assetrt_status assetrt_pack_groups(assetrt_pack pack, const assetrt_group** groups,
                                               uint32_t* count);

/// Decodes one page. For all the pages of a group, assetrt_pack_read_group is quicker.
ASSETRT_API assetrt_status assetrt_pack_read_page(assetrt_pack pack, uint32_t page, assetrt_alpha alpha,
                                                  assetrt_pixels* pixels);

/// Decodes the pages of a group.
ASSETRT_API assetrt_status assetrt_pack_read_group(assetrt_pack pack, uint32_t group, assetrt_alpha alpha,
                                                   assetrt_pixels* pixels);

/// The pages that were decoded. Their bytes last until the handle is closed.
ASSETRT_API assetrt_status assetrt_pixels_images(assetrt_pixels pixels, const assetrt_image** images,
                                                 uint32_t* count);

/// Frees the pixels.
ASSETRT_API assetrt_status assetrt_pixels_close(assetrt_pixels pixels);

// Sprites and animations.

/// A named box in a frame's pixels.
typedef struct assetrt_hit_box {
    assetrt_string name;
    assetrt_box box;
} assetrt_hit_box;

/// A named point in a frame's pixels, such as a muzzle.
typedef struct assetrt_named_point {
    assetrt_string name;
    assetrt_vec2 position;
} assetrt_named_point;

/// The widths of a nine-slice's fixed borders. All zero means none.
typedef struct assetrt_borders {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
} assetrt_borders;

/// One picture. To draw it, undo its rotation, then mirror, and stretch `rect` of its page over `trim`.
typedef struct assetrt_sprite {
    assetrt_size size;  ///< Of the untrimmed frame.
    assetrt_rect trim;  ///< The part of the frame that is stored.
    int32_t page;       ///< -1 if no pixel is visible.
    assetrt_rect rect;  ///< On the page, as it lies there.
    float scale;        ///< Page pixels to a pixel of the frame.
    bool rotated;       ///< It lies on the page a quarter turn clockwise.
    bool mirror_x;
    bool mirror_y;
    bool is_glyph;    ///< It is part of a font, and has no mask.
    assetrt_box box;  ///< The mask's tight bounds, unless the source gave a box.
    assetrt_vec2 pivot;
    bool has_pivot;  ///< Whether a source or a rule gave it; if not, it is the middle.
    assetrt_borders nine_slice;
    const assetrt_hit_box* hit_boxes;
    uint32_t hit_box_count;
    const assetrt_named_point* points;
    uint32_t point_count;
    const assetrt_property* properties;
    uint32_t property_count;
} assetrt_sprite;

/// One step of an animation. What its source does not give is its sprite's.
typedef struct assetrt_animation_frame {
    assetrt_string name;
    assetrt_asset sprite;
    float ms;  ///< How long it shows, in milliseconds.
    assetrt_box box;
    assetrt_vec2 pivot;
    assetrt_asset sound;  ///< To play as it begins to show; often none.
    const assetrt_hit_box* hit_boxes;
    uint32_t hit_box_count;
    const assetrt_named_point* points;
    uint32_t point_count;
} assetrt_animation_frame;

/// What an animation does after its last frame.
typedef enum assetrt_playback {
    ASSETRT_PLAYBACK_LOOP,
    ASSETRT_PLAYBACK_ONCE,       ///< It finishes, and stays on the last frame.
    ASSETRT_PLAYBACK_PING_PONG,  ///< It turns round without doubling the ends: 0 1 2 1 0 1.
} assetrt_playback;

/// Frames to show in turn.
typedef struct assetrt_animation {
    assetrt_string title;  ///< The name that its source gives it, such as a tag.
    assetrt_playback playback;
    int32_t passes;  ///< Before it finishes; 0 is for ever.
    const assetrt_animation_frame* frames;
    uint32_t frame_count;
    const assetrt_property* properties;
    uint32_t property_count;
} assetrt_animation;

/// How far an animation has played.
typedef struct assetrt_playhead {
    assetrt_asset art;  ///< The animation, or a plain sprite.
    assetrt_animation_frame frame;
    uint32_t frame_index;
    double seconds;
    bool finished;
} assetrt_playhead;

/// What a sprite is.
ASSETRT_API assetrt_status assetrt_pack_sprite(assetrt_pack pack, assetrt_asset asset,
                                               assetrt_sprite* sprite);

/// What an animation is.
ASSETRT_API assetrt_status assetrt_pack_animation(assetrt_pack pack, assetrt_asset asset,
                                                  assetrt_animation* animation);

/// What an animation shows so long after its start: for a HUD or a menu, as scenes play their own.
ASSETRT_API assetrt_status assetrt_pack_animate(assetrt_pack pack, assetrt_asset animation, double seconds,
                                                assetrt_playhead* playhead);

// Masks and shapes. Shapes that only touch do not overlap.

/// A one-bit collision mask. The bits lie in strips 64 pixels wide, each a word for every row of `bounds`.
typedef struct assetrt_mask {
    assetrt_rect bounds;    ///< Of the solid pixels, in the untrimmed frame.
    const uint64_t* words;  ///< Bit 0 is the leftmost pixel.
    uint32_t word_count;
} assetrt_mask;

/// Simple shapes that enclose every solid pixel of a mask.
typedef struct assetrt_outline {
    assetrt_circle circle;
    const assetrt_vec2* corners;  ///< Of the convex hull.
    uint32_t corner_count;
} assetrt_outline;

/// Which fields of a shape count.
typedef enum assetrt_shape_type {
    ASSETRT_SHAPE_BOX,
    ASSETRT_SHAPE_CIRCLE,
    ASSETRT_SHAPE_POLYGON,
    ASSETRT_SHAPE_MASK,
} assetrt_shape_type;

/// Any collision shape.
typedef struct assetrt_shape {
    assetrt_shape_type type;
    assetrt_box box;
    assetrt_circle circle;
    const assetrt_vec2* corners;  ///< At most 8, convex and clockwise on screen.
    uint32_t corner_count;
    assetrt_mask mask;
    assetrt_transform transform;  ///< Of the mask, from its frame's pixels.
} assetrt_shape;

/// Where a ray or a moving body meets a shape.
typedef struct assetrt_hit {
    bool found;
    float time;           ///< The part of the way that is free: 0 to 1.
    assetrt_vec2 normal;  ///< Of length 1, pointing out of the shape.
} assetrt_hit;

/// A box with no area, which meets nothing.
ASSETRT_API assetrt_shape assetrt_default_shape(void);

/// A sprite's solid pixels.
ASSETRT_API assetrt_status assetrt_pack_mask(assetrt_pack pack, assetrt_asset sprite, assetrt_mask* mask);

/// The circle and the hull round a sprite's mask.
ASSETRT_API assetrt_status assetrt_pack_outline(assetrt_pack pack, assetrt_asset sprite,
                                                assetrt_outline* outline);

/// Whether two shapes of any kinds share some area.
ASSETRT_API assetrt_status assetrt_overlaps(const assetrt_shape* a, const assetrt_shape* b, bool* overlap);

/// Whether a point is in a shape.
ASSETRT_API assetrt_status assetrt_contains(const assetrt_shape* shape, assetrt_vec2 point, bool* inside);

/// Where the line from `start` to `start + by` enters a shape.
ASSETRT_API assetrt_status assetrt_cast_ray(assetrt_vec2 start, assetrt_vec2 by, const assetrt_shape* shape,
                                            assetrt_hit* hit);

/// Where a body that moves by `by` is stopped by an obstacle.
ASSETRT_API assetrt_status assetrt_sweep(const assetrt_shape* body, assetrt_vec2 by,
                                         const assetrt_shape* obstacle, assetrt_hit* hit);

// Fonts. Characters are Unicode code points, counted from 0.

/// A font's facts. Lengths are at its own size.
typedef struct assetrt_font {
    assetrt_string family;
    float size;  ///< Pixels to the em.
    float ascent;
    float descent;
    float line_height;
    bool is_distance_field;
} assetrt_font;

/// Where lines of text lie in their box.
typedef enum assetrt_align {
    ASSETRT_ALIGN_LEFT,
    ASSETRT_ALIGN_CENTER,
    ASSETRT_ALIGN_RIGHT,
    ASSETRT_ALIGN_JUSTIFY,
} assetrt_align;

/// A colour for `count` characters from `first` on.
typedef struct assetrt_color_range {
    uint32_t first;
    uint32_t count;
    assetrt_color color;
} assetrt_color_range;

/// How text is laid out and coloured.
typedef struct assetrt_text_style {
    float size;   ///< Pixels to the em; with 0, the font's own.
    float width;  ///< Lines wrap to fit this; with 0, only a line feed ends one.
    assetrt_align align;
    assetrt_vec2 origin;  ///< The point of the box that lies at 0, 0, as a share of it: 0.5, 0.5 centres.
    float line_spacing;   ///< Multiplies the font's line height.
    bool kerning;
    assetrt_color color;
    bool has_outline_color;
    assetrt_color outline_color;  ///< Replaces the font's.
    uint32_t shown;               ///< Only so many characters are drawn: for a typewriter.
    const assetrt_color_range* colors;
    uint32_t color_count;
} assetrt_text_style;

/// The room that a text takes.
typedef struct assetrt_text_size {
    assetrt_vec2 size;  ///< The width of the longest line, and the height of all of them.
    assetrt_box box;    ///< From its origin.
    uint32_t lines;
    uint32_t characters;
} assetrt_text_size;

/// White, on the left, at the font's own size, and all shown.
ASSETRT_API assetrt_text_style assetrt_default_text_style(void);

/// What a font is.
ASSETRT_API assetrt_status assetrt_pack_font(assetrt_pack pack, assetrt_asset asset, assetrt_font* font);

/// Lays text out without drawing it.
ASSETRT_API assetrt_status assetrt_pack_measure_text(assetrt_pack pack, assetrt_asset font, const char* text,
                                                     const assetrt_text_style* style,
                                                     assetrt_text_size* size);

/// The character under a point in the text's own pixels, or -1.
ASSETRT_API assetrt_status assetrt_pack_character_at(assetrt_pack pack, assetrt_asset font, const char* text,
                                                     assetrt_vec2 point, const assetrt_text_style* style,
                                                     int32_t* character);

/// The room that a character takes on its line. Past the last one, it is where a caret would be.
ASSETRT_API assetrt_status assetrt_pack_character_box(assetrt_pack pack, assetrt_asset font, const char* text,
                                                      uint32_t character, const assetrt_text_style* style,
                                                      assetrt_box* box);

// Scenes.

/// A level that borders another.
typedef struct assetrt_neighbor {
    assetrt_asset scene;
    assetrt_string direction;  ///< n, ne, e and so on; or <, > and o for below, above and overlapping.
} assetrt_neighbor;

/// What a scene was compiled with.
typedef struct assetrt_scene_info {
    assetrt_string name;
    assetrt_string title;
    assetrt_string type;          ///< The class, in an editor.
    assetrt_vec2 world_position;  ///< Where it lies among its neighbours.
    int32_t world_depth;
    const assetrt_neighbor* neighbors;
    uint32_t neighbor_count;
    const assetrt_string* tilesets;  ///< Their names, in the order that tiles count them.
    uint32_t tileset_count;
    const uint32_t* groups;  ///< Those that hold its sprites.
    uint32_t group_count;
    const assetrt_property* properties;
    uint32_t property_count;
} assetrt_scene_info;

/// What holds for a scene as a whole.
typedef struct assetrt_scene_state {
    assetrt_color background;  ///< All zero for none.
    assetrt_box bounds;        ///< Optional.
    assetrt_vec2 parallax_origin;
    assetrt_vec2 parallax_anchor;
    bool layers_collide;       ///< Whether objects of different layers meet.
    assetrt_box level_bounds;  ///< Optional. The level's own rectangle, where that is not `bounds`.
    bool paused;               ///< Every update counts as a step of no time. It is still drawn.
} assetrt_scene_state;

/// What a view shows of the world.
typedef struct assetrt_camera {
    assetrt_vec2 position;  ///< The world point at `anchor`.
    assetrt_vec2 anchor;    ///< As a share of the view: 0.5, 0.5 is its middle.
    float zoom;
    float rotation;
    assetrt_box bounds;     ///< Optional. The view stays inside.
    assetrt_object follow;  ///< Optional. Each update keeps it in the middle.
    assetrt_vec2 follow_offset;
    float lag;                  ///< Roughly the seconds that it takes to catch up.
    assetrt_vec2 dead_zone;     ///< The size of a box in the middle, within which it does not follow.
    float shake;                ///< How far it shakes. assetrt_scene_shake sets this and the next.
    float shake_seconds;        ///< The time in which that fades to nothing.
    assetrt_vec2 shake_offset;  ///< Where the last update's shake put the view.
} assetrt_camera;

/// How a scene is looked at, for drawing and picking.
typedef struct assetrt_view {
    assetrt_vec2 size;
    float alpha;    ///< How far to show the last step's motion: 0 is where it began, and 1 where it ended.
    bool parallax;  ///< If not, every layer moves with the camera.
    bool whole_pixels;  ///< Layers scroll by whole pixels, so that nothing still shimmers.
    bool has_camera;
    assetrt_camera camera;  ///< Replaces the scene's.
} assetrt_view;

/// With 0, 0 at the top left, at zoom 1.
ASSETRT_API assetrt_camera assetrt_default_camera(void);

/// Through the scene's camera, as the last step ended. Give it a size.
ASSETRT_API assetrt_view assetrt_default_view(void);

/// Loads a scene by its name in a pack.
ASSETRT_API assetrt_status assetrt_scene_load(assetrt_pack pack, const char* name, assetrt_scene* scene);

/// Makes a scene with no layers, to fill from code.
ASSETRT_API assetrt_status assetrt_scene_create(assetrt_pack pack, assetrt_scene* scene);

/// Frees a scene and all that it holds.
ASSETRT_API assetrt_status assetrt_scene_close(assetrt_scene scene);

/// Advances animations, motion, particles and cameras, and finds the contacts.
ASSETRT_API assetrt_status assetrt_scene_update(assetrt_scene scene, float seconds);

/// The sum of all steps.
ASSETRT_API assetrt_status assetrt_scene_time(assetrt_scene scene, double* seconds);

/// Its names, neighbours, tilesets and properties.
ASSETRT_API assetrt_status assetrt_scene_get_info(assetrt_scene scene, assetrt_scene_info* info);

/// Its bounds if it has any, else the box round all that it draws now.
ASSETRT_API assetrt_status assetrt_scene_bounds(assetrt_scene scene, assetrt_box* bounds);

/// The level's own rectangle, apart from its backdrops: for a camera's bounds.
ASSETRT_API assetrt_status assetrt_scene_level_bounds(assetrt_scene scene, assetrt_box* bounds);

/// Reads and changes the scene's settings.
ASSETRT_API assetrt_status assetrt_scene_get_state(assetrt_scene scene, assetrt_scene_state* state);
ASSETRT_API assetrt_status assetrt_scene_set_state(assetrt_scene scene, const assetrt_scene_state* state);

/// Reads and changes the scene's camera.
ASSETRT_API assetrt_status assetrt_scene_get_camera(assetrt_scene scene, assetrt_camera* camera);
ASSETRT_API assetrt_status assetrt_scene_set_camera(assetrt_scene scene, const assetrt_camera* camera);

/// Shakes the camera by up to so many pixels, fading over so many seconds.
ASSETRT_API assetrt_status assetrt_scene_shake(assetrt_scene scene, float pixels, float seconds);

/// The whole state as a snapshot, which opens in every later release. It lasts until this is next called.
ASSETRT_API assetrt_status assetrt_scene_save(assetrt_scene scene, assetrt_bytes* snapshot);

/// Becomes the scene that was saved. The handles that this scene gave at that time work again.
ASSETRT_API assetrt_status assetrt_scene_restore(assetrt_scene scene, assetrt_bytes snapshot);

/// Plays on with another build of the pack, and keeps its handles. Draw it with a draw list of that pack.
ASSETRT_API assetrt_status assetrt_scene_hot_reload(assetrt_scene scene, assetrt_pack pack);

// Layers.

/// How a layer orders its objects.
typedef enum assetrt_draw_order {
    ASSETRT_ORDER_Z,     ///< A smaller z index is nearer.
    ASSETRT_ORDER_Y,     ///< What stands lower is nearer.
    ASSETRT_ORDER_FILE,  ///< What was made later is nearer.
} assetrt_draw_order;

/// What a game reads and changes of a layer.
typedef struct assetrt_layer_state {
    assetrt_string name;
    assetrt_string type;
    assetrt_layer parent;  ///< Optional. Hiding that hides this.
    bool visible;
    bool collision;         ///< If not, nothing in it blocks, has contacts or is found by queries.
    assetrt_vec2 offset;    ///< From its own pixels to the world.
    assetrt_vec2 parallax;  ///< 1 moves with the camera, and 0 stands still.
    float zoom;
    assetrt_color tint;
    assetrt_blend blend;
    assetrt_draw_order order;
    uint32_t shader;  ///< A number of the game's own, which batches repeat; 0 for none.
    bool has_camera;
    assetrt_camera camera;  ///< Replaces the scene's: a default one suits a HUD.
} assetrt_layer_state;

/// Visible and colliding, and moving with the camera.
ASSETRT_API assetrt_layer_state assetrt_default_layer_state(void);

/// From back to front.
ASSETRT_API assetrt_status assetrt_scene_layers(assetrt_scene scene, const assetrt_layer** layers,
                                                uint32_t* count);

/// The rearmost of that name.
ASSETRT_API assetrt_status assetrt_scene_find_layer(assetrt_scene scene, const char* name,
                                                    assetrt_layer* layer);

/// Adds a layer in front of all.
ASSETRT_API assetrt_status assetrt_scene_add_layer(assetrt_scene scene, const assetrt_layer_state* state,
                                                   assetrt_layer* layer);

/// Adds a layer just behind this one.
ASSETRT_API assetrt_status assetrt_layer_add_behind(assetrt_layer layer, const assetrt_layer_state* state,
                                                    assetrt_layer* added);

/// Reads and changes a layer.
ASSETRT_API assetrt_status assetrt_layer_get_state(assetrt_layer layer, assetrt_layer_state* state);
ASSETRT_API assetrt_status assetrt_layer_set_state(assetrt_layer layer, const assetrt_layer_state* state);

/// Its custom properties.
ASSETRT_API assetrt_status assetrt_layer_properties(assetrt_layer layer, const assetrt_property** properties,
                                                    uint32_t* count);

/// A point of the world as it shows in the view, through this layer's camera and parallax; and back.
ASSETRT_API assetrt_status assetrt_layer_world_to_view(assetrt_layer layer, assetrt_vec2 point,
                                                       const assetrt_view* view, assetrt_vec2* in_view);
ASSETRT_API assetrt_status assetrt_layer_view_to_world(assetrt_layer layer, assetrt_vec2 point,
                                                       const assetrt_view* view, assetrt_vec2* in_world);

/// Frees a layer and all that it holds.
ASSETRT_API assetrt_status assetrt_layer_free(assetrt_layer layer);

// Tile maps. Points are in the layer's own pixels. A layer with no tile map gives ASSETRT_ERROR_NOT_FOUND.

/// The shape of cells, and how they fit together.
typedef enum assetrt_orientation {
    ASSETRT_ORIENTATION_ORTHOGONAL,
    ASSETRT_ORIENTATION_ISOMETRIC,
    ASSETRT_ORIENTATION_STAGGERED,
    ASSETRT_ORIENTATION_HEXAGONAL,
} assetrt_orientation;

/// How a tile, or a whole map, meets objects.
typedef struct assetrt_tile_collision {
    bool one_way;            ///< If it is solid, it blocks only what comes from above.
    bool sensor;             ///< It blocks nothing, and reports contacts.
    uint32_t category;       ///< With 0 it meets an object whatever that collides with.
    uint32_t collides_with;  ///< Unless all its bits are set, an object needs one of these categories.
} assetrt_tile_collision;

/// What a layer's tile map is like.
typedef struct assetrt_tile_map {
    assetrt_orientation orientation;
    assetrt_size cell_size;
    assetrt_vec2 origin;   ///< The top left of the box round cell 0, 0.
    bool stagger_columns;  ///< Columns are shifted down, rather than rows to the right.
    bool stagger_even;     ///< The even ones are shifted, rather than the odd.
    int32_t hex_side;
    assetrt_rect extent;               ///< The cells that its editor shows. Tiles may lie outside.
    bool solid;                        ///< Every tile in it is solid.
    assetrt_tile_collision collision;  ///< It applies with each tile's own.
} assetrt_tile_map;

/// A tile as it lies in a cell.
typedef struct assetrt_placed_tile {
    uint32_t tileset;  ///< A position among the scene's tilesets.
    uint32_t id;
    bool flip_x;
    bool flip_y;
    bool flip_diagonal;  ///< It swaps x and y first; on a hexagonal grid, it turns by 60 degrees.
    bool turn_120;
    uint8_t alpha;
    assetrt_vec2 offset;
} assetrt_placed_tile;

/// A tile in a cell, with what its tileset says of it.
typedef struct assetrt_tile {
    assetrt_placed_tile placed;
    assetrt_asset sprite;
    assetrt_string type;
    assetrt_tile_collision collision;
    const assetrt_property* properties;
    uint32_t property_count;
} assetrt_tile;

/// All that a cell holds.
typedef struct assetrt_cell_info {
    assetrt_box box;
    bool solid;                 ///< Whether anything in it blocks.
    uint32_t value;             ///< Of an LDtk IntGrid; 0 for none.
    assetrt_string value_name;  ///< What the editor calls that value.
    const assetrt_tile* tiles;  ///< From front to back.
    uint32_t tile_count;
} assetrt_cell_info;

/// Tile 0 of tileset 0, opaque and unturned.
ASSETRT_API assetrt_placed_tile assetrt_default_placed_tile(void);

/// Orthogonal, and neither solid, one-way nor a sensor. Give it a cell size.
ASSETRT_API assetrt_tile_map assetrt_default_tile_map(void);

/// The layer's grid.
ASSETRT_API assetrt_status assetrt_layer_tile_map(assetrt_layer layer, assetrt_tile_map* map);

/// Gives a layer an empty map on the scene's tilesets, in place of any that it has.
ASSETRT_API assetrt_status assetrt_layer_create_tile_map(assetrt_layer layer, const assetrt_tile_map* map);

/// The cell that holds a point.
ASSETRT_API assetrt_status assetrt_layer_cell_at(assetrt_layer layer, assetrt_vec2 point, assetrt_cell* cell);

/// The cells in an area that hold a tile or a value, in rows from the top.
ASSETRT_API assetrt_status assetrt_layer_find_cells(assetrt_layer layer, assetrt_box area,
                                                    const assetrt_cell** cells, uint32_t* count);

/// What a cell holds.
ASSETRT_API assetrt_status assetrt_layer_get_cell(assetrt_layer layer, assetrt_cell cell,
                                                  assetrt_cell_info* info);

/// Makes this the cell's only tile.
ASSETRT_API assetrt_status assetrt_layer_set_tile(assetrt_layer layer, assetrt_cell cell,
                                                  const assetrt_placed_tile* tile);

/// Adds a tile in front of those that the cell has.
ASSETRT_API assetrt_status assetrt_layer_stack_tile(assetrt_layer layer, assetrt_cell cell,
                                                    const assetrt_placed_tile* tile);

/// Changes a cell's IntGrid value, and leaves its tiles.
ASSETRT_API assetrt_status assetrt_layer_set_cell_value(assetrt_layer layer, assetrt_cell cell,
                                                        uint32_t value);

/// Takes away a cell's tiles and its value.
ASSETRT_API assetrt_status assetrt_layer_clear_cell(assetrt_layer layer, assetrt_cell cell);

// Objects. "Art" is a sprite, an animation, or no asset.

/// What a position places.
typedef enum assetrt_anchor { ASSETRT_ANCHOR_TOP_LEFT, ASSETRT_ANCHOR_PIVOT } assetrt_anchor;

/// What changes of an object as the game runs.
typedef struct assetrt_object_state {
    assetrt_vec2 position;   ///< In its layer.
    assetrt_vec2 direction;  ///< Of any length. Each update moves the object this way at `speed`.
    float speed;             ///< In pixels a second.
    assetrt_vec2 scale;
    float rotation;
    float spin;  ///< In degrees a second.
    assetrt_color tint;
    int32_t z_index;    ///< Smaller is nearer.
    uint32_t category;  ///< Two objects meet if each has a category that the other collides with.
    uint32_t collides_with;
    float animation_speed;
    bool paused;  ///< Holds the animation, not the motion.
    bool visible;
    bool collidable;  ///< It has contacts, is found by queries, and is blocked by what is solid.
    bool solid;       ///< It blocks others, if it is also collidable.
    bool one_way;     ///< With `solid`: it blocks only what comes from above.
    bool carries;     ///< With `solid`: as it moves, it carries its riders and pushes others.
    bool pushable;    ///< With `solid`: what moves into it pushes it along.
    bool swept;       ///< Its contacts are those of its whole way in a step, not only of the end.
    bool flip_x;
    bool flip_y;
    assetrt_anchor anchor;
    assetrt_blend blend;
    uint32_t shader;  ///< A number of the game's own, which batches repeat; with 0, the layer's applies.
    int64_t user;     ///< Another, which the scene only keeps.
} assetrt_object_state;

/// What an object is attached to.
typedef struct assetrt_attachment {
    assetrt_object parent;  ///< Null if it is not attached.
    assetrt_string point;
} assetrt_attachment;

/// The shape that an object touches others with.
typedef enum assetrt_collider {
    ASSETRT_COLLIDER_BOX,      ///< The axis-aligned box round the frame's box.
    ASSETRT_COLLIDER_OBB,      ///< The frame's box, turned with the object.
    ASSETRT_COLLIDER_CIRCLE,   ///< The smallest circle round the solid pixels.
    ASSETRT_COLLIDER_POLYGON,  ///< Their convex hull.
    ASSETRT_COLLIDER_MASK,     ///< The solid pixels themselves.
    ASSETRT_COLLIDER_FIGURES,  ///< The object's own figures.
} assetrt_collider;

/// What a body does on meeting something solid.
typedef enum assetrt_on_hit { ASSETRT_ON_HIT_STOP, ASSETRT_ON_HIT_SLIDE } assetrt_on_hit;

/// The shapes that an editor draws.
typedef enum assetrt_figure_type {
    ASSETRT_FIGURE_RECTANGLE,
    ASSETRT_FIGURE_ELLIPSE,
    ASSETRT_FIGURE_CAPSULE,
    ASSETRT_FIGURE_POINT,
    ASSETRT_FIGURE_POLYGON,
    ASSETRT_FIGURE_POLYLINE,
    ASSETRT_FIGURE_TEXT,
} assetrt_figure_type;

/// A shape in the pixels of its object's frame. It is never drawn.
typedef struct assetrt_figure {
    assetrt_figure_type type;
    assetrt_box box;  ///< A point is at its `min`.
    assetrt_string text;
    const assetrt_vec2* points;  ///< Of a polygon, which may be concave, or a polyline.
    uint32_t point_count;
} assetrt_figure;

/// Something that an object can show, by name.
typedef struct assetrt_clip {
    assetrt_string name;
    assetrt_asset art;
} assetrt_clip;

/// The point that a frame turns about: `offset` plus `fraction` of the frame's size.
typedef struct assetrt_pivot {
    bool given;  ///< If not, each frame's own serves.
    assetrt_vec2 offset;
    assetrt_vec2 fraction;
} assetrt_pivot;

/// How a picture meets a size that is not its own.
typedef enum assetrt_fill {
    ASSETRT_FILL_STRETCH,
    ASSETRT_FILL_REPEAT,
    ASSETRT_FILL_CONTAIN,
    ASSETRT_FILL_COVER,
    ASSETRT_FILL_CROP,
    ASSETRT_FILL_OVERFLOW,
} assetrt_fill;

/// Gives a frame another size.
typedef struct assetrt_sizing {
    bool given;  ///< If not, the frame keeps its own.
    assetrt_vec2 size;
    assetrt_fill fill;
    assetrt_vec2 align;  ///< Where a picture that does not fit exactly lies: 0, 0 is top left.
    bool has_nine_slice;
    assetrt_borders nine_slice;  ///< Replaces the sprite's.
} assetrt_sizing;

/// What an object is, which seldom changes.
typedef struct assetrt_object_def {
    assetrt_string name;
    assetrt_string type;
    assetrt_collider collider;
    float shrink;           ///< Scales any collider but a mask about its centre.
    assetrt_box body;       ///< Optional. What a move sweeps, in the frame's pixels.
    assetrt_on_hit on_hit;  ///< When its own speed carries it into something solid.
    assetrt_pivot pivot;
    assetrt_sizing sizing;
    int32_t nearness;  ///< A depth map hides it where brighter than this; with -1, by where it stands.
    const assetrt_clip* clips;
    uint32_t clip_count;
    const assetrt_figure* figures;
    uint32_t figure_count;
    const assetrt_property* properties;
    uint32_t property_count;
} assetrt_object_def;

/// Something that an object's animation did during an update.
typedef struct assetrt_animation_event {
    assetrt_object object;
    assetrt_asset animation;
    bool finished;  ///< The last frame has had its time. If not, a frame began to show.
    uint32_t frame;
    assetrt_string frame_name;
    assetrt_asset sound;  ///< To play now; often none.
} assetrt_animation_event;

/// At 0, 0, visible and not collidable.
ASSETRT_API assetrt_object_state assetrt_default_object_state(void);

/// With no name, and a box for its collider.
ASSETRT_API assetrt_object_def assetrt_default_object_def(void);

/// All its objects, in the order in which they were made.
ASSETRT_API assetrt_status assetrt_scene_objects(assetrt_scene scene, const assetrt_object** objects,
                                                 uint32_t* count);
ASSETRT_API assetrt_status assetrt_layer_objects(assetrt_layer layer, const assetrt_object** objects,
                                                 uint32_t* count);

/// The oldest of that name.
ASSETRT_API assetrt_status assetrt_scene_find_object(assetrt_scene scene, const char* name,
                                                     assetrt_object* object);

/// The object to which its source gave that number.
ASSETRT_API assetrt_status assetrt_scene_object_with_id(assetrt_scene scene, uint32_t id,
                                                        assetrt_object* object);

/// What animations did in the last update.
ASSETRT_API assetrt_status assetrt_scene_animation_events(assetrt_scene scene,
                                                          const assetrt_animation_event** events,
                                                          uint32_t* count);

/// Makes an object.
ASSETRT_API assetrt_status assetrt_layer_spawn(assetrt_layer layer, assetrt_asset art,
                                               const assetrt_object_state* state,
                                               const assetrt_object_def* definition, assetrt_object* object);

/// Copies an object, with its animation's place.
ASSETRT_API assetrt_status assetrt_object_clone(assetrt_object object, assetrt_object* clone);

/// Frees an object. Its handle is stale for good.
ASSETRT_API assetrt_status assetrt_object_free(assetrt_object object);

/// Whether the handle still names an object.
ASSETRT_API bool assetrt_object_exists(assetrt_object object);

/// The number that its source gave it, which other objects' properties name it by.
ASSETRT_API assetrt_status assetrt_object_id(assetrt_object object, uint32_t* id);

/// The layer that it is in.
ASSETRT_API assetrt_status assetrt_object_layer(assetrt_object object, assetrt_layer* layer);

/// Reads and changes an object.
ASSETRT_API assetrt_status assetrt_object_get_state(assetrt_object object, assetrt_object_state* state);
ASSETRT_API assetrt_status assetrt_object_set_state(assetrt_object object, const assetrt_object_state* state);

/// Reads and changes what an object is.
ASSETRT_API assetrt_status assetrt_object_get_def(assetrt_object object, assetrt_object_def* definition);
ASSETRT_API assetrt_status assetrt_object_set_def(assetrt_object object,
                                                  const assetrt_object_def* definition);

/// Reads one property by its name; adds or replaces one.
ASSETRT_API assetrt_status assetrt_object_get_property(assetrt_object object, const char* name,
                                                       assetrt_property* property);
ASSETRT_API assetrt_status assetrt_object_set_property(assetrt_object object,
                                                       const assetrt_property* property);

/// Sets the position, without the glide that interpolation or a camera's lag would show.
ASSETRT_API assetrt_status assetrt_object_teleport(assetrt_object object, assetrt_vec2 position);

/// Makes an object move, turn and flip with another, and be freed with it. It goes to the point of that name
/// in the parent's frames; with "", it keeps its place on the parent.
ASSETRT_API assetrt_status assetrt_object_attach(assetrt_object object, assetrt_object parent,
                                                 const char* point);

/// Leaves it where it is, on its own.
ASSETRT_API assetrt_status assetrt_object_detach(assetrt_object object);

/// What it is attached to.
ASSETRT_API assetrt_status assetrt_object_attachment(assetrt_object object, assetrt_attachment* attachment);

/// Shows one of the object's clips or another tag of its file, or any art, from its start. If that is showing
/// already, it plays on.
ASSETRT_API assetrt_status assetrt_object_play(assetrt_object object, const char* clip);
ASSETRT_API assetrt_status assetrt_object_show(assetrt_object object, assetrt_asset art);

/// Goes to a time since the start of its animation.
ASSETRT_API assetrt_status assetrt_object_seek(assetrt_object object, double seconds);

/// What it shows, and how far that has played.
ASSETRT_API assetrt_status assetrt_object_playhead(assetrt_object object, assetrt_playhead* playhead);

/// From the pixels of the showing frame to the world.
ASSETRT_API assetrt_status assetrt_object_transform(assetrt_object object, assetrt_transform* transform);

/// The tight box round its collider, in the world.
ASSETRT_API assetrt_status assetrt_object_box(assetrt_object object, assetrt_box* box);

/// The box that a move sweeps, in the world.
ASSETRT_API assetrt_status assetrt_object_body(assetrt_object object, assetrt_box* box);

/// Its collider, in the world.
ASSETRT_API assetrt_status assetrt_object_shapes(assetrt_object object, const assetrt_shape** shapes,
                                                 uint32_t* count);

/// A named box or point of the showing frame, in the world.
ASSETRT_API assetrt_status assetrt_object_hit_box(assetrt_object object, const char* name, assetrt_box* box);
ASSETRT_API assetrt_status assetrt_object_point(assetrt_object object, const char* name, assetrt_vec2* point);

// Movement, contacts and queries, in world pixels.

/// What a move, a ray or a query can meet.
typedef enum assetrt_target_type {
    ASSETRT_TARGET_NONE,
    ASSETRT_TARGET_OBJECT,
    ASSETRT_TARGET_TILE,
    ASSETRT_TARGET_WALK_MASK,
} assetrt_target_type;

/// Something that was met.
typedef struct assetrt_target {
    assetrt_target_type type;
    assetrt_layer layer;
    assetrt_object object;      ///< Of an object.
    assetrt_cell cell;          ///< Of a tile.
    assetrt_string class_name;  ///< The class of the object or the tile, or the name of an IntGrid value.
} assetrt_target;

/// A surface that was in the way.
typedef struct assetrt_impact {
    assetrt_object mover;
    assetrt_target target;
    assetrt_vec2 normal;  ///< Of length 1, pointing out of the target.
} assetrt_impact;

/// The outcome of a move.
typedef struct assetrt_move {
    assetrt_vec2 moved;
    const assetrt_impact* impacts;  ///< In the order met.
    uint32_t impact_count;
} assetrt_move;

/// How a walk treats the ground.
typedef struct assetrt_walk_options {
    float max_slope;    ///< The steepest ground that it stands on: 0 to 85 degrees.
    float step_height;  ///< The highest step that it goes up or down without leaving the ground.
    bool drop;          ///< It falls through what is one-way.
} assetrt_walk_options;

/// The outcome of a walk.
typedef struct assetrt_walk {
    assetrt_vec2 moved;
    bool grounded;  ///< It ends standing on something. It never does on the way up.
    bool hit_wall;
    bool hit_ceiling;
    bool crushed;  ///< It is inside something solid, and has no room to get out.
    assetrt_target ground;
    assetrt_vec2 ground_normal;     ///< Of length 1, pointing out of the ground: 0, -1 on the level.
    const assetrt_impact* impacts;  ///< The wall, and then the ground or the ceiling.
    uint32_t impact_count;
} assetrt_walk;

/// Two things overlap since this update, since an earlier one, or no longer.
typedef enum assetrt_phase { ASSETRT_PHASE_BEGIN, ASSETRT_PHASE_STAY, ASSETRT_PHASE_END } assetrt_phase;

/// Two objects that overlap, or have just ceased to. Either may have been freed since.
typedef struct assetrt_contact {
    assetrt_object a;
    assetrt_object b;
    assetrt_phase phase;
    float time;  ///< The part of the step after which they met, if either is swept, and else 1.
} assetrt_contact;

/// An object that overlaps a sensor tile, or has just ceased to.
typedef struct assetrt_tile_contact {
    assetrt_object object;
    assetrt_target tile;
    assetrt_phase phase;
    uint32_t category;  ///< The tile's.
} assetrt_tile_contact;

/// What a query or a ray may meet.
typedef struct assetrt_query_filter {
    uint32_t categories;
    assetrt_layer layer;    ///< Optional. Only this layer.
    assetrt_object ignore;  ///< Optional. Such as the object that asks.
    bool solid_only;
    bool scenery;  ///< Solid tiles, sensor tiles, and what walk masks forbid.
} assetrt_query_filter;

/// The first thing on a ray. With none, the target's type says so.
typedef struct assetrt_ray_hit {
    assetrt_target target;
    assetrt_vec2 point;
    assetrt_vec2 normal;  ///< Zero if the ray starts inside.
    float time;           ///< The part of the whole way at which `point` lies.
} assetrt_ray_hit;

/// Meets everything.
ASSETRT_API assetrt_query_filter assetrt_default_query_filter(void);

/// Sweeps the object's body, and moves it as far as what is solid allows.
ASSETRT_API assetrt_status assetrt_object_move(assetrt_object object, assetrt_vec2 by, assetrt_on_hit on_hit,
                                               assetrt_move* move);

/// Slopes of up to 50 degrees, and steps of up to 4 pixels.
ASSETRT_API assetrt_walk_options assetrt_default_walk_options(void);

/// Moves a character that gravity pulls down: `by` includes its fall. It stands still on slopes, keeps to the
/// ground unless `by` leads up, and climbs steps.
ASSETRT_API assetrt_status assetrt_object_walk(assetrt_object object, assetrt_vec2 by,
                                               const assetrt_walk_options* options, assetrt_walk* walk);

/// The pairs that overlapped after the last update, and those that it parted, in a stable order.
ASSETRT_API assetrt_status assetrt_scene_contacts(assetrt_scene scene, const assetrt_contact** contacts,
                                                  uint32_t* count);

/// The same for objects and sensor tiles, with an entry for each cell.
ASSETRT_API assetrt_status assetrt_scene_tile_contacts(assetrt_scene scene,
                                                       const assetrt_tile_contact** contacts,
                                                       uint32_t* count);

/// What stopped or turned objects that moved at their own speed in the last update.
ASSETRT_API assetrt_status assetrt_scene_impacts(assetrt_scene scene, const assetrt_impact** impacts,
                                                 uint32_t* count);

/// What lies at a point, or overlaps a shape, layer by layer from the back.
ASSETRT_API assetrt_status assetrt_scene_query_point(assetrt_scene scene, assetrt_vec2 point,
                                                     const assetrt_query_filter* filter,
                                                     const assetrt_target** targets, uint32_t* count);
ASSETRT_API assetrt_status assetrt_scene_query_shape(assetrt_scene scene, const assetrt_shape* shape,
                                                     const assetrt_query_filter* filter,
                                                     const assetrt_target** targets, uint32_t* count);

/// The first thing on the line from `start` to `start + by`.
ASSETRT_API assetrt_status assetrt_scene_cast_ray(assetrt_scene scene, assetrt_vec2 start, assetrt_vec2 by,
                                                  const assetrt_query_filter* filter, assetrt_ray_hit* hit);

/// The topmost object with a solid pixel at a point of the view, or a null handle.
ASSETRT_API assetrt_status assetrt_scene_pick(assetrt_scene scene, assetrt_vec2 point,
                                              const assetrt_view* view, assetrt_object* object);

// Textures, texts and emitters.

/// A still picture, placed as an object is.
typedef struct assetrt_texture_state {
    assetrt_string name;
    assetrt_asset sprite;
    assetrt_vec2 position;
    assetrt_anchor anchor;
    assetrt_pivot pivot;
    assetrt_vec2 scale;
    float rotation;
    bool flip_x;
    bool flip_y;
    assetrt_box crop;  ///< Optional. The part of the sprite that shows.
    assetrt_sizing sizing;
    bool repeat_x;  ///< Without end, both ways.
    bool repeat_y;
    assetrt_color tint;
    assetrt_blend blend;
    bool visible;
} assetrt_texture_state;

/// Text in a scene.
typedef struct assetrt_text_state {
    assetrt_string name;
    assetrt_asset font;
    assetrt_string text;
    assetrt_vec2 position;  ///< Of its origin: in its layer, or in the frame of `object`.
    assetrt_text_style style;
    float rotation;
    assetrt_object object;  ///< Optional. One of the same layer, with which it moves, fades and is freed.
    assetrt_blend blend;
    bool visible;
} assetrt_text_state;

/// How particles are born and how they age.
typedef struct assetrt_emitter_state {
    assetrt_string name;
    assetrt_asset art;
    assetrt_vec2 position;
    bool emitting;
    float rate;         ///< Particles a second.
    uint32_t burst;     ///< Particles each time that `emitting` turns on.
    uint32_t capacity;  ///< The most that live at once.
    uint32_t seed;
    assetrt_interval lifetime;  ///< In seconds.
    assetrt_interval speed;
    assetrt_interval angle;  ///< Of the velocity: 0 is to the right, and 90 down.
    assetrt_interval spin;
    assetrt_vec2 area;  ///< They are born in a box of this size, centred on the emitter.
    assetrt_vec2 gravity;
    assetrt_color start_color;
    assetrt_color end_color;
    float start_scale;
    float end_scale;
    assetrt_blend blend;
} assetrt_emitter_state;

/// Visible, at 0, 0, and with no art or font yet.
ASSETRT_API assetrt_texture_state assetrt_default_texture_state(void);
ASSETRT_API assetrt_text_state assetrt_default_text_state(void);
ASSETRT_API assetrt_emitter_state assetrt_default_emitter_state(void);

/// The first of that name, from the back.
ASSETRT_API assetrt_status assetrt_scene_find_texture(assetrt_scene scene, const char* name,
                                                      assetrt_texture* texture);
ASSETRT_API assetrt_status assetrt_scene_find_text(assetrt_scene scene, const char* name, assetrt_text* text);
ASSETRT_API assetrt_status assetrt_scene_find_emitter(assetrt_scene scene, const char* name,
                                                      assetrt_emitter* emitter);

/// Those of a layer, in drawing order.
ASSETRT_API assetrt_status assetrt_layer_textures(assetrt_layer layer, const assetrt_texture** textures,
                                                  uint32_t* count);
ASSETRT_API assetrt_status assetrt_layer_texts(assetrt_layer layer, const assetrt_text** texts,
                                               uint32_t* count);
ASSETRT_API assetrt_status assetrt_layer_emitters(assetrt_layer layer, const assetrt_emitter** emitters,
                                                  uint32_t* count);

/// Adds one in front of the layer's others.
ASSETRT_API assetrt_status assetrt_layer_add_texture(assetrt_layer layer, const assetrt_texture_state* state,
                                                     assetrt_texture* texture);
ASSETRT_API assetrt_status assetrt_layer_add_text(assetrt_layer layer, const assetrt_text_state* state,
                                                  assetrt_text* text);
ASSETRT_API assetrt_status assetrt_layer_add_emitter(assetrt_layer layer, const assetrt_emitter_state* state,
                                                     assetrt_emitter* emitter);

/// Reads, changes and frees a texture.
ASSETRT_API assetrt_status assetrt_texture_get_state(assetrt_texture texture, assetrt_texture_state* state);
ASSETRT_API assetrt_status assetrt_texture_set_state(assetrt_texture texture,
                                                     const assetrt_texture_state* state);
ASSETRT_API assetrt_status assetrt_texture_free(assetrt_texture texture);

/// Reads, changes and frees a text.
ASSETRT_API assetrt_status assetrt_text_get_state(assetrt_text text, assetrt_text_state* state);
ASSETRT_API assetrt_status assetrt_text_set_state(assetrt_text text, const assetrt_text_state* state);
ASSETRT_API assetrt_status assetrt_text_free(assetrt_text text);

/// Reads, changes and frees an emitter.
ASSETRT_API assetrt_status assetrt_emitter_get_state(assetrt_emitter emitter, assetrt_emitter_state* state);
ASSETRT_API assetrt_status assetrt_emitter_set_state(assetrt_emitter emitter,
                                                     const assetrt_emitter_state* state);
ASSETRT_API assetrt_status assetrt_emitter_free(assetrt_emitter emitter);

/// Gives birth to particles now, whether or not it is emitting.
ASSETRT_API assetrt_status assetrt_emitter_burst(assetrt_emitter emitter, uint32_t particles);

/// How many of its particles are alive.
ASSETRT_API assetrt_status assetrt_emitter_particle_count(assetrt_emitter emitter, uint32_t* particles);

// Drawing. Add things to a draw list from back to front, finish it, and hand the frame to your renderer.

/// A corner of a quad.
typedef struct assetrt_vertex {
    assetrt_vec2 position;  ///< In the view, from its top left.
    assetrt_vec2 uv;        ///< From 0, 0 at the texture's top left to 1, 1.
    assetrt_color color;    ///< Multiplies the texture. Its alpha is as the draw list's.
} assetrt_vertex;

/// Quads that one draw call can take.
typedef struct assetrt_batch {
    uint32_t first_quad;
    uint32_t quad_count;
    uint32_t image;  ///< The `id` of an upload of this frame, or of an earlier one.
    assetrt_blend blend;
    uint32_t shader;                    ///< The game's own number; 0 for none.
    assetrt_transform scene_transform;  ///< With a shader: from the view to the scene, parallax counted.
    float field_range;                  ///< Above 0 if the image is a distance field: its span, in texels.
    float field_growth;                 ///< How far the field's edge is moved outwards, in texels.
    uint32_t depth_image;               ///< 0, or a grey image of how near the scenery is.
    assetrt_transform depth_transform;  ///< From the view to that image's uv. Outside it nothing is hidden.
    uint8_t nearness;                   ///< The quads are hidden where that image is brighter than this.
} assetrt_batch;

/// All that a renderer must do, in this order. It lasts until the draw list is next used.
typedef struct assetrt_frame {
    const assetrt_image* uploads;  ///< Make a texture of each. No `id` is 0, or is used twice.
    uint32_t upload_count;
    const assetrt_batch* batches;  ///< Draw each, with no culling of back faces.
    uint32_t batch_count;
    const uint32_t* releases;  ///< Free the textures of these images.
    uint32_t release_count;
    const assetrt_vertex* vertices;  ///< Four for each quad: top left, top right, bottom right, bottom left.
    uint32_t vertex_count;
    const uint32_t* indices;  ///< Six for each quad, which make its two triangles.
    uint32_t index_count;
} assetrt_frame;

/// Makes a draw list for a pack's art. Pages are decoded when they are first drawn.
ASSETRT_API assetrt_status assetrt_draw_list_create(assetrt_pack pack, assetrt_alpha alpha,
                                                    assetrt_draw_list* list);

/// Frees a draw list. Free the textures that you made for it, too.
ASSETRT_API assetrt_status assetrt_draw_list_close(assetrt_draw_list list);

/// Decodes a scene's pages now. They are among the uploads of the next frame.
ASSETRT_API assetrt_status assetrt_draw_list_load(assetrt_draw_list list, assetrt_scene scene);

/// Adds a scene's background colour, if it has one, and all of it that is in view.
ASSETRT_API assetrt_status assetrt_draw_list_add_scene(assetrt_draw_list list, assetrt_scene scene,
                                                       const assetrt_view* view);

/// Adds a sprite. `transform` goes from the pixels of its untrimmed frame to the view.
ASSETRT_API assetrt_status assetrt_draw_list_add_sprite(assetrt_draw_list list, assetrt_asset sprite,
                                                        assetrt_transform transform, assetrt_color tint);

/// Adds a sprite that fills a box. A nine-slice keeps its borders, and any other sprite stretches.
ASSETRT_API assetrt_status assetrt_draw_list_add_panel(assetrt_draw_list list, assetrt_asset sprite,
                                                       assetrt_box box, assetrt_color tint);

/// Adds text. `transform` goes from its own pixels to the view.
ASSETRT_API assetrt_status assetrt_draw_list_add_text(assetrt_draw_list list, assetrt_asset font,
                                                      const char* text, assetrt_transform transform,
                                                      const assetrt_text_style* style);

/// Adds a box of one colour.
ASSETRT_API assetrt_status assetrt_draw_list_add_box(assetrt_draw_list list, assetrt_box box,
                                                     assetrt_color color);

/// Sets how the sprites, panels, text and boxes that follow are drawn, until the frame is finished.
ASSETRT_API assetrt_status assetrt_draw_list_set_style(assetrt_draw_list list, assetrt_blend blend,
                                                       uint32_t shader);

/// Gives all that was added, and starts the next frame. Pages that no scene of the frame needs are released.
ASSETRT_API assetrt_status assetrt_draw_list_finish(assetrt_draw_list list, assetrt_frame* frame);

// NOLINTEND(modernize-use-using, readability-identifier-naming)

#ifdef __cplusplus
}
#endif

#endif
