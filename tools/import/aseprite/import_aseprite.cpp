#include "import/aseprite/import_aseprite.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "import/aseprite/layer_plan.h"
#include "import/aseprite/tag_player.h"
#include "import/context/source_options.h"
#include "import/image/color_key.h"
#include "import/image/decode.h"
#include "import/image/frame_rules.h"
#include "import/image/mask_image.h"
#include "import/image/size_checks.h"
#include "model/limits.h"

namespace assetc {
namespace {

std::optional<AseDocument> open_aseprite(SourceFile file, Diagnostics& diagnostics) {
    if (is_aseprite(file.bytes))
        return catch_bad_data(file, diagnostics, [&] { return read_aseprite(file); });
    report_other_content(file, "an Aseprite file", diagnostics);
    return std::nullopt;
}

// Empty if no pixel is visible.
Box visible_box(const Image& image) {
    Box box;
    const auto visible = [](Color pixel) { return pixel.a != 0; };
    for (int y = 0; y < image.height; ++y) {
        const std::span<const Color> row = image.view().row(y);
        const auto first = std::ranges::find_if(row, visible);
        if (first == row.end()) continue;
        const auto end = std::find_if(row.rbegin(), row.rend(), visible).base();
        box = merged(
            box, to_box(Rect{static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1}));
    }
    return box;
}

/// One series of frames: the file's own, or a split layer's.
struct AsePicture {
    std::string name;
    const LayerSet* layers = nullptr;
    std::vector<Frame> frames;
    std::vector<std::string> sprite_names;  ///< By frame.
};

/// Its members throw BadData.
class AseImporter {
public:
    AseImporter(ImportContext& context, SourceFile file, const AseDocument& document, const LayerPlan& plan)
        : context_(context),
          file_(file),
          document_(document),
          plan_(plan),
          options_(context.options(file.name).art),
          composer_(document) {}

    void run() {
        choose_pictures();
        const std::size_t frames = document_.frames.size();
        check_frame_total(frames * pictures_.size() + (options_.slice_sprites ? document_.slices.size() : 0),
                          document_.size, 6);
        if (!timeline_fits(frames, document_.tags, document_.slices, file_.place(), context_.diagnostics(),
                           pictures_.size())) {
            return;
        }
        mask_ = load_rule_mask(context_, file_.name, document_.size).value_or(Image{});
        file_properties_ = properties_of_file();
        add_frames();
        if (options_.slice_sprites) add_slice_sprites();
        add_animations(context_, file_.name, own_animations(), pictures_.front().frames);
        reject_rectangle_animations(context_, file_.name);
    }

private:
    void choose_pictures() {
        bool draws = plan_.split.empty();
        for (std::size_t i = 0; i < document_.layers.size(); ++i) {
            draws = draws || (plan_.drawn[i] && document_.layers[i].kind != AseLayerKind::group);
        }
        if (draws) pictures_.push_back({std::string(file_.name), &plan_.drawn});
        for (const PickedLayer& part : plan_.split) {
            const std::string name = part_name(file_.name, layer_path(document_, part.number));
            const Place place = file_.place(document_.layers[part.number].offset);
            pictures_.push_back({animation_names_.claim(name, place, context_.diagnostics()), &part.layers});
        }
    }

    Properties properties_of_file() const {
        Properties properties = document_.properties;
        PropertyRecord layers;
        for (const AseLayer& layer : document_.layers) {
            if (!layer.properties.empty())
                layers.members.push_back({layer.name, PropertyRecord{layer.properties}});
        }
        if (!layers.members.empty()) properties.push_back({"layers", std::move(layers)});
        return properties;
    }

    // What every picture's sprite of that frame has, but for the hit boxes that are drawn.
    SpriteDef describe_frame(std::size_t frame) {
        SpriteDef sprite{.properties = file_properties_};
        PropertyRecord cels;
        for (const AseCel& cel : document_.frames[frame].cels) {
            const Properties& own = document_.contents[cel.content].properties;
            if (!own.empty()) cels.members.push_back({document_.layers[cel.layer].name, PropertyRecord{own}});
        }
        if (!cels.members.empty()) sprite.properties.push_back({"cels", std::move(cels)});
        property_bytes_ += weight_of(sprite.properties) * pictures_.size();
        if (property_bytes_ > limits::annotation_bytes)
            throw BadData{0, "limit", "the user data of all frames is past the limit of 256 MiB"};

        apply_slices(sprite, document_.size, frame, document_.slices);
        return sprite;
    }

    Image draw(AseComposer& composer, std::size_t frame, const AsePicture& picture) const {
        Image image = composer.compose(frame, *picture.layers);
        if (key_) apply_color_key(image, *key_);
        return image;
    }

    void name_frame(std::size_t frame, AsePicture& picture) {
        const int ms = document_.frames[frame].ms;
        const std::string& name = picture.sprite_names.emplace_back(
            sprite_names_.claim(part_name(picture.name, frame), file_.place(), context_.diagnostics()));
        picture.frames.push_back({.sprite = context_.refer_to_own(name),
                                  .ms = ms > 0 ? static_cast<float>(ms) : 1000 / options_.fps});
    }

    // On any thread.
    void draw_frame(std::size_t frame, SpriteDef sprite, const SpriteSink& add) const {
        AseComposer composer = composer_;
        for (const PickedLayer& picked : plan_.hit_boxes) {
            const Box box = visible_box(composer.coverage(frame, picked.layers));
            if (!box.empty()) sprite.hit_boxes.push_back({document_.layers[picked.number].name, box});
        }
        const Image own_mask = plan_.mask ? composer.coverage(frame, *plan_.mask) : Image();
        for (const AsePicture& picture : pictures_) {
            sprite.name = picture.sprite_names[frame];
            add(sprite, draw(composer, frame, picture).view(), (plan_.mask ? own_mask : mask_).view());
        }
    }

