// The index's sprites, animations, scenes and data files.

#include <pack_generated.h>

#include <algorithm>
#include <limits>

#include "pack/format.h"
#include "pack/index.h"
#include "pack/read_values.h"

namespace assetrt {
namespace {

bool is_usable(Box box) { return is_finite(box.min) && is_finite(box.max); }

Rect rect_from_pack(const apak::Rect& r) { return {r.x(), r.y(), r.width(), r.height()}; }

bool within(Rect rect, Size frame) { return rect.right() <= frame.width && rect.bottom() <= frame.height; }

// Names for `count` assets, in the strict order that a binary search needs.
std::optional<StringTable> read_names(const apak::Strings* strings, std::size_t count) {
    const auto names = StringTable::read(strings);
    if (!names || names->size() != count) return std::nullopt;
    for (std::size_t i = 1; i < count; ++i) {
        if ((*names)[i - 1] >= (*names)[i]) return std::nullopt;
    }
    return names;
}

// Points `target` at a range of `all`, if one is given. False if it is not all there.
template <class T>
bool view(const std::vector<T>& all, const apak::Range* range, std::span<const T>& target) {
    if (range == nullptr) return true;
    const auto part = slice(std::span(all), *range);
    if (part) target = *part;
    return part.has_value();
}

template <class Id>
bool read_ids(std::span<const std::uint32_t> numbers, std::size_t count, std::vector<Id>& ids) {
    for (const std::uint32_t number : numbers) ids.push_back({number});
    return std::ranges::all_of(numbers, [&](std::uint32_t number) { return number < count; });
}

// Each step returns whether its part of the index is sound.
class AssetReader {
public:
    AssetReader(const apak::Index& stored, Index& index) : stored_(stored), index_(index) {}

    bool read_labelled() {
        const auto labels = StringTable::read(stored_.labels());
        if (!labels) return false;
        labels_ = *labels;
        for (const apak::HitBox& hit : entries_of(stored_.hit_boxes())) {
            if (hit.name() >= labels_.size() || !is_usable(from_pack(hit.box()))) return false;
            index_.hit_boxes.push_back({labels_[hit.name()], from_pack(hit.box())});
        }
        for (const apak::NamedPoint& point : entries_of(stored_.points())) {
            if (point.name() >= labels_.size() || !is_finite(from_pack(point.position()))) return false;
            index_.points.push_back({labels_[point.name()], from_pack(point.position())});
        }
        return true;
    }

    bool read_sprites() {
        const auto entries = entries_of(stored_.sprites());
        const auto names = read_names(stored_.sprite_names(), entries.size());
        if (!names) return false;
        index_.sprites.resize(entries.size());
        index_.masks.resize(entries.size());
        for (std::size_t i = 0; i < entries.size(); ++i) {
            index_.sprites[i].name = (*names)[i];
            if (!read_sprite(entries[i], index_.sprites[i], index_.masks[i].solid)) return false;
        }
        return true;
    }

    bool read_mask_chunks() {
        std::uint32_t next = 0;
        for (const apak::Chunk& chunk : entries_of(stored_.mask_chunks())) {
            const std::uint32_t count = chunk.members().count();
            if (chunk.members().first() != next || count > index_.masks.size() - next ||
                !index_.claim_section(chunk.section(), SectionKind::masks)) {
                return false;
            }
            std::uint64_t offset = 0;
            for (MaskPlace& mask : std::span(index_.masks).subspan(next, count)) {
                mask.chunk = static_cast<std::uint32_t>(index_.mask_chunks.size());
                mask.offset = static_cast<std::uint32_t>(offset);
                offset += format::stored_mask_bytes(mask.solid.size());
            }
            if (offset != index_.sections[chunk.section()].decoded_size) return false;
            index_.mask_chunks.push_back({chunk.section(), next, count});
            next += count;
        }
        return next == index_.masks.size();
    }

    bool read_frames() {
        const auto entries = entries_of(stored_.frames());
        // Frames point into these two, so they must not move.
        const auto detailed = static_cast<std::size_t>(std::ranges::count_if(
            entries, [](const apak::Frame& frame) { return frame.detail() != format::none; }));
        index_.circles.reserve(detailed);
        index_.polygons.reserve(detailed);
        index_.frames.reserve(entries.size());
        return std::ranges::all_of(entries, [this](const apak::Frame& entry) { return read_frame(entry); });
    }

