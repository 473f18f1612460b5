#include "export/godot/godot.h"

#include <fmt/format.h>

#include <algorithm>

#include "export/godot/scene.h"
#include "inspect/read/open_pack.h"
#include "system/paths.h"

namespace assetc {
namespace {

std::string godot_page_path(const ExportAtlas& atlas, std::size_t page) {
    return atlas.page_stem(page) + ".tres";
}

std::string canvas_texture(const ExportPage& page, const std::string& path, bool has_normals) {
    GodotResource file(path);
    std::string fields =
        field("diffuse_texture", file.external("Texture2D", folder_prefix(path) + page.image));
    if (has_normals)
        fields += field("normal_texture", file.external("Texture2D", folder_prefix(path) + page.companion));
    // Nearest, linear, and then each with mipmaps.
    const int filter =
        (page.page.filter == assetrt::Filter::nearest ? 1 : 2) + (page.page.levels > 1 ? 2 : 0);
    fields += field("texture_filter", std::to_string(filter));
    return file.resource("CanvasTexture", fields);
}

std::string atlas_texture(const Export& all, const ExportFrame& frame, const std::string& page,
                          const std::string& path) {
    GodotResource file(path);
    const auto [x, y, width, height] = frame.rect;
    std::string fields = field("atlas", file.external("Texture2D", page)) +
                         field("region", fmt::format("Rect2({}, {}, {}, {})", x, y, width, height));
    if (frame.trimmed())
        fields += field("margin", fmt::format("Rect2({}, {}, {}, {})", frame.trim.x, frame.trim.y,
                                              frame.size.width - width, frame.size.height - height));
    const assetrt::Sprite& sprite = *frame.sprite;
    if (sprite.has_pivot) fields += field("metadata/pivot", godot_vector(sprite.pivot * sprite.scale));
    if (sprite.nine_slice) {
        const auto [left, top, right, bottom] = frame.borders();
        fields +=
            field("metadata/nine_slice", fmt::format("Vector4i({}, {}, {}, {})", left, top, right, bottom));
    }
    if (!sprite.properties.empty())
        fields +=
            field("metadata/properties", godot_value(all.pack, assetrt::PropertyRecord{sprite.properties}));
    return file.resource("AtlasTexture", fields);
}

// Godot lights all of a texture by its normal map, so the sprites that have none get their page without it.
void write_sprites(GodotExport& shared, const ExportAtlas& atlas, std::size_t number, ExportFolder& folder) {
    const ExportPage& page = atlas.pages[number];
    const std::string whole = godot_page_path(atlas, number);
    std::string plain = whole;
    if (!page.companion.empty() && !std::ranges::all_of(page.frames, &ExportFrame::has_companion)) {
        plain = atlas.page_stem(number) + ".plain.tres";
        folder.write(plain, canvas_texture(page, plain, false));
    }
    for (const ExportFrame& frame : page.frames) {
        const std::string& path = shared.paths.sprites[shared.all.number_of(*frame.sprite)];
        folder.write(path, atlas_texture(shared.all, frame, frame.has_companion ? whole : plain, path));
    }
}

// At a thousand frames a second, a frame's duration is in milliseconds.
std::string sprite_frames(const assetrt::Animation& animation, const GodotPaths& paths,
                          const std::string& path) {
    GodotResource file(path);
    const bool is_plain_loop = animation.playback == assetrt::Playback::loop;
    std::vector<std::string> frames;
    for (int pass = 0; pass < (is_plain_loop ? std::clamp(animation.repeat, 1, 1000) : 1); ++pass) {
        for (const assetrt::Frame* frame : listed_frames(animation))
            frames.push_back(fmt::format("{{\"duration\": {}, \"texture\": {}}}", frame->ms,
                                         file.external("Texture2D", paths.sprites[frame->sprite.index])));
    }
    const bool loops = animation.playback != assetrt::Playback::once && animation.repeat == 0;
    return file.resource("SpriteFrames", fmt::format("animations = [{{\n\"frames\": [\n{}\n],\n\"loop\": "
                                                     "{},\n\"name\": &\"default\",\n\"speed\": 1000.0\n}}]\n",
                                                     fmt::join(frames, ",\n"), loops));
}

// By default Godot recolours nearly clear pixels, and a project may have all its images compressed.
void suggest_import_settings(const Export& all, ExportFolder& folder) {
    const auto suggest = [&](const std::string& image, int levels = 1) {
        folder.suggest(image + ".import",
                       fmt::format("[remap]\n\nimporter=\"texture\"\n\n[params]\n\ncompress/mode=0\n{}"
                                   "process/fix_alpha_border=false\ndetect_3d/compress_to=0\n",
                                   levels > 1 ? "mipmaps/generate=true\n" : ""));
    };
    for (const ExportAtlas& atlas : all.atlases) {
        for (const ExportPage& page : atlas.pages) {
            suggest(folder_prefix(atlas.name) + page.image, page.page.levels);
            if (!page.companion.empty())
                suggest(folder_prefix(atlas.name) + page.companion, page.page.levels);
        }
    }
    for (const SideFile& file : all.side_files) {
        if (file.kind == AssetKind::tileset) suggest(file.path);
    }
}

}  // namespace

ExportFiles write_godot_pages(const Export& /*all*/, const ExportAtlas& atlas) {
    ExportFiles files;
    for (const ExportPage& page : atlas.pages) {
        const std::string path = godot_page_path(atlas, files.size());
        files.push_back({path, canvas_texture(page, path, !page.companion.empty())});
    }
    return files;
}

void write_godot_resources(Export& all, ExportFolder& folder, ExportWarnings& warnings) {
    GodotExport shared{all, GodotPaths(all), {all, folder}, {all, "particles"}};
    const GodotPaths& paths = shared.paths;
    for (const ExportAtlas& atlas : all.atlases) {
        // An atlas for Spine has no resources for its pages.
        for (const ExportFile& file : atlas.has_regions() ? write_godot_pages(all, atlas) : ExportFiles())
            folder.write(file.name, file.text);
        for (std::size_t page = 0; page < atlas.pages.size(); ++page)
            write_sprites(shared, atlas, page, folder);
    }
    for (std::size_t i = 0; i < paths.animations.size(); ++i)
        folder.write(paths.animations[i],
                     sprite_frames(all.pack.animations()[i], paths, paths.animations[i]));

    Omissions omissions;
    for (std::uint32_t i = 0; i < paths.scenes.size(); ++i) {
        const assetrt::Scene scene = value_or_throw(assetrt::Scene::load(all.pack, assetrt::SceneId{i}));
        LeftOut left_out = left_out_everywhere(scene);
        folder.write(paths.scenes[i], godot_scene(shared, scene, paths.scenes[i], left_out));
        for (const std::string_view what : left_out) omissions[what].push_back(all.pack.scenes()[i].name);
    }
    shared.tile_sets.write_images();
    shared.particle_images.write(folder);
    suggest_import_settings(all, folder);
    warn_of_omissions("godot's scenes", omissions, warnings);
}

}  // namespace assetc