    void add_frames() {
        std::vector<SpriteDef> sprites;
        for (std::size_t frame = 0; frame < document_.frames.size(); ++frame) {
            sprites.push_back(describe_frame(frame));
            for (AsePicture& picture : pictures_) name_frame(frame, picture);
        }
        const Image first =
            options_.key_from_border ? AseComposer(composer_).compose(0, *pictures_.front().layers) : Image();
        key_ = color_key_for(first.view(), options_);
        context_.add_frames(
            {sprites.size(), composer_.working_bytes(), [&](std::size_t frame, const SpriteSink& add) {
                 draw_frame(frame, std::move(sprites[frame]), add);
             }});
    }

    // Each is cut from the first frame that shows it.
    void add_slice_sprites() {
        Image image;
        std::optional<std::size_t> drawn;
        for (const AseSlice& slice : document_.slices) {
            const auto key =
                std::ranges::find_if(slice.keys, [](const AseSliceKey& k) { return !k.bounds.empty(); });
            if (key == slice.keys.end() || key->frame >= document_.frames.size()) continue;
            if (std::exchange(drawn, key->frame) != key->frame) {
                image = draw(composer_, key->frame, pictures_.front());
                if (plan_.mask) mask_ = composer_.coverage(key->frame, *plan_.mask);
            }
            if (!image.view().holds(key->bounds)) {
                context_.diagnostics().error(slice.place, "rect-outside-image",
                                             fmt::format("the slice '{}' leaves the canvas", slice.name));
                continue;
            }
            context_.add_sprite(
                {.name = sprite_names_.claim(part_name(file_.name, slice.name), slice.place,
                                             context_.diagnostics()),
                 .pivot = key->pivot,
                 .nine_slice = key->center ? borders_round(*key->center, key->bounds.size()) : std::nullopt,
                 .properties = slice.properties},
                image.view().part(key->bounds),
                mask_.pixels.empty() ? ImageView{} : mask_.view().part(key->bounds));
        }
    }

    std::vector<Animation> own_animations() {
        const TagPlayer player(document_.tags);
        std::vector<Animation> animations;
        for (const AsePicture& picture : pictures_) {
            animations.push_back({.name = picture.name,
                                  .frames = picture.frames,
                                  .properties = file_properties_,
                                  .place = file_.place()});
            const Timeline timeline{static_cast<int>(picture.frames.size()),
                                    [&](int frame) { return &picture.frames[frame]; }};
            for (const AseTag& tag : document_.tags) {
                auto animation = player.animation_of(tag, timeline, context_);
                if (!animation) continue;
                animation->name = animation_names_.claim(part_name(picture.name, tag.name), tag.place,
                                                         context_.diagnostics());
                animations.push_back(std::move(*animation));
            }
        }
        return animations;
    }

    ImportContext& context_;
    SourceFile file_;
    const AseDocument& document_;
    const LayerPlan& plan_;
    const ArtOptions& options_;
    AseComposer composer_;
    std::vector<AsePicture> pictures_;
    PartNames sprite_names_;
    PartNames animation_names_;
    Properties file_properties_;
    std::uint64_t property_bytes_ = 0;
    Image mask_;
    std::optional<Color> key_;
};

}  // namespace

void import_aseprite(ImportContext& context, SourceFile file) {
    Diagnostics& diagnostics = context.diagnostics();
    const auto document = open_aseprite(file, diagnostics);
    if (!document) return;
    if (const auto [width, height] = document->pixel_shape; width != height) {
        diagnostics.warning(file.place(34), "pixel-ratio",
                            fmt::format("its {}:{} pixels are taken as square", width, height),
                            "scale the objects that show it");
    }
    const auto plan = plan_layers(*document, file.name, context.options(file.name).art.layers, diagnostics);
    if (!plan) return;
    catch_bad_data(file, diagnostics, [&] {
        AseImporter(context, file, *document, *plan).run();
        return true;
    });
}

Size aseprite_picture_size(std::span<const std::uint8_t> file, AseFrames frames) {
    const Size frame = aseprite_size(file);
    std::int64_t side = 1;
    while (frames == AseFrames::all_in_a_square && std::cmp_less(side * side, aseprite_frame_count(file)))
        ++side;
    return checked_image_size(side * frame.width, side * frame.height, 6);
}

std::optional<Image> aseprite_picture(ImportContext& context, SourceFile file, AseFrames frames) {
    const auto document = open_aseprite(file, context.diagnostics());
    if (!document) return std::nullopt;
    LayerRules rules = context.options(file.name).art.layers;
    rules.split.clear();
    rules.split_all = false;
    const auto plan = plan_layers(*document, file.name, rules, context.diagnostics());
    if (!plan) return std::nullopt;
    return catch_bad_data(file, context.diagnostics(), [&] {
        AseComposer composer(*document);
        if (frames == AseFrames::first) return composer.compose(0, plan->drawn);
        Image square = Image::blank(aseprite_picture_size(file.bytes, frames));
        const int columns = square.width / document->size.width;
        for (int i = 0; i < std::ssize(document->frames); ++i) {
            Image frame = composer.compose(i, plan->drawn);
            for (int y = 0; y < frame.height; ++y)
                std::ranges::copy(frame.row(y),
                                  &square.at(i % columns * frame.width, i / columns * frame.height + y));
        }
        return square;
    });
}

}  // namespace assetc
