#include "import/image/color_key.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace assetc {

void apply_color_key(Image& image, Color key) {
    for (Color& pixel : image.pixels) {
        if (pixel.r == key.r && pixel.g == key.g && pixel.b == key.b) pixel = {};
    }
}

std::optional<Color> border_color(ImageView image) {
    if (image.empty()) return std::nullopt;
    std::map<std::optional<std::tuple<std::uint8_t, std::uint8_t, std::uint8_t>>, int> counts;
    const auto count_at = [&](int x, int y) -> int& {
        const Color pixel = image.at(x, y);
        return pixel.a == 0 ? counts[std::nullopt] : counts[std::tuple(pixel.r, pixel.g, pixel.b)];
    };
    for (int y = 0; y < image.height; ++y) {
        const int step = y == 0 || y == image.height - 1 ? 1 : std::max(image.width - 1, 1);
        for (int x = 0; x < image.width; x += step) ++count_at(x, y);
    }
    const auto commonest =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    // In a tie, the top left corner decides.
    if (count_at(0, 0) == commonest->second) {
        return image.at(0, 0).a == 0 ? std::nullopt : std::optional(image.at(0, 0));
    }
    if (!commonest->first) return std::nullopt;
    const auto [red, green, blue] = *commonest->first;
    return Color{red, green, blue, 255};
}

std::optional<Color> color_key_for(ImageView image, const ArtOptions& options) {
    return options.key_from_border ? border_color(image) : options.color_key;
}

}  // namespace assetc
