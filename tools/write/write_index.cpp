#include "write/write_index.h"

#include <pack_generated.h>

#include <algorithm>
#include <cstring>

#include "cook/place.h"
#include "pack/format.h"
#include "write/write_values.h"

namespace assetc {
namespace {

namespace format = assetrt::format;
using flatbuffers::Offset;

std::uint16_t u16(int value) { return static_cast<std::uint16_t>(value); }

apak::Rect rect_to_pack(Rect r) { return {u16(r.x), u16(r.y), u16(r.width), u16(r.height)}; }

template <class T>
std::optional<decltype(to_pack(T{}))> optional_to_pack(const std::optional<T>& value) {
    if (!value) return std::nullopt;
    return to_pack(*value);
}

template <class T>
const T* or_null(const std::optional<T>& value) {
    return value ? &*value : nullptr;
}

// A frame's own, then those of its sprite that it does not replace; nothing if it has none of its own.
template <class Named>
std::vector<Named> merge_named(std::vector<Named> own, const std::vector<Named>& inherited) {
    const std::size_t count = own.size();
    for (const Named& other : inherited) {
        if (count > 0 && std::ranges::count(std::span(own).first(count), other.name, &Named::name) == 0)
            own.push_back(other);
    }
    return own;
}

struct DetailFields {
    std::optional<apak::Box> box;
    std::optional<apak::Vec2> pivot;
    std::optional<apak::Range> hit_boxes;
    std::optional<apak::Range> points;
    std::optional<apak::Range> properties;
    std::optional<apak::Borders> nine_slice;
    bool mirror_x = false;
    bool mirror_y = false;
    float scale = 1;
    std::optional<apak::Circle> circle;
    std::optional<apak::Range> polygon;

    bool only_scale() const {
        return !(box || pivot || hit_boxes || points || properties || nine_slice || mirror_x || mirror_y ||
                 circle || polygon);
    }
};

// Every call that adds to the builder is a statement of its own, since compilers evaluate arguments in
// different orders and the bytes must not depend on that.
class IndexWriter {
public:
    IndexWriter(const Content& content, const Atlas& atlas, std::span<const SectionFacts> facts)
        : content_(content), atlas_(atlas), facts_(facts), builder_(4096 + 160 * content.sprites.size()) {
        labels_.intern("");
        for (const AtlasGroup& group : atlas.groups) add_group(group);
        for (std::size_t i = 0; i < content.sprites.size(); ++i)
            add_sprite(content.sprites[i], atlas.sprite_bitmaps[i]);
        for (const Run run : atlas.mask_chunks) {
            mask_chunks_.emplace_back(add_section(apak::SectionKind::Masks, format::none),
                                      apak::Range(run.first, run.count));
        }
        for (const Animation& animation : content.animations) add_animation(animation);
        for (std::size_t i = 0; i < content.scenes.size(); ++i) add_scene(i);
        for (const DataFile& file : content.data) {
            data_sections_.push_back(add_section(apak::SectionKind::Data, data_names_.append(file.name)));
        }
    }

    std::span<const std::uint8_t> finish() {
        auto& b = builder_;
        // Braces fix the order of evaluation.
        const std::tuple fields{write_structs(b, sections_),
                                b.CreateVector(groups_),
                                write_structs(b, pages_),
                                write_structs(b, pixel_chunks_),
                                write_structs(b, bitmaps_),
                                sprite_names_.write(b),
                                write_structs(b, sprites_),
                                write_structs(b, mask_chunks_),
                                animation_names_.write(b),
                                write_structs(b, animations_),
                                write_structs(b, frames_),
                                scene_names_.write(b),
                                write_structs(b, scenes_),
                                b.CreateVector(scene_groups_),
                                b.CreateVector(scene_sprites_),
                                b.CreateVector(scene_animations_),
                                data_names_.write(b),
                                b.CreateVector(data_sections_),
                                labels_.write(b),
                                b.CreateVector(details_),
                                write_structs(b, hit_boxes_),
                                write_structs(b, points_),
                                write_structs(b, corners_),
                                properties_.write(b)};
        apak::FinishIndexBuffer(
            b, std::apply([&](auto... field) { return apak::CreateIndex(b, field...); }, fields));
        return {b.GetBufferPointer(), b.GetSize()};
    }

