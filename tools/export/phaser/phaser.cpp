#include "export/phaser/phaser.h"

#include <algorithm>
#include <map>

#include "export/texturepacker/texturepacker.h"
#include "export/tiled/maps.h"
#include "inspect/describe/print.h"
#include "inspect/read/open_pack.h"
#include "model/names.h"
#include "system/paths.h"

namespace assetc {
namespace {

// What Phaser's `load.animation` reads. Each atlas must be loaded under its own key.
tree::Record phaser_animation(const Export& all, const assetrt::Animation& animation) {
    // A yoyo is two passes, so an odd number of them has to be spelt out.
    const bool ping_pong = animation.playback == assetrt::Playback::ping_pong;
    const bool yoyo = ping_pong && animation.repeat % 2 == 0 && animation.frames.size() > 1;
    std::vector<const assetrt::Frame*> frames;
    if (yoyo) {
        for (const assetrt::Frame& frame : animation.frames) frames.push_back(&frame);
    } else {
        frames = listed_frames(animation);
    }
    int plays = yoyo ? animation.repeat / 2 : ping_pong ? std::min(animation.repeat, 1) : animation.repeat;
    if (animation.playback == assetrt::Playback::once) plays = std::max(plays, 1);
    double duration = 0;
    for (const assetrt::Frame* frame : frames) duration += frame->ms;
    tree::Record record{{"key", all.name_of(animation)},
                        {"type", "frame"},
                        {"duration", static_cast<float>(duration)},
                        {"repeat", plays - 1},
                        {"yoyo", yoyo}};
    record.add("frames", tree::list_of(frames, [&](const assetrt::Frame* frame) {
                   return tree::Record{{"key", phaser_key(all, all.atlases[all.homes[frame->sprite.index]])},
                                       {"frame", all.name_of(all.pack.sprite(frame->sprite))},
                                       {"duration", frame->ms}};
               }));
    return record;
}

// In PhysicsEditor's form, which Phaser gives to Matter.
tree::Record matter_shapes(const Export& all, const ExportAtlas& atlas) {
    tree::Record shapes;
    for (const assetrt::Sprite* sprite : atlas.sprites) {
        const auto outline =
            value_or_throw(all.pack.outline({static_cast<std::uint32_t>(all.number_of(*sprite))}));
        if (outline.hull.points().size() < 3) continue;
        const tree::List corners = tree::list_of(outline.hull.points(), [&](Vec2 point) {
            return tree::Record{{"x", point.x * sprite->scale}, {"y", point.y * sprite->scale}};
        });
        const tree::Record fixture{{"label", "hull"}, {"vertices", tree::List{tree::Value(corners)}}};
        shapes.add(all.name_of(*sprite), tree::Record{{"type", "fromPhysicsEditor"},
                                                      {"label", all.name_of(*sprite)},
                                                      {"fixtures", tree::List{fixture}}});
    }
    return shapes;
}

tree::Record side_file_entry(const SideFile& file) {
    if (file.kind == AssetKind::font)
        return {{"type", "bitmapFont"},
                {"key", file.key},
                {"textureURL", url_of(file.pages.front())},
                {"fontDataURL", url_of(file.path)}};
    if (file.kind == AssetKind::scene || file.kind == AssetKind::tileset)
        return {{"type", file.kind == AssetKind::scene ? "tilemapTiledJSON" : "image"},
                {"key", file.key},
                {"url", url_of(file.path)}};
    const std::string extension = extension_of(file.path);
    const char* type = is_phaser_texture(file)                    ? "image"
                       : extension == "json"                      ? "json"
                       : extension == "xml"                       ? "xml"
                       : extension == "txt" || extension == "csv" ? "text"
                                                                  : "binary";
    return {{"type", type}, {"key", file.key}, {"url", url_of(file.path)}};
}

}  // namespace

std::string phaser_key(const Export& all, const ExportAtlas& atlas) {
    return all.options.naming == ExportNames::full ? atlas.name : std::string(file_name_of(atlas.name));
}

bool is_phaser_texture(const SideFile& file) {
    return file.kind == AssetKind::font ||
           (file.kind == AssetKind::data &&
            std::ranges::count(std::array{"png", "jpg", "jpeg", "webp", "gif"}, extension_of(file.path)) > 0);
}

ExportFiles write_phaser(const Export& all, const ExportAtlas& atlas) {
    tree::Record root;
    root.add("textures", tree::list_of(atlas.pages, [&](const ExportPage& page) {
                 tree::Record record = page_record(page, page.scale);
                 record.add("frames", frames_in_order(all, page));
                 return record;
             }));
    tree::List animations;
    for (const assetrt::Animation& animation : all.pack.animations()) {
        if (&all.atlas_of(animation) == &atlas) animations.emplace_back(phaser_animation(all, animation));
    }
    root.add("anims", std::move(animations));
    root.add(
        "meta",
        tree::Record{{"app", "assetc"}, {"version", "3.0"}, {"premultipliedAlpha", all.options.premultiply}});
    return {{atlas.name + ".json", tree::to_json(std::move(root))},
            {atlas.name + "-shapes.json", tree::to_json(matter_shapes(all, atlas))}};
}

void write_phaser_maps(Export& all, ExportFolder& folder, ExportWarnings& warnings) {
    write_tiled_maps(
        all,
        {.engine = "phaser", .paths = json_map_paths(all.pack), .atlas_key = phaser_key, .is_phaser = true},
        folder, warnings);
}

ExportFile write_phaser_pack(const Export& all, const std::vector<ExportFiles>& descriptors) {
    tree::List files;
    for (std::size_t i = 0; i < all.atlases.size(); ++i) {
        const ExportAtlas& atlas = all.atlases[i];
        if (atlas.has_regions()) continue;  // Spine's plug-in loads it with its skeleton.
        const std::string& path = descriptors[i].front().name;
        tree::Record entry{{"type", "multiatlas"}, {"key", phaser_key(all, atlas)}, {"url", url_of(path)}};
        entry.add_if_any("path", url_of(folder_prefix(path)));
        files.emplace_back(std::move(entry));
        if (std::ranges::any_of(atlas.pages, [](const ExportPage& page) { return !page.animations.empty(); }))
            files.emplace_back(tree::Record{
                {"type", "animation"}, {"key", atlas.name + "#animations"}, {"url", url_of(path)}});
    }
    // Of several addresses, Phaser loads the first that the browser can play.
    std::map<std::string_view, tree::List> sounds;
    for (const SideFile& file : all.side_files) {
        if (file.kind == AssetKind::sound) {
            sounds[file.key].emplace_back(url_of(file.path));
        } else {
            files.emplace_back(side_file_entry(file));
        }
    }
    for (const auto& [key, urls] : sounds)
        files.emplace_back(tree::Record{{"type", "audio"}, {"key", key}, {"url", urls}});
    return {"pack.json", tree::to_json(tree::Record{{"assets", tree::Record{{"files", std::move(files)}}}})};
}

}  // namespace assetc
