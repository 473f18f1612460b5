#include "inspect/export/atlas.h"

#include <fmt/format.h>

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

std::vector<const assetrt::Sprite*> looped_sprites(const assetrt::Pack& pack,
                                                   const assetrt::Animation& animation) {
    std::vector<const assetrt::Sprite*> sprites;
    for (const assetrt::Frame& frame : animation.frames) sprites.push_back(&pack.sprite(frame.sprite));
    if (animation.playback != assetrt::Playback::ping_pong) return sprites;
    for (std::size_t i = animation.frames.size() - 1; i-- > 1;) sprites.push_back(sprites[i]);
    return sprites;
}

}  // namespace assetc
