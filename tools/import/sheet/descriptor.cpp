#include "import/sheet/descriptor.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "import/aseprite/tag_player.h"
#include "import/context/source_options.h"
#include "import/image/decode.h"
#include "import/image/frame_rules.h"
#include "import/image/mask_image.h"
#include "import/sheet/picture.h"
#include "import/sheet/restore_frame.h"
#include "import/sheet/sheet_tags.h"
#include "model/limits.h"
#include "model/names.h"
#include "model/suggest.h"

namespace assetc {
namespace {

class AtlasImporter {
public:
    AtlasImporter(ImportContext& context, SourceFile file, const SheetDescriptor& atlas)
        : context_(context),
          diagnostics_(context.diagnostics()),
          file_(file),
          atlas_(atlas),
          options_(context.options(file.name).art) {}

    void run() {
        if (!name_frames()) return consume_pages();
        if (!atlas_.tags.empty() || !atlas_.slices.empty()) find_frame_numbers();
        std::size_t first = 0;
        for (const DescribedPage& page : atlas_.pages) {
            add_page(page, first);
            first += page.frames.size();
        }
        if (atlas_.is_timeline)
            animations_.push_back(
                {.name = std::string(file_.name), .frames = frames_, .place = file_.place()});
        add_tags();
        for (const DescribedSequence& sequence : atlas_.sequences) add_sequence(sequence);
        // Where there are tags, the numbers in the names only count the frames of the whole file.
        if (atlas_.tags.empty()) add_runs();
        add_animations(context_, file_.name, std::move(animations_), frames_);
        reject_rectangle_animations(context_, file_.name);
    }

private:
    // The pages of an atlas that is refused are not to be decoded as images of their own meanwhile.
    void consume_pages() {
        for (const DescribedPage& page : atlas_.pages) {
            if (!diagnostics_.failed()) return;
            if (auto name = context_.try_resolve(page.image, page.place)) context_.consume(std::move(*name));
        }
    }

    // False, once reported, if there are none or too many.
    bool name_frames() {
        PartNames taken;
        std::uint64_t pixels = 0;
        for (const DescribedPage& page : atlas_.pages) {
            for (const DescribedFrame& frame : page.frames) {
                const std::string& name =
                    titles_.emplace_back(to_nfc(frame.sprite.name).value_or(frame.sprite.name));
                const std::string part = frame.index ? part_name(name, *frame.index) : name;
                sprites_.push_back(taken.claim(part_name(file_.name, part), frame.place, diagnostics_));
                frames_.push_back({.sprite = context_.refer_to_own(sprites_.back()),
                                   .ms = frame.ms.value_or(1000 / options_.fps)});
                sources_.push_back(&frame);
                numbers_.try_emplace(part, frames_.size() - 1);
                pixels += std::uint64_t{1} * std::min(frame.size.width, limits::image_side) *
                          std::min(frame.size.height, limits::image_side);
            }
        }
        if (frames_.empty()) {
            if (!diagnostics_.failed())
                diagnostics_.warning(file_.place(), "empty-atlas", "the atlas has no frames");
            return false;
        }
        if (frames_.size() > limits::frames || pixels > limits::frame_pixels) {
            diagnostics_.error(file_.place(), "limit",
                               fmt::format("the atlas is past the limit of {} frames and {} pixels in all",
                                           limits::frames, limits::frame_pixels));
            return false;
        }
        // One larger than any image gets a message of its own.
        const auto affordable = [&](const DescribedFrame* frame) {
            return std::max(frame->stored.width, frame->stored.height) > limits::image_side ||
                   context_.afford(Quota::cut_pixels, restoring_work(*frame), frame->place);
        };
        return std::ranges::all_of(sources_, affordable) &&
               timeline_fits(frames_.size(), atlas_.tags, atlas_.slices, file_.place(), diagnostics_);
    }

    std::optional<std::string> find_image(const DescribedPage& page) {
        if (auto named = context_.try_resolve(page.image, page.place)) return named;
        // People rename a sheet's two files, and forget the name inside one of them.
        std::string_view stem = without_extension(file_name_of(file_.name));
        if (extension_of(stem) == "atlas") stem = without_extension(stem);
        for (const std::string_view extension : image_extensions()) {
            if (atlas_.pages.size() > 1) break;
            auto own = context_.try_resolve(fmt::format("{}.{}", stem, extension), page.place);
            if (!own || folder_of(*own) != folder_of(file_.name)) continue;
            diagnostics_.warning(
                page.place, "image-renamed",
                page.image.empty() ? fmt::format("no image is named, so '{}' is used", *own)
                                   : fmt::format("there is no file '{}', so '{}' is used", page.image, *own),
                "name that image here");
            return own;
        }
        return context_.resolve(page.image, page.place);
    }

