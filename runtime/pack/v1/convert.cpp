// What has not changed is used where it lies. Values are checked later, as those of any pack are.

#include "pack/v1/convert.h"

#include <pack_v1_generated.h>

#include <algorithm>
#include <string>
#include <vector>

#include "format/asset_table.h"

namespace assetrt::v1 {
namespace {

using apak::DetailFlags;

// These were kinds of section.
constexpr auto scene_section = static_cast<apak::SectionKind>(3);
constexpr auto data_section = static_cast<apak::SectionKind>(4);

struct Converted {
    format::AssetTable table;
    std::vector<apak::Blob> blobs;
    std::vector<std::uint32_t> uses;
    std::vector<apak::Section> sections;
    std::vector<apak::Group> groups;
    std::string group_text;
    std::vector<std::uint32_t> group_ends;
    std::vector<apak::Detail> details;
};

template <class T>
T or_zeros(const T* value) {
    return value != nullptr ? *value : T();
}

bool convert_names(const apak::v1::Index& old, format::AssetTable& table) {
    std::vector<std::string_view> names;
    for (const apak::Strings* stored :
         {old.sprite_names(), old.animation_names(), old.scene_names(), old.data_names()}) {
        const auto strings = StringTable::read(stored);
        if (!strings) return false;
        names.resize(strings->size());
        for (std::size_t i = 0; i < names.size(); ++i) {
            names[i] = (*strings)[i];
            if (i > 0 && names[i - 1] >= names[i]) return false;
        }
        table.add_kind(names);
    }
    table.fill_slots();
    return true;
}

apak::Section convert_section(const apak::Section& old) {
    apak::SectionKind kind = old.kind() > data_section ? apak::SectionKind::Unknown : old.kind();
    std::uint32_t owner = old.owner();
    if (kind == scene_section || kind == data_section) {
        owner = static_cast<std::uint32_t>(kind == scene_section ? AssetKind::scene : AssetKind::data);
        kind = apak::SectionKind::Blob;
    }
    return {old.offset(), old.stored_size(), old.decoded_size(), old.checksum(), owner, kind, old.codec()};
}

bool convert_groups(const apak::v1::Index& old, Converted& made) {
    std::uint32_t first_bitmap = 0;
    for (std::uint32_t i = 0; i < size_of(old.groups()); ++i) {
        const apak::v1::Group& group = *old.groups()->Get(i);
        const auto chunks = slice(entries_of(old.pixel_chunks()), or_zeros(group.chunks()));
        if (!chunks) return false;
        const std::uint32_t end = chunks->empty()
                                      ? first_bitmap
                                      : chunks->back().members().first() + chunks->back().members().count();
        made.groups.emplace_back(or_zeros(group.pages()), or_zeros(group.chunks()),
                                 apak::Range(first_bitmap, end - first_bitmap), group.padding(),
                                 group.format(), group.filter(), group.levels(), group.has_companion());
        first_bitmap = end;
        // Tables may share one long name.
        if (group.name() != nullptr) made.group_text.append(group.name()->c_str(), group.name()->size());
        if (made.group_text.size() > 1 << 28) return false;
        made.group_ends.push_back(static_cast<std::uint32_t>(made.group_text.size()));
    }
    return true;
}

apak::Detail convert_detail(const apak::v1::Detail& old) {
    const auto flag = [](bool given, DetailFlags bit) { return given ? bit : DetailFlags::NONE; };
    return {flag(old.box() != nullptr, DetailFlags::Box) | flag(old.pivot() != nullptr, DetailFlags::Pivot) |
                flag(old.nine_slice() != nullptr, DetailFlags::NineSlice) |
                flag(old.mirror_x(), DetailFlags::MirrorX) | flag(old.mirror_y(), DetailFlags::MirrorY) |
                flag(old.circle() != nullptr, DetailFlags::Circle) |
                flag(old.polygon() != nullptr, DetailFlags::Polygon),
            or_zeros(old.box()),
            or_zeros(old.pivot()),
            or_zeros(old.hit_boxes()),
            or_zeros(old.points()),
            or_zeros(old.properties()),
            or_zeros(old.nine_slice()),
            old.scale(),
            or_zeros(old.circle()),
            or_zeros(old.polygon()),
            0};
}

bool convert_blobs(const apak::v1::Index& old, Converted& made) {
    const std::size_t most_uses = std::size_t{size_of(old.scene_sprites())} + size_of(old.scene_animations());
    const auto add_uses = [&](AssetKind kind, const flatbuffers::Vector<std::uint32_t>* all,
                              apak::Range range) {
        const apak::Kind& assets = made.table.kinds[static_cast<std::size_t>(kind)];
        const auto numbers = slice(entries_of(all), range);
        if (!numbers || made.uses.size() + numbers->size() > most_uses) return false;
        for (const std::uint32_t number : *numbers)
            made.uses.push_back(number < assets.count() ? assets.first() + number : format::none);
        return true;
    };
    for (const apak::v1::SceneEntry& scene : entries_of(old.scenes())) {
        const auto first = static_cast<std::uint32_t>(made.uses.size());
        if (!add_uses(AssetKind::sprite, old.scene_sprites(), scene.sprites()) ||
            !add_uses(AssetKind::animation, old.scene_animations(), scene.animations())) {
            return false;
        }
        made.blobs.emplace_back(scene.section(), scene.title(),
                                apak::Range(first, static_cast<std::uint32_t>(made.uses.size()) - first), 0);
    }
    for (const std::uint32_t section : entries_of(old.data_sections()))
        made.blobs.emplace_back(section, 0, apak::Range(), 0);
    return true;
}

}  // namespace

Result<Index> convert(Index index, std::span<const std::byte> guarded, std::span<const std::byte> buffer) {
    if (format::checksum(guarded.data(), guarded.size()) != index.header.index_checksum)
        return fail(ErrorCode::damaged, "the pack's index is damaged: its checksum is wrong");
    const auto* start = reinterpret_cast<const std::uint8_t*>(buffer.data());
    constexpr flatbuffers::uoffset_t max_depth = 16;
    flatbuffers::Verifier verifier(start, buffer.size(), max_depth, index.header.index_size);
    if (!apak::v1::VerifyIndexBuffer(verifier)) return bad_index(index, "structure");
    const apak::v1::Index& old = *apak::v1::GetIndex(start);

    const auto made = std::make_shared<Converted>();
    if (!convert_names(old, made->table)) return bad_index(index, "names");
    if (!convert_groups(old, *made)) return bad_index(index, "groups");
    if (!convert_blobs(old, *made)) return bad_index(index, "scenes");
    for (const apak::Section& section : entries_of(old.sections()))
        made->sections.push_back(convert_section(section));
    for (std::uint32_t i = 0; i < size_of(old.details()); ++i)
        made->details.push_back(convert_detail(*old.details()->Get(i)));

    index.converted = made;
    index.sections_count_all_assets = true;
    index.kinds = {made->table.kinds};
    index.names = {{made->table.text}, {made->table.ends}};
    index.slots = {made->table.slots};
    index.blobs = {made->blobs};
    index.uses = {made->uses};
    index.sections = {made->sections};
    index.groups = {made->groups};
    index.group_names = {{made->group_text}, {made->group_ends}};
    index.details = {made->details};

    index.sprites = entries_of(old.sprites());
    index.animations = entries_of(old.animations());
    index.pages = entries_of(old.pages());
    index.pixel_chunks = entries_of(old.pixel_chunks());
    index.bitmaps = entries_of(old.bitmaps());
    index.mask_chunks = entries_of(old.mask_chunks());
    index.frames = entries_of(old.frames());
    index.labels = columns_of(old.labels());
    index.hit_boxes = entries_of(old.hit_boxes());
    index.points = entries_of(old.points());
    index.corners = entries_of(old.corners());
    index.properties = columns_of(old.property_table());
    return index;
}

}  // namespace assetrt::v1
