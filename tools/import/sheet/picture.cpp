#include "import/sheet/picture.h"

#include "import/aseprite/document.h"
#include "import/aseprite/import_aseprite.h"
#include "import/context/source_options.h"
#include "import/image/decode.h"

namespace assetc {

std::optional<Image> load_picture(ImportContext& context, SourceFile file) {
    auto image =
        is_aseprite(file.bytes) ? aseprite_picture(context, file) : decode_image(file, context.diagnostics());
    if (!image) return std::nullopt;
    const ArtOptions& options = context.options(file.name).art;
    const auto key = color_key_for(image->view(), options);
    if (!key) return image;
    apply_color_key(*image, *key);
    if (options.key_from_border && image->view().is_blank()) {
        context.diagnostics().warning(file.place(), "all-keyed-out",
                                      "the image is of one colour, so the automatic colour key erases it",
                                      R"(give it color_key = "none", or the background's own colour)");
    }
    return image;
}

std::optional<Image> load_picture(ImportContext& context, std::string_view file) {
    const auto source = context.read(file);
    return source ? load_picture(context, *source) : std::nullopt;
}

std::optional<Size> picture_size(ImportContext& context, SourceFile file) {
    if (!is_aseprite(file.bytes)) return image_size(file, context.diagnostics());
    return catch_bad_data(file, context.diagnostics(), [&] { return aseprite_size(file.bytes); });
}

std::optional<Size> picture_size(ImportContext& context, std::string_view file) {
    const auto source = context.read(file);
    return source ? picture_size(context, *source) : std::nullopt;
}

}  // namespace assetc
