#include <fmt/format.h>

#include <algorithm>

#include "inspect/describe/describe.h"
#include "inspect/describe/print.h"
#include "inspect/describe/usage.h"
#include "inspect/dump/dump.h"
#include "inspect/dump/table.h"
#include "inspect/read/open_pack.h"
#include "model/names.h"
#include "model/suggest.h"
#include "system/exit_status.h"
#include "system/terminal.h"

namespace assetc {
namespace {

constexpr int widest_drawn_mask = 256;

// Kinds have their own names, so a name may mean several assets.
std::vector<PackedAsset> assets_named(const assetrt::Pack& pack, std::string_view typed) {
    const std::string name = to_nfc(typed).value_or(std::string(typed));
    std::vector<PackedAsset> found;
    for (const KindInfo& info : listed_kinds) {
        if (const auto asset = assetrt::tooling::find(pack, info.kind, name)) found.push_back(*asset);
    }
    if (!found.empty()) return found;

    std::vector<std::string_view> names;
    std::vector<std::string_view> parts;
    for (const PackedAsset asset : assets_in(pack)) {
        names.push_back(name_of(pack, asset));
        if (names.back().starts_with(name + '#')) parts.push_back(names.back());
    }
    const std::string hint = parts.empty() ? did_you_mean(name, names) : list_choices(name, parts);
    throw CommandError(exit_faulty,
                       fmt::format("the pack has no asset '{}'{}{}", name, hint.empty() ? "" : "; ", hint));
}

bool any_solid(const assetrt::Mask& mask, int left, int top, int side) {
    for (int y = top; y < top + side; ++y) {
        for (int x = left; x < left + side; ++x) {
            if (mask.is_solid(x, y)) return true;
        }
    }
    return false;
}

std::string mask_drawing(const assetrt::Mask& mask, Size size) {
    const int step = std::max(1, (size.width + widest_drawn_mask - 1) / widest_drawn_mask);
    std::string text = step == 1 ? "mask:\n" : fmt::format("mask, {0}x{0} pixels to a character:\n", step);
    for (int y = 0; y < size.height; y += step) {
        text += "  ";
        for (int x = 0; x < size.width; x += step) text += any_solid(mask, x, y, step) ? '#' : '.';
        text += '\n';
    }
    return text;
}

tree::List names_of(const assetrt::Pack& pack, std::span<const PackedAsset> assets) {
    return tree::list_of(assets, [&](PackedAsset asset) { return name_of(pack, asset); });
}

std::vector<PackedAsset> duplicates_of(const assetrt::Pack& pack, PackedAsset asset) {
    if (asset.kind != AssetKind::sprite) return {};
    const assetrt::Sprite& sprite = pack.sprite({asset.index});
    std::vector<PackedAsset> others = assets_in(pack, AssetKind::sprite);
    std::erase_if(others, [&](PackedAsset other) {
        const assetrt::Sprite& twin = pack.sprite({other.index});
        return other == asset || !twin.page || twin.page != sprite.page || twin.rect != sprite.rect;
    });
    return others;
}

tree::Record describe_in_full(const assetrt::Pack& pack, const Usage& usage, PackedAsset asset) {
    Describer describer(pack);
    tree::Record record = describe_asset(describer, asset, Depth::full);
    record.fields.insert(record.fields.begin(), {"kind", kind_name(asset.kind)});
    add_costs(record, pack, measure_pack(pack), asset);
    record.add_if_any("same_pixels_as", names_of(pack, duplicates_of(pack, asset)));
    record.add("used_by", describe_identities(pack, usage.users_of(asset)));
    record.add("reached_from", names_of(pack, usage.scenes_reaching(asset)));
    return record;
}

}  // namespace

std::string dump_asset(const assetrt::Pack& pack, std::string_view name, Style style) {
    const std::vector<PackedAsset> found = assets_named(pack, name);
    const Usage usage(pack);
    if (style == Style::json) {
        // The lists of a whole dump, so that one script reads both.
        tree::Record lists;
        for (const KindInfo& info : listed_kinds) {
            const AssetKind kind = info.kind;
            tree::List list;
            for (const PackedAsset asset : found) {
                if (asset.kind == kind) list.emplace_back(describe_in_full(pack, usage, asset));
            }
            lists.add(plural_of(kind), std::move(list));
        }
        return tree::to_json(std::move(lists));
    }
    std::string text;
    for (const PackedAsset asset : found) {
        tree::Record record = describe_in_full(pack, usage, asset);
        std::erase_if(record.fields, [](const tree::Field& field) { return field.key == "mask"; });
        text += (text.empty() ? "" : "\n") + tree::to_outline(record);
        if (asset.kind != AssetKind::sprite) continue;
        text += mask_drawing(value_or_throw(pack.mask({asset.index})), pack.sprite({asset.index}).size);
    }
    return text;
}

std::string dump_unused(const assetrt::Pack& pack, Style style) {
    const Usage usage(pack);
    const PackSizes sizes = measure_pack(pack);
    std::vector<PackedAsset> unused = assets_in(pack);
    std::erase_if(unused, [&](PackedAsset asset) { return usage.is_reached(asset); });
    if (style == Style::json) {
        tree::Record result;
        result.add("unused", tree::list_of(unused, [&](PackedAsset asset) {
                       tree::Record record = describe_identity(pack, asset);
                       record.add("bytes", asset_bytes(pack, sizes, asset));
                       return record;
                   }));
        return tree::to_json(std::move(result));
    }
    if (unused.empty()) return "Scenes reach every asset.\n";
    TextTable table({"Kind", ">Size", "Name"});
    for (const PackedAsset asset : unused) {
        const std::uint64_t bytes = asset_bytes(pack, sizes, asset);
        table.add_row({kind_name(asset.kind), bytes > 0 ? human_bytes(bytes) : "-", name_of(pack, asset)});
    }
    return fmt::format("No scene reaches {}{}:\n", counted(unused.size(), "asset"),
                       pack.scenes().empty() ? " (the pack has no scenes)" : "") +
           table.text();
}

}  // namespace assetc
