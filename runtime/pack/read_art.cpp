// The index's sprites and animations.

#include <algorithm>
#include <cmath>
#include <limits>

#include "pack/pack_state.h"

namespace assetrt {
namespace {

using apak::DetailFlags;

bool is_usable(Box box) { return is_finite(box.min) && is_finite(box.max); }

bool within(Rect rect, Size frame) { return rect.right() <= frame.width && rect.bottom() <= frame.height; }

bool has_flag(const apak::Detail& detail, DetailFlags flag) {
    return (detail.flags() & flag) != DetailFlags::NONE;
}

bool convert(const apak::HitBox& stored, HitBox& hit) { return is_usable(hit.box = from_pack(stored.box())); }

bool convert(const apak::NamedPoint& stored, NamedPoint& point) {
    return is_finite(point.position = from_pack(stored.position()));
}

// The functions that give a bool say whether their part of the index is sound.
class ArtReader {
public:
    ArtReader(const PackState& pack, Origin origin)
        : pack_(pack), origin_(origin), file_(pack.file(origin)), index_(file_.index) {}

    Result<> read(Sprite& sprite) const {
        const apak::Sprite* stored = index_.sprites.at(origin_.number);
        if (stored == nullptr || !read_frame_size(*stored, sprite) || !read_place(stored->bitmap(), sprite))
            return bad_index(index_, "sprites");
        if (stored->detail() == format::none) return {};
        const apak::Detail* detail = index_.details.at(stored->detail());
        if (detail == nullptr || !read_marks(*detail, sprite.size, sprite) || !read_look(*detail, sprite))
            return bad_index(index_, "sprites");
        return read_properties_at(detail->properties(), sprite.properties);
    }

    Result<> read(Animation& animation) const {
        const apak::Animation* stored = index_.animations.at(origin_.number);
        if (stored == nullptr) return bad_index(index_, "animations");
        const auto title = index_.labels.at(stored->title());
        const auto entries = index_.frames.run(stored->frames());
        const std::span<Frame> frames = pack_.allocate<Frame>(entries ? entries->size() : 0);
        if (!title || frames.empty() || stored->playback() > apak::Playback::MAX ||
            stored->repeat() > std::numeric_limits<int>::max()) {
            return bad_index(index_, "animations");
        }
        for (std::size_t i = 0; i < frames.size(); ++i) {
            if (auto read = read_frame((*entries)[i], frames[i]); !read) return read;
        }
        animation = {animation.name, *title, frames, static_cast<Playback>(stored->playback()),
                     static_cast<int>(stored->repeat())};
        return read_properties_at(stored->properties(), animation.properties);
    }

private:
    static bool read_frame_size(const apak::Sprite& stored, Sprite& sprite) {
        sprite.size = {stored.width(), stored.height()};
        sprite.trim = from_pack(stored.trim());
        sprite.box = to_box(from_pack(stored.solid()));
        sprite.pivot = to_vec2(sprite.size) * 0.5F;
        return std::max(sprite.size.width, sprite.size.height) <= format::max_side &&
               within(sprite.trim, sprite.size) && within(from_pack(stored.solid()), sprite.size);
    }

    bool read_place(std::uint32_t number, Sprite& sprite) const {
        if (number == format::none) return true;
        const auto bitmap = read_bitmap(file_, number);
        if (!bitmap || sprite.trim.empty()) return false;
        sprite.page = pack_.page_ids[pack_.mounts[origin_.mount].first_page + bitmap->page];
        sprite.rect = bitmap->rect;
        sprite.rotated = bitmap->rotated;
        return true;
    }

    // `marks` holds what is inherited. Those of the range go before them, and replace those of the same name.
    template <class Stored, class Mark>
    bool read_named(const Column<Stored>& column, const apak::Range& range,
                    std::span<const Mark>& marks) const {
        const auto entries = column.run(range);
        if (!entries || entries->empty()) return entries.has_value();
        const std::span<Mark> all = pack_.allocate<Mark>(entries->size() + marks.size());
        if (all.empty() || !pack_.afford(std::uint64_t{range.count()} * marks.size())) return false;
        std::size_t count = 0;
        for (const Stored& entry : *entries) {
            const auto name = index_.labels.at(entry.name());
            if (!name || !convert(entry, all[count])) return false;
            all[count++].name = *name;
        }
        const std::span<Mark> own = all.first(count);
        for (const Mark& inherited : marks) {
            if (std::ranges::find(own, inherited.name, &Mark::name) == own.end()) all[count++] = inherited;
        }
        marks = all.first(count);
        return true;
    }

    // What sprites and frames have in common.
    template <class Target>
    bool read_marks(const apak::Detail& detail, Size size, Target& target) const {
        if (has_flag(detail, DetailFlags::Box)) target.box = from_pack(detail.box());
        if (has_flag(detail, DetailFlags::Pivot)) target.pivot = from_pack(detail.pivot());
        if (has_flag(detail, DetailFlags::PivotFraction))
            target.pivot = from_pack(detail.pivot()) * to_vec2(size);
        return is_usable(target.box) && is_finite(target.pivot) &&
               read_named(index_.hit_boxes, detail.hit_boxes(), target.hit_boxes) &&
               read_named(index_.points, detail.points(), target.points);
    }

