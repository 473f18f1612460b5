#include <algorithm>

#include <tiles_generated.h>

#include "assetrt/tileset.h"
#include "assetrt/tooling.h"
#include "base/base_pack.h"

namespace assetc {
namespace {

Properties model_of(const assetrt::Pack& pack, assetrt::Properties properties);

struct ModelValue {
    const assetrt::Pack& pack;

    PropertyValue operator()(std::string_view text) const { return std::string(text); }
    PropertyValue operator()(assetrt::PropertyRecord record) const {
        return PropertyRecord{model_of(pack, record.members)};
    }
    PropertyValue operator()(assetrt::PropertyList list) const {
        return PropertyList{model_of(pack, list.items)};
    }

    template <AssetKind kind>
    PropertyValue operator()(assetrt::AssetId<assetrt::KindTag<kind>> id) const {
        return Link{{}, std::string(assetrt::tooling::name(pack, {kind, id.index}))};
    }

    template <class Plain>
    PropertyValue operator()(Plain value) const {
        return value;
    }
};

Properties model_of(const assetrt::Pack& pack, assetrt::Properties properties) {
    Properties model;
    for (const assetrt::Property& property : properties)
        model.push_back({std::string(property.name), std::visit(ModelValue{pack}, property.value)});
    return model;
}

TileShape model_of(const assetrt::Shape& piece) {
    if (const auto* box = std::get_if<Box>(&piece)) return {*box};
    if (const auto* circle = std::get_if<Circle>(&piece)) return {*circle};
    const auto corners = std::get<Polygon>(piece).points();
    return {TilePath{{corners.begin(), corners.end()}}};
}

BaseTileset::Entry model_of(const assetrt::Pack& pack, const assetrt::Tile& tile) {
    const assetrt::Sprite& sprite = pack.sprite(tile.sprite);
    BaseTileset::Entry entry{{.id = tile.id,
                              .class_name = std::string(tile.type),
                              .properties = model_of(pack, tile.properties),
                              .solid = tile.solid,
                              .collision = tile.collision},
                             std::string(sprite.name),
                             sprite.size};
    for (const assetrt::TileFrame frame : tile.frames) entry.tile.frames.push_back({frame.tile, frame.ms});
    for (const assetrt::TileShape& shape : tile.shapes) {
        for (const assetrt::Shape& piece : shape.pieces) entry.tile.shapes.push_back(model_of(piece));
    }
    return entry;
}

}  // namespace

BaseTileset read_base_tileset(const assetrt::Pack& pack, std::uint32_t index) {
    const assetrt::tooling::Asset asset{AssetKind::tileset, index};
    const assetrt::Tilesets loaded = from_base(assetrt::tooling::tileset(pack, index));
    const assetrt::Tileset& tileset = loaded.all().front();
    BaseTileset base{std::string(assetrt::tooling::name(pack, asset)),
                     {.name = std::string(tileset.name),
                      .offset = tileset.offset,
                      .fit_to_cell = tileset.fit_to_cell,
                      .keep_aspect = tileset.keep_aspect}};
    for (const assetrt::Tile& tile : tileset.tiles) {
        const Size size = (base.tiles[tile.id] = model_of(pack, tile)).size;
        base.longest_side = std::max({base.longest_side, size.width, size.height});
    }

    // Loading it has verified the section.
    const assetrt::SectionBytes section = from_base(assetrt::tooling::read_blob(pack, asset));
    if (const apak::Vec2* share =
            flatbuffers::GetRoot<apak::Tilesets>(section.bytes.data())->object_alignment())
        base.settings.object_alignment = Vec2{share->x(), share->y()};
    return base;
}

}  // namespace assetc
