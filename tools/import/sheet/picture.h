// The picture of any file that can serve as a sprite, a sheet or a tileset.
#pragma once

#include <optional>
#include <string_view>

#include "import/context/import_context.h"
#include "import/image/color_key.h"
#include "import/sheet/nine_patch.h"

namespace assetc {

struct Picture : Image {
    std::optional<NinePatch> nine_patch;
};

/// The pixels of an image or an Aseprite file, with the colour key that rules give that file applied. `file`
/// is a resolved name. Nothing once a fault is reported.
std::optional<Picture> load_picture(ImportContext& context, std::string_view file,
                                    PictureView view = PictureView::own);
std::optional<Picture> load_picture(ImportContext& context, SourceFile file,
                                    PictureView view = PictureView::own);

/// The size that load_picture would give. Only a nine-patch is decoded for it.
std::optional<Size> picture_size(ImportContext& context, std::string_view file,
                                 PictureView view = PictureView::own);
std::optional<Size> picture_size(ImportContext& context, SourceFile file,
                                 PictureView view = PictureView::own);

/// Whether the file's own sprite shows what an editor does, and so can stand for its whole picture there.
bool is_own_picture(ImportContext& context, std::string_view file, PictureView view);

/// Our own view, if that shows the same as the editor's, so that equal cuts are known to be equal.
PictureView simplest_view(ImportContext& context, std::string_view file, PictureView view);

}  // namespace assetc