    void add_page(const DescribedPage& page, std::size_t first) {
        const auto name = find_image(page);
        if (!name) return;
        context_.consume(*name);
        if (page.normal_map) {
            diagnostics_.warning(*page.normal_map, "twin-unused",
                                 "an atlas's normal map is not cut, and will not line up with its frames",
                                 "build from the loose images, with a 'companion' rule");
        }
        if (!images_.insert(*name).second) {
            const Size size = picture_size(context_, *name).value_or(Size{});
            if (!context_.afford(Quota::copied_bytes, area_of({0, 0, size.width, size.height}), page.place))
                return;
        }
        auto image = load_picture(context_, *name);
        if (!image) return;
        if (const auto key = color_key_for(image->view(), options_)) apply_color_key(*image, *key);
        if (page.premultiplied) unpremultiply(*image);
        if (page.size && *page.size != image->size()) {
            diagnostics_.warning(
                page.place, "image-size",
                fmt::format("'{}' is {}x{}, but the atlas was made for {}x{}", *name, image->width,
                            image->height, page.size->width, page.size->height),
                "frames may be cut from the wrong places");
        }
        const std::string_view masked = options_.mask.text.empty() ? std::string_view(*name) : file_.name;
        const Image mask = load_rule_mask(context_, masked, image->size()).value_or(Image{});
        for (std::size_t number = first; number < first + page.frames.size(); ++number) {
            if (fits(*sources_[number], *name, image->view())) add_frame(number, image->view(), mask.view());
        }
    }

    bool fits(const DescribedFrame& frame, std::string_view image_name, ImageView image) {
        const auto [width, height] = frame.size;
        if (!image.holds(frame.stored)) {
            const Rect rect = frame.stored;
            diagnostics_.error(
                frame.place, "rect-outside-image",
                fmt::format("the frame '{}' at {},{} {}x{} leaves '{}', which is {}x{}", frame.sprite.name,
                            rect.x, rect.y, rect.width, rect.height, image_name, image.width, image.height));
            return false;
        }
        if (std::max(width, height) <= limits::image_side) return true;
        diagnostics_.error(frame.place, "limit",
                           fmt::format("the frame '{}' is {}x{}, past the limit of {} a side",
                                       frame.sprite.name, width, height, limits::image_side));
        return false;
    }

    void add_frame(std::size_t number, ImageView image, ImageView mask) {
        DescribedFrame frame = *sources_[number];
        // Some packers write a blank frame with no size at all.
        frame.size = {std::max(frame.size.width, 1), std::max(frame.size.height, 1)};
        const RestoredFrame restored = restore_frame(frame, image);
        if (restored.lost_pixels) {
            diagnostics_.warning(
                frame.place, "frame-overhangs",
                fmt::format("pixels of '{}' lie outside its untrimmed size of {}x{}, and are cut off",
                            frame.sprite.name, frame.size.width, frame.size.height),
                "give the frame a larger size in the descriptor");
        }
        const Image solid = mask.empty() ? Image{} : restore_frame(frame, mask).image;
        frame.sprite.name = sprites_[number];
        if (!frame_numbers_.empty())
            apply_slices(frame.sprite, frame.size, frame_numbers_[number], atlas_.slices);
        context_.add_sprite(std::move(frame.sprite), restored.image.view(), solid.view());
    }

    std::string claim_animation(const std::string& title, const Place& place) {
        return animation_names_.claim(part_name(file_.name, to_nfc(title).value_or(title)), place,
                                      diagnostics_);
    }

    // Slices, like tags, go by the numbers that frames have in their own file.
    void find_frame_numbers() {
        timelines_ = find_timelines(titles_, atlas_.tags, atlas_.layers, diagnostics_);
        if (timelines_.has_several_files) {
            for (const AseSlice& slice : atlas_.slices) {
                diagnostics_.warning(
                    slice.place, "slice-left-out",
                    fmt::format(
                        "the slice '{}' is left out, as which of the sheet's files it is from cannot be told",
                        slice.name),
                    "build from the .aseprite files, or export a sheet for each");
            }
            return;
        }
        frame_numbers_.resize(frames_.size());
        std::iota(frame_numbers_.begin(), frame_numbers_.end(), 0);
        for (const SheetTimeline& timeline : timelines_.all) {
            for (const auto& [number, position] : timeline.frames) frame_numbers_[position] = number;
        }
    }