    std::uint64_t sections_size() const { return sections_size_; }

private:
    std::uint32_t add_section(apak::SectionKind kind, std::size_t owner) {
        const SectionFacts& facts = facts_[sections_.size()];
        sections_.emplace_back(sections_size_, facts.stored_size, facts.decoded_size, facts.checksum,
                               static_cast<std::uint32_t>(owner), kind,
                               facts.compressed ? apak::Codec::Zstd : apak::Codec::Raw);
        sections_size_ += format::padded(facts.stored_size);
        return static_cast<std::uint32_t>(sections_.size() - 1);
    }

    void add_group(const AtlasGroup& group) {
        const std::size_t first_page = pages_.size();
        const std::size_t first_chunk = pixel_chunks_.size();
        for (const Size page : group.layout.pages) pages_.emplace_back(u16(page.width), u16(page.height));
        for (const Run run : group.chunks) {
            pixel_chunks_.emplace_back(add_section(apak::SectionKind::Pixels, groups_.size()),
                                       apak::Range(run.first, run.count));
        }
        for (std::uint32_t i = 0; i < group.bitmaps.count; ++i) {
            const AtlasBitmap& bitmap = atlas_.bitmaps[group.bitmaps.first + i];
            const CookedSprite& sprite = content_.sprites[bitmap.sprite];
            const Spot& spot = group.layout.spots[i];
            auto flags = static_cast<apak::BitmapFlags>(bitmap.edges);
            if (spot.rotated) flags |= apak::BitmapFlags::Rotated;
            if (sprite.has_companion) flags |= apak::BitmapFlags::HasCompanion;
            bitmaps_.emplace_back(rect_to_pack({spot.x, spot.y, sprite.stored.width, sprite.stored.height}),
                                  u16(spot.page), flags);
        }

        const auto name = builder_.CreateString(group.name);
        const apak::Range pages = range_since(first_page, pages_);
        const apak::Range chunks = range_since(first_chunk, pixel_chunks_);
        const AtlasOptions& options = group.options;
        groups_.push_back(apak::CreateGroup(
            builder_, name, &pages, &chunks, static_cast<apak::PixelFormat>(options.format),
            static_cast<apak::Filter>(options.filter), static_cast<std::uint8_t>(options.mipmaps + 1),
            u16(effective_padding(options)), options.companions));
    }

    void add_markers(const std::vector<HitBox>& hit_boxes, const std::vector<NamedPoint>& points,
                     DetailFields& detail) {
        for (const HitBox& hit : hit_boxes)
            hit_boxes_.emplace_back(labels_.intern(hit.name), to_pack(hit.box));
        for (const NamedPoint& point : points)
            points_.emplace_back(labels_.intern(point.name), to_pack(point.position));
        if (!hit_boxes.empty())
            detail.hit_boxes = range_since(hit_boxes_.size() - hit_boxes.size(), hit_boxes_);
        if (!points.empty()) detail.points = range_since(points_.size() - points.size(), points_);
    }

    std::uint32_t add_detail(const DetailFields& d) {
        // In a scaled build every sprite has a detail, and most the same.
        if (d.only_scale() && d.scale == 1) return format::none;
        if (d.only_scale() && d.scale == last_scale_.first) return last_scale_.second;
        const auto number = static_cast<std::uint32_t>(details_.size());
        if (d.only_scale()) last_scale_ = {d.scale, number};
        details_.push_back(apak::CreateDetail(builder_, or_null(d.box), or_null(d.pivot),
                                              or_null(d.hit_boxes), or_null(d.points), or_null(d.properties),
                                              or_null(d.nine_slice), d.mirror_x, d.mirror_y, d.scale,
                                              or_null(d.circle), or_null(d.polygon)));
        return number;
    }

    void add_sprite(const CookedSprite& sprite, std::uint32_t bitmap) {
        const SpriteDef& def = sprite.def;
        DetailFields detail{.box = optional_to_pack(def.box),
                            .pivot = optional_to_pack(def.pivot),
                            .mirror_x = sprite.mirror_x,
                            .mirror_y = sprite.mirror_y,
                            .scale = sprite.scale};
        add_markers(def.hit_boxes, def.points, detail);
        if (!def.properties.empty()) detail.properties = properties_.add(def.properties);
        if (const auto& b = def.nine_slice)
            detail.nine_slice.emplace(u16(b->left), u16(b->top), u16(b->right), u16(b->bottom));
        sprite_names_.append(def.name);
        sprites_.emplace_back(u16(sprite.size.width), u16(sprite.size.height), rect_to_pack(sprite.trim),
                              rect_to_pack(sprite.solid), bitmap, add_detail(detail));
    }

