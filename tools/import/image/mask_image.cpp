#include "import/image/mask_image.h"

#include <fmt/format.h>

#include <algorithm>

#include "import/context/source_options.h"
#include "import/image/color_key.h"
#include "import/image/decode.h"
#include "model/names.h"

namespace assetc {

Image as_mask(Image image) {
    if (std::ranges::all_of(image.pixels, [](Color pixel) { return pixel.a == 255; })) {
        for (Color& pixel : image.pixels) pixel.a = std::max({pixel.r, pixel.g, pixel.b});
    }
    return image;
}

std::optional<Image> load_rule_mask(ImportContext& context, std::string_view file, Size size) {
    const RuleText& rule = context.options(file).art.mask;
    // The rule that names `*_mask.png` often matches the masks too.
    if (rule.text.empty() || matches_glob(rule.text, file) || matches_glob("**/" + rule.text, file))
        return Image{};

    std::string path = rule.text;
    if (const std::size_t star = path.find('*'); star != std::string::npos) {
        path.replace(star, 1, without_extension(file_name_of(file)));
    }
    auto name = context.try_resolve(path, Place{std::string(file)});
    if (!name) name = context.resolve(path, rule.place);
    const auto source = name ? context.read(*name) : std::nullopt;
    auto mask = source ? decode_image(*source, context.diagnostics()) : std::nullopt;
    if (!mask) return std::nullopt;
    context.consume(*name);
    mask = upright(std::move(*mask), image_orientation(*source));

    if (mask->size() != size) {
        context.diagnostics().error(rule.place, "mask-size",
                                    fmt::format("the mask '{}' is {}x{}, but '{}' is {}x{}", *name,
                                                mask->width, mask->height, file, size.width, size.height));
        return std::nullopt;
    }
    // White on the border of a black and white mask is solid, and no background.
    const ArtOptions& options = context.options(*name).art;
    const auto key = color_key_for(mask->view(), options);
    if (key && (options.color_key || *key != assetrt::white)) apply_color_key(*mask, *key);
    return as_mask(std::move(*mask));
}

}  // namespace assetc
