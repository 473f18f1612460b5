#include "export/pixi/pixi.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "export/texturepacker/texturepacker.h"
#include "inspect/describe/print.h"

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

// The names that the cache holds other things under.
std::set<std::string> taken_names(const Export& all) {
    std::set<std::string> names;
    for (const ExportAtlas& atlas : all.atlases) {
        for (const assetrt::Sprite* sprite : atlas.sprites) names.insert(all.name_of(*sprite));
    }
    for (const SideFile& file : all.side_files) names.insert(file.key);
    return names;
}

// A sheet also answers to the names of its animations, so that a game need not know their pages.
tree::Record sheet_entry(const Export& all, const ExportAtlas& atlas, std::size_t page,
                         const std::string& path, const std::set<std::string>& taken) {
    tree::List aliases{atlas.descriptor_name(page, "json")};
    for (const assetrt::Animation* animation : atlas.pages[page].animations) {
        if (!taken.contains(all.name_of(*animation))) aliases.emplace_back(all.name_of(*animation));
    }
    tree::Record options{
        {"scaleMode", atlas.pages[page].page.filter == assetrt::Filter::linear ? "linear" : "nearest"}};
    if (all.options.premultiply) options.add("alphaMode", "premultiplied-alpha");
    options.add_if_any("autoGenerateMipmaps",
                       atlas.pages[page].page.levels > 1 && all.options.page_file != PageFile::ktx);
    return {{"alias", std::move(aliases)},
            {"src", url_of(path)},
            {"data", tree::Record{{"textureOptions", std::move(options)}}}};
}

std::set<std::string_view> groups_on(const Export& all, std::span<const ExportPage> pages,
                                     std::string_view usual) {
    std::set<std::string_view> groups;
    for (const ExportPage& page : pages) {
        for (const ExportFrame& frame : page.frames) {
            if (frame.sprite->page)
                groups.insert(all.pack.groups()[all.pack.pages()[frame.sprite->page.index].group.index].name);
        }
    }
    return groups.empty() ? std::set{usual} : groups;
}

}  // namespace

ExportFiles write_pixi(const Export& all, const ExportAtlas& atlas) {
    return write_sheets(all, atlas, frames_by_name, false);
}

ExportFile write_pixi_manifest(const Export& all, const std::vector<ExportFiles>& descriptors) {
    const std::string_view usual = all.pack.groups().size() == 1 ? all.pack.groups()[0].name : "shared";
    const std::set<std::string> taken = taken_names(all);
    std::map<std::string_view, tree::List> bundles;
    for (std::size_t i = 0; i < all.atlases.size(); ++i) {
        const ExportAtlas& atlas = all.atlases[i];
        for (std::size_t page = 0; page < descriptors[i].size(); ++page) {
            const std::string& path = descriptors[i][page].name;
            const tree::Record entry =
                atlas.has_regions() ? tree::Record{{"alias", tree::List{atlas.source}}, {"src", url_of(path)}}
                                    : sheet_entry(all, atlas, page, path, taken);
            const std::span<const ExportPage> pages = atlas.pages;
            for (const std::string_view group :
                 groups_on(all, atlas.has_regions() ? pages : pages.subspan(page, 1), usual))
                bundles[group].emplace_back(entry);
        }
    }
    for (const SideFile& file : all.side_files)
        bundles[file.group.empty() ? usual : std::string_view(file.group)].emplace_back(
            tree::Record{{"alias", tree::List{file.key}}, {"src", url_of(file.path)}});
    const auto describe = [](const auto& bundle) {
        return tree::Record{{"name", bundle.first}, {"assets", bundle.second}};
    };
    return {"manifest.json", tree::to_json(tree::Record{{"bundles", tree::list_of(bundles, describe)}})};
}

void warn_of_pixi_limits(const Export& all, ExportWarnings& warnings) {
    if (const std::size_t spanning = count_spanning_animations(all); spanning > 0) {
        warnings.push_back(
            fmt::format("{} of the animations have frames on several pages; in PixiJS, play those with "
                        "AnimatedSprite.fromFrames(sheet.data.animations[name])",
                        spanning));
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
