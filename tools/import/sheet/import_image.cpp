#include "import/sheet/import_image.h"

#include <fmt/format.h>

#include "import/aseprite/document.h"
#include "import/aseprite/import_aseprite.h"
#include "import/context/source_options.h"
#include "import/image/color_key.h"
#include "import/image/frame_rules.h"
#include "import/image/gif.h"
#include "import/image/mask_image.h"
#include "import/sheet/find_shapes.h"
#include "import/sheet/grid.h"
#include "import/sheet/picture.h"
#include "model/names.h"

namespace assetc {
namespace {

/// Cuts one image into sprites and animations.
class SheetSlicer {
public:
    SheetSlicer(ImportContext& context, std::string_view file, ImageView image, ImageView mask)
        : context_(context), file_(file), options_(context.options(file).art), image_(image), mask_(mask) {}

    /// `cells` are those of the rule's grid, if it has one.
    void cut(std::span<const Rect> cells) {
        const std::uint32_t errors = context_.diagnostics().error_count;
        cut_numbered(cells);
        std::vector<Animation> own;
        if (frames_in_use_ > 1) {
            own.push_back({.name = std::string(file_),
                           .frames = {frames_.begin(), frames_.begin() + frames_in_use_},
                           .place = options_.slicing.place});
        }
        if (context_.diagnostics().error_count == errors)
            add_animations(context_, file_, std::move(own), frames_);
        for (const AnimationRule& rule : options_.animations) {
            if (!rule.rects.empty()) cut_animation(rule);
        }
    }

private:
    void cut_numbered(std::span<const Rect> cells) {
        const Slicing& slicing = options_.slicing;
        if (slicing.by == SliceBy::grid) {
            for (const Rect cell : cells) add_numbered(image_.part(cell), cell);
        } else if (slicing.by == SliceBy::outline) {
            cut_shapes();
        } else if (slicing.by == SliceBy::rects && all_inside(slicing.rects)) {
            for (const RuleRect& part : slicing.rects)
                add_numbered(image_.part(part.rect), part.rect, part.pivot);
        }
    }

    void cut_shapes() {
        const auto shapes = find_shapes(image_, options_.slicing.gap);
        const Place& place = options_.slicing.place;
        if (!shapes) {
            context_.diagnostics().error(place, "limit",
                                         fmt::format("'{}' has too many shapes to slice", file_),
                                         "is its background noisy? Slice it by 'grid' or by rectangles");
            return;
        }
        if (shapes->empty()) {
            context_.diagnostics().warning(place, "nothing-to-slice",
                                           fmt::format("'{}' has no visible pixel", file_));
        } else if (shapes->size() == 1) {
            context_.diagnostics().warning(
                place, "nothing-to-slice", fmt::format("slicing finds only one sprite in '{}'", file_),
                "if it has a background colour, set color_key = \"auto\"; if its sprites touch, give a grid");
        }
        for (const Shape& shape : *shapes) {
            if (!context_.afford(Quota::cut_pixels, area_of(shape.bounds), place)) return;
        }
        for (const Shape& shape : *shapes) add_numbered(pixels_of(shape, image_).view(), shape.bounds);
    }

    void cut_animation(const AnimationRule& rule) {
        if (!all_inside(rule.rects)) return;
        std::vector<Frame> frames;
        for (const RuleRect& part : rule.rects) {
            std::string name = part_name(part_name(file_, rule.name), frames.size());
            frames.push_back(
                add({.name = std::move(name), .pivot = part.pivot}, image_.part(part.rect), part.rect));
        }
        context_.add_animation(animation_by_rule(file_, rule, std::move(frames)));
    }

    bool all_inside(std::span<const RuleRect> parts) {
        bool inside = true;
        for (const auto& [rect, pivot, place] : parts) {
            if (image_.holds(rect) && !context_.afford(Quota::cut_pixels, area_of(rect), place)) return false;
            if (image_.holds(rect)) continue;
            context_.diagnostics().error(
                place, "rect-outside-image",
                fmt::format("the rectangle {},{} {}x{} leaves '{}', which is {}x{}", rect.x, rect.y,
                            rect.width, rect.height, file_, image_.width, image_.height));
            inside = false;
        }
        return inside;
    }

    void add_numbered(ImageView pixels, Rect rect, std::optional<Vec2> pivot = {}) {
        frames_.push_back(add({.name = part_name(file_, frames_.size()), .pivot = pivot}, pixels, rect));
        if (!pixels.is_blank()) frames_in_use_ = std::ssize(frames_);
    }

