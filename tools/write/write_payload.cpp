#include "write/write_payload.h"

#include <source_generated.h>

#include <bit>
#include <stdexcept>

#include "assetrt/split.h"
#include "assetrt/tooling.h"
#include "format/format.h"
#include "write/scene/write_scene.h"
#include "write/tiles/write_tiles.h"
#include "write/write_font.h"
#include "write/write_values.h"

namespace assetc {
namespace {

bool shapes_cross_too_often(const Tileset& tileset) {
    std::size_t crossings = 0;
    for (const Tile& tile : tileset.tiles) {
        for (const TileShape& shape : tile.shapes) {
            const auto* path = std::get_if<TilePath>(&shape.form);
            if (path != nullptr && path->closed) crossings += assetrt::count_crossings(path->points);
            if (crossings > assetrt::most_crossings) return true;
        }
    }
    return false;
}

PayloadBytes checked(std::vector<std::uint8_t> bytes,
                     const char* (*limit_passed)(std::span<const std::byte>)) {
    const char* limit = limit_passed(std::as_bytes(std::span(bytes)));
    return {std::move(bytes), limit};
}

PayloadBytes section_of(const Scene& scene) {
    return checked(write_scene(scene), assetrt::tooling::scene_limit_passed);
}

PayloadBytes section_of(const Tileset& tileset) {
    // The shapes are cut into pieces as they are written, so this comes first.
    if (shapes_cross_too_often(tileset)) return {{}, assetrt::tooling::crossings_limit};
    return checked(write_tileset(tileset), assetrt::tooling::tileset_limit_passed);
}

PayloadBytes section_of(const Font& font) {
    std::vector<std::uint8_t> bytes = write_font(font);
    const bool fits = bytes.size() <= assetrt::format::max_scene_bytes;
    return {std::move(bytes), fits ? nullptr : "512 MiB for its glyphs and kerning"};
}

// A StoredFile or a StoredSound.
PayloadBytes section_of(const auto& /*file*/) { throw std::logic_error("a stored file is not written"); }

PayloadBytes section_of(const SourceNote& note) {
    flatbuffers::FlatBufferBuilder builder;
    std::vector<flatbuffers::Offset<apak::source::Picture>> pictures;
    for (const CutPicture& picture : note.pictures) {
        std::vector<apak::source::Cut> cuts;
        StringsWriter names;
        for (const auto& [cut, key] : picture.cuts) {
            const Color opaque = key ? Color{key->r, key->g, key->b, 255} : Color{};
            cuts.emplace_back(cut.rect.x, cut.rect.y, cut.rect.width, cut.rect.height,
                              std::bit_cast<std::uint32_t>(opaque));
            names.append(cut.name);
        }
        const auto stored_cuts = write_structs(builder, cuts);
        const auto stored_names = names.write(builder);
        pictures.push_back(apak::source::CreatePicture(builder, static_cast<std::uint8_t>(picture.view),
                                                       picture.size.width, picture.size.height, stored_cuts,
                                                       stored_names));
    }
    const auto sprite = builder.CreateString(note.first_sprite);
    const auto animation = builder.CreateString(note.first_animation);
    const auto scene = builder.CreateString(note.first_scene);
    const auto stored_pictures = builder.CreateVector(pictures);
    const auto page_of = builder.CreateString(note.page_of);
    apak::source::FinishSourceBuffer(
        builder, apak::source::CreateSource(builder, sprite, animation, scene, stored_pictures, page_of));
    return {finished_bytes(builder)};
}

}  // namespace

PayloadBytes write_payload(const Payload& payload) {
    return std::visit([](const auto& value) { return section_of(value); }, payload.value);
}

}  // namespace assetc
