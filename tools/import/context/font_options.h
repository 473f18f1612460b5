#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/context/art_options.h"
#include "model/font.h"

namespace assetc {

/// What the rest of a build asks of a TrueType or OpenType font.
struct FontDemand {
    std::vector<char32_t> characters;  ///< In order.
    std::vector<int> sizes;
    std::vector<int> named_sizes;  ///< Those that must answer to `#size`, as they do in a base pack.
};

/// What a rule's `font` table says. docs/fonts.md explains each key.
struct FontOptions {
    bool given = false;
    std::vector<int> sizes;
    Place sizes_place;
    FontKind kind = FontKind::bitmap;
    Place kind_place;
    std::optional<RuleText> chars;
    std::vector<RuleText> chars_from;  ///< Globs.
    std::vector<RuleText> fallbacks;
    int outline = 0;
    Color outline_color{0, 0, 0, 255};
    bool hinting = true;
    bool antialias = true;
    int face = 0;

    // Of an image.
    Slicing grid;
    bool proportional = false;
    std::optional<int> baseline;
};

/// What an import of a font is told besides the rules.
struct FontRequest {
    FontDemand demand;
    std::vector<std::string> character_files;  ///< Those that `chars_from` matches.
    std::vector<std::string> atlases;          ///< Those of libGDX, in which a BMFont's page may be a region.
};

}  // namespace assetc