    bool read_animations() {
        const auto entries = entries_of(stored_.animations());
        const auto names = read_names(stored_.animation_names(), entries.size());
        if (!names) return false;
        std::uint64_t next_frame = 0;
        for (const apak::Animation& entry : entries) {
            const auto frames = slice(std::span<const Frame>(index_.frames), entry.frames());
            const auto properties = slice_properties(index_.properties, entry.properties());
            if (!frames || frames->empty() || entry.frames().first() != next_frame || !properties ||
                entry.title() >= labels_.size() || entry.playback() > apak::Playback::MAX ||
                entry.repeat() > std::numeric_limits<int>::max()) {
                return false;
            }
            next_frame += frames->size();
            index_.animations.push_back({(*names)[index_.animations.size()], labels_[entry.title()], *frames,
                                         static_cast<Playback>(entry.playback()),
                                         static_cast<int>(entry.repeat()), *properties});
        }
        return true;
    }

    bool read_scenes() {
        const auto entries = entries_of(stored_.scenes());
        const auto names = read_names(stored_.scene_names(), entries.size());
        if (!names ||
            !read_ids(entries_of(stored_.scene_groups()), index_.groups.size(), index_.scene_groups) ||
            !read_ids(entries_of(stored_.scene_sprites()), index_.sprites.size(), index_.scene_sprites) ||
            !read_ids(entries_of(stored_.scene_animations()), index_.animations.size(),
                      index_.scene_animations)) {
            return false;
        }
        for (const apak::SceneEntry& entry : entries) {
            if (entry.title() >= labels_.size() || !index_.claim_section(entry.section(), SectionKind::scene))
                return false;
            SceneInfo scene{(*names)[index_.scenes.size()], labels_[entry.title()]};
            if (!view(index_.scene_groups, &entry.groups(), scene.groups) ||
                !view(index_.scene_sprites, &entry.sprites(), scene.sprites) ||
                !view(index_.scene_animations, &entry.animations(), scene.animations)) {
                return false;
            }
            index_.scenes.push_back(scene);
            index_.scene_sections.push_back(entry.section());
        }
        return true;
    }

    bool read_data_files() {
        const auto sections = entries_of(stored_.data_sections());
        const auto names = read_names(stored_.data_names(), sections.size());
        if (!names) return false;
        for (const std::uint32_t section : sections) {
            if (!index_.has_section(section, SectionKind::data)) return false;
            index_.data_files.push_back(
                {(*names)[index_.data_files.size()], index_.sections[section].decoded_size});
            index_.data_sections.push_back(section);
        }
        return true;
    }

private:
    // Applies what sprites and frames have in common, and gives the detail if it exists and is sound so far.
    template <class Target>
    const apak::Detail* apply_detail(std::uint32_t number, Target& target) const {
        if (stored_.details() == nullptr || number >= stored_.details()->size()) return nullptr;
        const apak::Detail* detail = stored_.details()->Get(number);
        if (detail->box() != nullptr) target.box = from_pack(*detail->box());
        if (detail->pivot() != nullptr) target.pivot = from_pack(*detail->pivot());
        const bool sound = is_usable(target.box) && is_finite(target.pivot) &&
                           view(index_.hit_boxes, detail->hit_boxes(), target.hit_boxes) &&
                           view(index_.points, detail->points(), target.points);
        return sound ? detail : nullptr;
    }

    bool read_sprite(const apak::Sprite& entry, Sprite& sprite, Rect& solid) const {
        sprite.size = {entry.width(), entry.height()};
        sprite.trim = rect_from_pack(entry.trim());
        solid = rect_from_pack(entry.solid());
        sprite.box = to_box(solid);
        sprite.pivot = to_vec2(sprite.size) * 0.5F;
        if (!within({0, 0, entry.width(), entry.height()}, {format::max_side, format::max_side}) ||
            !within(sprite.trim, sprite.size) || !within(solid, sprite.size)) {
            return false;
        }
        if (entry.bitmap() != format::none) {
            if (entry.bitmap() >= index_.bitmaps.size() || sprite.trim.empty()) return false;
            const Bitmap& bitmap = index_.bitmaps[entry.bitmap()];
            sprite.page = bitmap.page;
            sprite.rect = bitmap.rect;
            sprite.rotated = bitmap.rotated;
        }
        if (entry.detail() == format::none) return true;
        const apak::Detail* detail = apply_detail(entry.detail(), sprite);
        return detail != nullptr && read_sprite_detail(*detail, sprite) && has_stored_size(sprite);
    }

