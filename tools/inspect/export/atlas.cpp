#include "inspect/export/atlas.h"

#include <fmt/core.h>

#include <cmath>

namespace assetc {

Vec2 ExportFrame::pivot_fraction() const {
    const Vec2 whole = to_vec2(sprite->size);
    return {sprite->pivot.x / whole.x, sprite->pivot.y / whole.y};
}

assetrt::Borders ExportFrame::borders() const {
    const auto scaled = [&](int width) {
        return static_cast<int>(std::lround(static_cast<float>(width) * sprite->scale));
    };
    const assetrt::Borders& own = *sprite->nine_slice;
    return {scaled(own.left), scaled(own.top), scaled(own.right), scaled(own.bottom)};
}

std::string ExportAtlas::descriptor_name(std::size_t page, std::string_view extension) const {
    return page == 0 ? fmt::format("{}.{}", name, extension) : fmt::format("{}-{}.{}", name, page, extension);
}

}  // namespace assetc
