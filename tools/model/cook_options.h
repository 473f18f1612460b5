// What the settings say of a file's sprites. docs/settings.md explains each key.
#pragma once

#include <optional>
#include <string>

#include "assetrt/page.h"
#include "model/sprite.h"

namespace assetc {

using assetrt::Filter;
using assetrt::PixelFormat;

/// What is done to each sprite alone.
struct CookOptions {
    int mask_alpha = 128;
    bool trim = true;
    bool share_mirrored = false;
    std::optional<float> scale;  ///< Page pixels to a world pixel; if absent, as sharp as the source.
    bool smooth = false;         ///< Whether scaling filters, or picks the nearest pixel.
    std::optional<Vec2> pivot;
    std::optional<Vec2> pivot_fraction;
    std::optional<Box> box;
    std::optional<Borders> nine_slice;
    std::string companion;  ///< What a companion's name adds before the extension.
};

/// What the pages that sprites share are like. Sprites whose options differ never share a group.
struct AtlasOptions {
    std::string group;  ///< If empty, groups follow the scenes.
    int page_size = 2048;
    int padding = 2;
    Filter filter = Filter::nearest;
    PixelFormat format = PixelFormat::rgba8;
    int mipmaps = 0;  ///< Levels below the full size.
    bool rotate = false;
    bool power_of_two = false;
    bool square = false;
    bool companions = false;

    auto operator<=>(const AtlasOptions&) const = default;
};

}  // namespace assetc
