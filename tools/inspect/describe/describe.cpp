#include "inspect/describe/describe.h"

#include <fmt/format.h>

#include "inspect/describe/describe_font.h"
#include "inspect/describe/describe_scene.h"
#include "inspect/describe/print.h"
#include "inspect/describe/usage.h"
#include "inspect/read/open_pack.h"
#include "model/sound.h"

namespace assetc {
namespace {

// Rows from the top, each padded to whole bytes; the lowest bit is the leftmost pixel.
tree::Record describe_mask(const assetrt::Mask& mask) {
    const int row_bytes = (mask.bounds.width + 7) / 8;
    std::vector<std::uint8_t> bits;
    bits.reserve(static_cast<std::size_t>(row_bytes) * mask.bounds.height);
    for (int y = 0; y < mask.bounds.height; ++y) {
        for (int byte = 0; byte < row_bytes; ++byte) {
            bits.push_back(static_cast<std::uint8_t>(mask.strip(byte / 8)[y] >> (byte % 8 * 8)));
        }
    }
    return {{"bounds", mask.bounds}, {"bits", tree::to_base64(bits)}};
}

void add_shapes(tree::Record& record, const assetrt::Pack& pack, assetrt::SpriteId id) {
    const assetrt::Outline outline = value_or_throw(pack.outline(id));
    record.add("circle", describe_circle(outline.circle));
    record.add("hull", tree::list_of(outline.hull.points()));
    record.add("mask", describe_mask(value_or_throw(pack.mask(id))));
}

// Sprites and frames have these alike.
template <class Marked>
void add_marks(tree::Record& record, const Marked& marked) {
    record.add("box", marked.box);
    record.add("pivot", marked.pivot);
    record.add_if_any("hit_boxes", tree::list_of(marked.hit_boxes, [](const assetrt::HitBox& hit) {
                          return tree::Record{{"name", hit.name}, {"box", hit.box}};
                      }));
    record.add_if_any("points", tree::list_of(marked.points, [](const assetrt::NamedPoint& point) {
                          return tree::Record{{"name", point.name}, {"position", point.position}};
                      }));
}

tree::Record describe_sprite(Describer& describer, assetrt::SpriteId id, Depth depth) {
    const assetrt::Pack& pack = describer.pack();
    const assetrt::Sprite& sprite = pack.sprite(id);
    tree::Record record{{"name", sprite.name}, {"size", sprite.size},
                        {"trim", sprite.trim}, {"page", sprite.page ? sprite.page.index : tree::Value()},
                        {"rect", sprite.rect}, {"rotated", sprite.rotated}};
    record.add_if_any("mirror_x", sprite.mirror_x);
    record.add_if_any("mirror_y", sprite.mirror_y);
    record.add_unless("scale", sprite.scale, 1.0F);
    add_marks(record, sprite);
    record.add_if_any("nine_slice", describe_borders(sprite.nine_slice));
    record.add_if_any("properties", describer.properties(sprite.properties));
    if (depth == Depth::full) add_shapes(record, pack, id);
    return record;
}

tree::Record describe_frame(Describer& describer, const assetrt::Frame& frame) {
    tree::Record record{{"sprite", describer.use(frame.sprite)}, {"ms", frame.ms}};
    record.add_if_any("name", frame.name);
    record.add_if_any("sound", describer.use(frame.sound));
    add_marks(record, frame);
    if (frame.circle != nullptr) record.add("circle", describe_circle(*frame.circle));
    if (frame.hull != nullptr) record.add("hull", tree::list_of(frame.hull->points()));
    return record;
}

tree::Record describe_animation(Describer& describer, const assetrt::Animation& animation) {
    tree::Record record{{"name", animation.name}};
    record.add_if_any("title", animation.title);
    record.add("playback", word_for(animation.playback, {"loop", "once", "ping_pong"}));
    record.add("repeat", animation.repeat);
    record.add_if_any("properties", describer.properties(animation.properties));
    record.add("frames", tree::list_of(animation.frames, [&](const assetrt::Frame& frame) {
                   return describe_frame(describer, frame);
               }));
    return record;
}

tree::Record describe_sound(const assetrt::Pack& pack, PackedAsset asset) {
    const assetrt::SoundInfo sound = pack.sound({asset.index});
    tree::Record record{{"name", sound.name},
                        {"seconds", sound.seconds()},
                        {"rate", sound.rate},
                        {"channels", sound.channels},
                        {"frames", sound.frames},
                        {"format", sound_format_names[static_cast<std::size_t>(sound.format)]},
                        {"bytes", file_bytes(pack, asset)}};
    if (sound.loop) {
        record.add("loop_start", sound.loop->start);
        record.add("loop_end", sound.loop->end);
    }
    record.add_if_any("group", sound.group);
    return record;
}

tree::Record describe_page(const assetrt::Pack& pack, const assetrt::Page& page, PageUse use) {
    return {{"width", page.size.width},
            {"height", page.size.height},
            {"format", format_info(page.format).name},
            {"filter", word_for(page.filter, {"nearest", "linear"})},
            {"levels", page.levels},
            {"has_companion", page.has_companion},
            {"group", pack.groups()[page.group.index].name},
            {"used_pixels", use.pixels},
            {"texture_bytes", texture_bytes(page)}};
}

tree::Record describe_group(const assetrt::Group& group, Cost cost) {
    return {{"name", group.name},
            {"pages", tree::list_of(group.pages, [](assetrt::PageId page) { return page.index; })},
            {"bytes", cost.bytes},
            {"texture_bytes", cost.texture_bytes}};
}

}  // namespace

tree::Record describe_asset(Describer& describer, PackedAsset asset, Depth depth) {
    const assetrt::Pack& pack = describer.pack();
    switch (asset.kind) {
    case AssetKind::sprite: return describe_sprite(describer, {asset.index}, depth);
    case AssetKind::animation: return describe_animation(describer, pack.animation({asset.index}));
    case AssetKind::scene: return describe_scene(describer, {asset.index}, depth);
    case AssetKind::font: {
        const GlyphDescriber place = [&](assetrt::SpriteId id) {
            return describe_glyph_place(pack.sprite(id));
        };
        return describe_font(pack, {asset.index}, depth == Depth::full ? place : nullptr);
    }
    case AssetKind::sound: return describe_sound(pack, asset);
    default: return {{"name", name_of(pack, asset)}, {"bytes", file_bytes(pack, asset)}};
    }
}

void add_costs(tree::Record& record, const assetrt::Pack& pack, const PackSizes& sizes, PackedAsset asset) {
    if (asset.kind != AssetKind::scene) return;
    record.add("groups", tree::list_of(pack.scenes()[asset.index].groups, [&](assetrt::GroupId group) {
                   return pack.groups()[group.index].name;
               }));
    record.add("bytes", sizes.scenes[asset.index].bytes);
    record.add("texture_bytes", sizes.scenes[asset.index].texture_bytes);
}

tree::Record describe_pack(const assetrt::Pack& pack, const PackSizes& sizes, const PackOutline& outline) {
    tree::Record record{{"version", fmt::format("{}.{}", pack.version().major, pack.version().minor)},
                        {"bytes", pack.file_size()},
                        {"texture_bytes", sizes.texture_bytes}};
    record.add("sections", tree::list_of(sizes.parts, [](const PartSize& part) {
                   return tree::Record{
                       {"kind", part.kind}, {"bytes", part.bytes}, {"decoded_bytes", part.decoded_bytes}};
               }));
    tree::List groups;
    for (std::size_t i = 0; i < sizes.groups.size(); ++i) {
        groups.emplace_back(describe_group(pack.groups()[i], sizes.groups[i]));
    }
    record.add("groups", std::move(groups));
    tree::List pages;
    for (std::size_t i = 0; i < sizes.pages.size(); ++i) {
        tree::Record page = describe_page(pack, pack.pages()[i], sizes.pages[i]);
        if (outline.extend_page) outline.extend_page(page, i);
        pages.emplace_back(std::move(page));
    }
    record.add("pages", std::move(pages));
    for (const KindInfo& info : listed_kinds) {
        const AssetKind kind = info.kind;
        record.add(plural_of(kind), tree::list_of(assets_in(pack, kind), [&](PackedAsset asset) {
                       tree::Record described = outline.asset(asset);
                       add_costs(described, pack, sizes, asset);
                       return described;
                   }));
    }
    record.add_if_any("imports", describe_identities(pack, assetrt::tooling::missing_imports(pack)));
    return record;
}

tree::Record describe_pack(const assetrt::Pack& pack, Depth depth) {
    const TileListing listing(pack);
    Describer describer(pack, &listing);
    const auto describe = [&](PackedAsset asset) { return describe_asset(describer, asset, depth); };
    return describe_pack(pack, measure_pack(pack), {describe});
}

}  // namespace assetc