    static bool read_look(const apak::Detail& detail, Sprite& sprite) {
        sprite.has_pivot = has_flag(detail, DetailFlags::Pivot | DetailFlags::PivotFraction);
        sprite.mirror_x = has_flag(detail, DetailFlags::MirrorX);
        sprite.mirror_y = has_flag(detail, DetailFlags::MirrorY);
        sprite.is_glyph = has_flag(detail, DetailFlags::Glyph);
        sprite.scale = detail.scale();
        if (has_flag(detail, DetailFlags::NineSlice)) {
            const apak::Borders& borders = detail.nine_slice();
            sprite.nine_slice = {borders.left(), borders.top(), borders.right(), borders.bottom()};
            if (borders.left() + borders.right() > sprite.size.width ||
                borders.top() + borders.bottom() > sprite.size.height) {
                return false;
            }
        }
        const auto longest = static_cast<float>(std::max({sprite.size.width, sprite.size.height, 1}));
        return sprite.scale > 0 && sprite.scale * longest <= format::max_side;
    }

    // The sprite may be a later pack's, so what the frame takes from it is settled only here.
    Result<> read_frame(const apak::Frame& stored, Frame& frame) const {
        const auto name = index_.labels.at(stored.name());
        if (!name || !(stored.ms() > 0) || !std::isfinite(stored.ms()))
            return bad_index(index_, "animations");
        const auto id = pack_.link(origin_.mount, {AssetKind::sprite, stored.sprite()});
        const auto found = id ? pack_.get(pack_.sprites, id->index) : fail(id.error());
        if (!found) return fail(found.error());
        const Sprite& sprite = **found;
        frame = {*name,        id_as<SpriteId>(*id), stored.ms(),  sprite.box,
                 sprite.pivot, sprite.hit_boxes,     sprite.points};
        if (stored.detail() == format::none) return {};
        const apak::Detail* detail = index_.details.at(stored.detail());
        if (detail == nullptr || !read_marks(*detail, sprite.size, frame) || !read_shapes(*detail, frame))
            return bad_index(index_, "animations");
        if (!has_flag(*detail, DetailFlags::Sound)) return {};
        const auto sound = pack_.link(origin_.mount, {AssetKind::sound, detail->sound()});
        if (!sound) return fail(sound.error());
        frame.sound = id_as<SoundId>(*sound);
        return {};
    }

    bool read_shapes(const apak::Detail& detail, Frame& frame) const {
        if (!has_flag(detail, DetailFlags::Circle | DetailFlags::Polygon)) return true;
        const auto corners = index_.corners.run(detail.polygon());
        const std::span<Outline> outline = pack_.allocate<Outline>(1);
        if (outline.empty() || !corners || corners->size() > Polygon::max_corners) return false;
        auto& [circle, hull] = outline[0];
        circle = from_pack(detail.circle());
        for (const apak::Vec2& corner : *corners) hull.corners[hull.count++] = from_pack(corner);
        if (has_flag(detail, DetailFlags::Circle)) frame.circle = &circle;
        if (has_flag(detail, DetailFlags::Polygon)) frame.hull = &hull;
        return is_finite(circle.center) && std::isfinite(circle.radius) &&
               std::ranges::all_of(hull.points(), [](Vec2 corner) { return is_finite(corner); });
    }

    // The members of an asset's properties follow them, so all lie in one run.
    Result<> read_properties_at(const apak::Range& range, Properties& properties) const {
        if (range.count() == 0) return {};
        std::uint64_t end = std::uint64_t{range.first()} + range.count();
        for (std::uint32_t i = range.first(); i < end; ++i) {
            const apak::Property* entry = index_.properties.entries.at(i);
            if (entry == nullptr || !pack_.afford(1)) return bad_index(index_, "properties");
            const apak::Range members = members_of(*entry);
            if (members.count() > 0) end = std::max(end, std::uint64_t{members.first()} + members.count());
        }
        const std::span<Property> all =
            pack_.allocate<Property>(static_cast<std::size_t>(end - range.first()));
        if (all.empty()) return bad_index(index_, "properties");
        properties = {all.data(), range.count()};
        return read_properties(index_.properties, range.first(), pack_.links(origin_.mount), all);
    }

    const PackState& pack_;
    Origin origin_;
    const PackFile& file_;
    const Index& index_;
};

template <class Art>
Result<> decode_art(const PackState& pack, AssetKind kind, std::uint32_t index, Art& art) {
    const Origin origin = pack.origin(kind, index);
    art.name = pack.name(kind, index);
    if (art.name.empty()) return bad_index(pack.file(origin).index, "names");
    return index < pack.count(kind) ? ArtReader(pack, origin).read(art) : Result<>();
}

}  // namespace

Result<> decode(const PackState& pack, std::uint32_t index, Sprite& sprite) {
    return decode_art(pack, AssetKind::sprite, index, sprite);
}

Result<> decode(const PackState& pack, std::uint32_t index, Animation& animation) {
    return decode_art(pack, AssetKind::animation, index, animation);
}

Result<> decode(const PackState& pack, std::uint32_t index, StoredMask& mask) {
    if (const auto sprite = pack.get(pack.sprites, index); !sprite) return fail(sprite.error());
    if (index >= pack.count(AssetKind::sprite)) return {};
    const Origin origin = pack.origin(AssetKind::sprite, index);
    const auto stored = read_mask(pack.file(origin), origin.number);
    if (!stored) return fail(stored.error());
    mask = *stored;
    return {};
}

}  // namespace assetrt
