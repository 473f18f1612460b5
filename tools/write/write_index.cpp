#include "write/write_index.h"

#include <pack_generated.h>

#include <algorithm>
#include <cstring>
#include <unordered_map>

#include "cook/place.h"
#include "format/asset_table.h"
#include "format/format.h"
#include "write/write_values.h"

namespace assetc {
namespace {

namespace format = assetrt::format;
using apak::DetailFlags;

std::uint16_t u16(int value) { return static_cast<std::uint16_t>(value); }

apak::Rect rect_to_pack(Rect r) { return {u16(r.x), u16(r.y), u16(r.width), u16(r.height)}; }

format::AssetTable table_of(const Content& content) {
    format::AssetTable table;
    for (const AssetKind kind : every_kind) {
        std::vector<std::string_view> own(content.count(kind));
        for (std::uint32_t i = 0; i < own.size(); ++i) own[i] = content.name(kind, i);
        table.add_kind(
            own, std::vector<std::string_view>(content.imports[kind].begin(), content.imports[kind].end()));
    }
    table.fill_slots();
    return table;
}

apak::Section section_to_pack(std::uint64_t offset, const SectionFacts& facts, std::uint32_t owner,
                              apak::SectionKind kind) {
    const apak::Codec codec = facts.compressed ? apak::Codec::Zstd : apak::Codec::Raw;
    return {offset, facts.stored_size, facts.decoded_size, facts.checksum, owner, kind, codec};
}

struct DetailFields {
    DetailFlags flags = DetailFlags::NONE;
    apak::Box box;
    apak::Vec2 pivot;
    apak::Range hit_boxes;
    apak::Range points;
    apak::Range properties;
    apak::Borders nine_slice;
    float scale = 1;
    apak::Circle circle;
    apak::Range polygon;
    std::uint32_t sound = 0;

    template <class Stored, class T>
    void set(DetailFlags flag, Stored& field, const std::optional<T>& value) {
        if (!value) return;
        flags |= flag;
        field = to_pack(*value);
    }
};

// Every call that adds to the builder is a statement of its own, since compilers evaluate arguments in
// different orders and the bytes must not depend on that.
class IndexWriter {
public:
    IndexWriter(const Content& content, const Atlas& atlas, std::span<const SectionFacts> facts)
        : content_(content),
          atlas_(atlas),
          facts_(facts),
          builder_(4096 + 160 * content.sprites.size()),
          table_(table_of(content)) {
        labels_.intern("");
        for (const AtlasGroup& group : atlas.groups) add_group(group);
        for (std::size_t i = 0; i < content.sprites.size(); ++i)
            add_sprite(content.sprites[i], atlas.sprite_bitmaps[i]);
        for (const Run run : atlas.mask_chunks) {
            mask_chunks_.emplace_back(add_section(apak::SectionKind::Masks, format::none),
                                      apak::Range(run.first, run.count));
        }
        for (const Animation& animation : content.animations) add_animation(animation);
        add_blobs();
        for (const Blob& blob : content.blobs[AssetKind::sound])
            add_sound(std::get<StoredSound>(content.payloads[blob.payload].value).facts);
    }

    std::span<const std::uint8_t> finish() {
        auto& b = builder_;
        // Braces fix the order of evaluation.
        const std::tuple fields{write_structs(b, table_.kinds), write_names(),
                                b.CreateVector(table_.slots),   write_structs(b, sprites_),
                                write_structs(b, animations_),  write_structs(b, blobs_),
                                b.CreateVector(uses_),          write_structs(b, sections_),
                                write_structs(b, groups_),      group_names_.write(b),
                                write_structs(b, pages_),       write_structs(b, pixel_chunks_),
                                write_structs(b, bitmaps_),     write_structs(b, mask_chunks_),
                                write_structs(b, frames_),      labels_.write(b),
                                write_structs(b, details_),     write_structs(b, hit_boxes_),
                                write_structs(b, points_),      write_structs(b, corners_),
                                properties_.write(b),           write_structs(b, sounds_)};
        apak::FinishIndexBuffer(
            b, std::apply([&](auto... field) { return apak::CreateIndex(b, field...); }, fields));
        return {b.GetBufferPointer(), b.GetSize()};
    }

    std::uint64_t sections_size() const { return sections_size_; }

private:
    flatbuffers::Offset<apak::Strings> write_names() {
        const auto text = builder_.CreateString(table_.text);
        return apak::CreateStrings(builder_, text, builder_.CreateVector(table_.ends));
    }

