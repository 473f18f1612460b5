#include "assetplay/browser.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <map>

#include "assetplay/describe.h"
#include "assetplay/label.h"
#include "assetrt/animator.h"
#include "assetrt/debug_draw.h"
#include "assetrt/text.h"
#include "assetrt/tooling.h"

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

template <AssetKind kind>
std::string_view name_in(const Pack& pack, AssetId<KindTag<kind>> id) {
    return tooling::name(pack, {kind, id.index});
}

// As many whole lines as fit.
void draw_specimen(DrawList& list, const Font& font, Box room) {
    std::string text;
    for (const char code : std::string_view("The quick brown fox jumps over 0123456789")) {
        if (font.find(static_cast<char32_t>(code)) != nullptr) text += code;
    }
    const TextStyle style{.size = std::min(font.info().size, 40.0F), .width = room.size().x};
    while (!text.empty() && measure_text(font, text, style).size.y > room.size().y) text.pop_back();
    add_text(list, font, text, place(room.min), style);
}

}  // namespace

template <class Id>
void Browser::add_in_order(const std::vector<Id>& ids) {
    std::multimap<std::string, Id> sorted;
    for (const Id id : ids) sorted.emplace(with_even_numbers(name(id)), id);
    for (const auto& entry : sorted) cells_.emplace_back(entry.second);
}

Browser::Browser(Pack pack, int width)
    : pack_(std::move(pack)), columns_(std::max(width / cell_size.width, 1)) {
    std::vector<AnimationId> animations;
    std::vector<SpriteId> sprites;
    for (std::uint32_t i = 0; i < pack_.animations().size(); ++i) animations.push_back({i});
    for (std::uint32_t i = 0; i < pack_.sprites().size(); ++i) {
        if (!pack_.sprites()[i].is_glyph) sprites.push_back({i});
    }
    add_in_order(animations);
    add_in_order(sprites);
    add_in_order(pack_.fonts());
    add_in_order(pack_.sounds());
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

std::string_view Browser::name(Item item) const {
    return std::visit([&](auto id) { return name_in(pack_, id); }, item);
}

void Browser::draw_picture(DrawList& list, std::size_t index, bool boxes) const {
    const Box room{cell(index).min + Vec2{8, 8}, cell(index).max - Vec2{8, 20}};
    if (const auto* font = std::get_if<FontId>(&cells_[index]))
        return draw_specimen(list, Font::load(pack_, *font).value_or(Font()), room);
    if (const auto* sound = std::get_if<SoundId>(&cells_[index])) {
        return draw_label(list, fmt::format("{:.2f} s: click to play", pack_.sound(*sound).seconds()),
                          room.center(), room.size().x, {150, 220, 170, 255});
    }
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

const Browser::Item* Browser::item_at(Vec2 point) const {
    if (!contains(bounds(), point)) return nullptr;
    const std::size_t index = static_cast<std::size_t>(point.y / cell_size.height) * columns_ +
                              static_cast<std::size_t>(point.x / cell_size.width);
    return index < count() ? &cells_[index] : nullptr;
}

SoundId Browser::sound_at(Vec2 point) const {
    const auto* sound = std::get_if<SoundId>(item_at(point));
    return sound != nullptr ? *sound : SoundId{};
}

std::string Browser::describe_at(Vec2 point) const {
    const Item* item = item_at(point);
    if (const auto* id = std::get_if<SpriteId>(item)) return describe(pack_.sprite(*id));
    if (const auto* id = std::get_if<AnimationId>(item)) return describe(pack_.animation(*id));
    if (const auto* id = std::get_if<SoundId>(item)) return describe(pack_.sound(*id));
    if (item == nullptr) return {};
    const auto font = Font::load(pack_, std::get<FontId>(*item));
    return font ? describe(font->info()) : std::string();
}

}  // namespace assetplay
