#include "stages/import_job.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "cook/cook_sprite.h"
#include "cook/outline.h"
#include "cook/resize.h"
#include "import/font/import_font.h"
#include "import/formats/formats.h"
#include "import/image/mask_image.h"
#include "import/sheet/picture.h"
#include "import/tiled/import_tiled.h"
#include "model/names.h"
#include "model/serialize.h"
#include "write/encode_bitmap.h"
#include "write/encode_mask.h"

namespace assetc {
namespace {

// Answers an importer's questions, and notes each answer.
class RecordingHost : public ImportHost {
public:
    RecordingHost(BuildContext& build, std::size_t own_file, FileContents contents)
        : build_(build), own_file_(own_file) {
        contents_.emplace(own_file, std::make_shared<const FileContents>(std::move(contents)));
    }

    Dependencies dependencies;
    SpriteSink on_sprite;
    std::function<void(const FrameJobs&)> on_frames;  // If empty, each goes to on_sprite in turn.
    std::vector<Scene> scenes;
    std::map<std::size_t, SourceOptions> variant_options;

    const FileIndex& files() const override { return build_.names; }
    void add_sprite(SpriteDef sprite, ImageView frame, ImageView mask) override {
        on_sprite(std::move(sprite), frame, mask);
    }
    void add_frames(const FrameJobs& frames) override {
        on_frames ? on_frames(frames) : ImportHost::add_frames(frames);
    }
    void add_scene(Scene&& scene) override { scenes.push_back(std::move(scene)); }

    void in_parallel(std::size_t count, const std::function<void(std::size_t)>& job) override {
        parallel_for(count, job, build_.request.threads);
    }

    FileIndex::Match find(std::string_view from, std::string_view path) override {
        dependencies.lookups.push_back({std::string(from), std::string(path), files().find(from, path)});
        const FileIndex::Match& match = dependencies.lookups.back().match;
        if (!match.file.empty() && base_of(match.file) != nullptr) dependencies.of_base.push_back(match.file);
        return match;
    }

    const BaseAssets* base_of(std::string_view file) const override {
        return build_.base != nullptr && !build_.tree.index().position(file) ? build_.base : nullptr;
    }

    std::vector<std::string> files_ending(const std::string& ending) override {
        std::vector<std::string> names = assetc::files_ending(ending, build_);
        dependencies.listings.emplace_back(ending, digest(names));
        return names;
    }

    tl::expected<SourceFile, Diagnostic> read(std::string_view name) override {
        if (base_of(name) != nullptr) {
            Diagnostics fault;
            fault.error(
                {build_.tree.name(own_file_)}, "base-only",
                fmt::format("this needs the file '{}', and the base pack has only what was built from it",
                            name),
                "copy that file into this folder");
            return tl::unexpected(std::move(fault.all.front()));
        }
        const std::size_t file = position_of(name);
        if (!contents_.contains(file)) {
            auto contents = build_.tree.read_shared(file);
            if (!contents) return tl::unexpected(std::move(contents.error()));
            dependencies.contents.emplace_back(name, (*contents)->hash);
            contents_.emplace(file, std::move(*contents));
        }
        return SourceFile{build_.tree.name(file), contents_.at(file)->bytes};
    }

    const SourceOptions& options(std::string_view name) override {
        if (base_of(name) != nullptr) return no_options_;
        const std::size_t file = position_of(name);
        if (const auto variant = variant_options.find(file); variant != variant_options.end())
            return variant->second;
        const FileOptions& options = *build_.options.by_file[file];
        if (file != own_file_ && options_seen_.insert(file).second)
            dependencies.options.emplace_back(name, options.import_digest);
        return options.source;
    }

private:
    std::size_t position_of(std::string_view name) const {
        return name == build_.tree.name(own_file_) ? own_file_ : build_.tree.index().position(name).value();
    }

