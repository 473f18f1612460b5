#include "inspect/diff/diff.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <map>

#include "inspect/describe/describe.h"
#include "inspect/describe/describe_font.h"
#include "inspect/diff/compare.h"
#include "inspect/read/open_pack.h"
#include "inspect/read/pixels.h"
#include "system/parallel.h"

namespace assetc {
namespace {

// The trim is among them because the pixels are compared in their whole frame.
constexpr std::array<std::string_view, 6> placement_fields{"page",     "rect",     "rotated",
                                                           "mirror_x", "mirror_y", "trim"};

std::string fingerprint(const void* bytes, std::size_t size) {
    return fmt::format("{:016x}", XXH3_64bits(bytes, size));
}

// What can be seen of a sprite's stored trim. The work follows that and not its frame, which may be vast.
struct VisiblePixels {
    Rect bounds;
    std::uint64_t hash = 0;
};

VisiblePixels visible_pixels(const assetrt::Sprite& sprite, const Image& page) {
    const Size size = stored_frame(sprite).trim.size();
    int left = size.width;
    int top = size.height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (upright_pixel(sprite, page, x, y).a == 0) continue;
            left = std::min(left, x);
            right = std::max(right, x + 1);
            top = std::min(top, y);
            bottom = y + 1;
        }
    }
    VisiblePixels visible{{left, top, right - left, bottom - top}};
    std::vector<Color> row;
    for (int y = top; y < bottom; ++y) {
        row.clear();
        for (int x = left; x < right; ++x) {
            const Color pixel = upright_pixel(sprite, page, x, y);
            row.push_back(pixel.a == 0 ? Color{} : pixel);
        }
        visible.hash = XXH3_64bits_withSeed(row.data(), row.size() * sizeof(Color), visible.hash);
    }
    return visible;
}

// Empty for a sprite with nothing to see, whether or not that takes room on a page.
std::string fingerprint(const assetrt::Sprite& sprite, const VisiblePixels& visible) {
    if (visible.bounds.empty()) return {};
    const Rect trim = stored_frame(sprite).trim;
    const std::array<std::uint64_t, 3> facts{visible.hash,
                                             static_cast<std::uint64_t>(trim.x) + visible.bounds.x,
                                             static_cast<std::uint64_t>(trim.y) + visible.bounds.y};
    return fingerprint(facts.data(), sizeof facts);
}

// One of the two packs, with each sprite's pixels reduced to a fingerprint.
class DiffSide {
public:
    // Only the `wanted` assets may be asked about.
    DiffSide(const assetrt::Pack& pack, std::span<const PackedAsset> wanted)
        : pack_(pack),
          sizes_(measure_pack(pack)),
          pixels_(pack.sprites().size()),
          companions_(pack.sprites().size()) {
        std::vector<std::vector<assetrt::SpriteId>> on_page(pack.pages().size());
        const auto want = [&](assetrt::SpriteId id) {
            if (const assetrt::PageId page = pack.sprite(id).page) on_page[page.index].push_back(id);
        };
        for (const PackedAsset asset : wanted) {
            if (asset.kind == AssetKind::sprite) want({asset.index});
            if (asset.kind != AssetKind::font) continue;
            std::ranges::for_each(
                sprites_of(value_or_throw(assetrt::Font::load(pack, assetrt::FontId{asset.index})).info()),
                want);
        }
        const auto read_pages = [&](const auto& pages) {
            parallel_for(pages.size(),
                         [&](std::size_t i) { read_page(pages[i], on_page[pages[i].page.index]); });
        };
        for_each_batch_of_pages(pack, assetrt::Alpha::straight, read_pages,
                                [&](assetrt::PageId page) { return !on_page[page.index].empty(); });
    }

    PackTotals totals() const { return {pack_.file_size(), sizes_.texture_bytes, pack_.pages().size()}; }
    std::uint64_t bytes(PackedAsset asset) const { return asset_bytes(pack_, sizes_, asset); }