    std::uint32_t add_section(apak::SectionKind kind, std::size_t owner) {
        const SectionFacts& facts = facts_[sections_.size()];
        sections_.push_back(section_to_pack(sections_size_, facts, static_cast<std::uint32_t>(owner), kind));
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

        const AtlasOptions& options = group.options;
        group_names_.append(group.name);
        groups_.emplace_back(range_since(first_page, pages_), range_since(first_chunk, pixel_chunks_),
                             apak::Range(group.bitmaps.first, group.bitmaps.count),
                             u16(effective_padding(options)), static_cast<apak::PixelFormat>(options.format),
                             static_cast<apak::Filter>(options.filter),
                             static_cast<std::uint8_t>(options.mipmaps + 1), options.companions);
    }

    // What sprites and frames have in common.
    template <class Marked>
    DetailFields marks_of(const Marked& marked) {
        DetailFields detail;
        detail.set(DetailFlags::Box, detail.box, marked.box);
        detail.set(DetailFlags::Pivot, detail.pivot, marked.pivot);
        for (const HitBox& hit : marked.hit_boxes)
            hit_boxes_.emplace_back(labels_.intern(hit.name), to_pack(hit.box));
        for (const NamedPoint& point : marked.points)
            points_.emplace_back(labels_.intern(point.name), to_pack(point.position));
        if (!marked.hit_boxes.empty())
            detail.hit_boxes = range_since(hit_boxes_.size() - marked.hit_boxes.size(), hit_boxes_);
        if (!marked.points.empty())
            detail.points = range_since(points_.size() - marked.points.size(), points_);
        return detail;
    }

    std::uint32_t add_detail(const DetailFields& d) {
        if (d.flags == DetailFlags::NONE && d.scale == 1 &&
            d.hit_boxes.count() + d.points.count() + d.properties.count() == 0) {
            return format::none;
        }
        const apak::Detail detail(d.flags, d.box, d.pivot, d.hit_boxes, d.points, d.properties, d.nine_slice,
                                  d.scale, d.circle, d.polygon, d.sound);
        const auto [entry, is_new] = detail_numbers_.try_emplace(hash_bytes(&detail, sizeof detail),
                                                                 static_cast<std::uint32_t>(details_.size()));
        if (is_new) details_.push_back(detail);
        return entry->second;
    }

    void add_sprite(const CookedSprite& sprite, std::uint32_t bitmap) {
        const SpriteDef& def = sprite.def;
        DetailFields detail = marks_of(def);
        detail.scale = sprite.scale;
        detail.properties = properties_.add(def.properties);
        if (sprite.mirror_x) detail.flags |= DetailFlags::MirrorX;
        if (sprite.mirror_y) detail.flags |= DetailFlags::MirrorY;
        if (def.glyph) detail.flags |= DetailFlags::Glyph;
        if (const auto& b = def.nine_slice) {
            detail.flags |= DetailFlags::NineSlice;
            detail.nine_slice = {u16(b->left), u16(b->top), u16(b->right), u16(b->bottom)};
        }
        sprites_.emplace_back(u16(sprite.size.width), u16(sprite.size.height), rect_to_pack(sprite.trim),
                              rect_to_pack(sprite.solid), bitmap, add_detail(detail));
    }

    void add_frame(const Frame& frame) {
        DetailFields detail = marks_of(frame);
        detail.set(DetailFlags::PivotFraction, detail.pivot, frame.pivot_fraction);
        detail.set(DetailFlags::Circle, detail.circle, frame.circle);
        if (frame.polygon) {
            detail.flags |= DetailFlags::Polygon;
            for (const Vec2 corner : frame.polygon->points()) corners_.push_back(to_pack(corner));
            detail.polygon = range_since(corners_.size() - frame.polygon->count, corners_);
        }
        if (frame.sound.is(AssetKind::sound)) {
            detail.flags |= DetailFlags::Sound;
            detail.sound = frame.sound.target;
        }
        frames_.emplace_back(labels_.intern(frame.name), frame.sprite.target, frame.ms, add_detail(detail));
    }

    void add_animation(const Animation& animation) {
        const std::size_t first = frames_.size();
        for (const Frame& frame : animation.frames) add_frame(frame);
        animations_.emplace_back(labels_.intern(animation.title), range_since(first, frames_),
                                 properties_.add(animation.properties),
                                 static_cast<apak::Playback>(animation.playback),
                                 static_cast<std::uint32_t>(animation.repeat));
    }

    void add_sound(const SoundFacts& facts) {
        const SoundLoop loop = facts.loop.value_or(SoundLoop{});
        sounds_.emplace_back(facts.frames, loop.start, loop.end, facts.rate,
                             static_cast<std::uint16_t>(facts.channels),
                             static_cast<apak::SoundFormat>(facts.format));
    }

