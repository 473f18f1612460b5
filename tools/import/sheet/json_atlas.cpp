#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "import/sheet/descriptor.h"
#include "import/sheet/import_atlas.h"
#include "import/text/decode_text.h"
#include "import/text/json_document.h"
#include "import/text/sniff.h"

namespace assetc {
namespace {

constexpr auto json_reach = static_cast<float>(atlas_reach);

std::optional<Size> json_size(JsonValue value) {
    if (!value) return std::nullopt;
    const auto width = value.require_in("w", 0, atlas_reach);
    const auto height = value.require_in("h", 0, atlas_reach);
    return width && height ? std::optional(Size{*width, *height}) : std::nullopt;
}

std::optional<Rect> json_rect(JsonValue value) {
    if (!value) return std::nullopt;
    const auto x = value.require_in("x", -atlas_reach, atlas_reach);
    const auto y = value.require_in("y", -atlas_reach, atlas_reach);
    const auto size = json_size(value);
    return x && y && size ? std::optional(Rect{*x, *y, size->width, size->height}) : std::nullopt;
}

std::optional<Vec2> json_point(JsonValue value) {
    if (!value) return std::nullopt;
    const auto x = value.require_in("x", -json_reach, json_reach);
    const auto y = value.require_in("y", -json_reach, json_reach);
    return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

// Phaser's form gives the centre, and PixiJS's the borders.
std::optional<Borders> json_nine_slice(JsonValue frame, Size size) {
    std::optional<Rect> center = json_rect(frame.object("scale9Borders"));
    if (const JsonValue borders = frame.object("borders")) {
        const auto side = [&](std::string_view name) {
            return borders.require_in(name, 0, atlas_reach).value_or(0);
        };
        const Borders sides{side("left"), side("top"), side("right"), side("bottom")};
        center = {sides.left, sides.top, size.width - sides.left - sides.right,
                  size.height - sides.top - sides.bottom};
    }
    if (!center || !frame.get("scale9Enabled", true)) return std::nullopt;
    const auto borders = borders_round(*center, size);
    if (!borders)
        frame.diagnostics().error(frame.place(), "bad-frame", "the nine-slice borders do not fit the frame");
    return borders;
}

// The polygon packer lets rectangles overlap.
std::vector<std::array<Vec2, 3>> json_triangles(JsonValue frame) {
    std::vector<Vec2> vertices;
    for (const JsonValue vertex : frame.array("vertices")) {
        const auto coordinate = [&](int i) {
            return std::clamp(vertex.at(i).as<float>().value_or(0), -json_reach, json_reach);
        };
        vertices.push_back({coordinate(0), coordinate(1)});
    }
    std::vector<std::array<Vec2, 3>> triangles;
    for (const JsonValue corners : frame.array("triangles")) {
        std::array<Vec2, 3>& triangle = triangles.emplace_back();
        for (int i = 0; i < 3; ++i) {
            const int number = corners.at(i).as<int>().value_or(-1);
            if (number < 0 || number >= std::ssize(vertices)) {
                frame.diagnostics().error(corners.place(), "bad-frame",
                                          "a triangle must be three of the frame's 'vertices'");
                return {};
            }
            triangle[i] = vertices[number];
        }
    }
    return triangles;
}

std::optional<DescribedFrame> json_frame(JsonValue value, std::string_view name) {
    const auto rect = value.expect("frame") ? json_rect(value.object("frame")) : std::nullopt;
    if (!rect) return std::nullopt;
    DescribedFrame frame{.sprite = {.name = std::string(name)}, .place = value.place("frame")};
    frame.turns = value.get("rotated", false) ? 1 : 0;
    frame.stored = turned(*rect, frame.turns);
    frame.size = json_size(value.object("sourceSize")).value_or(rect->size());
    if (const auto trim = json_rect(value.object("spriteSourceSize"))) {
        // Aseprite's inner padding is part of `frame`, on every side.
        const int extra = rect->width - trim->width;
        const int padding = extra > 0 && extra == rect->height - trim->height ? extra / 2 : 0;
        frame.left = trim->x - padding;
        frame.top = trim->y - padding;
    }
    if (const auto share = json_point(value.object(value.has("anchor") ? "anchor" : "pivot"))) {
        frame.sprite.pivot = *share * to_vec2(frame.size);
    }
    frame.sprite.nine_slice = json_nine_slice(value, frame.size);
    frame.triangles = json_triangles(value);
    if (const auto ms = value.get_in("duration", 0.0F, 1e9F); ms > 0) frame.ms = ms;
    return frame;
}

/// Calls `visit(frame, name)` for the members of a hash or the items of an array.
template <class Visit>
void for_json_frames(JsonValue frames, Visit visit) {
    if (frames.is_object()) {
        // Aseprite, whose frames have durations, gives them all one key if its name format has no number.
        std::map<std::string_view, JsonValue> known;
        for (const JsonValue frame : frames.members()) {
            const auto [first, is_new] = known.emplace(frame.key(), frame);
            if (is_new || frame.has("duration")) {
                visit(frame, frame.key());
            } else if (!frame.is_like(first->second)) {
                frame.diagnostics().error(frame.place(), "repeated-key",
                                          fmt::format("two frames are named {}", quote(frame.key())),
                                          "rename one");
            }
        }
        return;
    }
    std::size_t number = 0;
    for (const JsonValue frame : frames.items()) {
        const std::string position = std::to_string(number++);
        const std::string_view name = frame.string("filename");
        visit(frame, name.empty() ? position : name);
    }
}

DescribedPage json_page(JsonValue owner, JsonValue description) {
    DescribedPage page{
        .image = std::string(description.string("image")),
        .size = json_size(description.object("size")),
        .premultiplied = description.get("premultipliedAlpha", description.get("premultiplyAlpha", false)),
        .place = description.place("image")};
    if (!description.string("normalMap").empty()) page.normal_map = description.place("normalMap");
    if (!owner.expect("frames")) return page;
    for_json_frames(owner["frames"], [&](JsonValue value, std::string_view name) {
        if (auto frame = json_frame(value, name)) page.frames.push_back(std::move(*frame));
    });
    return page;
}

Properties json_user_data(JsonValue value) {
    Properties properties;
    if (value.has("data")) properties.push_back({"text", std::string(value.string("data"))});
    if (const auto color = value.color("color")) properties.push_back({"color", *color});
    return properties;
}

AseTag json_tag(JsonValue value) {
    const auto direction =
        value.choose<AseDirection>("direction", {{"forward", AseDirection::forward},
                                                 {"reverse", AseDirection::reverse},
                                                 {"pingpong", AseDirection::ping_pong},
                                                 {"pingpong_reverse", AseDirection::ping_pong_reverse}});
    return {.name = value.require<std::string>("name").value_or(""),
            .first = value.require_in("from", 0, atlas_reach).value_or(0),
            .last = value.require_in("to", 0, atlas_reach).value_or(0),
            .direction = direction.value_or(AseDirection::forward),
            .repeat = value.get_in("repeat", 0, 65535).value_or(0),
            .properties = json_user_data(value),
            .place = value.place()};
}

AseSlice json_slice(JsonValue value) {
    AseSlice slice{.name = std::string(value.string("name")),
                   .properties = json_user_data(value),
                   .place = value.place()};
    for (const JsonValue key : value.array("keys")) {
        if (!key.expect("bounds")) continue;
        slice.keys.push_back({key.get<std::uint32_t>("frame", 0),
                              json_rect(key.object("bounds")).value_or(Rect{}),
                              json_rect(key.object("center")), json_point(key.object("pivot"))});
    }
    std::ranges::stable_sort(slice.keys, {}, &AseSliceKey::frame);
    return slice;
}

// PixiJS lists a set's animations in its first sheet, and their frames may be in the others.
std::map<std::string, std::string, std::less<>> frames_of_related_sheets(ImportContext& context,
                                                                         JsonValue root) {
    std::map<std::string, std::string, std::less<>> files;
    std::set<std::string_view> seen;
    for (const JsonValue path : root["meta"].array("related_multi_packs")) {
        const std::string_view typed = path.text().value_or("");
        const auto source = context.open(typed, path.place());
        if (!source || !seen.insert(source->name).second) continue;
        const auto sheet = JsonDocument::parse(*source, context.diagnostics(), "frames");
        if (!sheet) continue;
        for_json_frames(sheet->root()["frames"],
                        [&](JsonValue, std::string_view name) { files.emplace(name, typed); });
    }
    for_json_frames(root["frames"],
                    [&](JsonValue, std::string_view name) { files.erase(std::string(name)); });
    return files;
}

std::vector<DescribedSequence> json_sequences(ImportContext& context, JsonValue root) {
    std::vector<DescribedSequence> sequences;
    if (!root.has("animations")) return sequences;
    const auto elsewhere = frames_of_related_sheets(context, root);
    for (const JsonValue list : root["animations"].members()) {
        DescribedSequence sequence{.name = std::string(list.key()), .place = list.place()};
        for (const JsonValue item : list.items()) {
            const auto name = item.text();
            if (!name) continue;
            const auto other = elsewhere.find(*name);
            sequence.steps.push_back(
                {std::string(*name), other != elsewhere.end() ? other->second : "", item.place()});
        }
        sequences.push_back(std::move(sequence));
    }
    return sequences;
}

// Whether the text has `"key": {`.
bool has_json_object(std::string_view text, std::string_view quoted_key) {
    for (auto at = text.find(quoted_key); at != std::string_view::npos; at = text.find(quoted_key, at + 1)) {
        const std::size_t value = text.find_first_not_of(": \t\r\n", at + quoted_key.size());
        if (value != std::string_view::npos && text[value] == '{') return true;
    }
    return false;
}

}  // namespace

bool is_json_atlas(SourceFile file) {
    const std::vector<std::string> keys = json_top_level_keys(file.bytes);
    const auto has = [&](std::string_view key) { return std::ranges::find(keys, key) != keys.end(); };
    // Many other formats have one of these keys. A descriptor that is cut short has lost its "meta".
    return (has("frames") || has("textures")) && has_json_object(decode_text_leniently(file), R"("frame")");
}

void import_json_atlas(ImportContext& context, SourceFile file) {
    const auto document = JsonDocument::parse(file, context.diagnostics(), "frames");
    if (!document) return;
    const JsonValue root = document->root();
    const JsonValue meta = root.object("meta");
    SheetDescriptor atlas;
    for (const JsonValue texture : root.array("textures")) atlas.pages.push_back(json_page(texture, texture));
    if (atlas.pages.empty()) atlas.pages.push_back(json_page(root, meta));
    atlas.is_timeline = std::ranges::any_of(atlas.pages[0].frames,
                                            [](const DescribedFrame& frame) { return frame.ms.has_value(); });
    for (const JsonValue tag : meta.array("frameTags")) atlas.tags.push_back(json_tag(tag));
    for (const JsonValue slice : meta.array("slices")) atlas.slices.push_back(json_slice(slice));
    for (const JsonValue layer : meta.array("layers")) atlas.layers.emplace_back(layer.string("name"));
    atlas.sequences = json_sequences(context, root);
    add_atlas(context, file, atlas);
}

bool is_spritemap(SourceFile file) {
    return std::ranges::count(json_top_level_keys(file.bytes), "ATLAS") > 0 &&
           mentions_any(file.bytes, {R"("SPRITES")"});
}

void import_spritemap(ImportContext& context, SourceFile file) {
    const auto document = JsonDocument::parse(file, context.diagnostics());
    if (!document) return;
    const JsonValue meta = document->root().object("meta");
    DescribedPage page{.image = std::string(meta.string("image")),
                       .size = json_size(meta.object("size")),
                       .place = meta.place("image")};
    for (const JsonValue entry : document->root().object("ATLAS").array("SPRITES")) {
        const JsonValue sprite = entry.expect("SPRITE") ? entry.object("SPRITE") : JsonValue();
        const auto stored = json_rect(sprite);
        const auto name = stored ? sprite.require<std::string>("name") : std::nullopt;
        if (!name) continue;
        // Unlike TexturePacker, Animate gives the size as it lies on the page.
        const int turns = sprite.get("rotated", false) ? 1 : 0;
        page.frames.push_back({.sprite = {.name = *name},
                               .stored = *stored,
                               .turns = turns,
                               .size = turned(*stored, turns).size(),
                               .place = sprite.place()});
    }
    // Its numbered sprites are the limbs of a figure, and no frames.
    add_atlas(context, file, {.pages = {std::move(page)}, .has_numbered_frames = false});
}

}  // namespace assetc
