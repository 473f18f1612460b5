#include "inspect/read/sizes.h"

#include "inspect/read/open_pack.h"
#include "inspect/read/pixels.h"

namespace assetc {
namespace {

std::uint64_t pixels_in(Rect rect) { return static_cast<std::uint64_t>(rect.width) * rect.height; }

void add_sections(const assetrt::Pack& pack, PackSizes& sizes) {
    using Holds = assetrt::tooling::Section::Holds;
    sizes.parts = {{"index"}, {"pixels"}, {"masks"}};
    ByKind<std::size_t> part_of_kind;
    for (const AssetKind kind : every_kind) {
        if (kind == AssetKind::sprite || kind == AssetKind::animation) continue;
        part_of_kind[kind] = sizes.parts.size();
        sizes.parts.push_back({plural_of(kind)});
    }
    // This also takes the padding between sections.
    PartSize other{"other", pack.file_size(), pack.file_size()};
    for (const assetrt::tooling::Section& section : assetrt::tooling::sections(pack)) {
        if (section.holds == Holds::unknown ||
            (section.holds == Holds::asset && section.owner >= asset_kind_count))
            continue;
        PartSize& part =
            sizes.parts[section.holds == Holds::asset   ? part_of_kind.all[section.owner]
                        : section.holds == Holds::index ? 0
                                                        : static_cast<std::size_t>(section.holds)];
        part.bytes += section.stored_size;
        part.decoded_bytes += section.decoded_size;
        other.bytes = other.decoded_bytes -= section.stored_size;
        if (section.holds == Holds::pixels && section.owner < sizes.groups.size())
            sizes.groups[section.owner].bytes += section.stored_size;
    }
    sizes.parts.push_back(other);
    for (const PackedAsset scene : assets_in(pack, AssetKind::scene))
        sizes.scenes[scene.index].bytes =
            value_or_throw(assetrt::tooling::section_of(pack, scene)).stored_size;
}

}  // namespace

PackSizes measure_pack(const assetrt::Pack& pack) {
    PackSizes sizes;
    sizes.groups.resize(pack.groups().size());
    sizes.scenes.resize(pack.scenes().size());
    add_sections(pack, sizes);
    for (const std::vector<assetrt::SpriteId>& sprites : sprites_by_page(pack)) {
        PageUse& use = sizes.pages.emplace_back(PageUse{sprites.size()});
        for (const Rect rect : distinct_rects(pack, sprites)) use.pixels += pixels_in(rect);
    }
    for (const assetrt::Page& page : pack.pages()) {
        sizes.groups[page.group.index].texture_bytes += texture_bytes(page);
        sizes.texture_bytes += texture_bytes(page);
    }
    for (std::size_t scene = 0; scene < sizes.scenes.size(); ++scene) {
        for (const assetrt::GroupId group : pack.scenes()[scene].groups) {
            sizes.scenes[scene].texture_bytes += sizes.groups[group.index].texture_bytes;
        }
    }
    return sizes;
}

std::uint64_t file_bytes(const assetrt::Pack& pack, PackedAsset asset) {
    return value_or_throw(assetrt::tooling::section_of(pack, asset)).decoded_size;
}

std::uint64_t asset_bytes(const assetrt::Pack& pack, const PackSizes& sizes, PackedAsset asset) {
    if (asset.kind == AssetKind::scene) return sizes.scenes[asset.index].bytes;
    if (info_of(asset.kind).is_file) return file_bytes(pack, asset);
    if (asset.kind == AssetKind::animation) return 0;
    if (asset.kind == AssetKind::font) {
        std::uint64_t bytes = 0;
        const assetrt::tooling::Blob font = value_or_throw(assetrt::tooling::blob(pack, asset));
        for (const PackedAsset glyph : font.uses)
            bytes += glyph.kind == AssetKind::sprite ? asset_bytes(pack, sizes, glyph) : 0;
        return bytes;
    }
    const assetrt::Sprite& sprite = pack.sprite({asset.index});
    if (!sprite.page) return 0;
    const assetrt::PixelFormatInfo format = format_info(pack.pages()[sprite.page.index].format);
    const auto blocks = [&](int length) { return (length + format.block_side - 1) / format.block_side; };
    return pixels_in({0, 0, blocks(sprite.rect.width), blocks(sprite.rect.height)}) * format.block_bytes;
}

}  // namespace assetc
