#include "inspect/report/contents.h"

#include <algorithm>

#include "inspect/describe/describe.h"
#include "inspect/describe/print.h"
#include "inspect/describe/usage.h"
#include "inspect/read/open_pack.h"
#include "inspect/report/font_pictures.h"
#include "inspect/report/scene_picture.h"
#include "system/file.h"
#include "write/encode_mask.h"

namespace assetc {
namespace {

tree::Record describe_bitmap(const assetrt::tooling::StoredBitmap& bitmap) {
    const Rect rect = bitmap.rect;
    const Rect area = bitmap.area;
    tree::Record record{{"page", bitmap.page}, {"rect", rect}};
    record.add("margins", tree::List{rect.x - area.x, rect.y - area.y, area.right() - rect.right(),
                                     area.bottom() - rect.bottom()});
    record.add_if_any("rotated", bitmap.rotated);
    record.add_if_any("has_companion", bitmap.has_companion);
    return record;
}

tree::List add_pixels(ReportParts& parts, const assetrt::Pack& pack) {
    return tree::list_of(value_or_throw(assetrt::tooling::pixel_chunks(pack)),
                         [&](const assetrt::tooling::PixelChunk& chunk) {
                             return tree::Record{{"part", parts.add_view(chunk.bytes)},
                                                 {"bitmaps", tree::list_of(chunk.bitmaps, describe_bitmap)}};
                         });
}

// In the pack's encoding, but in the order of the mounted packs' sprites.
tree::List add_masks(ReportParts& parts, const assetrt::Pack& pack) {
    constexpr std::size_t bytes_in_part = 4 << 20;
    const std::vector<PackedAsset> sprites = assets_in(pack, AssetKind::sprite);
    tree::List chunks;
    for (auto next = sprites.begin(); next != sprites.end();) {
        MaskJoiner joiner;
        std::size_t bytes = 0;
        tree::List bounds;
        for (; next != sprites.end() && bytes < bytes_in_part; ++next) {
            const assetrt::Mask mask = value_or_throw(pack.mask({next->index}));
            const std::vector<std::uint8_t> encoded =
                encode_mask(mask, value_or_throw(pack.outline({next->index})));
            if (!encoded.empty()) joiner.append(encoded, mask.bounds.size());
            bytes += encoded.size();
            bounds.emplace_back(mask.bounds);
        }
        chunks.emplace_back(tree::Record{{"part", parts.add_compressed(text_of(joiner.chunk().bytes))},
                                         {"bounds", std::move(bounds)}});
    }
    return chunks;
}

// The shortest go first, as far as there is room. Music would soon make the report slow to open.
std::vector<std::string> add_sounds(ReportParts& parts, const assetrt::Pack& pack) {
    std::vector<PackedAsset> sounds = assets_in(pack, AssetKind::sound);
    std::ranges::stable_sort(sounds, {}, [&](PackedAsset sound) { return file_bytes(pack, sound); });
    std::vector<std::string> names(sounds.size());
    std::uint64_t room = 8 << 20;
    for (const PackedAsset sound : sounds) {
        if (file_bytes(pack, sound) > room) break;
        room -= file_bytes(pack, sound);
        names[sound.index] = parts.add_view(value_or_throw(pack.sound_file({sound.index})));
    }
    return names;
}

std::string add_scene(ReportParts& parts, const assetrt::Pack& pack, assetrt::SceneId id) {
    constexpr std::size_t quads_in_all = 2'000'000;
    const auto most_quads = std::clamp<std::size_t>(quads_in_all / pack.scenes().size(), 1000, 300'000);
    constexpr int level = 16;  // At lower ones, a map takes more than twice its room in the pack.
    return parts.add_compressed(tree::to_json_line(scene_picture(pack, id, most_quads)), level);
}

// The rest of a scene is in its part.
tree::Record scene_summary(const tree::Record& whole) {
    return {{"title", whole["title"]},
            {"properties", whole["properties"]},
            {"layer_count", whole["layers"].as<tree::List>()->size()}};
}

}  // namespace

ReportContents report_contents(const assetrt::Pack& pack) {
    value_or_throw(pack.verify());
    ReportContents contents;
    const Usage usage(pack);
    const PackSizes sizes = measure_pack(pack);
    tree::List pixels = add_pixels(contents.parts, pack);
    const std::vector<std::string> sounds = add_sounds(contents.parts, pack);
    const TileListing only_shown;
    const auto describe = [&](PackedAsset asset) {
        Describer describer(pack, &only_shown);
        tree::Record record = describe_asset(describer, asset, Depth::listing);
        std::erase_if(record.fields, [](const tree::Field& field) { return field.key == "name"; });
        if (asset.kind == AssetKind::scene) {
            record = scene_summary(record);
            record.add("part", add_scene(contents.parts, pack, {asset.index}));
        }
        if (asset.kind == AssetKind::sound) record.add_if_any("part", sounds[asset.index]);
        if (asset.kind == AssetKind::sprite || asset.kind == AssetKind::font)
            record.add("bytes", asset_bytes(pack, sizes, asset));
        if (asset.kind == AssetKind::font) record.add("specimen", font_specimen(pack, {asset.index}));
        if (asset.kind == AssetKind::sprite) record.add("number", asset.index);
        record.add_if_any("used_by", describe_identities(pack, usage.users_of(asset)));
        record.add_if_any("unused", !pack.scenes().empty() && !usage.is_reached(asset));
        return record;
    };
    contents.index = describe_pack(pack, sizes, {describe});
    contents.index.add("glyphs", describe_glyphs(pack, sizes));
    contents.index.add("pixel_chunks", std::move(pixels));
    contents.index.add("mask_chunks", add_masks(contents.parts, pack));
    for (const KindInfo& info : listed_kinds) {
        contents.names.add(plural_of(info.kind),
                           tree::list_of(assets_in(pack, info.kind),
                                         [&](PackedAsset asset) { return name_of(pack, asset); }));
    }
    return contents;
}

}  // namespace assetc
