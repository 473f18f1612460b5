#include <algorithm>
#include <map>
#include <set>

#include "export/pixi/pixi.h"
#include "inspect/describe/print.h"
#include "model/names.h"

namespace assetc {
namespace {

// The names that the cache holds other things under.
std::set<std::string> taken_names(const Export& all) {
    std::set<std::string> names;
    for (const ExportAtlas& atlas : all.atlases) {
        for (const assetrt::Sprite* sprite : atlas.sprites) names.insert(all.name_of(*sprite));
    }
    for (const SideFile& file : all.side_files) names.insert({file.key, without_tags(file.name)});
    return names;
}

// PixiJS takes the first that has a resolution that the game prefers, or else the first of all.
tree::Value sheet_sources(const ExportPage& page, std::span<const ExportFile> sheets) {
    if (page.variants.empty()) return url_of(sheets[0].name);
    tree::List sources;
    for (const ExportFile& sheet : sheets) {
        const float scale = sources.empty() ? page.scale : page.variants[sources.size() - 1].scale;
        sources.emplace_back(tree::Record{{"src", url_of(sheet.name)}, {"resolution", scale}});
    }
    return sources;
}

// A sheet also answers to the names of its animations, so that a game need not know their pages.
tree::Record sheet_entry(const Export& all, const ExportAtlas& atlas, std::size_t page,
                         std::span<const ExportFile> sheets, const std::set<std::string>& taken) {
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
            {"src", sheet_sources(atlas.pages[page], sheets)},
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

// The first is the one that @pixi/sound knows a sound by, and in AssetPack's manifests that is the path.
tree::Record file_entry(std::string_view name, std::string_view key, std::string_view path) {
    const std::string plain = without_tags(name);
    tree::List aliases{plain};
    if (!key.empty() && key != plain) aliases.emplace_back(key);
    tree::Record entry{{"alias", std::move(aliases)}, {"src", url_of(path)}};
    // PixiJS would make a family's name from the address, which may have a hash.
    if (const std::string type = extension_of(path);
        type == "ttf" || type == "otf" || type.starts_with("woff"))
        entry.add("data", tree::Record{{"family", without_extension(file_name_of(plain))}});
    return entry;
}

// The bundle of what has no group.
std::string_view usual_bundle(const assetrt::Pack& pack) {
    if (pack.groups().size() == 1) return pack.groups()[0].name;
    return std::ranges::count(pack.groups(), "default", &assetrt::Group::name) > 0 ? "default" : "shared";
}

}  // namespace

ExportFile write_pixi_manifest(const Export& all, const std::vector<ExportFiles>& descriptors) {
    const std::string_view usual = usual_bundle(all.pack);
    const std::set<std::string> taken = taken_names(all);
    std::map<std::string_view, tree::List> bundles;
    const auto add = [&](const std::set<std::string_view>& groups, const tree::Record& entry) {
        for (const std::string_view group : groups) bundles[group].emplace_back(entry);
    };
    // A Spine skeleton loads with the atlas of its name.
    std::map<std::string_view, std::set<std::string_view>> groups_of_skeletons;
    for (std::size_t i = 0; const ExportAtlas& atlas : all.atlases) {
        std::span<const ExportFile> files = descriptors[i++];
        if (atlas.has_regions()) {
            add(groups_of_skeletons[without_extension(atlas.source)] = groups_on(all, atlas.pages, usual),
                file_entry(atlas.source, atlas.source, files[0].name));
            continue;
        }
        for (std::size_t page = 0; page < atlas.pages.size(); ++page) {
            const std::size_t count = 1 + atlas.pages[page].variants.size();
            add(groups_on(all, {&atlas.pages[page], 1}, usual),
                sheet_entry(all, atlas, page, files.first(count), taken));
            files = files.subspan(count);
        }
    }
    for (const SideFile& file : all.side_files) {
        const auto skeleton = groups_of_skeletons.find(without_extension(file.name));
        const bool is_skeleton = file.kind == AssetKind::data && skeleton != groups_of_skeletons.end();
        add(is_skeleton ? skeleton->second
                        : std::set{file.group.empty() ? usual : std::string_view(file.group)},
            file_entry(file.name, file.is_fallback ? "" : file.key, file.path));
    }
    const auto describe = [](const auto& bundle) {
        return tree::Record{{"name", bundle.first}, {"assets", bundle.second}};
    };
    return {"manifest.json", tree::to_json(tree::Record{{"bundles", tree::list_of(bundles, describe)}})};
}

}  // namespace assetc
