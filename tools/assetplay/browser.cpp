#include "assetplay/browser.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "assetplay/describe.h"
#include "assetplay/label.h"
#include "assetrt/animator.h"
#include "assetrt/debug_draw.h"

namespace assetplay {

using namespace assetrt;

namespace {

constexpr Size cell_size{160, 160};
constexpr float picture_side = 128;
constexpr float cell_gap = 4;

/// The largest scale at which a frame fits its cell, and a whole one if it enlarges.
float scale_to_fit(Size frame) {
    const float scale = picture_side / static_cast<float>(std::max({frame.width, frame.height, 1}));
    return scale > 1 ? std::min(std::floor(scale), 4.0F) : scale;
}

/// A name whose numbers are all as wide, so that they sort by value.
std::string with_even_numbers(std::string_view name) {
    constexpr std::size_t width = 10;
    std::string key;
    while (!name.empty()) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
        if (digits > 0 && digits < width) key.append(width - digits, '0');
        const std::size_t taken = std::max<std::size_t>(digits, 1);
        key += name.substr(0, taken);
        name.remove_prefix(taken);
    }
    return key;
}

template <class Id, class Asset>
void add_in_order(std::vector<Art>& cells, std::span<const Asset> assets) {
    std::multimap<std::string, Id> sorted;
    for (std::uint32_t i = 0; i < assets.size(); ++i)
        sorted.emplace(with_even_numbers(assets[i].name), Id{i});
    for (const auto& entry : sorted) cells.emplace_back(entry.second);
}

}  // namespace

Browser::Browser(Pack pack, int width)
    : pack_(std::move(pack)), columns_(std::max(width / cell_size.width, 1)) {
    add_in_order<AnimationId>(cells_, pack_.animations());
    add_in_order<SpriteId>(cells_, pack_.sprites());
}

Box Browser::bounds() const {
    const auto rows = static_cast<int>((count() + columns_ - 1) / columns_);
    return {{}, to_vec2({static_cast<int>(columns_), rows}) * to_vec2(cell_size)};
}

Box Browser::cell(std::size_t index) const {
    const Vec2 corner = to_vec2({static_cast<int>(index % columns_), static_cast<int>(index / columns_)}) *
                        to_vec2(cell_size);
    return Box{{cell_gap, cell_gap}, to_vec2(cell_size) - Vec2{cell_gap, cell_gap}} + corner;
}

Frame Browser::showing(std::size_t index) const {
    if (const auto* id = std::get_if<SpriteId>(&cells_[index]))
        return {.sprite = *id, .box = pack_.sprite(*id).box};
    // Here even those that would finish go on, or they would soon all stand still.
    Animation endless = pack_.animation(std::get<AnimationId>(cells_[index]));
    endless.repeat = 0;
    if (endless.playback == Playback::once) endless.playback = Playback::loop;
    Animator animator(endless);
    animator.seek(seconds_);
    return animator.frame();
}

std::string_view Browser::name(Art art) const {
    const auto* sprite = std::get_if<SpriteId>(&art);
    return sprite != nullptr ? pack_.sprite(*sprite).name : pack_.animation(std::get<AnimationId>(art)).name;
}

void Browser::draw_picture(DrawList& list, std::size_t index, bool boxes) const {
    const Frame frame = showing(index);
    const Size size = pack_.sprite(frame.sprite).size;
    const float scale = scale_to_fit(size);
    const Vec2 corner = cell(index).center() - Vec2{0, 6} - to_vec2(size) * (scale / 2);
    const Transform to_world = place({std::floor(corner.x), std::floor(corner.y)}, {}, {scale, scale});
    list.add({to_world, frame.sprite});
    if (boxes) draw_shape(list, to_world * frame.box, ColliderColors{}.box);
}

void Browser::draw(DrawList& list, const Camera& camera, Vec2 view_size, bool boxes) const {
    list.set_state({view_transform(camera, view_size)});
    const Box seen = intersection(inverse(list.state().view) * Box{{}, view_size}, bounds());
    if (seen.empty()) return;
    const auto first = static_cast<std::size_t>(seen.min.y / cell_size.height) * columns_;
    const auto end =
        std::min(static_cast<std::size_t>(seen.max.y / cell_size.height + 1) * columns_, count());
    for (std::size_t index = first; index < end; ++index) {
        const Box box = cell(index);
        const bool animation = index < pack_.animations().size();
        list.fill(box, animation ? Color{58, 70, 92, 255} : Color{64, 64, 68, 255});
        draw_picture(list, index, boxes);
        if (camera.zoom < 0.75F) continue;
        draw_label(list, name(cells_[index]), {box.center().x, box.max.y - 13}, box.size().x - 6,
                   {225, 225, 225, 255});
    }
}

std::string Browser::describe_at(Vec2 point) const {
    if (!contains(bounds(), point)) return {};
    const std::size_t index = static_cast<std::size_t>(point.y / cell_size.height) * columns_ +
                              static_cast<std::size_t>(point.x / cell_size.width);
    if (index >= count()) return {};
    if (const auto* id = std::get_if<SpriteId>(&cells_[index])) return describe(pack_.sprite(*id));
    return describe(pack_.animation(std::get<AnimationId>(cells_[index])));
}

}  // namespace assetplay