    void add_tags() {
        std::map<const AseTag*, TagPlayer> players;
        for (const SheetTimeline& own : timelines_.all) {
            const TagPlayer& player = players.try_emplace(own.file_tags.data(), own.file_tags).first->second;
            const Timeline timeline{own.length, [&](int number) {
                                        const auto found = own.frames.find(number);
                                        return found != own.frames.end() ? &frames_[found->second] : nullptr;
                                    }};
            for (const std::size_t index : own.tags) {
                const AseTag& tag = atlas_.tags[index];
                auto animation = player.animation_of(tag, timeline, context_);
                if (!animation) continue;
                animation->name =
                    claim_animation(own.layer.empty() ? tag.name : part_name(own.layer, tag.name), tag.place);
                animations_.push_back(std::move(*animation));
            }
        }
    }

    void add_sequence(const DescribedSequence& sequence) {
        Animation animation{.name = claim_animation(sequence.name, sequence.place),
                            .title = sequence.name,
                            .place = sequence.place};
        for (const auto& [frame, file, place] : sequence.steps) {
            if (!file.empty()) {
                animation.frames.push_back(
                    {.sprite = context_.refer(part_name(file, frame), place, Wants::sprite),
                     .ms = 1000 / options_.fps});
            } else if (const auto found = numbers_.find(to_nfc(frame).value_or(frame));
                       found != numbers_.end()) {
                animation.frames.push_back(frames_[found->second]);
            } else {
                diagnostics_.error(
                    place, "missing-frame", fmt::format("the atlas has no frame '{}'", frame),
                    diagnostics_.wants_hints()
                        ? list_choices(frame, std::vector<std::string_view>(titles_.begin(), titles_.end()))
                        : "");
            }
        }
        if (!animation.frames.empty()) animations_.push_back(std::move(animation));
    }

    void add_runs() {
        std::map<std::string, std::vector<std::size_t>> indexed;
        std::vector<std::size_t> plain;
        std::vector<std::string_view> plain_names;
        for (std::size_t number = 0; number < sources_.size(); ++number) {
            if (sources_[number]->index) {
                indexed[titles_[number]].push_back(number);
            } else {
                plain.push_back(number);
                plain_names.push_back(titles_[number]);
            }
        }
        for (auto& [title, numbers] : indexed) {
            std::ranges::stable_sort(numbers, {},
                                     [&](std::size_t number) { return *sources_[number]->index; });
            add_run(title, numbers);
        }
        if (!atlas_.has_numbered_frames || !options_.guess_animations) return;
        for (NumberedRun& run : numbered_runs(plain_names, atlas_.numbering)) {
            // Aseprite's frames are a timeline already, whatever they are named.
            for (const auto& [member, doubt] : atlas_.is_timeline ? decltype(run.doubts)() : run.doubts) {
                // A packer deals a run out over several sheets, so one sheet's numbers may lie far apart.
                if (doubt != RunDoubt::sparse)
                    report_doubt(run, doubt, plain_names[member], sources_[plain[member]]->place,
                                 diagnostics_);
            }
            if (run.members.empty()) continue;
            for (std::size_t& member : run.members) member = plain[member];
            add_run(run.name, run.members);
        }
    }

    // What the descriptor names outright wins over a run.
    void add_run(const std::string& title, std::span<const std::size_t> numbers) {
        const Place& place = sources_[numbers.front()]->place;
        const std::string name = title.empty() ? std::string(file_.name) : part_name(file_.name, title);
        if (animation_names_.taken(name) || (title.empty() && atlas_.is_timeline)) return;
        Animation animation{
            .name = animation_names_.claim(name, place, diagnostics_), .title = title, .place = place};
        for (const std::size_t number : numbers) animation.frames.push_back(frames_[number]);
        animations_.push_back(std::move(animation));
    }

    ImportContext& context_;
    Diagnostics& diagnostics_;
    SourceFile file_;
    const SheetDescriptor& atlas_;
    const ArtOptions& options_;

    // For each frame of all pages, in file order.
    std::vector<const DescribedFrame*> sources_;
    std::vector<std::string> titles_;
    std::vector<std::string> sprites_;
    std::vector<Frame> frames_;

    std::vector<std::size_t> frame_numbers_;  // On its own file's timeline; none if slices are not applied.
    SheetTimelines timelines_;
    std::set<std::string> images_;  // Those that have been decoded for a page.
    std::map<std::string, std::size_t> numbers_;
    std::vector<Animation> animations_;
    PartNames animation_names_;
};

}  // namespace

void add_atlas(ImportContext& context, SourceFile file, const SheetDescriptor& atlas) {
    AtlasImporter(context, file, atlas).run();
}

}  // namespace assetc
