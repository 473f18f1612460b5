#include "stages/section_map.h"

#include "model/serialize.h"

namespace assetc {

SectionMap map_sections(Content& content, const Imports& imports, const Sections& sections) {
    const auto file_of = [&](std::uint32_t job) {
        return static_cast<std::uint32_t>(imports.jobs[job].file);
    };
    SectionMap map{.self_contained = {imports.self_contained.begin(), imports.self_contained.end()},
                   .member_files = sections.member_jobs,
                   .pixel_chunks = static_cast<std::uint32_t>(sections.pixel_chunks),
                   .imports = static_cast<std::uint32_t>(imports.jobs.size())};
    for (const auto& section : sections.bytes)
        map.keys.push_back(std::holds_alternative<Hash>(section) ? std::get<Hash>(section) : Hash());
    for (std::vector<std::uint32_t>& members : map.member_files) {
        for (std::uint32_t& member : members) member = file_of(member);
    }
    for (const CookedSprite& sprite : content.sprites) {
        map.sprite_pixels.push_back(sprite.pixels.low);
        map.sprite_files.push_back(file_of(sprite.source));
    }
    const auto chunks = static_cast<std::uint32_t>(map.member_files.size());
    for (const Blob& blob : content.blobs[AssetKind::scene]) {
        map.scenes.push_back(
            {chunks + blob.payload, links_of(std::get<Scene>(content.payloads[blob.payload].value))});
    }
    return map;
}

Hash store_section_map(const SectionMap& map, Store& store) {
    const Bytes bytes = serialize(map);
    const Hash key = hash_bytes(bytes);
    store.put(key, {bytes});
    return key;
}

std::optional<SectionMap> load_section_map(Hash key, const Store& store) {
    const auto bytes = store.peek(key);
    return bytes ? deserialize<SectionMap>(*bytes) : std::nullopt;
}

}  // namespace assetc
