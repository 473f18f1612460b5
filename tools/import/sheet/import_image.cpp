#include "import/sheet/import_image.h"

#include <fmt/format.h>

#include "import/aseprite/document.h"
#include "import/aseprite/import_aseprite.h"
#include "import/context/source_options.h"
#include "import/image/color_key.h"
#include "import/image/decode.h"
#include "import/image/frame_rules.h"
#include "import/image/gif.h"
#include "import/image/mask_image.h"
#include "import/sheet/find_shapes.h"
#include "import/sheet/grid.h"
#include "import/sheet/picture.h"
#include "model/limits.h"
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
        context_.add_animation(animation_by_rule(file_, options_, rule, std::move(frames)));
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

// Checks what the header allows, so that a refusal need not wait for a large image to be decoded.
std::optional<std::vector<Rect>> plan_cells(ImportContext& context, SourceFile file, bool is_sheet) {
    const Slicing& slicing = context.options(file.name).art.slicing;
    const auto size = picture_size(context, file);
    if (!size) return std::nullopt;
    if (!is_sheet && std::max(size->width, size->height) > limits::image_side) {
        context.diagnostics().error(file.place(), "limit",
                                    fmt::format("the image is {}x{}, past the limit of {} a side",
                                                size->width, size->height, limits::image_side),
                                    "slice it with a rule, or scale it down");
        return std::nullopt;
    }
    if (slicing.by != SliceBy::grid) return std::vector<Rect>();
    std::vector<Rect> cells = grid_cells(*size, slicing, file.name, context.diagnostics());
    return cells.empty() ? std::nullopt : std::optional(std::move(cells));
}

void import_still(ImportContext& context, SourceFile file) {
    const ArtOptions& options = context.options(file.name).art;
    const bool is_sheet = options.slicing.by != SliceBy::nothing || !options.animations.empty();
    const auto cells = plan_cells(context, file, is_sheet);
    auto picture = cells ? load_picture(context, file) : std::nullopt;
    if (!picture) return;
    const Image mask = load_rule_mask(context, file.name, picture->size()).value_or(Image{});
    if (is_sheet) SheetSlicer(context, file.name, picture->view(), mask.view()).cut(*cells);
    if (std::max(picture->width, picture->height) > limits::image_side) return;
    SpriteDef sprite{.name = std::string(file.name), .on_demand = is_sheet};
    if (picture->nine_patch) {
        sprite.nine_slice = picture->nine_patch->borders;
        sprite.properties = std::move(picture->nine_patch->properties);
    }
    context.add_sprite(std::move(sprite), picture->view(), mask.view());
}

// Throws BadData.
void import_frames(ImportContext& context, SourceFile file, const AnimatedImage& source) {
    constexpr float unset_delay_ms = 100;  // As in browsers.
    const ArtOptions& options = context.options(file.name).art;
    const ExifOrientation orientation = image_orientation(file);
    const Image mask =
        load_rule_mask(context, file.name, upright(source.size, orientation)).value_or(Image{});
    // A PNG is a sprite of its own name, animated or not. The others' still pictures wait to be asked for.
    if (const auto still = load_picture(context, file))
        context.add_sprite({.name = std::string(file.name), .on_demand = extension_of(file.name) != "png"},
                           still->view(), mask.view());
    std::optional<Color> key;
    std::vector<Frame> frames;
    for (const float delay : source.delays) {
        Image image = upright(source.next(), orientation);
        if (frames.empty()) key = color_key_for(image.view(), options);
        if (key) apply_color_key(image, *key);
        const std::string name = part_name(file.name, frames.size());
        context.add_sprite({.name = name}, image.view(), mask.view());
        frames.push_back({.sprite = context.refer_to_own(name), .ms = delay > 0 ? delay : unset_delay_ms});
    }
    add_animations(
        context, file.name,
        {{.name = std::string(file.name), .frames = frames, .repeat = source.plays, .place = file.place()}},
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

void import_flat_image(ImportContext& context, SourceFile file) {
    catch_bad_data(file, context.diagnostics(), [&] {
        if (is_gif(file.bytes) && read_gif(file.bytes).has_text) {
            context.diagnostics().warning(file.place(), "gif-text",
                                          "the GIF's plain text blocks are not drawn",
                                          "paint the text into its frames");
        }
        const auto animation = open_animation(file);
        const bool still = !animation || is_sliced_as_still(context, file.name, animation->delays.size());
        still ? import_still(context, file) : import_frames(context, file, *animation);
        return true;
    });
}

}  // namespace

void import_image(ImportContext& context, SourceFile file) {
    if (is_aseprite(file.bytes)) {
        const bool still = is_sliced_as_still(context, file.name, aseprite_frame_count(file.bytes));
        return still ? import_still(context, file) : import_aseprite(context, file);
    }
    if (extension_of(file.name) == "ase" && has_text_at(file.bytes, 0, "ASEF")) {
        context.diagnostics().warning(file.place(), "not-aseprite",
                                      "skipped: this is an Adobe palette, not an Aseprite file");
        return;
    }
    is_aseprite_name(file.name) ? import_aseprite(context, file) : import_flat_image(context, file);
}

}  // namespace assetc
