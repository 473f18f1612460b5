// TexturePacker's two JSON forms, Phaser's multi-page form, and our own.
#include <fmt/format.h>

#include <algorithm>

#include "export/atlas.h"
#include "inspect/describe/describe.h"
#include "inspect/describe/print.h"

namespace assetc {
namespace {

tree::Record xywh(Rect rect) { return {{"x", rect.x}, {"y", rect.y}, {"w", rect.width}, {"h", rect.height}}; }

tree::Record wh(Size size) { return {{"w", size.width}, {"h", size.height}}; }

// PixiJS reads `anchor` and `borders`; Phaser and TexturePacker's other readers `pivot` and `scale9Borders`.
tree::Record frame_record(const ExportFrame& frame) {
    tree::Record record{{"frame", xywh({frame.rect.x, frame.rect.y, frame.trim.width, frame.trim.height})},
                        {"rotated", frame.rotated},
                        {"trimmed", frame.trimmed()},
                        {"spriteSourceSize", xywh(frame.trim)},
                        {"sourceSize", wh(frame.size)}};
    // Phaser moves a sprite's origin to the pivot of each frame that has one, and so undoes `setOrigin`.
    if (frame.sprite->has_pivot) {
        const tree::Record pivot{{"x", frame.pivot_fraction().x}, {"y", frame.pivot_fraction().y}};
        record.add("pivot", pivot);
        record.add("anchor", pivot);
    }
    if (frame.sprite->nine_slice) {
        // PixiJS divides every length by the scale but these.
        const assetrt::Borders& own = *frame.sprite->nine_slice;
        record.add(
            "borders",
            tree::Record{{"left", own.left}, {"top", own.top}, {"right", own.right}, {"bottom", own.bottom}});
        const auto [left, top, right, bottom] = frame.borders();
        record.add("scale9Borders",
                   xywh({left, top, frame.size.width - left - right, frame.size.height - top - bottom}));
    }
    return record;
}

tree::Value frames_by_name(const ExportPage& page) {
    tree::Record frames;
    for (const ExportFrame& frame : page.frames) frames.add(frame.sprite->name, frame_record(frame));
    return frames;
}

tree::Value frames_in_order(const ExportPage& page) {
    return tree::list_of(page.frames, [](const ExportFrame& frame) {
        tree::Record record = frame_record(frame);
        record.fields.insert(record.fields.begin(), {"filename", frame.sprite->name});
        return record;
    });
}

tree::Record animation_lists(const assetrt::Pack& pack, const ExportPage& page) {
    tree::Record lists;
    for (const assetrt::Animation* animation : page.animations) {
        lists.add(animation->name, tree::list_of(listed_frames(*animation), [&](const assetrt::Frame* frame) {
                      return pack.sprite(frame->sprite).name;
                  }));
    }
    return lists;
}

tree::Record page_record(const ExportPage& page, const tree::Value& scale) {
    tree::Record record{
        {"image", page.image}, {"format", "RGBA8888"}, {"size", wh(page.page.size)}, {"scale", scale}};
    record.add_if_any("normalMap", page.companion);
    return record;
}

std::vector<ExportFile> write_texturepacker(const ExportAtlas& atlas,
                                            tree::Value (*frames)(const ExportPage&)) {
    std::vector<ExportFile> files;
    for (std::size_t index = 0; index < atlas.pages.size(); ++index) {
        const ExportPage& page = atlas.pages[index];
        tree::Record meta = page_record(page, fmt::format("{}", page.scale));
        meta.fields.insert(meta.fields.begin(), {{"app", "assetc"}, {"version", "1.0"}});
        meta.add_if_any("premultipliedAlpha", atlas.premultiplied);
        // Only the first names the others: PixiJS can wait for ever on sheets that name each other.
        tree::List related;
        for (std::size_t other = 1; index == 0 && other < atlas.pages.size(); ++other) {
            related.emplace_back(atlas.descriptor_name(other, "json"));
        }
        meta.add_if_any("related_multi_packs", std::move(related));

        tree::Record root;
        root.add("frames", frames(page));
        root.add_if_any("animations", animation_lists(*atlas.pack, page));
        root.add("meta", std::move(meta));
        files.push_back({atlas.descriptor_name(index, "json"), tree::to_json(std::move(root))});
    }
    return files;
}

// What Phaser's `load.animation` reads. The atlas must be loaded under its own name as the key.
tree::Record phaser_animation(const ExportAtlas& atlas, const assetrt::Animation& animation) {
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
    tree::Record record{{"key", animation.name},
                        {"type", "frame"},
                        {"duration", static_cast<float>(duration)},
                        {"repeat", plays - 1},
                        {"yoyo", yoyo}};
    record.add("frames", tree::list_of(frames, [&](const assetrt::Frame* frame) {
                   return tree::Record{{"key", atlas.name},
                                       {"frame", atlas.pack->sprite(frame->sprite).name},
                                       {"duration", frame->ms}};
               }));
    return record;
}

}  // namespace

std::vector<ExportFile> write_texturepacker_hash(const ExportAtlas& atlas) {
    return write_texturepacker(atlas, frames_by_name);
}

std::vector<ExportFile> write_texturepacker_array(const ExportAtlas& atlas) {
    return write_texturepacker(atlas, frames_in_order);
}

std::vector<ExportFile> write_phaser(const ExportAtlas& atlas) {
    tree::Record root;
    root.add("textures", tree::list_of(atlas.pages, [](const ExportPage& page) {
                 tree::Record record = page_record(page, page.scale);
                 record.add("frames", frames_in_order(page));
                 return record;
             }));
    root.add("anims", tree::list_of(atlas.pack->animations(), [&](const assetrt::Animation& animation) {
                 return phaser_animation(atlas, animation);
             }));
    root.add("meta", tree::Record{
                         {"app", "assetc"}, {"version", "3.0"}, {"premultipliedAlpha", atlas.premultiplied}});
    return {{atlas.name + ".json", tree::to_json(std::move(root))}};
}

std::vector<ExportFile> write_own_json(const ExportAtlas& atlas) {
    const TileListing listing(*atlas.pack);
    Describer describer(*atlas.pack, &listing);
    const auto describe = [&](PackedAsset asset) {
        tree::Record record = describe_asset(describer, asset, Depth::full);
        if (asset.kind == AssetKind::sound) record.add("file", atlas.sound_files[asset.index]);
        return record;
    };
    const auto extend_page = [&](tree::Record& page, std::size_t index) {
        page.add("image", atlas.pages[index].image);
        page.add_if_any("companion_image", atlas.pages[index].companion);
        page.add("premultiplied", atlas.premultiplied);
    };
    tree::Record root = describe_pack(*atlas.pack, measure_pack(*atlas.pack), {describe, extend_page});
    return {{atlas.name + ".json", tree::to_json(std::move(root))}};
}

}  // namespace assetc
