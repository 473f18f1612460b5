#include "export/libgdx/libgdx.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "export/libgdx/tmx.h"
#include "export/tiled/maps.h"
#include "inspect/extract/file_names.h"
#include "model/names.h"
#include "system/paths.h"

namespace assetc {
namespace {

// The room round a nine-patch's content, from the property that an atlas or a `.9.png` gave. -1 is none.
std::string libgdx_pad(const assetrt::Sprite& sprite) {
    const auto list = sprite.properties.get<assetrt::PropertyList>("pad");
    if (!list || list->items.size() != 4) return "";
    std::vector<std::int64_t> widths;
    for (const assetrt::Property& item : list->items) {
        const auto width = item.as<std::int64_t>();
        if (!width) return "";
        widths.push_back(*width < 0 ? *width : std::llround(static_cast<double>(*width) * sprite.scale));
    }
    return fmt::format("  pad: {}, {}, {}, {}\n", widths[0], widths[1], widths[2], widths[3]);
}

// In the older layout, which old and new versions of libGDX both read. Its offsets count from the bottom.
std::string libgdx_region(const ExportFrame& frame, std::string_view name, std::ptrdiff_t index) {
    std::string text = fmt::format("{}\n  rotate: {}\n  xy: {}, {}\n  size: {}, {}\n", name, frame.rotated,
                                   frame.rect.x, frame.rect.y, frame.trim.width, frame.trim.height);
    // The older reader looks for `pad` only after `split`.
    const std::string pad = libgdx_pad(*frame.sprite);
    if (frame.sprite->nine_slice || !pad.empty()) {
        const auto [left, top, right, bottom] =
            frame.sprite->nine_slice ? frame.borders() : assetrt::Borders();
        text += fmt::format("  split: {}, {}, {}, {}\n{}", left, right, top, bottom, pad);
    }
    return text + fmt::format("  orig: {}, {}\n  offset: {}, {}\n  index: {}\n", frame.size.width,
                              frame.size.height, frame.trim.x, frame.size.height - frame.trim.bottom(),
                              index);
}

std::string_view libgdx_filters(const assetrt::Page& page) {
    if (page.filter == assetrt::Filter::linear)
        return page.levels > 1 ? "MipMapLinearLinear,Linear" : "Linear,Linear";
    return page.levels > 1 ? "MipMapNearestNearest,Nearest" : "Nearest,Nearest";
}

// The fields of an imported region that are neither its place nor its padding.
std::string extra_fields(const assetrt::Sprite& sprite) {
    const auto spell = [](const assetrt::Property& value) {
        const auto number = value.as<std::int64_t>();
        return number ? std::to_string(*number) : std::string(value.as<std::string_view>().value_or(""));
    };
    std::string text;
    for (const assetrt::Property& field : sprite.properties) {
        if (field.name == "pad") continue;
        std::vector<std::string> values;
        const auto list = field.as<assetrt::PropertyList>();
        if (!list) values.push_back(spell(field));
        for (const assetrt::Property& item : list ? list->items : assetrt::Properties())
            values.push_back(spell(item));
        text += fmt::format("  {}: {}\n", field.name, fmt::join(values, ", "));
    }
    return text;
}

// The region that a sprite was, where it keeps that name.
std::optional<AtlasPart> own_region(const Export& all, const ExportAtlas& atlas, std::string_view asset) {
    const auto part = atlas_part_of(all.pack, asset);
    return part && is_region_atlas(part->file) &&
                   (atlas.has_regions() || all.options.naming == ExportNames::brief)
               ? part
               : std::nullopt;
}

// An animation is a region for each frame, so it cannot share its name with a sprite.
class RegionNames {
public:
    RegionNames(const Export& all, const ExportAtlas& atlas) : all_(all), atlas_(atlas) {
        for (const assetrt::Sprite* sprite : atlas.sprites) {
            const auto region = own_region(all, atlas, sprite->name);
            names_.insert(region ? std::string(region->name) : all.name_of(*sprite));
        }
    }

    // Not if its frames have their own indices, or stand in an atlas that must stay as it was.
    bool wants(const assetrt::Animation& animation) const {
        return &all_.atlas_of(animation) == &atlas_ && !atlas_.has_regions() &&
               !own_region(all_, atlas_, animation.name);
    }

