#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "import/text/xml_document.h"

namespace assetc {

/// Gathers the rectangles that one file wants from pictures.
class SheetCutter {
public:
    explicit SheetCutter(ImportContext& context) : context_(context) {}

    /// The sprite `image#x,y,width,height`, with the colour key after that if there is one.
    Ref cut(const std::string& image, std::optional<Color> color_key, Rect rect, const Place& place);

    /// Hands the sheets to the build.
    void finish();

private:
    ImportContext& context_;
    std::map<std::string, CutList> sheets_;  // By image and colour key.
    std::map<std::string, Ref> cuts_;
};

/// How many sprites a `<frame>` asks for, or none if it is faulty. Nothing is made or reported.
std::size_t count_frame_sprites(XmlElement frame);

/// The sprites that a `<frame>` stands for: a picture, some of its cells, or a row of rectangles. `sprite` is
/// its parent, whose file and colour key it takes unless it has its own.
std::vector<Ref> read_frame_sprites(ImportContext& context, SheetCutter& cutter, XmlElement sprite,
                                    XmlElement frame);

}  // namespace assetc
