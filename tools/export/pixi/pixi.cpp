#include "export/pixi/pixi.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "export/pages/variants.h"
#include "export/texturepacker/texturepacker.h"
#include "export/tiled/maps.h"
#include "inspect/describe/print.h"
#include "model/names.h"

namespace assetc {
namespace {

std::size_t count_spanning_animations(const Export& all) {
    std::vector<const ExportPage*> page_of(all.pack.sprites().size());
    for (const ExportAtlas& atlas : all.atlases) {
        for (const ExportPage& page : atlas.pages) {
            for (const ExportFrame& frame : page.frames) page_of[all.number_of(*frame.sprite)] = &page;
        }
    }
    return std::ranges::count_if(all.pack.animations(), [&](const assetrt::Animation& animation) {
        std::set<const ExportPage*> pages;
        for (const assetrt::Frame& frame : animation.frames) pages.insert(page_of[frame.sprite.index]);
        pages.erase(nullptr);
        return pages.size() > 1 && !all.atlas_of(animation).has_regions();
    });
}

// PixiJS rounds a trimmed frame's size down, and then divides it by the scale.
std::string pixi_sheet(const Export& all, const ExportPage& page) {
    tree::Record frames;
    for (const ExportFrame& frame : page.frames) {
        tree::Record record = frame_record(all, frame);
        const Vec2 size = to_vec2(frame.sprite->size);
        std::ranges::find(record.fields, "sourceSize", &tree::Field::key)->value =
            tree::Record{{"w", size.x * page.scale}, {"h", size.y * page.scale}};
        frames.add(all.name_of(*frame.sprite), std::move(record));
    }
    return tree::to_json(sheet_record(all, page, std::move(frames)));
}

}  // namespace

ExportFiles write_pixi(const Export& all, const ExportAtlas& atlas) {
    ExportFiles files;
    for (std::size_t i = 0; i < atlas.pages.size(); ++i) {
        const std::string name = atlas.descriptor_name(i, "json");
        files.push_back({name, pixi_sheet(all, atlas.pages[i])});
        for (const ExportPage& variant : atlas.pages[i].variants)
            files.push_back({fmt::format("{}{}.json", without_extension(name), scale_suffix(variant.scale)),
                             pixi_sheet(all, variant)});
    }
    return files;
}

void write_pixi_maps(Export& all, ExportFolder& folder, ExportWarnings& warnings) {
    write_tiled_maps(all, {.engine = "pixi", .paths = json_map_paths(all.pack), .tiles_are_frames = true},
                     folder, warnings);
}

void warn_of_pixi_limits(const Export& all, ExportWarnings& warnings) {
    if (const std::size_t spanning = count_spanning_animations(all); spanning > 0) {
        warnings.push_back(
            fmt::format("{} of the animations have frames on several pages; in PixiJS, play those with "
                        "AnimatedSprite.fromFrames(sheet.data.animations[name])",
                        spanning));
    }
    float sharpest = 0;
    for (const assetrt::Sprite& sprite : all.pack.sprites()) sharpest = std::max(sharpest, sprite.scale);
    for (const float scale : all.options.scales) {
        if (scale > sharpest)
            warnings.push_back(
                fmt::format("no sprite has the scale {0}, and none is enlarged; add art that is named @{0}x, "
                            "or set 'scale'",
                            scale));
    }
    const auto is_misread = [](const assetrt::Page& page) {
        const int side = assetrt::format_info(page.format).block_side;
        return side != 1 && side != 4 && side != 8;
    };
    if (all.options.page_file == PageFile::ktx && std::ranges::any_of(all.pack.pages(), is_misread))
        warnings.emplace_back(
            "PixiJS cannot load these KTX pages: of ASTC, it reads only astc4x4 and astc8x8");
}

}  // namespace assetc
