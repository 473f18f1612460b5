#include "export/godot/godot.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "export/godot/scene.h"
#include "export/pivots.h"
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
    fields += filter_field(page.page.filter == assetrt::Filter::nearest, page.page.levels > 1);
    return file.resource("CanvasTexture", fields);
}

std::string region_fields(const GodotSprite& sprite, Vec2 shift, GodotResource& file) {
    const ExportFrame& frame = *sprite.frame;
    const auto [x, y, width, height] = frame.rect;
    std::string fields = field("atlas", file.external("Texture2D", sprite.page)) +
                         field("region", fmt::format("Rect2({}, {}, {}, {})", x, y, width, height));
    if (!frame.trimmed() && shift == Vec2{}) return fields;
    const Vec2 corner = to_box(frame.trim).min + shift;
    const Vec2 spare =
        to_vec2(frame.size) - to_vec2(frame.rect.size()) + Vec2{std::ceil(shift.x), std::ceil(shift.y)};
    return fields +
           field("margin", fmt::format("Rect2({}, {}, {}, {})", corner.x, corner.y, spare.x, spare.y));
}

std::string atlas_texture(const Export& all, const GodotSprite& placed, const std::string& path) {
    GodotResource file(path);
    std::string fields = region_fields(placed, {}, file);
    const ExportFrame& frame = *placed.frame;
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
        const std::size_t sprite = shared.all.number_of(*frame.sprite);
        const std::string& path = shared.paths.sprites[sprite];
        shared.sprites[sprite] = {&frame, frame.has_companion ? whole : plain};
        folder.write(path, atlas_texture(shared.all, shared.sprites[sprite], path));
    }
}

// At a thousand frames a second, a frame's duration is in milliseconds.
template <class TextureOf>
std::string animation_field(const assetrt::Animation& animation, const TextureOf& texture_of) {
    const bool is_plain_loop = animation.playback == assetrt::Playback::loop;
    std::vector<std::string> frames;
    for (int pass = 0; pass < (is_plain_loop ? std::clamp(animation.repeat, 1, 1000) : 1); ++pass) {
        for (const assetrt::Frame* frame : listed_frames(animation))
            frames.push_back(
                fmt::format("{{\"duration\": {}, \"texture\": {}}}", frame->ms, texture_of(*frame)));
    }
    const bool loops = animation.playback != assetrt::Playback::once && animation.repeat == 0;
    return fmt::format(
        "animations = [{{\n\"frames\": [\n{}\n],\n\"loop\": "
        "{},\n\"name\": &\"default\",\n\"speed\": 1000.0\n}}]\n",
        fmt::join(frames, ",\n"), loops);
}

std::string sprite_frames(const assetrt::Pack& pack, const assetrt::Animation& animation,
                          const GodotPaths& paths, const std::string& path) {
    GodotResource file(path);
    std::vector<Vec2> pivots;
    std::string fields = animation_field(animation, [&](const assetrt::Frame& frame) {
        pivots.push_back(frame.pivot * pack.sprite(frame.sprite).scale);
        return file.external("Texture2D", paths.sprites[frame.sprite.index]);
    });
    if (gives_pivots(pack, animation)) fields += field("metadata/pivots", godot_points(pivots));
    return file.resource("SpriteFrames", fields);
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

std::string shifted_sprite_frames(const GodotExport& shared, const assetrt::Animation& animation,
                                  std::span<const Vec2> shifts, GodotResource& file) {
    const std::string fields = animation_field(animation, [&](const assetrt::Frame& frame) {
        const Vec2 shift = shifts[&frame - animation.frames.data()];
        return file.internal("AtlasTexture", region_fields(shared.sprites[frame.sprite.index], shift, file));
    });
    return file.internal("SpriteFrames", fields);
}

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
    shared.sprites.resize(all.pack.sprites().size());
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
                     sprite_frames(all.pack, all.pack.animations()[i], paths, paths.animations[i]));

    Omissions omissions;
    for (std::uint32_t i = 0; i < paths.scenes.size(); ++i) {
        const assetrt::Scene scene = value_or_throw(assetrt::Scene::load(all.pack, assetrt::SceneId{i}));
        LeftOut left_out = left_out_everywhere(scene);
        folder.write(paths.scenes[i], godot_scene(shared, scene, paths.scenes[i], left_out));
        for (const std::string_view what : left_out) omissions[what].push_back(all.pack.scenes()[i].name);
    }
    shared.tile_sets.write_images(warnings);
    shared.particle_images.write(folder, warnings);
    suggest_import_settings(all, folder);
    warn_of_omissions("godot's scenes", omissions, warnings);
}

}  // namespace assetc