    tree::Record content(PackedAsset asset, const TileListing* listing = nullptr) const {
        if (asset.kind == AssetKind::font) {
            return describe_font(pack_, {asset.index}, [&](assetrt::SpriteId id) {
                return tree::Record{{"pixels", id.index < pixels_.size() ? pixels_[id.index] : ""}};
            });
        }
        Describer describer(pack_, listing);
        tree::Record record = describe_asset(describer, asset, Depth::full);
        if (info_of(asset.kind).is_file) {
            const assetrt::SectionBytes file = value_or_throw(assetrt::tooling::read_blob(pack_, asset));
            record.add("contents", fingerprint(file.bytes.data(), file.bytes.size()));
        }
        if (asset.kind != AssetKind::sprite) return record;
        std::erase_if(record.fields, [](const tree::Field& field) {
            return std::ranges::find(placement_fields, field.key) != placement_fields.end();
        });
        record.add_if_any("pixels", pixels_[asset.index]);
        record.add_if_any("companion", companions_[asset.index]);
        if (!pixels_[asset.index].empty()) {
            const assetrt::Page& page = pack_.pages()[pack_.sprite({asset.index}).page.index];
            record.add("format", format_info(page.format).name);
            record.add("filter", word_for(page.filter, {"nearest", "linear"}));
            record.add("levels", page.levels);
        }
        return record;
    }

private:
    void read_page(const assetrt::PagePixels& page, const std::vector<assetrt::SpriteId>& sprites) {
        const assetrt::PixelFormat format = pack_.pages()[page.page.index].format;
        const auto take = [&](std::vector<std::string>& prints, const Image& image) {
            std::map<PixelsShown, VisiblePixels> seen;
            for (const assetrt::SpriteId id : sprites) {
                const assetrt::Sprite& sprite = pack_.sprite(id);
                const auto [entry, is_new] = seen.try_emplace(pixels_shown(sprite));
                if (is_new) entry->second = visible_pixels(sprite, image);
                prints[id.index] = fingerprint(sprite, entry->second);
            }
        };
        take(pixels_, level_image(page.levels[0], format, assetrt::Alpha::straight));
        if (!page.companion.empty()) take(companions_, companion_image(page.companion[0], format));
    }

    const assetrt::Pack& pack_;
    PackSizes sizes_;
    std::vector<std::string> pixels_;
    std::vector<std::string> companions_;
};

std::string aspect_of(AssetKind kind, std::string_view path) {
    if (kind != AssetKind::sprite && kind != AssetKind::animation) return kind_name(kind);
    if (path.starts_with("frames[")) {
        const std::size_t dot = path.find('.');
        path = dot == std::string_view::npos ? "frames" : path.substr(dot + 1);
    }
    const std::string_view field = path.substr(0, path.find_first_of(".["));
    if (field == "ms" || field == "playback" || field == "repeat") return "timing";
    if (field == "sprite" || field == "name") return "frames";
    return std::string(field);
}

std::vector<std::string> aspects_of(AssetKind kind, const std::vector<Difference>& differences) {
    std::vector<std::string> aspects;
    for (const Difference& difference : differences) {
        std::string aspect = aspect_of(kind, difference.path);
        if (std::ranges::find(aspects, aspect) == aspects.end()) aspects.push_back(std::move(aspect));
    }
    std::ranges::stable_partition(aspects, [](const std::string& aspect) { return aspect == "pixels"; });
    return aspects;
}

// Not by an alias.
std::optional<PackedAsset> find_exact(const assetrt::Pack& pack, AssetKind kind, std::string_view name) {
    const auto found = assetrt::tooling::find(pack, kind, name);
    return found && name_of(pack, *found) == name ? found : std::nullopt;
}

}  // namespace

std::vector<bool> find_changed(const assetrt::Pack& before, const assetrt::Pack& after,
                               std::span<const PackedAsset> assets) {
    const DiffSide old_side(before, assets);
    const DiffSide new_side(after, assets);
    std::vector<bool> changed;
    for (const PackedAsset asset : assets)
        changed.push_back(!differences_between(old_side.content(asset), new_side.content(asset)).empty());
    return changed;
}

PackDiff diff_packs(const assetrt::Pack& before, const assetrt::Pack& after) {
    const DiffSide old_side(before, assets_in(before));
    const DiffSide new_side(after, assets_in(after));
    const TileListing old_tiles(before);
    const TileListing new_tiles(after);
    const bool is_brief = !old_tiles.all_do() && !new_tiles.all_do();
    PackDiff diff{old_side.totals(), new_side.totals()};
    for (const PackedAsset asset : assets_in(before)) {
        const std::string name(name_of(before, asset));
        const std::optional<PackedAsset> twin = find_exact(after, asset.kind, name);
        if (!twin) {
            diff.removed.push_back({asset.kind, name, old_side.bytes(asset)});
            continue;
        }
        std::vector<Difference> differences =
            differences_between(old_side.content(asset, is_brief ? &old_tiles : nullptr),
                                new_side.content(*twin, is_brief ? &new_tiles : nullptr));
        if (differences.empty()) continue;
        std::vector<std::string> aspects = aspects_of(asset.kind, differences);
        diff.changed.push_back({asset.kind, name, old_side.bytes(asset), new_side.bytes(*twin),
                                std::move(aspects), std::move(differences)});
    }
    for (const PackedAsset asset : assets_in(after)) {
        const std::string name(name_of(after, asset));
        if (!find_exact(before, asset.kind, name))
            diff.added.push_back({asset.kind, name, 0, new_side.bytes(asset)});
    }
    return diff;
}

}  // namespace assetc
