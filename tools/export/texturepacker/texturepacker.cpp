#include "export/texturepacker/texturepacker.h"

#include <fmt/format.h>

#include "inspect/describe/print.h"
#include "model/names.h"

namespace assetc {
namespace {

tree::Record xywh(Rect rect) { return {{"x", rect.x}, {"y", rect.y}, {"w", rect.width}, {"h", rect.height}}; }

tree::Record wh(Size size) { return {{"w", size.width}, {"h", size.height}}; }

tree::Record animation_lists(const Export& all, const ExportPage& page) {
    tree::Record lists;
    for (const assetrt::Animation* animation : page.animations) {
        lists.add(all.name_of(*animation),
                  tree::list_of(listed_frames(*animation), [&](const assetrt::Frame* frame) {
                      return all.name_of(all.pack.sprite(frame->sprite));
                  }));
    }
    return lists;
}

tree::Value frames_by_name(const Export& all, const ExportPage& page) {
    tree::Record frames;
    for (const ExportFrame& frame : page.frames)
        frames.add(all.name_of(*frame.sprite), frame_record(all, frame));
    return frames;
}

ExportFiles write_sheets(const Export& all, const ExportAtlas& atlas,
                         tree::Value (*frames)(const Export&, const ExportPage&)) {
    ExportFiles files;
    for (const ExportPage& page : atlas.pages) {
        // Only the first names the others: PixiJS can wait for ever on sheets that name each other.
        tree::List related;
        for (std::size_t other = 1; files.empty() && other < atlas.pages.size(); ++other)
            related.emplace_back(file_name_of(atlas.descriptor_name(other, "json")));
        files.push_back({atlas.descriptor_name(files.size(), "json"),
                         tree::to_json(sheet_record(all, page, frames(all, page), std::move(related)))});
    }
    return files;
}

}  // namespace

// PixiJS reads `anchor` and `borders`; Phaser and TexturePacker's other readers `pivot` and `scale9Borders`.
tree::Record frame_record(const Export& all, const ExportFrame& frame) {
    tree::Record record{{"frame", xywh({frame.rect.x, frame.rect.y, frame.trim.width, frame.trim.height})},
                        {"rotated", frame.rotated},
                        {"trimmed", frame.trimmed()},
                        {"spriteSourceSize", xywh(frame.trim)},
                        {"sourceSize", wh(frame.size)}};
    // Phaser moves a sprite's origin to the pivot of each frame that has one, and so undoes `setOrigin`.
    if (const std::optional<Vec2> at = all.pivots[all.number_of(*frame.sprite)]) {
        const Vec2 whole = to_vec2(frame.sprite->size);
        const tree::Record pivot{{"x", at->x / whole.x}, {"y", at->y / whole.y}};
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

tree::Value frames_in_order(const Export& all, const ExportPage& page) {
    return tree::list_of(page.frames, [&](const ExportFrame& frame) {
        tree::Record record = frame_record(all, frame);
        record.fields.insert(record.fields.begin(), {"filename", all.name_of(*frame.sprite)});
        return record;
    });
}

tree::Record page_record(const ExportPage& page, const tree::Value& scale) {
    tree::Record record{
        {"image", page.image}, {"format", "RGBA8888"}, {"size", wh(page.page.size)}, {"scale", scale}};
    record.add_if_any("normalMap", page.companion);
    return record;
}

tree::Record sheet_record(const Export& all, const ExportPage& page, tree::Value frames, tree::List related) {
    tree::Record meta = page_record(page, fmt::format("{}", page.scale));
    meta.fields.insert(meta.fields.begin(), {{"app", "assetc"}, {"version", "1.0"}});
    meta.add_if_any("premultipliedAlpha", all.options.premultiply);
    meta.add_if_any("related_multi_packs", std::move(related));

    tree::Record root;
    root.add("frames", std::move(frames));
    root.add_if_any("animations", animation_lists(all, page));
    root.add("meta", std::move(meta));
    return root;
}

ExportFiles write_texturepacker_hash(const Export& all, const ExportAtlas& atlas) {
    return write_sheets(all, atlas, frames_by_name);
}

ExportFiles write_texturepacker_array(const Export& all, const ExportAtlas& atlas) {
    return write_sheets(all, atlas, frames_in_order);
}

}  // namespace assetc
