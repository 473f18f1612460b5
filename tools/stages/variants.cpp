#include "stages/variants.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

#include "model/names.h"
#include "model/numbered_runs.h"

namespace assetc {
namespace {

constexpr int most_density = 4;
constexpr std::array<std::string_view, most_density + 1> density_suffixes{"", "", "@2x", "@3x", "@4x"};

std::string with_suffix(std::string_view name, std::string_view suffix) {
    const std::string_view stem = without_extension(name);
    return std::string(stem).append(suffix).append(name.substr(stem.size()));
}

// A nine-patch's mark may come after the density: `button@2x.9.png`.
std::string_view before_nine_patch_mark(std::string_view name) {
    const std::string_view stem = without_extension(name);
    return stem.ends_with(".9") ? stem.substr(0, stem.size() - 2) : stem;
}

std::string without_density(std::string_view name) {
    const std::string_view stem = before_nine_patch_mark(name);
    return std::string(stem.substr(0, stem.size() - density_suffixes[density_of(name)].size()))
        .append(name.substr(stem.size()));
}

void enlarge(Size& size, int factor) { size = {size.width * factor, size.height * factor}; }

void enlarge(std::vector<RuleRect>& parts, int factor) {
    for (RuleRect& part : parts) part.rect = enlarged(part.rect, factor);
}

}  // namespace

int density_of(std::string_view name) {
    const std::string_view stem = before_nine_patch_mark(name);
    for (int density = 2; density <= most_density; ++density) {
        if (stem.ends_with(density_suffixes[density])) return density;
    }
    return 1;
}

Variants find_variants(std::size_t picture, const FileIndex& files, const OptionTable& options) {
    const std::string& name = files.names()[picture];
    const CookOptions& cook = options.by_file[picture]->cook;
    const int own_density = density_of(name);
    Variants variants;
    // They are offered from the coarsest up. The first that needs no enlarging is taken, or else the last.
    const auto offer = [&](std::optional<Variant>& choice, Variant variant, float scale) {
        variants.all.push_back(variant.file);
        if (!choice || static_cast<float>(choice->factor) < scale) choice = variant;
    };

    for (int density = 2; own_density == 1 && density <= most_density; ++density) {
        auto file = files.position(with_suffix(name, density_suffixes[density]));
        if (const std::size_t mark = before_nine_patch_mark(name).size();
            !file && mark < without_extension(name).size())
            file = files.position(std::string(name).insert(mark, density_suffixes[density]));
        if (file && !options.by_file[*file]->exclude)
            offer(variants.sharper, {*file, density}, cook.scale.value_or(most_density));
    }
    if (cook.companion.empty()) return variants;

    const std::string plain = without_density(name);
    const float scale =
        cook.scale.value_or(variants.sharper ? static_cast<float>(variants.sharper->factor) : 1);
    for (int density = own_density; density <= (own_density == 1 ? most_density : own_density); ++density) {
        const std::string_view mark = density_suffixes[density];
        auto file = files.position(with_suffix(with_suffix(plain, cook.companion), mark));
        if (!file) file = files.position(with_suffix(with_suffix(plain, mark), cook.companion));
        if (file && (density == own_density || !options.by_file[*file]->exclude))
            offer(variants.companion, {*file, density / own_density}, scale);
    }
    return variants;
}

void report_frames_left_out(std::span<const std::string_view> images, Diagnostics& diagnostics) {
    const auto is_plain = [](std::string_view name) { return density_of(name) == 1; };
    if (std::ranges::all_of(images, is_plain)) return;
    std::vector<std::string> plain(images.size());
    std::ranges::transform(images, plain.begin(), without_density);
    const std::vector<std::string_view> names(plain.begin(), plain.end());
    for (const NumberedRun& run : numbered_runs(names)) {
        if (std::ranges::count_if(run.members, [&](std::size_t i) { return is_plain(images[i]); }) < 2)
            continue;
        for (const std::size_t i : run.members) {
            if (is_plain(images[i])) continue;
            diagnostics.warning({std::string(images[i])}, "frame-left-out",
                                fmt::format("this is no frame of the animation '{}', as there is no '{}'",
                                            run.name, plain[i]),
                                "add that drawing");
        }
    }
}

SourceOptions options_for_variant(SourceOptions owner, const ArtOptions& own, int factor) {
    ArtOptions& art = owner.art;
    if (own.color_key || own.key_from_border) {
        art.color_key = own.color_key;
        art.key_from_border = own.key_from_border;
    }
    art.mask = {};  // The owner alone gives the mask.
    for (Size* size : {&art.slicing.cell, &art.slicing.margin, &art.slicing.spacing}) enlarge(*size, factor);
    if (art.slicing.gap) *art.slicing.gap *= factor;
    enlarge(art.slicing.rects, factor);
    for (AnimationRule& animation : art.animations) enlarge(animation.rects, factor);
    return owner;
}

}  // namespace assetc