    void add_blobs() {
        std::vector<apak::Blob> by_payload;
        for (const Payload& payload : content_.payloads) {
            const std::size_t first = uses_.size();
            for (const Ref use : payload.uses)
                uses_.push_back(table_.kinds[static_cast<std::size_t>(use.kind)].first() + use.target);
            by_payload.emplace_back(
                add_section(apak::SectionKind::Blob, static_cast<std::size_t>(payload.kind)),
                labels_.intern(payload.title), range_since(first, uses_), payload.parts);
        }
        for (const std::vector<Blob>& blobs : content_.blobs.all) {
            for (const Blob& blob : blobs) blobs_.push_back(by_payload[blob.payload]);
        }
    }

    const Content& content_;
    const Atlas& atlas_;
    std::span<const SectionFacts> facts_;
    flatbuffers::FlatBufferBuilder builder_;
    std::uint64_t sections_size_ = 0;

    format::AssetTable table_;
    std::vector<apak::Sprite> sprites_;
    std::vector<apak::Animation> animations_;
    std::vector<apak::Blob> blobs_;
    std::vector<std::uint32_t> uses_;
    std::vector<apak::Section> sections_;
    std::vector<apak::Group> groups_;
    StringsWriter group_names_;
    std::vector<apak::Page> pages_;
    std::vector<apak::Chunk> pixel_chunks_;
    std::vector<apak::Bitmap> bitmaps_;
    std::vector<apak::Chunk> mask_chunks_;
    std::vector<apak::Frame> frames_;
    StringsWriter labels_;
    std::vector<apak::Detail> details_;
    std::unordered_map<Hash, std::uint32_t, HashHasher> detail_numbers_;
    std::vector<apak::HitBox> hit_boxes_;
    std::vector<apak::NamedPoint> points_;
    std::vector<apak::Vec2> corners_;
    PropertiesWriter properties_;
    std::vector<apak::Sound> sounds_;
};

}  // namespace

std::vector<std::uint8_t> seal_index(std::span<const std::uint8_t> index, std::uint64_t sections_size) {
    format::Header header{format::magic, format::major_version, format::minor_version,
                          static_cast<std::uint32_t>(index.size()), sizeof(format::Header)};
    const std::size_t guarded = format::padded(index.size());
    std::vector<std::uint64_t> sums(format::padded(8 * format::block_count(guarded)) / 8);
    std::vector<std::uint8_t> bytes(sizeof header + guarded + 8 * sums.size());
    std::ranges::copy(index, bytes.begin() + sizeof header);
    for (std::size_t at = 0; at < guarded; at += format::block_bytes) {
        sums[at / format::block_bytes] =
            format::checksum(&bytes[sizeof header + at], std::min(format::block_bytes, guarded - at));
    }
    std::ranges::copy(std::as_bytes(std::span(sums)),
                      std::as_writable_bytes(std::span(bytes)).last(8 * sums.size()).begin());
    header.file_size = bytes.size() + sections_size;
    header.index_checksum = format::checksum(sums.data(), 8 * sums.size());
    header.header_checksum = format::checksum_of(header);
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

std::vector<std::uint8_t> write_index(const Content& content, const Atlas& atlas,
                                      std::span<const SectionFacts> sections) {
    IndexWriter writer(content, atlas, sections);
    const std::span<const std::uint8_t> index = writer.finish();
    return seal_index(index, writer.sections_size());
}

std::vector<SectionSpan> replace_sections(std::vector<std::uint8_t>& index,
                                          const std::map<std::size_t, Section>& sections) {
    format::Header header;
    std::memcpy(&header, index.data(), sizeof header);
    const std::span<std::uint8_t> tables = std::span(index).subspan(sizeof header, header.index_size);
    const auto& listed = *apak::GetIndex(tables.data())->sections();
    std::uint8_t* const entries = tables.data() + (listed.Data() - tables.data());

    std::vector<SectionSpan> replaced;
    std::uint64_t offset = 0;
    for (std::uint32_t i = 0; i < listed.size(); ++i) {
        const apak::Section old = *listed.Get(i);
        SectionFacts facts{old.stored_size(), old.decoded_size(), old.checksum(),
                           old.codec() == apak::Codec::Zstd};
        if (const auto found = sections.find(i); found != sections.end()) {
            replaced.push_back({index.size() + old.offset(), format::padded(old.stored_size())});
            facts = found->second.facts;
        }
        const apak::Section entry = section_to_pack(offset, facts, old.owner(), old.kind());
        std::memcpy(entries + i * sizeof entry, &entry, sizeof entry);
        offset += format::padded(facts.stored_size);
    }
    index = seal_index(tables, offset);
    return replaced;
}

}  // namespace assetc