    Frame add(SpriteDef sprite, ImageView pixels, Rect rect) {
        Frame frame{.sprite = context_.refer_to_own(sprite.name), .ms = 1000 / options_.fps};
        context_.add_sprite(std::move(sprite), pixels, mask_.empty() ? mask_ : mask_.part(rect));
        return frame;
    }

    ImportContext& context_;
    std::string_view file_;
    const ArtOptions& options_;
    ImageView image_;
    ImageView mask_;
    std::vector<Frame> frames_;
    std::ptrdiff_t frames_in_use_ =
        0;  ///< The empty cells that fill a sheet's last row are no part of its animation.
};

void import_still(ImportContext& context, SourceFile file) {
    const ArtOptions& options = context.options(file.name).art;
    // A grid is checked against the header, so that one too fine is refused before a large image is decoded.
    std::vector<Rect> cells;
    if (options.slicing.by == SliceBy::grid) {
        if (const auto size = picture_size(context, file))
            cells = grid_cells(*size, options.slicing, file.name, context.diagnostics());
        if (cells.empty()) return;
    }
    const auto image = load_picture(context, file);
    if (!image) return;
    const Image mask = load_rule_mask(context, file.name, image->size()).value_or(Image{});

    const bool is_sheet = options.slicing.by != SliceBy::nothing || !options.animations.empty();
    if (is_sheet) SheetSlicer(context, file.name, image->view(), mask.view()).cut(cells);
    context.add_sprite({.name = std::string(file.name), .on_demand = is_sheet}, image->view(), mask.view());
}

// Throws BadData.
void import_gif_frames(ImportContext& context, SourceFile file, const Gif& gif) {
    constexpr float unset_delay_ms = 100;  // As in browsers.
    const ArtOptions& options = context.options(file.name).art;
    const Image mask = load_rule_mask(context, file.name, gif.size).value_or(Image{});
    GifPlayer player(gif);
    std::optional<Color> key;
    std::vector<Frame> frames;
    for (const GifFrame& source : gif.frames) {
        Image image = player.next();
        if (frames.empty()) key = color_key_for(image.view(), options);
        if (key) apply_color_key(image, *key);
        if (frames.empty())
            context.add_sprite({.name = std::string(file.name), .on_demand = true}, image.view(),
                               mask.view());

        const std::string name = part_name(file.name, frames.size());
        context.add_sprite({.name = name}, image.view(), mask.view());
        frames.push_back({.sprite = context.refer_to_own(name),
                          .ms = source.delay_ms > 0 ? static_cast<float>(source.delay_ms) : unset_delay_ms});
    }
    add_animations(
        context, file.name,
        {{.name = std::string(file.name), .frames = frames, .repeat = gif.plays, .place = file.place()}},
        frames);
    reject_rectangle_animations(context, file.name);
}

// Whether a file of that many frames is cut up as a still image is.
bool is_sliced_as_still(ImportContext& context, std::string_view file, std::size_t frames) {
    const Slicing& slicing = context.options(file).art.slicing;
    if (slicing.by == SliceBy::nothing) return false;
    if (frames > 1) {
        context.diagnostics().warning(slicing.place, "nothing-to-slice",
                                      fmt::format("'{}' has frames of its own, so it is not sliced", file),
                                      "give it a later rule with slice = \"none\"");
    }
    return frames <= 1;
}

void import_gif(ImportContext& context, SourceFile file) {
    catch_bad_data(file, context.diagnostics(), [&] {
        const Gif gif = read_gif(file.bytes);
        if (gif.has_text) {
            context.diagnostics().warning(file.place(), "gif-text",
                                          "the GIF's plain text blocks are not drawn",
                                          "paint the text into its frames");
        }
        const bool still =
            gif.frames.size() == 1 || is_sliced_as_still(context, file.name, gif.frames.size());
        still ? import_still(context, file) : import_gif_frames(context, file, gif);
        return true;
    });
}

}  // namespace

void import_image(ImportContext& context, SourceFile file) {
    if (is_gif(file.bytes)) return import_gif(context, file);
    if (is_aseprite(file.bytes)) {
        const bool still = is_sliced_as_still(context, file.name, aseprite_frame_count(file.bytes));
        return still ? import_still(context, file) : import_aseprite(context, file);
    }
    if (extension_of(file.name) == "ase" && has_text_at(file.bytes, 0, "ASEF")) {
        context.diagnostics().warning(file.place(), "not-aseprite",
                                      "skipped: this is an Adobe palette, not an Aseprite file");
        return;
    }
    is_aseprite_name(file.name) ? import_aseprite(context, file) : import_still(context, file);
}

}  // namespace assetc