    BuildContext& build_;
    std::size_t own_file_;
    const SourceOptions no_options_{};
    std::map<std::size_t, std::shared_ptr<const FileContents>> contents_;
    std::set<std::size_t> options_seen_;
};

// The frames of an @2x variant or a companion, by the `#part` of their names.
struct VariantFrames {
    std::string file;
    int factor = 1;
    std::map<std::string, Image, std::less<>> frames;
};

std::string_view part_of(std::string_view sprite, std::string_view file) {
    return sprite.starts_with(file) ? sprite.substr(file.size()) : sprite;
}

// Where cooked sprites and their faults go.
struct CookedOutput {
    std::vector<CookedSprite>& sprites;
    Diagnostics& diagnostics;
};

class JobRunner {
public:
    JobRunner(const ImportJob& job, FileContents contents, BuildContext& build)
        : job_(job),
          build_(build),
          name_(build.tree.name(job.file)),
          host_(build, job.file, std::move(contents)),
          context_(host_, job.font) {
        for (const auto& variant : {job.variants.sharper, job.variants.companion}) {
            if (!variant) continue;
            const ArtOptions& own = host_.options(build.tree.name(variant->file)).art;
            host_.variant_options[variant->file] =
                options_for_variant(host_.options(name_), own, variant->factor);
        }
    }

    ImportRecord run() && {
        const bool recognised = job_.cuts.empty() ? import_file() : make_cuts();
        SourceAssets assets{name_,
                            recognised,
                            std::move(sprites_),
                            std::move(host_.scenes),
                            std::move(context_).finish(),
                            picture_size_};
        if (!assets.scenes.empty()) forget_unused_references(assets);
        return {std::move(host_.dependencies), std::move(assets)};
    }

private:
    bool import_file() {
        const SourceFile file = *host_.read(name_);
        const ImportFunction importer = job_.is_tileset ? import_tiled_tileset
                                        : is_grid_font(name_, host_.options(name_).font) ? import_grid_font
                                                                                         : importer_for(file);
        if (importer == nullptr) return false;
        sharper_ = import_variant(job_.variants.sharper);
        companion_ = import_variant(job_.variants.companion);
        host_.on_sprite = cook_into(output_);
        host_.on_frames = [this](const FrameJobs& frames) { cook_frames(frames); };
        importer(context_, file);
        context_.add_frame_sounds(name_);
        return true;
    }

    SpriteSink cook_into(CookedOutput out) const {
        return [this, out](SpriteDef def, ImageView frame, ImageView mask) {
            if (def.glyph) return cook(std::move(def), {{frame}}, out);
            const std::string_view part = part_of(def.name, name_);
            const int density = density_of(name_);
            const SpriteArt art{
                {frame, density},
                mask,
                {variant_frame(sharper_, part, frame.size(), out.diagnostics), sharper_.factor},
                {variant_frame(companion_, part, frame.size(), out.diagnostics),
                 density * companion_.factor}};
            cook(std::move(def), art, out);
        };
    }

    void cook_frames(const FrameJobs& frames) {
        constexpr std::uint64_t most_bytes_at_once = 256 << 20;
        const std::uint64_t affordable = most_bytes_at_once / std::max<std::uint64_t>(frames.bytes_each, 1);
        std::vector<std::vector<CookedSprite>> sprites(frames.count);
        std::vector<Diagnostics> faults(frames.count);
        parallel_for(
            frames.count, [&](std::size_t i) { frames.draw(i, cook_into({sprites[i], faults[i]})); },
            std::clamp(static_cast<int>(affordable), 1, build_.threads()));
        for (std::size_t i = 0; i < frames.count; ++i) {
            std::ranges::move(sprites[i], std::back_inserter(sprites_));
            context_.diagnostics().append(faults[i]);
        }
    }

    VariantFrames import_variant(std::optional<Variant> given) {
        if (!given) return {};
        VariantFrames variant{build_.tree.name(given->file), given->factor, {}};
        host_.on_sprite = [&](const SpriteDef& def, ImageView frame, ImageView /*mask*/) {
            variant.frames.emplace(part_of(def.name, variant.file),
                                   crop(frame, {0, 0, frame.width, frame.height}));
        };
        ImportContext context(host_);
        const auto file = context.read(variant.file);
        if (const ImportFunction importer = file ? importer_for(*file) : nullptr) importer(context, *file);
        const Imported imported = std::move(context).finish();
        context_.diagnostics().append(imported.diagnostics);
        for (const std::string& used : imported.consumed) context_.consume(used);
        return imported.diagnostics.failed() ? VariantFrames() : variant;
    }

