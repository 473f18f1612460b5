#include "cook/payloads.h"

#include <algorithm>
#include <unordered_map>

#include "cook/catalogue.h"
#include "model/reflect.h"

namespace assetc {
namespace {

// Empty if the file's name is that of one of them, or if there are none.
template <class Asset>
std::string first_part(const std::string& file, const std::vector<Asset>& assets) {
    const auto is_whole = [&](const Asset& asset) { return asset_name(asset) == file; };
    return assets.empty() || std::ranges::any_of(assets, is_whole) ? "" : asset_name(assets.front());
}

}  // namespace

std::uint32_t add_payload(Content& content, Payload payload) {
    ByKind<std::unordered_map<std::uint32_t, std::uint32_t>> numbers;
    const auto number_of = [&](Ref ref) {
        const auto [entry, is_new] =
            numbers[ref.kind].try_emplace(ref.target, static_cast<std::uint32_t>(numbers[ref.kind].size()));
        if (is_new) payload.uses.push_back({Ref::none, ref.kind, ref.target});
        return entry->second;
    };
    const auto localise = [&](Ref& ref) {
        if (ref.target != Ref::none) ref.target = number_of(ref);
    };
    if (auto* tileset = std::get_if<Tileset>(&payload.value)) {
        for (const Tile& tile : std::span(tileset->tiles).first(payload.parts)) number_of(tile.sprite);
        for_each_inside<Ref>(*tileset, localise);
    }
    if (auto* scene = std::get_if<Scene>(&payload.value)) for_each_inside<Ref>(*scene, localise);
    if (auto* font = std::get_if<Font>(&payload.value)) for_each_inside<Ref>(*font, localise);
    std::ranges::stable_sort(payload.uses, {}, &Ref::kind);
    content.payloads.push_back(std::move(payload));
    return static_cast<std::uint32_t>(content.payloads.size() - 1);
}

std::map<std::string, SourceNote> source_notes(std::span<const SourceAssets> sources,
                                               std::map<std::string, std::vector<CutPicture>> pictures) {
    std::map<std::string, SourceNote> notes;
    for (const SourceAssets& source : sources) {
        if (source.picture != Size{} || !source.imported.fonts.empty()) continue;
        SourceNote note{.first_scene = first_part(source.file, source.scenes)};
        if (source.scenes.empty()) {
            note.first_sprite = first_part(source.file, source.sprites);
            note.first_animation = first_part(source.file, source.imported.animations);
        }
        if (!note.first_sprite.empty() || !note.first_animation.empty() || !note.first_scene.empty())
            notes[source.file] = std::move(note);
    }
    for (const SourceAssets& source : sources) {
        if (source.imported.fonts.empty()) continue;
        for (const std::string& page : source.imported.consumed) notes[page].page_of = source.file;
    }
    for (auto& entry : pictures) notes[entry.first].pictures = std::move(entry.second);
    return notes;
}

}  // namespace assetc
