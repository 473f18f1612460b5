#include <algorithm>

#include "import/ldtk/level_parts.h"
#include "import/sheet/picture.h"

namespace assetc::ldtk {
namespace {

enum class BackgroundFit : std::uint8_t { unscaled, contain, cover, stretch, repeat };

// A part of the picture and where it goes, along one axis.
struct Stretch {
    double from = 0;  // In the picture.
    double length = 0;
    double at = 0;  // In the level.
    double room = 0;
};

// What sticks out of the level is cut off, and what is left over is shared out, both in the pivot's
// proportion.
std::vector<Stretch> stretches(double picture, double level, double scale, double pivot, bool repeats) {
    const double length = std::min(picture, level / scale);
    const Stretch once{pivot * (picture - length), length, std::trunc(pivot * (level - length * scale)),
                       length * scale};
    if (!repeats) return {once};
    // One copy lies where a single one would, so the first may begin in its middle.
    const double lead = std::fmod(once.at, length);
    std::vector<Stretch> parts;
    if (lead > 0) parts.push_back({once.from + length - lead, lead, 0, lead});
    parts.push_back({once.from, length, lead, level - lead});
    return parts;
}

// The picture as LDtk shows it, where that is not the file's own sprite.
Ref cut_whole(ImportContext& context, const std::string& image, Size size, const Place& where) {
    const std::string name = image + "#__background";
    context.add_sheet({.image = image,
                       .cuts = {{name, {0, 0, size.width, size.height}, where}},
                       .view = PictureView::ldtk,
                       .is_whole = true});
    return context.refer_to_own(name);
}

Vec2 to_floats(double x, double y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace

// The file also holds the result, but for the picture as the editor last saw it.
std::optional<Layer> read_background(LevelDraft& draft) {
    using enum BackgroundFit;
    const JsonValue json = draft.level.json;
    const std::string_view path = json.string("bgRelPath");
    if (path.empty()) return std::nullopt;
    ImportContext& context = draft.project.context;
    const Place where = draft.level.path_place(json["bgRelPath"]);
    const auto image = context.resolve(path, where);
    const auto picture = image ? picture_size(context, *image, PictureView::ldtk) : std::nullopt;
    if (!picture) return std::nullopt;

    const BackgroundFit fit = json.choose<BackgroundFit>("bgPos", {{"Unscaled", unscaled},
                                                                   {"Contain", contain},
                                                                   {"Cover", cover},
                                                                   {"CoverDirty", stretch},
                                                                   {"Repeat", repeat}})
                                  .value_or(unscaled);
    double scale_x = static_cast<double>(draft.size.width) / picture->width;
    double scale_y = static_cast<double>(draft.size.height) / picture->height;
    if (fit == unscaled || fit == repeat) scale_x = scale_y = 1;
    if (fit == contain) scale_x = scale_y = std::min(scale_x, scale_y);
    if (fit == cover) scale_x = scale_y = std::max(scale_x, scale_y);
    const auto pivot = [&](std::string_view key) { return json.get_in(key, 0.0, 1.0).value_or(0.5); };

    Layer layer{.name = "__background"};
    const Ref sprite = is_own_picture(context, *image, PictureView::ldtk)
                           ? context.refer(path, where, Wants::sprite)
                           : cut_whole(context, *image, *picture, where);
    for (const Stretch y :
         stretches(picture->height, draft.size.height, scale_y, pivot("bgPivotY"), fit == repeat)) {
        for (const Stretch x :
             stretches(picture->width, draft.size.width, scale_x, pivot("bgPivotX"), fit == repeat)) {
            Texture texture{.id = static_cast<std::uint32_t>(layer.textures.size()), .sprite = sprite};
            texture.crop = Box{to_floats(x.from, y.from), to_floats(x.from + x.length, y.from + y.length)};
            texture.placement.position = to_floats(x.at, y.at);
            texture.placement.sizing =
                Sizing{to_floats(x.room, y.room), fit == repeat ? Fill::repeat : Fill::stretch};
            layer.textures.push_back(std::move(texture));
        }
    }
    return layer;
}

}  // namespace assetc::ldtk
