#include "stages/tileset_pool.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "model/serialize.h"

namespace assetc {
namespace {

using Naming = TileSheet::Naming;

// Two views of one picture differ, so their rectangles may not share a name.
std::string name_by_rectangle(const TileSheet& sheet, std::uint32_t id) {
    constexpr std::array<const char*, 3> views{"", ",tiled", ",ldtk"};
    return rectangle_name(sheet.picture, sheet.rect_of(id), sheet.color_key) +
           views.at(static_cast<std::size_t>(sheet.view));
}

}  // namespace

void TilesetPool::take(SourceAssets& source, std::size_t order) {
    for (NamedTileset& named : source.imported.tilesets) {
        SharedTileset shared = std::exchange(named.shared, {});
        const auto [found, is_new] = entries_.try_emplace(named.hash);
        Entry& entry = found->second;
        entry.names.insert(named.name);
        if (!is_new && entry.order <= order) continue;
        entry.order = order;
        entry.tileset = {source.file, std::move(shared)};
    }
}

std::map<Hash, DistinctTileset> TilesetPool::expand(const BaseAssets* base, std::vector<CutList>& sheets) {
    // Maps that describe its tiles differently still share the sprites of a sheet.
    std::map<Hash, std::set<std::string>> embedders;
    for (const auto& [hash, entry] : entries_) {
        const std::optional<TileSheet>& sheet = entry.tileset.shared.tileset.sheet;
        if (sheet && sheet->naming == Naming::by_tileset)
            embedders[digest(*sheet)].insert(entry.names.begin(), entry.names.end());
    }

    std::map<Hash, DistinctTileset> distinct;
    for (auto& [hash, entry] : entries_) {
        DistinctTileset& result = distinct[hash] = std::move(entry.tileset);
        Tileset& tileset = result.shared.tileset;
        if (!tileset.sheet) continue;
        TileSheet sheet = *tileset.sheet;
        if (sheet.naming == Naming::by_tileset && sheet.count > 0) {
            const bool is_shared =
                embedders[digest(sheet)].size() > 1 ||
                (base != nullptr && base->has(AssetKind::sprite, name_by_rectangle(sheet, 0)));
            sheet.naming = is_shared ? Naming::by_rectangle : Naming::by_prefix;
            sheet.prefix = *entry.names.begin() + '/';
            result.parts = sheet.count;
            if (is_shared)
                for (const std::string& name : entry.names) aliased_[name] = sheet.count;
        }
        CutList wanted{sheet.picture, sheet.color_key, {}, sheet.view};
        std::vector<Reference>& asked = result.shared.references;
        expand_sheet(tileset, [&](std::uint32_t id) {
            std::string name = sheet.naming == Naming::by_prefix ? sheet.prefix + std::to_string(id)
                                                                 : name_by_rectangle(sheet, id);
            wanted.cuts.push_back({name, sheet.rect_of(id), {sheet.picture}});
            asked.push_back({{}, std::move(name)});
            return Ref{static_cast<std::uint32_t>(asked.size() - 1)};
        });
        if (!wanted.cuts.empty()) sheets.push_back(std::move(wanted));
    }
    return distinct;
}

bool TilesetPool::is_alias(std::string_view sprite) const {
    const std::size_t slash = sprite.rfind('/');
    const auto tileset = aliased_.find(sprite.substr(0, slash));
    std::uint32_t id = Ref::none;
    if (tileset != aliased_.end())
        std::from_chars(sprite.data() + slash + 1, sprite.data() + sprite.size(), id);
    return tileset != aliased_.end() && id < tileset->second;
}

}  // namespace assetc
