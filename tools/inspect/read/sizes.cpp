#include "inspect/read/sizes.h"

#include "inspect/read/pixels.h"
#include "pack/pack_access.h"

namespace assetc {
namespace {

std::uint64_t pixels_in(Rect rect) { return static_cast<std::uint64_t>(rect.width) * rect.height; }

void add_sections(const assetrt::Pack& pack, PackSizes& sizes) {
    using assetrt::SectionKind;
    // In the order of SectionKind. The first also takes the header and the padding between sections.
    sizes.parts = {{"other"}, {"index"}, {"pixels"}, {"masks"}, {"scenes"}, {"data"}};
    std::uint64_t listed = 0;
    for (const assetrt::SectionInfo& section : assetrt::PackAccess::sections(pack)) {
        PartSize& part = sizes.parts[static_cast<std::size_t>(section.kind)];
        part.bytes += section.stored_size;
        part.decoded_bytes += section.decoded_size;
        listed += section.stored_size;
        std::vector<Cost>* owners = section.kind == SectionKind::pixels  ? &sizes.groups
                                    : section.kind == SectionKind::scene ? &sizes.scenes
                                                                         : nullptr;
        if (owners != nullptr && section.owner < owners->size())
            (*owners)[section.owner].bytes += section.stored_size;
    }
    PartSize other = sizes.parts.front();
    other.bytes += pack.file_size() - listed;
    other.decoded_bytes += pack.file_size() - listed;
    sizes.parts.erase(sizes.parts.begin());
    sizes.parts.push_back(other);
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

std::uint64_t asset_bytes(const assetrt::Pack& pack, const PackSizes& sizes, PackedAsset asset) {
    if (asset.kind == PackedKind::scene) return sizes.scenes[asset.index].bytes;
    if (asset.kind == PackedKind::data) return pack.data_files()[asset.index].size;
    if (asset.kind == PackedKind::animation) return 0;
    const assetrt::Sprite& sprite = pack.sprites()[asset.index];
    if (!sprite.page) return 0;
    const assetrt::PixelFormatInfo format = format_info(pack.pages()[sprite.page.index].format);
    const auto blocks = [&](int length) { return (length + format.block_side - 1) / format.block_side; };
    return pixels_in({0, 0, blocks(sprite.rect.width), blocks(sprite.rect.height)}) * format.block_bytes;
}

}  // namespace assetc
