#include "import/sheet/picture.h"

#include "import/context/source_options.h"
#include "import/image/decode.h"

namespace assetc {

std::optional<Image> load_picture(ImportContext& context, std::string_view file) {
    const auto source = context.read(file);
    if (!source) return std::nullopt;
    auto image = decode_image(*source, context.diagnostics());
    if (!image) return std::nullopt;
    if (const auto key = color_key_for(image->view(), context.options(file).art))
        apply_color_key(*image, *key);
    return image;
}

std::optional<Size> picture_size(ImportContext& context, std::string_view file) {
    const auto source = context.read(file);
    if (!source) return std::nullopt;
    return image_size(*source, context.diagnostics());
}

}  // namespace assetc
