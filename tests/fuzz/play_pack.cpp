// Calls what a game calls, and reads all that the answers point to, so that the sanitizers see it.

#include <algorithm>

#include "assetrt/scene.h"
#include "assetrt/text.h"
#include "assetrt/tile_map.h"
#include "format/format.h"
#include "fuzz/targets.h"

namespace assetc::test {
namespace {

namespace rt = assetrt;

template <class Range>
void touch(const Range& range) {
    const auto bytes = std::as_bytes(std::span(range));
    // Through a copy, since the library that hashes is not instrumented.
    const std::vector<std::byte> copy(bytes.begin(), bytes.end());
    rt::format::checksum(copy.data(), copy.size());
}

void touch_properties(rt::Properties properties) {
    for (const rt::Property& property : properties) {
        touch(property.name);
        if (const auto* text = std::get_if<std::string_view>(&property.value)) touch(*text);
    }
}

void play_tiles(rt::TileMap& tiles, rt::DrawList& list) {
    const rt::Box area{{-40, -40}, {90, 70}};
    std::vector<rt::Cell> cells;
    tiles.find_cells(area, cells);
    cells.resize(std::min<std::size_t>(cells.size(), 8));
    for (const rt::Cell cell : cells) {
        if (const rt::Tile* tile = tiles.tile(cell)) touch_properties(tile->properties);
        tiles.is_solid(cell);
        tiles.value(cell);
        if (const auto placed = tiles.get(cell)) static_cast<void>(tiles.stack({1, 1}, *placed));
    }
    tiles.clear(rt::cell_at(tiles.grid(), {5, 5}));
    std::vector<rt::Shape> shapes;
    cells.clear();
    tiles.find_shapes(area, shapes, cells);
    tiles.cast_ray(area.min, area.size());
    tiles.draw(list, area, 0.7);
    tiles.bounds();
}

void play_object(rt::Scene& scene, rt::ObjectId id, const rt::View& view) {
    const rt::ObjectDef def = scene.def(id);
    touch(def.name);
    touch(def.type);
    touch_properties(def.properties);
    scene.find_object(def.name);
    if (!def.clips.empty()) static_cast<void>(scene.play(id, def.clips.back().name));
    scene.hit_box(id, "body");
    scene.point(id, "eye");
    scene.in_view(id, view);
    scene.edit(id).collidable = true;
    scene.move(id, {23, 31});
    scene.walk(id, {-11, 5});
    if (const auto shapes = scene.shapes(id); !shapes.empty()) scene.query(rt::Shape(shapes.front()));
    static_cast<void>(scene.set_property(scene.clone(id), "seen", true));
}

void play_font(const rt::Font& font) {
    const std::string_view text = "AV To\té狐\xff\nab";
    const rt::TextStyle style{.width = 30, .align = rt::TextAlign::justify};
    rt::DrawList list;
    touch(font.info().family);
    for (const rt::Glyph& glyph : font.info().glyphs) touch(glyph.kerning);
    rt::add_text(list, font, text, {}, style);
    rt::character_at(font, text, {3, 3}, style);
}

void check_sprite(const rt::Pack& pack, const rt::Sprite& sprite) {
    touch(sprite.name);
    touch_properties(sprite.properties);
    for (const rt::HitBox& box : sprite.hit_boxes) touch(box.name);
    if (!sprite.page) return;
    const rt::Size page = pack.pages()[sprite.page.index].size;
    require(sprite.rect.right() <= page.width && sprite.rect.bottom() <= page.height,
            "a sprite lies on its page");
}

}  // namespace

void play_scene(rt::Scene& scene) {
    const rt::View view{{96, 64}, 0.5F};
    rt::DrawList list;
    touch_properties(scene.settings().properties);
    scene.update(1.0F / 60);
    scene.draw(list, view);
    scene.bounds();
    for (const rt::LayerId layer : scene.layers()) {
        touch_properties(scene.layer(layer).properties);
        touch(scene.walk_mask(layer).pixels);
        touch(scene.depth_map(layer).pixels);
        if (rt::TileMap* tiles = scene.tiles(layer)) play_tiles(*tiles, list);
    }
    const auto all = scene.objects();
    const std::vector<rt::ObjectId> some(all.begin(),
                                         all.begin() + std::min<std::ptrdiff_t>(std::ssize(all), 8));
    for (const rt::ObjectId id : some) play_object(scene, id, view);
    scene.update(0.6F);
    scene.query(rt::Vec2{9, 9});
    scene.cast_ray({-5, -3}, {70, 50});
    scene.pick({12, 12}, view);
    if (!some.empty()) scene.free(some.front());
    if (!scene.layers().empty()) scene.free(scene.layers().front());
    scene.update(1.0F / 60);
    scene.draw(list, view);
}

std::string play_pack(const rt::Pack& pack) {
    std::string error;
    const auto is_ok = [&](const auto& result) {
        if (!result && error.empty()) error = result.error().message;
        return result.has_value();
    };
    const bool verified = is_ok(pack.verify());
    for (std::uint32_t i = 0; i < pack.sprites().size(); ++i) {
        check_sprite(pack, pack.sprite({i}));
        if (const auto mask = pack.mask({i}); is_ok(mask)) rt::overlaps(*mask, *mask, 3, 1);
        is_ok(pack.outline({i}));
    }
    for (const rt::Animation& animation : pack.animations()) {
        touch_properties(animation.properties);
        for (const rt::Frame& frame : animation.frames) touch(frame.name);
    }
    for (std::uint32_t i = 0; i < pack.data_files().size(); ++i) {
        if (const auto data = pack.data({i}); is_ok(data)) touch(*data);
    }
    for (const rt::SoundId id : pack.sounds()) {
        touch(pack.sound(id).group);
        if (const auto file = pack.sound_file(id); is_ok(file)) touch(*file);
    }
    // A valid pack may have large pages, which would only slow the search.
    std::size_t page_bytes = 0;
    for (const rt::Page& page : pack.pages()) page_bytes += rt::texture_bytes(page);
    for (std::uint32_t i = 0; i < pack.groups().size() && page_bytes < 1 << 20; ++i) {
        is_ok(pack.read_group({i}));
        if (!pack.groups()[i].pages.empty())
            is_ok(pack.read_page(pack.groups()[i].pages.back(), rt::Alpha::straight));
    }
    require(!verified || error.empty(), "what was verified can be read, but: " + error);
    for (const rt::FontId id : pack.fonts()) {
        if (const auto font = rt::Font::load(pack, id); is_ok(font)) play_font(*font);
    }
    for (std::uint32_t i = 0; i < pack.scenes().size(); ++i) {
        if (auto scene = rt::Scene::load(pack, rt::SceneId{i}); is_ok(scene)) play_scene(*scene);
    }
    return error;
}

}  // namespace assetc::test
