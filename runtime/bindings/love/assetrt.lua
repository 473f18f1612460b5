-- assetrt for LÖVE 11.4. Put this file in your game, and the assetrt library beside its main.lua or .love file.
--
--     local assetrt = require "assetrt"
--     local pack = assetrt.load_pack("content.apak")
--     local scene = assetrt.Scene.load(pack, "levels/forest.xml")
--     local renderer = assetrt.Renderer.new(pack)
--     function love.update(seconds) scene:update(seconds) end
--     function love.draw()
--         renderer.list:add_scene(scene, { size = { love.graphics.getDimensions() } })
--         renderer:draw()
--     end
--
-- The C function assetrt_scene_update is the method scene:update, and so on. A call that fails raises an error.
-- Structs are tables, whose fields may be given by name or in order, and enums are strings such as "slide". A null
-- handle, and no asset, are false. A pack or a scene is closed when nothing refers to it.

local ffi = require "ffi"

-- Generated from assetrt.h by `python3 runtime/bindings/generate`.
local abi_version = 1
local declarations = [[
typedef enum assetrt_status { ASSETRT_OK, ASSETRT_ERROR_SYSTEM, ASSETRT_ERROR_DAMAGED, ASSETRT_ERROR_UNSUPPORTED,
    ASSETRT_ERROR_NOT_FOUND, ASSETRT_ERROR_INVALID_ARGUMENT, ASSETRT_ERROR_HANDLE, } assetrt_status;
typedef enum assetrt_blend { ASSETRT_BLEND_NORMAL, ASSETRT_BLEND_ADDITIVE, ASSETRT_BLEND_MULTIPLY, } assetrt_blend;
typedef enum assetrt_kind { ASSETRT_KIND_NONE, ASSETRT_KIND_SPRITE, ASSETRT_KIND_ANIMATION, ASSETRT_KIND_SCENE,
    ASSETRT_KIND_DATA, ASSETRT_KIND_FONT, ASSETRT_KIND_SOUND, } assetrt_kind;
typedef enum assetrt_value_type { ASSETRT_VALUE_BOOLEAN, ASSETRT_VALUE_INTEGER, ASSETRT_VALUE_NUMBER,
    ASSETRT_VALUE_TEXT, ASSETRT_VALUE_COLOR, ASSETRT_VALUE_ASSET, ASSETRT_VALUE_OBJECT_ID, ASSETRT_VALUE_RECORD,
    ASSETRT_VALUE_LIST, } assetrt_value_type;
typedef enum assetrt_sound_format { ASSETRT_SOUND_WAV, ASSETRT_SOUND_VORBIS, ASSETRT_SOUND_OPUS, ASSETRT_SOUND_MP3,
    ASSETRT_SOUND_FLAC, } assetrt_sound_format;
typedef enum assetrt_pixel_format { ASSETRT_FORMAT_RGBA8, ASSETRT_FORMAT_BC1, ASSETRT_FORMAT_BC3,
    ASSETRT_FORMAT_ASTC4X4, ASSETRT_FORMAT_ASTC5X5, ASSETRT_FORMAT_ASTC6X6, ASSETRT_FORMAT_ASTC8X8,
    ASSETRT_FORMAT_ASTC10X10, ASSETRT_FORMAT_ASTC12X12, } assetrt_pixel_format;
typedef enum assetrt_filter { ASSETRT_FILTER_NEAREST, ASSETRT_FILTER_LINEAR } assetrt_filter;
typedef enum assetrt_alpha { ASSETRT_ALPHA_PREMULTIPLIED, ASSETRT_ALPHA_STRAIGHT } assetrt_alpha;
typedef enum assetrt_playback { ASSETRT_PLAYBACK_LOOP, ASSETRT_PLAYBACK_ONCE, ASSETRT_PLAYBACK_PING_PONG, }
    assetrt_playback;
typedef enum assetrt_shape_type { ASSETRT_SHAPE_BOX, ASSETRT_SHAPE_CIRCLE, ASSETRT_SHAPE_POLYGON, ASSETRT_SHAPE_MASK, }
    assetrt_shape_type;
typedef enum assetrt_align { ASSETRT_ALIGN_LEFT, ASSETRT_ALIGN_CENTER, ASSETRT_ALIGN_RIGHT, ASSETRT_ALIGN_JUSTIFY, }
    assetrt_align;
typedef enum assetrt_draw_order { ASSETRT_ORDER_Z, ASSETRT_ORDER_Y, ASSETRT_ORDER_FILE, } assetrt_draw_order;
typedef enum assetrt_orientation { ASSETRT_ORIENTATION_ORTHOGONAL, ASSETRT_ORIENTATION_ISOMETRIC,
    ASSETRT_ORIENTATION_STAGGERED, ASSETRT_ORIENTATION_HEXAGONAL, } assetrt_orientation;
typedef enum assetrt_anchor { ASSETRT_ANCHOR_TOP_LEFT, ASSETRT_ANCHOR_PIVOT } assetrt_anchor;
typedef enum assetrt_collider { ASSETRT_COLLIDER_BOX, ASSETRT_COLLIDER_OBB, ASSETRT_COLLIDER_CIRCLE,
    ASSETRT_COLLIDER_POLYGON, ASSETRT_COLLIDER_MASK, ASSETRT_COLLIDER_FIGURES, } assetrt_collider;
typedef enum assetrt_on_hit { ASSETRT_ON_HIT_STOP, ASSETRT_ON_HIT_SLIDE } assetrt_on_hit;
typedef enum assetrt_figure_type { ASSETRT_FIGURE_RECTANGLE, ASSETRT_FIGURE_ELLIPSE, ASSETRT_FIGURE_CAPSULE,
    ASSETRT_FIGURE_POINT, ASSETRT_FIGURE_POLYGON, ASSETRT_FIGURE_POLYLINE, ASSETRT_FIGURE_TEXT, } assetrt_figure_type;
typedef enum assetrt_fill { ASSETRT_FILL_STRETCH, ASSETRT_FILL_REPEAT, ASSETRT_FILL_CONTAIN, ASSETRT_FILL_COVER,
    ASSETRT_FILL_CROP, ASSETRT_FILL_OVERFLOW, } assetrt_fill;
typedef enum assetrt_target_type { ASSETRT_TARGET_NONE, ASSETRT_TARGET_OBJECT, ASSETRT_TARGET_TILE,
    ASSETRT_TARGET_WALK_MASK, } assetrt_target_type;
typedef enum assetrt_phase { ASSETRT_PHASE_BEGIN, ASSETRT_PHASE_STAY, ASSETRT_PHASE_END } assetrt_phase;
typedef struct assetrt_pack { uint32_t id; } assetrt_pack;
typedef struct assetrt_pixels { uint32_t id; } assetrt_pixels;
typedef struct assetrt_scene { uint32_t id; } assetrt_scene;
typedef struct assetrt_draw_list { uint32_t id; } assetrt_draw_list;
typedef struct assetrt_layer { uint32_t scene; uint32_t index; uint32_t generation; } assetrt_layer;
typedef struct assetrt_object { uint32_t scene; uint32_t index; uint32_t generation; } assetrt_object;
typedef struct assetrt_texture { uint32_t scene; uint32_t index; uint32_t generation; } assetrt_texture;
typedef struct assetrt_text { uint32_t scene; uint32_t index; uint32_t generation; } assetrt_text;
typedef struct assetrt_emitter { uint32_t scene; uint32_t index; uint32_t generation; } assetrt_emitter;
typedef struct assetrt_string { const char* data; size_t size; } assetrt_string;
typedef struct assetrt_bytes { const uint8_t* data; size_t size; } assetrt_bytes;
typedef struct assetrt_vec2 { float x; float y; } assetrt_vec2;
typedef struct assetrt_size { int32_t width; int32_t height; } assetrt_size;
typedef struct assetrt_rect { int32_t x; int32_t y; int32_t width; int32_t height; } assetrt_rect;
typedef struct assetrt_box { assetrt_vec2 min; assetrt_vec2 max; } assetrt_box;
typedef struct assetrt_circle { assetrt_vec2 center; float radius; } assetrt_circle;
typedef struct assetrt_color { uint8_t r; uint8_t g; uint8_t b; uint8_t a; } assetrt_color;
typedef struct assetrt_cell { int32_t x; int32_t y; } assetrt_cell;
typedef struct assetrt_interval { float min; float max; } assetrt_interval;
typedef struct assetrt_transform { assetrt_vec2 x_axis; assetrt_vec2 y_axis; assetrt_vec2 origin; } assetrt_transform;
typedef struct assetrt_asset { assetrt_kind kind; uint32_t index; uint32_t stamp; } assetrt_asset;
typedef struct assetrt_property { assetrt_string name; assetrt_value_type type; bool boolean; int64_t integer; double
    number; assetrt_string text; assetrt_color color; assetrt_asset asset; const struct assetrt_property* members;
    uint32_t member_count; } assetrt_property;
typedef struct assetrt_sound { assetrt_string group; assetrt_sound_format format; uint32_t rate; uint32_t channels;
    uint64_t frames; uint64_t loop_start; uint64_t loop_end; assetrt_bytes file; } assetrt_sound;
typedef struct assetrt_page { assetrt_size size; uint32_t group; assetrt_pixel_format format; assetrt_filter filter;
    int32_t level_count; int32_t margin; bool has_companion; } assetrt_page;
typedef struct assetrt_group { assetrt_string name; const uint32_t* pages; uint32_t page_count; } assetrt_group;
typedef struct assetrt_level { assetrt_size size; assetrt_bytes bytes; } assetrt_level;
typedef struct assetrt_image { uint32_t id; assetrt_pixel_format format; assetrt_filter filter; const assetrt_level*
    levels; uint32_t level_count; const assetrt_level* companion_levels; uint32_t companion_level_count; }
    assetrt_image;
typedef struct assetrt_hit_box { assetrt_string name; assetrt_box box; } assetrt_hit_box;
typedef struct assetrt_named_point { assetrt_string name; assetrt_vec2 position; } assetrt_named_point;
typedef struct assetrt_borders { int32_t left; int32_t top; int32_t right; int32_t bottom; } assetrt_borders;
typedef struct assetrt_sprite { assetrt_size size; assetrt_rect trim; int32_t page; assetrt_rect rect; float scale; bool
    rotated; bool mirror_x; bool mirror_y; bool is_glyph; assetrt_box box; assetrt_vec2 pivot; bool has_pivot;
    assetrt_borders nine_slice; const assetrt_hit_box* hit_boxes; uint32_t hit_box_count; const assetrt_named_point*
    points; uint32_t point_count; const assetrt_property* properties; uint32_t property_count; } assetrt_sprite;
typedef struct assetrt_animation_frame { assetrt_string name; assetrt_asset sprite; float ms; assetrt_box box;
    assetrt_vec2 pivot; assetrt_asset sound; const assetrt_hit_box* hit_boxes; uint32_t hit_box_count; const
    assetrt_named_point* points; uint32_t point_count; } assetrt_animation_frame;
typedef struct assetrt_animation { assetrt_string title; assetrt_playback playback; int32_t passes; const
    assetrt_animation_frame* frames; uint32_t frame_count; const assetrt_property* properties; uint32_t property_count;
    } assetrt_animation;
typedef struct assetrt_playhead { assetrt_asset art; assetrt_animation_frame frame; uint32_t frame_index; double
    seconds; bool finished; } assetrt_playhead;
typedef struct assetrt_mask { assetrt_rect bounds; const uint64_t* words; uint32_t word_count; } assetrt_mask;
typedef struct assetrt_outline { assetrt_circle circle; const assetrt_vec2* corners; uint32_t corner_count; }
    assetrt_outline;
typedef struct assetrt_shape { assetrt_shape_type type; assetrt_box box; assetrt_circle circle; const assetrt_vec2*
    corners; uint32_t corner_count; assetrt_mask mask; assetrt_transform transform; } assetrt_shape;
typedef struct assetrt_hit { bool found; float time; assetrt_vec2 normal; } assetrt_hit;
typedef struct assetrt_font { assetrt_string family; float size; float ascent; float descent; float line_height; bool
    is_distance_field; } assetrt_font;
typedef struct assetrt_color_range { uint32_t first; uint32_t count; assetrt_color color; } assetrt_color_range;
typedef struct assetrt_text_style { float size; float width; assetrt_align align; assetrt_vec2 origin; float
    line_spacing; bool kerning; assetrt_color color; bool has_outline_color; assetrt_color outline_color; uint32_t
    shown; const assetrt_color_range* colors; uint32_t color_count; } assetrt_text_style;
typedef struct assetrt_text_size { assetrt_vec2 size; assetrt_box box; uint32_t lines; uint32_t characters; }
    assetrt_text_size;
typedef struct assetrt_neighbor { assetrt_asset scene; assetrt_string direction; } assetrt_neighbor;
typedef struct assetrt_scene_info { assetrt_string name; assetrt_string title; assetrt_string type; assetrt_vec2
    world_position; int32_t world_depth; const assetrt_neighbor* neighbors; uint32_t neighbor_count; const
    assetrt_string* tilesets; uint32_t tileset_count; const uint32_t* groups; uint32_t group_count; const
    assetrt_property* properties; uint32_t property_count; } assetrt_scene_info;
typedef struct assetrt_scene_state { assetrt_color background; assetrt_box bounds; assetrt_vec2 parallax_origin;
    assetrt_vec2 parallax_anchor; bool layers_collide; assetrt_box level_bounds; bool paused; } assetrt_scene_state;
typedef struct assetrt_camera { assetrt_vec2 position; assetrt_vec2 anchor; float zoom; float rotation; assetrt_box
    bounds; assetrt_object follow; assetrt_vec2 follow_offset; float lag; assetrt_vec2 dead_zone; float shake; float
    shake_seconds; assetrt_vec2 shake_offset; } assetrt_camera;
typedef struct assetrt_view { assetrt_vec2 size; float alpha; bool parallax; bool whole_pixels; bool has_camera;
    assetrt_camera camera; } assetrt_view;
typedef struct assetrt_layer_state { assetrt_string name; assetrt_string type; assetrt_layer parent; bool visible; bool
    collision; assetrt_vec2 offset; assetrt_vec2 parallax; float zoom; assetrt_color tint; assetrt_blend blend;
    assetrt_draw_order order; uint32_t shader; bool has_camera; assetrt_camera camera; } assetrt_layer_state;
typedef struct assetrt_tile_collision { bool one_way; bool sensor; uint32_t category; uint32_t collides_with; }
    assetrt_tile_collision;
typedef struct assetrt_tile_map { assetrt_orientation orientation; assetrt_size cell_size; assetrt_vec2 origin; bool
    stagger_columns; bool stagger_even; int32_t hex_side; assetrt_rect extent; bool solid; assetrt_tile_collision
    collision; } assetrt_tile_map;
typedef struct assetrt_placed_tile { uint32_t tileset; uint32_t id; bool flip_x; bool flip_y; bool flip_diagonal; bool
    turn_120; uint8_t alpha; assetrt_vec2 offset; } assetrt_placed_tile;
typedef struct assetrt_tile { assetrt_placed_tile placed; assetrt_asset sprite; assetrt_string type;
    assetrt_tile_collision collision; const assetrt_property* properties; uint32_t property_count; } assetrt_tile;
typedef struct assetrt_cell_info { assetrt_box box; bool solid; uint32_t value; assetrt_string value_name; const
    assetrt_tile* tiles; uint32_t tile_count; } assetrt_cell_info;
typedef struct assetrt_object_state { assetrt_vec2 position; assetrt_vec2 direction; float speed; assetrt_vec2 scale;
    float rotation; float spin; assetrt_color tint; int32_t z_index; uint32_t category; uint32_t collides_with; float
    animation_speed; bool paused; bool visible; bool collidable; bool solid; bool one_way; bool carries; bool pushable;
    bool swept; bool flip_x; bool flip_y; assetrt_anchor anchor; assetrt_blend blend; uint32_t shader; int64_t user; }
    assetrt_object_state;
typedef struct assetrt_attachment { assetrt_object parent; assetrt_string point; } assetrt_attachment;
typedef struct assetrt_figure { assetrt_figure_type type; assetrt_box box; assetrt_string text; const assetrt_vec2*
    points; uint32_t point_count; } assetrt_figure;
typedef struct assetrt_clip { assetrt_string name; assetrt_asset art; } assetrt_clip;
typedef struct assetrt_pivot { bool given; assetrt_vec2 offset; assetrt_vec2 fraction; } assetrt_pivot;
typedef struct assetrt_sizing { bool given; assetrt_vec2 size; assetrt_fill fill; assetrt_vec2 align; bool
    has_nine_slice; assetrt_borders nine_slice; } assetrt_sizing;
typedef struct assetrt_object_def { assetrt_string name; assetrt_string type; assetrt_collider collider; float shrink;
    assetrt_box body; assetrt_on_hit on_hit; assetrt_pivot pivot; assetrt_sizing sizing; int32_t nearness; const
    assetrt_clip* clips; uint32_t clip_count; const assetrt_figure* figures; uint32_t figure_count; const
    assetrt_property* properties; uint32_t property_count; } assetrt_object_def;
typedef struct assetrt_animation_event { assetrt_object object; assetrt_asset animation; bool finished; uint32_t frame;
    assetrt_string frame_name; assetrt_asset sound; } assetrt_animation_event;
typedef struct assetrt_target { assetrt_target_type type; assetrt_layer layer; assetrt_object object; assetrt_cell cell;
    assetrt_string class_name; } assetrt_target;
typedef struct assetrt_impact { assetrt_object mover; assetrt_target target; assetrt_vec2 normal; } assetrt_impact;
typedef struct assetrt_move { assetrt_vec2 moved; const assetrt_impact* impacts; uint32_t impact_count; } assetrt_move;
typedef struct assetrt_walk_options { float max_slope; float step_height; bool drop; } assetrt_walk_options;
typedef struct assetrt_walk { assetrt_vec2 moved; bool grounded; bool hit_wall; bool hit_ceiling; bool crushed;
    assetrt_target ground; assetrt_vec2 ground_normal; const assetrt_impact* impacts; uint32_t impact_count; }
    assetrt_walk;
typedef struct assetrt_contact { assetrt_object a; assetrt_object b; assetrt_phase phase; float time; } assetrt_contact;
typedef struct assetrt_tile_contact { assetrt_object object; assetrt_target tile; assetrt_phase phase; uint32_t
    category; } assetrt_tile_contact;
typedef struct assetrt_query_filter { uint32_t categories; assetrt_layer layer; assetrt_object ignore; bool solid_only;
    bool scenery; } assetrt_query_filter;
typedef struct assetrt_ray_hit { assetrt_target target; assetrt_vec2 point; assetrt_vec2 normal; float time; }
    assetrt_ray_hit;
typedef struct assetrt_texture_state { assetrt_string name; assetrt_asset sprite; assetrt_vec2 position; assetrt_anchor
    anchor; assetrt_pivot pivot; assetrt_vec2 scale; float rotation; bool flip_x; bool flip_y; assetrt_box crop;
    assetrt_sizing sizing; bool repeat_x; bool repeat_y; assetrt_color tint; assetrt_blend blend; bool visible; }
    assetrt_texture_state;
typedef struct assetrt_text_state { assetrt_string name; assetrt_asset font; assetrt_string text; assetrt_vec2 position;
    assetrt_text_style style; float rotation; assetrt_object object; assetrt_blend blend; bool visible; }
    assetrt_text_state;
typedef struct assetrt_emitter_state { assetrt_string name; assetrt_asset art; assetrt_vec2 position; bool emitting;
    float rate; uint32_t burst; uint32_t capacity; uint32_t seed; assetrt_interval lifetime; assetrt_interval speed;
    assetrt_interval angle; assetrt_interval spin; assetrt_vec2 area; assetrt_vec2 gravity; assetrt_color start_color;
    assetrt_color end_color; float start_scale; float end_scale; assetrt_blend blend; } assetrt_emitter_state;
typedef struct assetrt_vertex { assetrt_vec2 position; assetrt_vec2 uv; assetrt_color color; } assetrt_vertex;
typedef struct assetrt_batch { uint32_t first_quad; uint32_t quad_count; uint32_t image; assetrt_blend blend; uint32_t
    shader; assetrt_transform scene_transform; float field_range; float field_growth; uint32_t depth_image;
    assetrt_transform depth_transform; uint8_t nearness; } assetrt_batch;
typedef struct assetrt_frame { const assetrt_image* uploads; uint32_t upload_count; const assetrt_batch* batches;
    uint32_t batch_count; const uint32_t* releases; uint32_t release_count; const assetrt_vertex* vertices; uint32_t
    vertex_count; const uint32_t* indices; uint32_t index_count; } assetrt_frame;
const char* assetrt_error_message(void);
uint32_t assetrt_abi_version(void);
assetrt_transform assetrt_default_transform(void);
assetrt_transform assetrt_place(assetrt_vec2 position, assetrt_vec2 pivot, assetrt_vec2 scale, float degrees);
assetrt_string assetrt_string_of(const char* text);
bool assetrt_string_is(assetrt_string string, const char* text);
assetrt_status assetrt_pack_open(const char* path, assetrt_pack* pack);
assetrt_status assetrt_pack_from_bytes(assetrt_bytes bytes, assetrt_pack* pack);
assetrt_status assetrt_pack_mount(const assetrt_pack* packs, uint32_t count, assetrt_pack* pack);
assetrt_status assetrt_pack_close(assetrt_pack pack);
assetrt_status assetrt_pack_verify(assetrt_pack pack);
assetrt_status assetrt_pack_find(assetrt_pack pack, assetrt_kind kind, const char* name, assetrt_asset* asset);
assetrt_status assetrt_pack_assets(assetrt_pack pack, assetrt_kind kind, const assetrt_asset** assets, uint32_t* count);
assetrt_status assetrt_pack_name(assetrt_pack pack, assetrt_asset asset, assetrt_string* name);
assetrt_status assetrt_pack_data(assetrt_pack pack, assetrt_asset data, assetrt_bytes* bytes);
assetrt_status assetrt_pack_sound(assetrt_pack pack, assetrt_asset asset, assetrt_sound* sound);
assetrt_status assetrt_pack_pages(assetrt_pack pack, const assetrt_page** pages, uint32_t* count);
assetrt_status assetrt_pack_groups(assetrt_pack pack, const assetrt_group** groups, uint32_t* count);
assetrt_status assetrt_pack_read_page(assetrt_pack pack, uint32_t page, assetrt_alpha alpha, assetrt_pixels* pixels);
assetrt_status assetrt_pack_read_group(assetrt_pack pack, uint32_t group, assetrt_alpha alpha, assetrt_pixels* pixels);
assetrt_status assetrt_pixels_images(assetrt_pixels pixels, const assetrt_image** images, uint32_t* count);
assetrt_status assetrt_pixels_close(assetrt_pixels pixels);
assetrt_status assetrt_pack_sprite(assetrt_pack pack, assetrt_asset asset, assetrt_sprite* sprite);
assetrt_status assetrt_pack_animation(assetrt_pack pack, assetrt_asset asset, assetrt_animation* animation);
assetrt_status assetrt_pack_animate(assetrt_pack pack, assetrt_asset animation, double seconds, assetrt_playhead*
    playhead);
assetrt_shape assetrt_default_shape(void);
assetrt_status assetrt_pack_mask(assetrt_pack pack, assetrt_asset sprite, assetrt_mask* mask);
assetrt_status assetrt_pack_outline(assetrt_pack pack, assetrt_asset sprite, assetrt_outline* outline);
assetrt_status assetrt_overlaps(const assetrt_shape* a, const assetrt_shape* b, bool* overlap);
assetrt_status assetrt_contains(const assetrt_shape* shape, assetrt_vec2 point, bool* inside);
assetrt_status assetrt_cast_ray(assetrt_vec2 start, assetrt_vec2 by, const assetrt_shape* shape, assetrt_hit* hit);
assetrt_status assetrt_sweep(const assetrt_shape* body, assetrt_vec2 by, const assetrt_shape* obstacle, assetrt_hit*
    hit);
assetrt_text_style assetrt_default_text_style(void);
assetrt_status assetrt_pack_font(assetrt_pack pack, assetrt_asset asset, assetrt_font* font);
assetrt_status assetrt_pack_measure_text(assetrt_pack pack, assetrt_asset font, const char* text, const
    assetrt_text_style* style, assetrt_text_size* size);
assetrt_status assetrt_pack_character_at(assetrt_pack pack, assetrt_asset font, const char* text, assetrt_vec2 point,
    const assetrt_text_style* style, int32_t* character);
assetrt_status assetrt_pack_character_box(assetrt_pack pack, assetrt_asset font, const char* text, uint32_t character,
    const assetrt_text_style* style, assetrt_box* box);
assetrt_camera assetrt_default_camera(void);
assetrt_view assetrt_default_view(void);
assetrt_status assetrt_scene_load(assetrt_pack pack, const char* name, assetrt_scene* scene);
assetrt_status assetrt_scene_create(assetrt_pack pack, assetrt_scene* scene);
assetrt_status assetrt_scene_close(assetrt_scene scene);
assetrt_status assetrt_scene_update(assetrt_scene scene, float seconds);
assetrt_status assetrt_scene_time(assetrt_scene scene, double* seconds);
assetrt_status assetrt_scene_get_info(assetrt_scene scene, assetrt_scene_info* info);
assetrt_status assetrt_scene_bounds(assetrt_scene scene, assetrt_box* bounds);
assetrt_status assetrt_scene_level_bounds(assetrt_scene scene, assetrt_box* bounds);
assetrt_status assetrt_scene_get_state(assetrt_scene scene, assetrt_scene_state* state);
assetrt_status assetrt_scene_set_state(assetrt_scene scene, const assetrt_scene_state* state);
assetrt_status assetrt_scene_get_camera(assetrt_scene scene, assetrt_camera* camera);
assetrt_status assetrt_scene_set_camera(assetrt_scene scene, const assetrt_camera* camera);
assetrt_status assetrt_scene_shake(assetrt_scene scene, float pixels, float seconds);
assetrt_status assetrt_scene_save(assetrt_scene scene, assetrt_bytes* snapshot);
assetrt_status assetrt_scene_restore(assetrt_scene scene, assetrt_bytes snapshot);
assetrt_status assetrt_scene_hot_reload(assetrt_scene scene, assetrt_pack pack);
assetrt_layer_state assetrt_default_layer_state(void);
assetrt_status assetrt_scene_layers(assetrt_scene scene, const assetrt_layer** layers, uint32_t* count);
assetrt_status assetrt_scene_find_layer(assetrt_scene scene, const char* name, assetrt_layer* layer);
assetrt_status assetrt_scene_add_layer(assetrt_scene scene, const assetrt_layer_state* state, assetrt_layer* layer);
assetrt_status assetrt_layer_add_behind(assetrt_layer layer, const assetrt_layer_state* state, assetrt_layer* added);
assetrt_status assetrt_layer_get_state(assetrt_layer layer, assetrt_layer_state* state);
assetrt_status assetrt_layer_set_state(assetrt_layer layer, const assetrt_layer_state* state);
assetrt_status assetrt_layer_properties(assetrt_layer layer, const assetrt_property** properties, uint32_t* count);
assetrt_status assetrt_layer_world_to_view(assetrt_layer layer, assetrt_vec2 point, const assetrt_view* view,
    assetrt_vec2* in_view);
assetrt_status assetrt_layer_view_to_world(assetrt_layer layer, assetrt_vec2 point, const assetrt_view* view,
    assetrt_vec2* in_world);
assetrt_status assetrt_layer_free(assetrt_layer layer);
assetrt_placed_tile assetrt_default_placed_tile(void);
assetrt_tile_map assetrt_default_tile_map(void);
assetrt_status assetrt_layer_tile_map(assetrt_layer layer, assetrt_tile_map* map);
assetrt_status assetrt_layer_create_tile_map(assetrt_layer layer, const assetrt_tile_map* map);
assetrt_status assetrt_layer_cell_at(assetrt_layer layer, assetrt_vec2 point, assetrt_cell* cell);
assetrt_status assetrt_layer_find_cells(assetrt_layer layer, assetrt_box area, const assetrt_cell** cells, uint32_t*
    count);
assetrt_status assetrt_layer_get_cell(assetrt_layer layer, assetrt_cell cell, assetrt_cell_info* info);
assetrt_status assetrt_layer_set_tile(assetrt_layer layer, assetrt_cell cell, const assetrt_placed_tile* tile);
assetrt_status assetrt_layer_stack_tile(assetrt_layer layer, assetrt_cell cell, const assetrt_placed_tile* tile);
assetrt_status assetrt_layer_set_cell_value(assetrt_layer layer, assetrt_cell cell, uint32_t value);
assetrt_status assetrt_layer_clear_cell(assetrt_layer layer, assetrt_cell cell);
assetrt_object_state assetrt_default_object_state(void);
assetrt_object_def assetrt_default_object_def(void);
assetrt_status assetrt_scene_objects(assetrt_scene scene, const assetrt_object** objects, uint32_t* count);
assetrt_status assetrt_layer_objects(assetrt_layer layer, const assetrt_object** objects, uint32_t* count);
assetrt_status assetrt_scene_find_object(assetrt_scene scene, const char* name, assetrt_object* object);
assetrt_status assetrt_scene_object_with_id(assetrt_scene scene, uint32_t id, assetrt_object* object);
assetrt_status assetrt_scene_animation_events(assetrt_scene scene, const assetrt_animation_event** events, uint32_t*
    count);
assetrt_status assetrt_layer_spawn(assetrt_layer layer, assetrt_asset art, const assetrt_object_state* state, const
    assetrt_object_def* definition, assetrt_object* object);
assetrt_status assetrt_object_clone(assetrt_object object, assetrt_object* clone);
assetrt_status assetrt_object_free(assetrt_object object);
bool assetrt_object_exists(assetrt_object object);
assetrt_status assetrt_object_id(assetrt_object object, uint32_t* id);
assetrt_status assetrt_object_layer(assetrt_object object, assetrt_layer* layer);
assetrt_status assetrt_object_get_state(assetrt_object object, assetrt_object_state* state);
assetrt_status assetrt_object_set_state(assetrt_object object, const assetrt_object_state* state);
assetrt_status assetrt_object_get_def(assetrt_object object, assetrt_object_def* definition);
assetrt_status assetrt_object_set_def(assetrt_object object, const assetrt_object_def* definition);
assetrt_status assetrt_object_get_property(assetrt_object object, const char* name, assetrt_property* property);
assetrt_status assetrt_object_set_property(assetrt_object object, const assetrt_property* property);
assetrt_status assetrt_object_teleport(assetrt_object object, assetrt_vec2 position);
assetrt_status assetrt_object_attach(assetrt_object object, assetrt_object parent, const char* point);
assetrt_status assetrt_object_detach(assetrt_object object);
assetrt_status assetrt_object_attachment(assetrt_object object, assetrt_attachment* attachment);
assetrt_status assetrt_object_play(assetrt_object object, const char* clip);
assetrt_status assetrt_object_show(assetrt_object object, assetrt_asset art);
assetrt_status assetrt_object_seek(assetrt_object object, double seconds);
assetrt_status assetrt_object_playhead(assetrt_object object, assetrt_playhead* playhead);
assetrt_status assetrt_object_transform(assetrt_object object, assetrt_transform* transform);
assetrt_status assetrt_object_box(assetrt_object object, assetrt_box* box);
assetrt_status assetrt_object_body(assetrt_object object, assetrt_box* box);
assetrt_status assetrt_object_shapes(assetrt_object object, const assetrt_shape** shapes, uint32_t* count);
assetrt_status assetrt_object_hit_box(assetrt_object object, const char* name, assetrt_box* box);
assetrt_status assetrt_object_point(assetrt_object object, const char* name, assetrt_vec2* point);
assetrt_query_filter assetrt_default_query_filter(void);
assetrt_status assetrt_object_move(assetrt_object object, assetrt_vec2 by, assetrt_on_hit on_hit, assetrt_move* move);
assetrt_walk_options assetrt_default_walk_options(void);
assetrt_status assetrt_object_walk(assetrt_object object, assetrt_vec2 by, const assetrt_walk_options* options,
    assetrt_walk* walk);
assetrt_status assetrt_scene_contacts(assetrt_scene scene, const assetrt_contact** contacts, uint32_t* count);
assetrt_status assetrt_scene_tile_contacts(assetrt_scene scene, const assetrt_tile_contact** contacts, uint32_t* count);
assetrt_status assetrt_scene_impacts(assetrt_scene scene, const assetrt_impact** impacts, uint32_t* count);
assetrt_status assetrt_scene_query_point(assetrt_scene scene, assetrt_vec2 point, const assetrt_query_filter* filter,
    const assetrt_target** targets, uint32_t* count);
assetrt_status assetrt_scene_query_shape(assetrt_scene scene, const assetrt_shape* shape, const assetrt_query_filter*
    filter, const assetrt_target** targets, uint32_t* count);
assetrt_status assetrt_scene_cast_ray(assetrt_scene scene, assetrt_vec2 start, assetrt_vec2 by, const
    assetrt_query_filter* filter, assetrt_ray_hit* hit);
assetrt_status assetrt_scene_pick(assetrt_scene scene, assetrt_vec2 point, const assetrt_view* view, assetrt_object*
    object);
assetrt_texture_state assetrt_default_texture_state(void);
assetrt_text_state assetrt_default_text_state(void);
assetrt_emitter_state assetrt_default_emitter_state(void);
assetrt_status assetrt_scene_find_texture(assetrt_scene scene, const char* name, assetrt_texture* texture);
assetrt_status assetrt_scene_find_text(assetrt_scene scene, const char* name, assetrt_text* text);
assetrt_status assetrt_scene_find_emitter(assetrt_scene scene, const char* name, assetrt_emitter* emitter);
assetrt_status assetrt_layer_textures(assetrt_layer layer, const assetrt_texture** textures, uint32_t* count);
assetrt_status assetrt_layer_texts(assetrt_layer layer, const assetrt_text** texts, uint32_t* count);
assetrt_status assetrt_layer_emitters(assetrt_layer layer, const assetrt_emitter** emitters, uint32_t* count);
assetrt_status assetrt_layer_add_texture(assetrt_layer layer, const assetrt_texture_state* state, assetrt_texture*
    texture);
assetrt_status assetrt_layer_add_text(assetrt_layer layer, const assetrt_text_state* state, assetrt_text* text);
assetrt_status assetrt_layer_add_emitter(assetrt_layer layer, const assetrt_emitter_state* state, assetrt_emitter*
    emitter);
assetrt_status assetrt_texture_get_state(assetrt_texture texture, assetrt_texture_state* state);
assetrt_status assetrt_texture_set_state(assetrt_texture texture, const assetrt_texture_state* state);
assetrt_status assetrt_texture_free(assetrt_texture texture);
assetrt_status assetrt_text_get_state(assetrt_text text, assetrt_text_state* state);
assetrt_status assetrt_text_set_state(assetrt_text text, const assetrt_text_state* state);
assetrt_status assetrt_text_free(assetrt_text text);
assetrt_status assetrt_emitter_get_state(assetrt_emitter emitter, assetrt_emitter_state* state);
assetrt_status assetrt_emitter_set_state(assetrt_emitter emitter, const assetrt_emitter_state* state);
assetrt_status assetrt_emitter_free(assetrt_emitter emitter);
assetrt_status assetrt_emitter_burst(assetrt_emitter emitter, uint32_t particles);
assetrt_status assetrt_emitter_particle_count(assetrt_emitter emitter, uint32_t* particles);
assetrt_status assetrt_draw_list_create(assetrt_pack pack, assetrt_alpha alpha, assetrt_draw_list* list);
assetrt_status assetrt_draw_list_close(assetrt_draw_list list);
assetrt_status assetrt_draw_list_load(assetrt_draw_list list, assetrt_scene scene);
assetrt_status assetrt_draw_list_add_scene(assetrt_draw_list list, assetrt_scene scene, const assetrt_view* view);
assetrt_status assetrt_draw_list_add_sprite(assetrt_draw_list list, assetrt_asset sprite, assetrt_transform transform,
    assetrt_color tint);
assetrt_status assetrt_draw_list_add_panel(assetrt_draw_list list, assetrt_asset sprite, assetrt_box box, assetrt_color
    tint);
assetrt_status assetrt_draw_list_add_text(assetrt_draw_list list, assetrt_asset font, const char* text,
    assetrt_transform transform, const assetrt_text_style* style);
assetrt_status assetrt_draw_list_add_box(assetrt_draw_list list, assetrt_box box, assetrt_color color);
assetrt_status assetrt_draw_list_set_style(assetrt_draw_list list, assetrt_blend blend, uint32_t shader);
assetrt_status assetrt_draw_list_finish(assetrt_draw_list list, assetrt_frame* frame);
]]
-- End of the generated part.