    bool can_list(const assetrt::Animation& animation) const {
        const std::string name = all_.name_of(animation);
        const auto is_here = [&](const assetrt::Frame& frame) {
            return &all_.atlases[all_.homes[frame.sprite.index]] == &atlas_;
        };
        return !names_.contains(name) && libgdx_name(name) == name &&
               std::ranges::all_of(animation.frames, is_here);
    }

private:
    const Export& all_;
    const ExportAtlas& atlas_;
    std::set<std::string> names_;
};

std::string libgdx_atlas_path(const Export& /*all*/, const ExportAtlas& atlas) {
    return atlas.has_regions() ? atlas.source : atlas.name + ".atlas";
}

}  // namespace

// A name is a line, which is trimmed, and which is taken for a field if it has a colon.
std::string libgdx_name(std::string_view name) {
    if (name.empty()) return "%";  // An empty line ends a page.
    return percent_escaped(name, [&](unsigned char byte, std::size_t at) {
        return byte < 0x20 || byte == ':' || (byte == ' ' && (at == 0 || at + 1 == name.size()));
    });
}

void warn_of_unlisted_animations(const Export& all, ExportWarnings& warnings) {
    for (const ExportAtlas& atlas : all.atlases) {
        const RegionNames names(all, atlas);
        for (const assetrt::Animation& animation : all.pack.animations()) {
            if (!names.wants(animation) || names.can_list(animation)) continue;
            warnings.push_back(fmt::format(
                "libgdx cannot hold the animation '{}' under that name in one atlas, so it is left out",
                animation.name));
        }
    }
}

// An animation is a region for each frame, under one name and with an index, by which libGDX sorts them.
ExportFiles write_libgdx(const Export& all, const ExportAtlas& atlas) {
    const RegionNames names(all, atlas);
    std::multimap<const assetrt::Sprite*, std::pair<std::string, std::ptrdiff_t>> steps;
    for (const assetrt::Animation& animation : all.pack.animations()) {
        if (!names.wants(animation) || !names.can_list(animation)) continue;
        std::ptrdiff_t index = 0;
        for (const assetrt::Frame* frame : listed_frames(animation))
            steps.emplace(&all.pack.sprites()[frame->sprite.index],
                          std::pair(all.name_of(animation), index++));
    }
    std::string text;
    for (const ExportPage& page : atlas.pages) {
        text += fmt::format("\n{}\nsize: {},{}\nformat: RGBA8888\nfilter: {}\nrepeat: none\n", page.image,
                            page.page.size.width, page.page.size.height, libgdx_filters(page.page));
        if (all.options.premultiply) text += "pma: true\n";
        for (const ExportFrame& frame : page.frames) {
            const auto region = own_region(all, atlas, frame.sprite->name);
            text += region ? libgdx_region(frame, region->name, region->index) + extra_fields(*frame.sprite)
                           : libgdx_region(frame, libgdx_name(all.name_of(*frame.sprite)), -1);
            for (auto [step, end] = steps.equal_range(frame.sprite); step != end; ++step)
                text += libgdx_region(frame, step->second.first, step->second.second);
        }
    }
    return {{libgdx_atlas_path(all, atlas), text}};
}

// Split by source, the export stands in for the game's own files, so a map is where the game loads it from.
void write_libgdx_maps(Export& all, ExportFolder& folder, ExportWarnings& warnings) {
    std::vector<std::string> stems;
    for (const assetrt::SceneInfo& scene : all.pack.scenes()) {
        std::string& stem = stems.emplace_back(all.options.split == Split::source ? "" : "maps/");
        stem += has_ending(scene.name, ".tmx") ? without_extension(scene.name) : scene.name;
        std::ranges::replace(stem, '#', '-');
    }
    const std::vector<std::string_view> names(stems.begin(), stems.end());
    write_tiled_maps(all,
                     {.engine = "libgdx",
                      .paths = file_names_for(names, ".tmx", {true, on_windows}),
                      .spell = tmx_text,
                      .atlas_key = libgdx_atlas_path,
                      .lists_pieces = false,
                      .has_image_layers = true},
                     folder, warnings);
}

}  // namespace assetc
