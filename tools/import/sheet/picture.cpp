#include "import/sheet/picture.h"

#include <algorithm>

#include "import/aseprite/document.h"
#include "import/aseprite/import_aseprite.h"
#include "import/context/base_assets.h"
#include "import/context/source_options.h"
#include "import/image/decode.h"

namespace assetc {
namespace {

AseFrames frames_in(PictureView view) {
    return view == PictureView::ldtk ? AseFrames::all_in_a_square : AseFrames::first;
}

std::optional<Picture> decode_picture(ImportContext& context, SourceFile file, PictureView view) {
    const bool layered = is_aseprite(file.bytes);
    auto image = layered ? aseprite_picture(context, file, frames_in(view))
                         : decode_image(file, context.diagnostics());
    if (!image) return std::nullopt;
    if (layered || view != PictureView::own) return Picture{std::move(*image)};
    Picture picture{upright(std::move(*image), image_orientation(file))};
    if (is_nine_patch_name(context, file.name))
        picture.nine_patch = take_guides(picture, file.place(), context.diagnostics());
    return picture;
}

const CutPicture* cut_in_base(const BaseAssets& base, std::string_view file, PictureView view) {
    const SourceNote* note = base.note(file);
    if (note == nullptr) return nullptr;
    const auto found = std::ranges::find(note->pictures, view, &CutPicture::view);
    return found != note->pictures.end() ? &*found : nullptr;
}

// A base pack has cuts in an editor's view only where that differs from our own.
std::optional<Size> size_in_base(const BaseAssets& base, std::string_view file, PictureView view) {
    for (const PictureView each : {view, PictureView::own}) {
        if (const CutPicture* picture = cut_in_base(base, file, each)) return picture->size;
    }
    return base.sprite_size(file);
}

}  // namespace

std::optional<Picture> load_picture(ImportContext& context, SourceFile file, PictureView view) {
    auto picture = decode_picture(context, file, view);
    if (!picture) return std::nullopt;
    const ArtOptions& options = context.options(file.name).art;
    const auto key = color_key_for(picture->view(), options);
    if (!key) return picture;
    apply_color_key(*picture, *key);
    if (options.key_from_border && picture->view().is_blank()) {
        context.diagnostics().warning(file.place(), "all-keyed-out",
                                      "the image is of one colour, so the automatic colour key erases it",
                                      R"(give it color_key = "none", or the background's own colour)");
    }
    return picture;
}

std::optional<Picture> load_picture(ImportContext& context, std::string_view file, PictureView view) {
    const auto source = context.read(file);
    return source ? load_picture(context, *source, view) : std::nullopt;
}

std::optional<Size> picture_size(ImportContext& context, SourceFile file, PictureView view) {
    if (is_aseprite(file.bytes))
        return catch_bad_data(file, context.diagnostics(),
                              [&] { return aseprite_picture_size(file.bytes, frames_in(view)); });
    if (view == PictureView::own && is_nine_patch_name(context, file.name)) {
        const auto picture = decode_picture(context, file, view);
        return picture ? std::optional(picture->size()) : std::nullopt;
    }
    const auto stored = image_size(file, context.diagnostics());
    return stored && view == PictureView::own ? upright(*stored, image_orientation(file)) : stored;
}

std::optional<Size> picture_size(ImportContext& context, std::string_view file, PictureView view) {
    if (const BaseAssets* base = context.base_of(file)) {
        if (const auto size = size_in_base(*base, file, view)) return size;
    }
    const auto source = context.read(file);
    return source ? picture_size(context, *source, view) : std::nullopt;
}

bool is_own_picture(ImportContext& context, std::string_view file, PictureView view) {
    if (const BaseAssets* base = context.base_of(file)) return cut_in_base(*base, file, view) == nullptr;
    const auto source = context.read(file);
    if (!source) return true;
    if (is_aseprite(source->bytes))
        return view != PictureView::ldtk || aseprite_frame_count(source->bytes) <= 1;
    return image_orientation(*source) == ExifOrientation() && !is_nine_patch_name(context, file);
}

PictureView simplest_view(ImportContext& context, std::string_view file, PictureView view) {
    return is_own_picture(context, file, view) ? PictureView::own : view;
}

}  // namespace assetc