    void add_frame(const Frame& frame) {
        const CookedSprite& sprite = content_.sprites[frame.sprite.target];
        DetailFields detail{.box = optional_to_pack(frame.box),
                            .pivot = optional_to_pack(frame.pivot),
                            .circle = optional_to_pack(frame.circle)};
        if (frame.pivot_fraction) detail.pivot = to_pack(*frame.pivot_fraction * to_vec2(sprite.size));
        add_markers(merge_named(frame.hit_boxes, sprite.def.hit_boxes),
                    merge_named(frame.points, sprite.def.points), detail);
        if (frame.polygon) {
            for (const Vec2 corner : frame.polygon->points()) corners_.push_back(to_pack(corner));
            detail.polygon = range_since(corners_.size() - frame.polygon->count, corners_);
        }
        frames_.emplace_back(labels_.intern(frame.name), frame.sprite.target, frame.ms, add_detail(detail));
    }

    void add_animation(const Animation& animation) {
        const std::size_t first = frames_.size();
        for (const Frame& frame : animation.frames) add_frame(frame);
        animation_names_.append(animation.name);
        animations_.emplace_back(labels_.intern(animation.title), range_since(first, frames_),
                                 properties_.add(animation.properties),
                                 static_cast<apak::Playback>(animation.playback),
                                 static_cast<std::uint32_t>(animation.repeat));
    }

    void add_scene(std::size_t number) {
        const auto append = [](std::vector<std::uint32_t>& all, const std::vector<std::uint32_t>& more) {
            all.insert(all.end(), more.begin(), more.end());
            return range_since(all.size() - more.size(), all);
        };
        const SceneUses& uses = content_.scene_uses[number];
        scene_names_.append(content_.scenes[number].name);
        scenes_.emplace_back(
            labels_.intern(content_.scenes[number].title), add_section(apak::SectionKind::Scene, number),
            append(scene_groups_, atlas_.scene_groups[number]), append(scene_sprites_, uses.sprites),
            append(scene_animations_, uses.animations));
    }

    const Content& content_;
    const Atlas& atlas_;
    std::span<const SectionFacts> facts_;
    flatbuffers::FlatBufferBuilder builder_;
    std::uint64_t sections_size_ = 0;
    std::pair<float, std::uint32_t> last_scale_{1, format::none};

    std::vector<apak::Section> sections_;
    std::vector<Offset<apak::Group>> groups_;
    std::vector<apak::Page> pages_;
    std::vector<apak::Chunk> pixel_chunks_;
    std::vector<apak::Bitmap> bitmaps_;
    StringsWriter sprite_names_;
    std::vector<apak::Sprite> sprites_;
    std::vector<apak::Chunk> mask_chunks_;
    StringsWriter animation_names_;
    std::vector<apak::Animation> animations_;
    std::vector<apak::Frame> frames_;
    StringsWriter scene_names_;
    std::vector<apak::SceneEntry> scenes_;
    std::vector<std::uint32_t> scene_groups_;
    std::vector<std::uint32_t> scene_sprites_;
    std::vector<std::uint32_t> scene_animations_;
    StringsWriter data_names_;
    std::vector<std::uint32_t> data_sections_;
    StringsWriter labels_;
    std::vector<Offset<apak::Detail>> details_;
    std::vector<apak::HitBox> hit_boxes_;
    std::vector<apak::NamedPoint> points_;
    std::vector<apak::Vec2> corners_;
    PropertiesWriter properties_;
};

}  // namespace

std::vector<std::uint8_t> write_index(const Content& content, const Atlas& atlas,
                                      std::span<const SectionFacts> sections) {
    IndexWriter writer(content, atlas, sections);
    const std::span<const std::uint8_t> index = writer.finish();

    format::Header header{format::magic, format::major_version, format::minor_version,
                          static_cast<std::uint32_t>(index.size()), sizeof(format::Header)};
    std::vector<std::uint8_t> bytes(sizeof header + format::padded(index.size()));
    std::ranges::copy(index, &bytes[sizeof header]);
    header.file_size = bytes.size() + writer.sections_size();
    header.index_checksum = format::checksum(&bytes[sizeof header], bytes.size() - sizeof header);
    header.header_checksum = format::checksum_of(header);
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

}  // namespace assetc
