#include "import/sheet/nine_patch.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "model/names.h"

namespace assetc {
namespace {

constexpr std::array<std::string_view, 4> nine_patch_endings{".9.png", ".9@2x.png", ".9@3x.png", ".9@4x.png"};

/// What one side of the border marks.
struct Guide {
    int before = -1;  ///< Pixels before the first mark, and after the last; -1 if there is none.
    int after = -1;
    int stretches = 0;
    bool is_clean = true;
};

template <class PixelAt>
Guide read_guide(int length, PixelAt pixel_at) {
    constexpr Color mark{0, 0, 0, 255};
    constexpr Color optical_bounds{255, 0, 0, 255};
    constexpr Color old_background{255, 255, 255, 255};
    Guide guide;
    for (int i = 0; i < length; ++i) {
        const Color pixel = pixel_at(i + 1);
        if (pixel != mark) {
            guide.is_clean &= pixel.a == 0 || pixel == optical_bounds || pixel == old_background;
            continue;
        }
        if (guide.before < 0) guide.before = i;
        if (guide.stretches == 0 || guide.after != length - i) ++guide.stretches;
        guide.after = length - 1 - i;
    }
    return guide;
}

}  // namespace

bool is_nine_patch_name(ImportContext& context, std::string_view file) {
    const std::string_view name = file_name_of(file);
    const auto ending = std::ranges::find_if(nine_patch_endings,
                                             [&](std::string_view each) { return has_ending(name, each); });
    if (ending == nine_patch_endings.end()) return false;
    const std::size_t stem = name.size() - ending->size();
    return std::ranges::none_of(std::array{8, 10}, [&](int number) {
        const auto sibling = context.try_resolve(
            fmt::format("{}.{}{}", name.substr(0, stem), number, name.substr(stem + 2)), {std::string(file)});
        return sibling && folder_of(*sibling) == folder_of(file);
    });
}

std::optional<NinePatch> take_guides(Image& image, const Place& place, Diagnostics& diagnostics) {
    const Size inner{image.width - 2, image.height - 2};
    const auto row = [&](int y) { return read_guide(inner.width, [&](int x) { return image.at(x, y); }); };
    const auto column = [&](int x) {
        return read_guide(inner.height, [&](int y) { return image.at(x, y); });
    };
    const std::array guides{row(0), column(0), row(image.height - 1), column(image.width - 1)};
    const auto& [top, left, bottom, right] = guides;
    if (inner.width < 1 || inner.height < 1 || !std::ranges::all_of(guides, &Guide::is_clean) ||
        std::ranges::all_of(guides, [](const Guide& guide) { return guide.stretches == 0; })) {
        diagnostics.warning(
            place, "bad-nine-patch",
            "this is packed as a plain image, as its border is not a nine-patch's guides",
            "the outermost pixels must be opaque black or fully transparent; or drop '.9' from the name");
        return std::nullopt;
    }
    if (std::max(top.stretches, left.stretches) > 1) {
        diagnostics.warning(
            place, "bad-nine-patch",
            "only one part can stretch each way, so all from the first guide to the last does");
    }

    Image content = Image::blank(inner);
    for (int y = 0; y < inner.height; ++y)
        std::ranges::copy(image.row(y + 1).subspan(1, inner.width), content.row(y).begin());
    image = std::move(content);

    NinePatch patch{
        {std::max(top.before, 0), std::max(left.before, 0), std::max(top.after, 0), std::max(left.after, 0)}};
    if (bottom.stretches + right.stretches == 0) return patch;
    PropertyList pad;
    for (const std::int64_t width : {bottom.before, bottom.after, right.before, right.after})
        pad.items.push_back({{}, width});
    patch.properties.push_back({"pad", std::move(pad)});
    return patch;
}

}  // namespace assetc