    bool read_sprite_detail(const apak::Detail& detail, Sprite& sprite) const {
        sprite.has_pivot = detail.pivot() != nullptr;
        sprite.mirror_x = detail.mirror_x();
        sprite.mirror_y = detail.mirror_y();
        sprite.scale = detail.scale();
        if (const apak::Borders* borders = detail.nine_slice()) {
            sprite.nine_slice = {borders->left(), borders->top(), borders->right(), borders->bottom()};
            if (borders->left() + borders->right() > sprite.size.width ||
                borders->top() + borders->bottom() > sprite.size.height) {
                return false;
            }
        }
        if (detail.properties() == nullptr) return true;
        const auto properties = slice_properties(index_.properties, *detail.properties());
        if (properties) sprite.properties = *properties;
        return properties.has_value();
    }

    static bool has_stored_size(const Sprite& sprite) {
        const auto longest = static_cast<float>(std::max({sprite.size.width, sprite.size.height, 1}));
        return sprite.scale > 0 && sprite.scale * longest <= format::max_side;
    }

    bool read_frame(const apak::Frame& entry) {
        if (entry.name() >= labels_.size() || entry.sprite() >= index_.sprites.size() || !(entry.ms() > 0) ||
            !std::isfinite(entry.ms())) {
            return false;
        }
        const Sprite& sprite = index_.sprites[entry.sprite()];
        Frame& frame =
            index_.frames.emplace_back(Frame{labels_[entry.name()], SpriteId{entry.sprite()}, entry.ms(),
                                             sprite.box, sprite.pivot, sprite.hit_boxes, sprite.points});
        if (entry.detail() == format::none) return true;
        const apak::Detail* detail = apply_detail(entry.detail(), frame);
        return detail != nullptr && read_frame_shapes(*detail, frame);
    }

    bool read_frame_shapes(const apak::Detail& detail, Frame& frame) {
        if (detail.circle() != nullptr) {
            frame.circle = &index_.circles.emplace_back(from_pack(*detail.circle()));
            if (!is_finite(frame.circle->center) || !std::isfinite(frame.circle->radius)) return false;
        }
        if (detail.polygon() == nullptr) return true;
        const auto corners = slice(entries_of(stored_.corners()), *detail.polygon());
        if (!corners || corners->size() > Polygon::max_corners) return false;
        Polygon& polygon = index_.polygons.emplace_back();
        for (const apak::Vec2& corner : *corners) polygon.corners[polygon.count++] = from_pack(corner);
        frame.hull = &polygon;
        return std::ranges::all_of(polygon.points(), [](Vec2 corner) { return is_finite(corner); });
    }

    const apak::Index& stored_;
    Index& index_;
    StringTable labels_;
};

}  // namespace

Result<> read_assets(const apak::Index& stored, Index& index) {
    auto properties =
        read_properties(stored.property_table(),
                        {entries_of(stored.sprites()).size(), entries_of(stored.animations()).size(),
                         entries_of(stored.scenes()).size(), entries_of(stored.data_sections()).size()});
    if (!properties) return bad_index("properties");
    index.properties = std::move(*properties);

    AssetReader reader(stored, index);
    if (!reader.read_labelled()) return bad_index("hit boxes or points");
    if (!reader.read_sprites()) return bad_index("sprites");
    if (!reader.read_mask_chunks()) return bad_index("mask chunks");
    if (!reader.read_frames() || !reader.read_animations()) return bad_index("animations");
    if (!reader.read_scenes()) return bad_index("scenes");
    if (!reader.read_data_files()) return bad_index("data files");
    return {};
}

}  // namespace assetrt