local function load_library()
    local name = ({ Windows = "assetrt.dll", OSX = "libassetrt.dylib" })[ffi.os] or "libassetrt.so"
    for _, folder in ipairs(love and { love.filesystem.getSource(), love.filesystem.getSourceBaseDirectory() } or {}) do
        local file = io.open(folder .. "/" .. name)
        if file and file:close() then return ffi.load(folder .. "/" .. name) end
    end
    return ffi.load(name)
end

ffi.cdef(declarations)
local C = load_library()
assert(C.assetrt_abi_version() == abi_version, "the assetrt library and assetrt.lua are of different releases")

local assetrt = {}

-- Between C and Lua. A type's `read` gives a Lua value, and its `write` a C value.

local kept = {} -- The arrays that the current call points to.

local function unchanged(value) return value end

local number = { read = tonumber, write = unchanged }
local types = setmetatable({ bool = { read = unchanged, write = unchanged } }, {
    __index = function() return number end,
})

local function declares(name) return declarations:find(" " .. name .. "(", 1, true) ~= nil end

-- The fields or parameters in a list. A pointer and the count that follows it are one array.
local function variables_in(list)
    local variables = {}
    for declaration in list:gmatch("[^;,]+") do
        local type_name, stars, name = declaration:match("([%w_]+)(%**)%s+([%w_]+)%s*$")
        local last = variables[#variables]
        if last and name and name:find("count$") and last.stars > #stars and last.type ~= "char" and not last.count then
            last.count = name
        elseif name then
            local is_output = #stars > (declaration:find("const%s") and 1 or 0)
            variables[#variables + 1] = { name = name, type = type_name, stars = #stars, is_output = is_output }
        end
    end
    return variables
end

-- LuaJIT would parse a type's name at every use, and never free the result.
local array_of = setmetatable({}, {
    __index = function(known, name)
        known[name] = ffi.typeof(name .. "[?]")
        return known[name]
    end,
})

local function read_array(type_name, items, count)
    local read, list = types[type_name].read, {}
    -- The words of a mask need all of their 64 bits.
    if type_name == "uint64_t" then read = unchanged end
    for i = 1, count do list[i] = read(items[i - 1]) end
    return list
end

local function write_array(type_name, list)
    local items = array_of[type_name](#list)
    for i, item in ipairs(list) do items[i - 1] = types[type_name].write(item) end
    kept[#kept + 1] = items
    return items, #list
end

local function enum_type(name, body)
    local words = {}
    for word in body:gmatch("[%w_]+") do words[#words + 1] = word:lower() end
    local prefix = words[1]:match("^.*_")
    for _, word in ipairs(words) do
        while word:sub(1, #prefix) ~= prefix do prefix = prefix:sub(1, -2):match("^.*_") end
    end
    local numbers = {}
    for i, word in ipairs(words) do
        words[i] = word:sub(#prefix + 1)
        numbers[words[i]] = i - 1
    end
    return {
        read = function(value) return words[tonumber(value) + 1] end,
        write = function(word)
            return numbers[word] or error(("%s is no %s; use %s"):format(word, name, table.concat(words, ", ")), 0)
        end,
    }
end

local function struct_type(name, fields)
    local by_key = {}
    for position, field in ipairs(fields) do by_key[position], by_key[field.name] = field, field end
    -- C marks an optional part with a flag, `given` or such as `has_camera`. To give the part is to set its flag.
    local function set_flags(given, value)
        for key in pairs(given) do
            if by_key.given then value.given = true end
            local flag = by_key[key] and "has_" .. by_key[key].name
            if by_key[flag] then value[flag] = true end
        end
    end
    local default = name:gsub("^assetrt", "assetrt_default")
    local start = declares(default) and C[default] or ffi.typeof(name)
    local struct = {}

    function struct.read(value)
        local copy = {}
        for _, field in ipairs(fields) do
            if field.count then
                copy[field.name] = read_array(field.type, value[field.name], value[field.count])
            else
                copy[field.name] = types[field.type].read(value[field.name])
            end
        end
        return copy
    end

    function struct.write(given, value)
        value = value or start()
        if type(given or {}) ~= "table" then error(("an %s must be a table, not a %s"):format(name, type(given)), 0) end
        set_flags(given or {}, value)
        for key, item in pairs(given or {}) do
            local field = by_key[key] or error(("an %s has no field named %s"):format(name, key), 0)
            if field.count then
                value[field.name], value[field.count] = write_array(field.type, item)
            else
                value[field.name] = types[field.type].write(item, value[field.name])
            end
        end
        return value
    end

    return struct
end

local function view_type(name)
    local view = ffi.typeof(name)
    return {
        read = function(value) return value.size == 0 and "" or ffi.string(value.data, value.size) end,
        write = function(text) return view(text, #text) end,
    }
end

-- One table stands for each handle, so that handles can be compared, and can be keys.
local handles = setmetatable({}, { __mode = "v" })

local function handle_type(name)
    local class, handle = {}, ffi.typeof(name)
    class.__index = class
    local close = declares(name .. "_close") and C[name .. "_close"]
    return {
        class = class,
        read = function(value)
            if (close and value.id or value.scene) == 0 then return false end
            local key = close and value.id or ("%s %d %d %d"):format(name, value.scene, value.index, value.generation)
            local known = handles[key]
            if known then return known end
            -- What is in a scene keeps that scene open.
            known = { c = handle(value), scene = not close and handles[value.scene] }
            if close then ffi.gc(known.c, close) end
            handles[key] = setmetatable(known, class)
            return known
        end,
        write = function(given)
            if not given then return handle() end
            return getmetatable(given) == class and given.c or error(("%s is no %s"):format(given, name), 0)
        end,
    }
end

for body, name in declarations:gmatch("typedef enum %S+ (%b{})%s+([%w_]+);") do types[name] = enum_type(name, body) end
for body, name in declarations:gmatch("typedef struct %S+ {(.-)}%s+([%w_]+);") do
    if declares(name .. "_close") or declares(name .. "_free") then
        types[name] = handle_type(name)
        assetrt[name:sub(8):gsub("_(%a)", string.upper)] = types[name].class
    else
        types[name] = struct_type(name, variables_in(body))
    end
end
types.assetrt_string, types.assetrt_bytes = view_type("assetrt_string"), view_type("assetrt_bytes")
types.char = {
    write = function(text)
        if type(text) == "number" then return tostring(text) end
        return text and text:find("%z") and error("a name or a text holds a zero character", 0) or text
    end,
}
local plain_asset, plain_color = types.assetrt_asset, types.assetrt_color
types.assetrt_asset = {
    read = function(asset) return asset.kind ~= C.ASSETRT_KIND_NONE and plain_asset.read(asset) end,
    write = function(given) return plain_asset.write(given) end,
}
types.assetrt_color = {
    read = plain_color.read,
    -- One that is left out is white, and one that is whole but for its alpha is opaque.
    write = function(given, value)
        given = given or { 255, 255, 255 }
        value = plain_color.write(given, value)
        if (given[3] or given.r and given.g and given.b) and not (given[4] or given.a) then value.a = 255 end
        return value
    end,
}

local function check(status)
    if status ~= C.ASSETRT_OK then error(ffi.string(C.assetrt_error_message()), 3) end
end

local function bind(name, returns, parameters)
    local native = C[name]
    local output = #parameters > 0 and parameters[#parameters].is_output and table.remove(parameters)
    local getter = name:find("_set_") and name:gsub("_set_", "_get_")
    local is_setter = #parameters == 2 and getter and declares(getter) and not name:find("property$")
    local result = output and array_of[output.count and "const " .. output.type .. "*" or output.type](1)
    local count = array_of.uint32_t(1)
    local closes = name:find("_close$")
    return function(...)
        local arguments, last = {}, 0
        kept = {}
        for i, parameter in ipairs(parameters) do
            local given = select(i, ...)
            if parameter.count then
                arguments[last + 1], arguments[last + 2] = write_array(parameter.type, given)
            elseif is_setter and i == 2 then
                -- The fields that are not given stay as they are.
                local current = ffi.new(parameter.type)
                check(C[getter](arguments[1], current))
                arguments[2] = types[parameter.type].write(given, current)
            else
                arguments[last + 1] = types[parameter.type].write(given)
            end
            last = last + (parameter.count and 2 or 1)
        end
        -- A second close, by the collector, would fail and replace the message of whatever had just failed.
        if closes then ffi.gc(arguments[1], nil) end
        arguments[last + 1], arguments[last + 2] = result, count
        local returned = native(unpack(arguments, 1, last + (not output and 0 or output.count and 2 or 1)))
        if returns ~= "assetrt_status" then return types[returns].read(returned) end
        check(returned)
        if output and output.count then return read_array(output.type, result[0], count[0]) end
        if output then return types[output.type].read(result[0]) end
    end
end

for returns, name, list in declarations:gmatch("\n([%w_]+) assetrt_([%w_]+)%((.-)%);") do
    local owner, method = assetrt, name
    for type_name, known in pairs(types) do
        local rest = known.class and ("assetrt_" .. name):match("^" .. type_name .. "_(.*)")
        if rest then owner, method = known.class, rest end
    end
    if not name:find("^string_") then owner[method] = bind("assetrt_" .. name, returns, variables_in(list)) end
end

-- For LÖVE.

--- Opens a pack among the game's files, even inside a .love file.
function assetrt.load_pack(path)
    return assetrt.Pack.from_bytes((assert(love.filesystem.read(path))))
end

--- A sound as a Source. `mode` is "static" for effects, or "stream" for music.
function assetrt.new_source(pack, asset, mode)
    local sound = pack:sound(asset)
    if sound.format == "opus" then error('LÖVE cannot play Opus; give the sound format = "vorbis"', 2) end
    local name = "sound." .. (sound.format == "vorbis" and "ogg" or sound.format)
    return love.audio.newSource(love.filesystem.newFileData(sound.file, name), mode or "static")
end

-- A distance field's edge is one pixel soft. LÖVE's "multiply" ignores alpha, so that is added here.
local shader_source = [[
varying vec2 depth_uv;
#ifdef VERTEX
uniform vec2 depth_transform[3];
vec4 position(mat4 to_clip, vec4 point) {
    depth_uv = depth_transform[0] * point.x + depth_transform[1] * point.y + depth_transform[2];
    return to_clip * point;
}
#else
uniform Image depth_image;
uniform vec4 field;  // range, growth, and the size of the image
uniform float nearness;
uniform bool multiply;
vec4 effect(vec4 tint, Image image, vec2 uv, vec2 pixel) {
    vec4 c = Texel(image, uv);
    float texels = max(length(dFdx(uv) * field.zw), length(dFdy(uv) * field.zw));
    if (field.x > 0.0) {
        float inside = (max(min(c.r, c.g), min(max(c.r, c.g), c.b)) - 0.5) * field.x + field.y;
        c = vec4(clamp(inside * max(1.0 / texels, 1.0 / (field.x - 2.0 * field.y)) + 0.5, 0.0, 1.0));
    }
    c *= tint;
    if (depth_uv == clamp(depth_uv, 0.0, 1.0) && Texel(depth_image, depth_uv).r * 255.0 > nearness + 0.5) c = vec4(0.0);
    return multiply ? vec4(c.rgb + 1.0 - c.a, 1.0) : c;
}
#endif
]]

local blend_modes = { normal = "alpha", additive = "add", multiply = "multiply" }
-- LÖVE knows BC1 only by the number of its opaque form, but keeps its alpha all the same.
local gl_formats = {
    bc1 = 0x83F0, bc3 = 0x83F3, astc4x4 = 0x93B0, astc5x5 = 0x93B2, astc6x6 = 0x93B4, astc8x8 = 0x93B7,
    astc10x10 = 0x93BB, astc12x12 = 0x93BD,
}

-- LÖVE takes compressed blocks only as a file.
local function ktx_file(format, level)
    local header = love.data.pack("string", "<c12" .. ("I4"):rep(14), "\171KTX 11\187\r\n\26\n", 0x04030201, 0, 1, 0,
        gl_formats[format], 0x1908, level.size.width, level.size.height, 0, 0, 1, 1, 0, #level.bytes)
    return love.filesystem.newFileData(header .. level.bytes, "page.ktx")
end

-- LÖVE takes mipmaps only down to one pixel, which a pack's do not reach. It makes its own of plain pixels.
local function new_texture(image)
    local level, texture = image.levels[1]
    if image.format == "rgba8" then
        local pixels = love.image.newImageData(level.size.width, level.size.height, "rgba8", level.bytes)
        texture = love.graphics.newImage(pixels, { mipmaps = #image.levels > 1 })
    else
        texture = love.graphics.newImage(love.image.newCompressedData(ktx_file(image.format, level)))
    end
    texture:setFilter(image.filter)
    return texture
end

--- Draws what was added to its `list`. `shaders` holds your own, by the numbers that you give to layers.
local Renderer = {}
Renderer.__index = Renderer
assetrt.Renderer = Renderer

function Renderer.new(pack)
    local list = assetrt.DrawList.create(pack, "premultiplied")
    return setmetatable({ list = list, shaders = {}, textures = {}, frame = ffi.new("assetrt_frame") }, Renderer)
end

local function fill_mesh(self, frame)
    if not self.mesh or self.mesh:getVertexCount() < frame.vertex_count then
        local quads = math.ceil(frame.vertex_count / 2) -- With room to grow.
        local indices = love.data.newByteData(quads * 6 * 4)
        local index, corners = ffi.cast("uint32_t*", indices:getFFIPointer()), { [0] = 0, 1, 2, 0, 2, 3 }
        for i = 0, quads * 6 - 1 do index[i] = math.floor(i / 6) * 4 + corners[i % 6] end
        self.mesh = love.graphics.newMesh(quads * 4, "triangles", "stream")
        self.mesh:setVertexMap(indices, "uint32")
        self.vertices = love.data.newByteData(quads * 4 * ffi.sizeof("assetrt_vertex"))
    end
    ffi.copy(self.vertices:getFFIPointer(), frame.vertices, frame.vertex_count * ffi.sizeof("assetrt_vertex"))
    self.mesh:setVertices(self.vertices, 1, frame.vertex_count)
end

local function shader_for(self, batch, blend)
    if batch.field_range == 0 and batch.depth_image == 0 and blend ~= "multiply" then
        return batch.shader ~= 0 and (self.shaders[batch.shader] or error("there is no shader " .. batch.shader, 3))
    end
    self.own_shader = self.own_shader or love.graphics.newShader(shader_source)
    local shader, texture, to_uv = self.own_shader, self.textures[batch.image], batch.depth_transform
    shader:send("field", { batch.field_range, batch.field_growth, texture:getDimensions() })
    shader:send("multiply", blend == "multiply")
    shader:send("nearness", batch.nearness)
    shader:send("depth_image", self.textures[batch.depth_image] or texture)
    shader:send("depth_transform", { to_uv.x_axis.x, to_uv.x_axis.y }, { to_uv.y_axis.x, to_uv.y_axis.y },
        { to_uv.origin.x, to_uv.origin.y })
    return shader
end

--- Draws the frame, through LÖVE's current transform, and starts the next.
function Renderer:draw()
    local frame = self.frame
    check(C.assetrt_draw_list_finish(self.list.c, frame))
    for _, image in ipairs(read_array("assetrt_image", frame.uploads, frame.upload_count)) do
        self.textures[image.id] = new_texture(image)
    end
    if frame.vertex_count > 0 then fill_mesh(self, frame) end
    local outer_shader = love.graphics.getShader()
    love.graphics.push("all")
    love.graphics.setColor(1, 1, 1)
    for i = 0, frame.batch_count - 1 do
        local batch = frame.batches[i]
        local blend = types.assetrt_blend.read(batch.blend)
        love.graphics.setBlendMode(blend_modes[blend], "premultiplied")
        love.graphics.setShader(shader_for(self, batch, blend) or outer_shader)
        self.mesh:setTexture(self.textures[batch.image])
        self.mesh:setDrawRange(batch.first_quad * 6 + 1, batch.quad_count * 6)
        love.graphics.draw(self.mesh)
    end
    love.graphics.pop()
    for i = 0, frame.release_count - 1 do
        self.textures[frame.releases[i]]:release()
        self.textures[frame.releases[i]] = nil
    end
end

return assetrt
