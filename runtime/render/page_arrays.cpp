#include "render/page_arrays.h"

#include <algorithm>
#include <cstdint>

namespace assetrt {
namespace {

// An array is one allocation, and drivers refuse very large ones.
constexpr std::int64_t max_array_texels = std::int64_t{1} << 26;

std::int64_t area(Size size) { return std::int64_t{size.width} * size.height; }

Size covering(Size a, Size b) { return {std::max(a.width, b.width), std::max(a.height, b.height)}; }

/// A page joins an array if padding them all to one size adds no more than an eighth. Mipmaps and blocks do
/// not line up between sizes, so those must be equal.
bool can_join(const PageArray& array, const Page& page, std::span<const Page> pages) {
    const Page& layer = array.layer;
    if (layer.format != page.format || layer.filter != page.filter || layer.levels != page.levels ||
        layer.has_companion != page.has_companion) {
        return false;
    }
    if (layer.size != page.size && (page.levels > 1 || page.format != PixelFormat::rgba8)) return false;
    std::int64_t used = area(page.size);
    for (const PageId id : array.pages) used += area(pages[id.index].size);
    const std::int64_t padded =
        area(covering(layer.size, page.size)) * static_cast<std::int64_t>(array.pages.size() + 1);
    return padded <= max_array_texels && padded <= used + used / 8;
}

}  // namespace

std::vector<PageArray> plan_page_arrays(std::span<const Page> pages, std::span<const PageId> group,
                                        std::size_t max_layers) {
    std::vector<PageArray> arrays;
    for (const PageId id : group) {
        const Page& page = pages[id.index];
        auto array = std::find_if(arrays.begin(), arrays.end(), [&](const PageArray& other) {
            return other.pages.size() < max_layers && can_join(other, page, pages);
        });
        if (array == arrays.end()) array = arrays.insert(array, PageArray{page});
        array->layer.size = covering(array->layer.size, page.size);
        array->pages.push_back(id);
    }
    return arrays;
}

}  // namespace assetrt