    // Empty if there is no variant, or if it does not match, which is reported.
    ImageView variant_frame(const VariantFrames& variant, std::string_view part, Size size,
                            Diagnostics& diagnostics) const {
        if (variant.file.empty()) return {};
        const int density = variant.factor;
        const auto found = variant.frames.find(part);
        const Size got = found != variant.frames.end() ? found->second.size() : Size{};
        const auto near = [&](int side, int wanted) {
            return side > 0 && std::abs(side - wanted * density) < density;
        };
        if (near(got.width, size.width) && near(got.height, size.height)) return found->second.view();
        diagnostics.error({variant.file}, "twin-size",
                          found == variant.frames.end()
                              ? fmt::format("it has no frame to go with '{}{}'", name_, part)
                              : fmt::format("'{}{}' is {}x{}, but '{}{}' is {}x{}", variant.file, part,
                                            got.width, got.height, name_, part, size.width, size.height),
                          fmt::format("make it {}x{}", size.width * density, size.height * density));
        return {};
    }

    VariantFrames load_variant(std::optional<Variant> variant) {
        auto picture =
            variant ? load_picture(context_, build_.tree.name(variant->file), job_.view) : std::nullopt;
        if (!picture) return {};
        return {build_.tree.name(variant->file), variant->factor, {{"", std::move(*picture)}}};
    }

    bool make_cuts() {
        const auto picture = load_picture(context_, name_, job_.view);
        const auto mask = picture ? load_rule_mask(context_, name_, picture->size()) : std::nullopt;
        if (!mask) return true;
        picture_size_ = picture->size();
        const VariantFrames sharper = load_variant(job_.variants.sharper);
        const VariantFrames companion = load_variant(job_.variants.companion);
        const ImageView sharper_view = variant_frame(sharper, "", picture->size(), output_.diagnostics);
        const ImageView companion_view = variant_frame(companion, "", picture->size(), output_.diagnostics);

        for (const auto& [cut, color_key] : job_.cuts) {
            const Rect r = cut.rect;
            if (r.empty() || !picture->view().holds(r)) {
                if (cut.place.file.empty()) continue;
                context_.diagnostics().error(
                    cut.place, "rect-outside-image",
                    fmt::format("the rectangle of {}x{} at {}, {} is not inside '{}', which is {}x{}",
                                r.width, r.height, r.x, r.y, name_, picture->width, picture->height));
                continue;
            }
            const auto piece = [&](ImageView whole, int by) {
                return whole.empty() ? Image() : crop(whole, enlarged(r, by));
            };
            Image frame = piece(picture->view(), 1);
            Image sharp = piece(sharper_view, sharper.factor);
            const Image map = piece(companion_view, companion.factor);
            if (color_key) apply_color_key(frame, *color_key);
            if (color_key) apply_color_key(sharp, *color_key);
            cook({.name = cut.name, .on_demand = true},
                 {{frame.view()},
                  mask->view().empty() ? ImageView() : mask->view().part(r),
                  {sharp.view(), sharper.factor},
                  {map.view(), companion.factor}},
                 output_);
        }
        return true;
    }

    void cook(SpriteDef def, const SpriteArt& art, CookedOutput out) const {
        static const CookOptions for_glyphs;
        const CookOptions& options = def.glyph ? for_glyphs : build_.options.by_file[job_.file]->cook;
        auto cooked = cook_sprite(std::move(def), art, options, {name_}, out.diagnostics);
        if (!cooked) return;
        CookedSprite& sprite = out.sprites.emplace_back(std::move(cooked->sprite));
        if (!sprite.solid.empty()) {
            Bytes mask = encode_mask(cooked->mask.view(), outline_of(cooked->mask.view()));
            sprite.mask = hash_bytes(mask);
            build_.spool.put(sprite.mask, std::move(mask));
        }
        if (!sprite.trim.empty() && !build_.spool.contains(sprite.pixels)) {
            build_.spool.put(sprite.pixels,
                             encode_planes(cooked->pixels, sprite.has_companion ? 2 : 1, build_.effort()));
        }
    }

    const ImportJob& job_;
    BuildContext& build_;
    const std::string& name_;
    RecordingHost host_;
    ImportContext context_;
    std::vector<CookedSprite> sprites_;
    CookedOutput output_{sprites_, context_.diagnostics()};
    VariantFrames sharper_;
    VariantFrames companion_;
    Size picture_size_;
};

}  // namespace

std::vector<std::string> files_ending(const std::string& ending, const BuildContext& build) {
    std::vector<std::string> names;
    for (const std::size_t file : build.tree.index().ending_in(ending)) {
        if (!build.options.by_file[file]->exclude) names.push_back(build.tree.name(file));
    }
    return names;
}

ImportRecord run_import(const ImportJob& job, FileContents contents, BuildContext& build) {
    return JobRunner(job, std::move(contents), build).run();
}

}  // namespace assetc
