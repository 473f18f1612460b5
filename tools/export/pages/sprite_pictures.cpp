#include "export/pages/sprite_pictures.h"

#include "inspect/read/pixels.h"

namespace assetc {

SpritePictures read_sprite_pictures(const assetrt::Pack& pack, const std::vector<bool>& wanted) {
    std::multimap<assetrt::PageId, std::uint32_t> by_page;
    for (std::uint32_t i = 0; i < wanted.size(); ++i) {
        if (wanted[i]) by_page.emplace(pack.sprites()[i].page, i);
    }
    SpritePictures pictures;
    const auto cut_out = [&](const std::vector<assetrt::PagePixels>& pages) {
        for (const assetrt::PagePixels& page : pages) {
            const Image image =
                level_image(page.levels[0], pack.pages()[page.page.index].format, assetrt::Alpha::straight);
            for (auto [each, end] = by_page.equal_range(page.page); each != end; ++each)
                pictures[each->second] = frame_image(pack.sprites()[each->second], image);
        }
    };
    for_each_batch_of_pages(pack, assetrt::Alpha::straight, cut_out,
                            [&](assetrt::PageId page) { return by_page.contains(page); });
    return pictures;
}

}  // namespace assetc
