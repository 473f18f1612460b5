// A small section can stand for a huge scene: it is compressed, its tables may share one vector, and any
// number of things may share one long name. So all that loading would make is weighed first.

#include <scene_generated.h>

#include <algorithm>

#include "assetrt/split.h"
#include "assetrt/tooling.h"
#include "format/format.h"
#include "pack/read_values.h"
#include "scene/particles.h"
#include "scene/read_scene.h"
#include "tiles/read_tiles.h"

namespace assetrt {
namespace {

constexpr int most_group_depth = 128;

// About the bytes that one of each takes once loaded.
namespace weight {
constexpr std::uint64_t layer = 2048;
constexpr std::uint64_t placed = 384;  // An object, a texture or an emitter.
constexpr std::uint64_t kind = 768;
constexpr std::uint64_t shape = 256;  // A figure, one of its points, or a way of placing a tile.
constexpr std::uint64_t ellipse = 4096;
constexpr std::uint64_t entry = 96;  // A property, a particle, a clip and the like.
constexpr std::uint64_t chunk = 1088;
}  // namespace weight

class SceneScales {
public:
    SceneScales(const apak::scene::Scene& scene, std::size_t section_bytes)
        : strings_(StringTable::read(scene.strings()).value_or(StringTable())), total_(section_bytes) {
        add(weight::entry, scene.neighbors());
        add(weight::placed, scene.textures());
        add(weight::placed, scene.objects());
        add(weight::placed, scene.texts());
        add(weight::entry, scene.attachments());
        if (scene.property_table() != nullptr) add(weight::entry, scene.property_table()->entries());
        if (scene.tilesets() != nullptr) total_ += loaded_bytes(*scene.tilesets());
        add(weight::shape, scene.shared_tilesets());
        if (!fits()) return;
        for (const auto& neighbor : entries_of(scene.neighbors())) add_text(neighbor.direction());
        for (const auto& texture : entries_of(scene.textures())) add_text(texture.name());
        for (const auto& object : entries_of(scene.objects())) add_text(object.placed().name());
        for (const auto& attachment : entries_of(scene.attachments())) add_text(attachment.point());
        for (const auto& text : entries_of(scene.texts())) {
            add_text(text.name());
            add_text(text.text());
        }
        add_each(scene.kinds(), &SceneScales::add_kind);
        add_each(scene.layers(), &SceneScales::add_layer);
    }

    bool fits() const { return total_ <= most_loaded_bytes; }

private:
    template <class T>
    void add(std::uint64_t each, const flatbuffers::Vector<T>* items) {
        total_ += each * size_of(items);
    }

    template <class T>
    void add_each(const flatbuffers::Vector<flatbuffers::Offset<T>>* tables,
                  void (SceneScales::*add_one)(const T&)) {
        for (std::uint32_t i = 0; i < size_of(tables) && fits(); ++i) (this->*add_one)(*tables->Get(i));
    }

    void add_text(std::uint32_t number) { total_ += number < strings_.size() ? strings_[number].size() : 0; }

    void add_kind(const apak::scene::Kind& kind) {
        total_ += weight::kind;
        add_text(kind.type());
        add(weight::entry, kind.clips());
        add(weight::shape, kind.figures());
        add(weight::shape, kind.points());
        if (!fits()) return;
        for (const auto& clip : entries_of(kind.clips())) add_text(clip.name());
        for (const auto& figure : entries_of(kind.figures())) {
            add_text(figure.text());
            if (figure.kind() == apak::scene::FigureKind::Ellipse) total_ += weight::ellipse;
        }
    }

    void add_emitter(const apak::scene::Emitter& emitter) {
        const apak::scene::Emission& given = *emitter.emission();
        const Emission emission{.rate = given.rate(),
                                .capacity = given.capacity(),
                                .lifetime = {given.lifetime().min(), given.lifetime().max()}};
        total_ += weight::placed + weight::entry * Particles::most_alive(emission, given.burst());
        add_text(emitter.name());
    }

    void add_plane(const apak::CellPlane& plane) {
        total_ += weight::entry;
        add(weight::chunk * chunk_spread_, plane.chunks());
    }

    void add_layer(const apak::scene::Layer& layer) {
        total_ += weight::layer;
        add_text(layer.name());
        add_text(layer.type());
        add_each(layer.emitters(), &SceneScales::add_emitter);
        for (const auto* image : {layer.walk_mask(), layer.depth_map()}) {
            // Each row of a walk mask takes a word at least.
            if (image != nullptr) add(image->width() < 64 ? 9 : 1, image->pixels());
        }
        const apak::TileLayer* tiles = layer.tiles();
        if (tiles == nullptr) return;
        add(weight::shape, tiles->palette());
        add(weight::entry, tiles->legend());
        if (tiles->strings() != nullptr) add(4, tiles->strings()->ends());
        // Once slanted or staggered, a stored chunk may reach into four of those that are kept.
        chunk_spread_ = tiles->orientation() == apak::Orientation::Orthogonal ? 1 : 4;
        add_each(tiles->planes(), &SceneScales::add_plane);
        if (tiles->values() != nullptr) add_plane(*tiles->values());
    }

    StringTable strings_;
    std::uint64_t total_;
    std::uint64_t chunk_spread_ = 1;
};

bool groups_nest_too_deeply(const apak::scene::Scene& scene) {
    std::vector<int> depths(size_of(scene.layers()));
    for (std::uint32_t i = 0; i < depths.size(); ++i) {
        const auto parent = static_cast<std::uint32_t>(scene.layers()->Get(i)->parent());
        if (parent < i) depths[i] = depths[parent] + 1;
        if (depths[i] > most_group_depth) return true;
    }
    return false;
}

bool polygons_cross_too_often(const apak::scene::Scene& scene) {
    std::size_t crossings = 0;
    std::vector<Vec2> outline;
    for (std::uint32_t i = 0; i < size_of(scene.kinds()); ++i) {
        auto points = entries_of(scene.kinds()->Get(i)->points());
        for (const auto& figure : entries_of(scene.kinds()->Get(i)->figures())) {
            const auto own = points.first(std::min<std::size_t>(figure.point_count(), points.size()));
            points = points.subspan(own.size());
            // A few corners cannot make many more pieces than they were weighed as.
            if (figure.kind() != apak::scene::FigureKind::Polygon || own.size() <= 6) continue;
            outline.clear();
            for (const apak::Vec2& point : own) outline.push_back(from_pack(point));
            crossings += count_crossings(outline);
            if (crossings > most_crossings) return true;
        }
    }
    return false;
}

}  // namespace

const char* tooling::scene_limit_passed(std::span<const std::byte> section) {
    const apak::scene::Scene& scene = *apak::scene::GetScene(section.data());
    if (section.size() > format::max_scene_bytes) return "512 MiB for its section";
    if (size_of(scene.layers()) > most_scene_layers || groups_nest_too_deeply(scene))
        return "65,536 layers, 128 deep";
    if (!SceneScales(scene, section.size()).fits())
        return "1.25 GiB for its objects, cells and particles once loaded";
    return polygons_cross_too_often(scene) ? tooling::crossings_limit : nullptr;
}

}  // namespace assetrt
