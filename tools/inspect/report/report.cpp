#include "inspect/report/report.h"

#include <fmt/format.h>

#include <algorithm>

#include "import/image/encode_png.h"
#include "inspect/describe/describe.h"
#include "inspect/describe/print.h"
#include "inspect/describe/usage.h"
#include "inspect/read/open_pack.h"
#include "inspect/read/pixels.h"
#include "inspect/report/font_pictures.h"
#include "inspect/report/scene_picture.h"
#include "system/embedded.h"
#include "system/parallel.h"

namespace assetc {
namespace {

std::string page_files_ending(std::string_view extension) {
    std::string text;
    for (const EmbeddedFile& file : report_page_files()) {
        if (file.name.ends_with(extension)) text += file.bytes;
    }
    return text;
}

// The bulk follows the script, in parts that it reads when it needs them, so the page shows before it has
// loaded. Neither base64 nor our JSON holds a `<`.
void append_part(std::string& html, const std::string& id, std::string_view text) {
    html.append(fmt::format(R"(<script id="{}" type="text/plain">)", id)).append(text).append("</script>\n");
}

void append_pages(std::string& html, const assetrt::Pack& pack) {
    for_each_batch_of_pages(pack, assetrt::Alpha::straight, [&](const auto& pages) {
        std::vector<std::string> encoded(pages.size());
        parallel_for(pages.size(), [&](std::size_t i) {
            const assetrt::PixelFormat format = pack.pages()[pages[i].page.index].format;
            Image image = level_image(pages[i].levels[0], format, assetrt::Alpha::straight);
            resolve_distance_fields(pack, pages[i].page, image);
            const std::string png = encode_png(image.view());
            encoded[i] = tree::to_base64({reinterpret_cast<const std::uint8_t*>(png.data()), png.size()});
        });
        for (std::size_t i = 0; i < pages.size(); ++i)
            append_part(html, fmt::format("page-{}", pages[i].page.index), encoded[i]);
    });
}

void append_scenes(std::string& html, const assetrt::Pack& pack) {
    constexpr std::size_t quads_in_all = 2'000'000;
    for (std::uint32_t i = 0; i < pack.scenes().size(); ++i) {
        const auto most_quads = std::clamp<std::size_t>(quads_in_all / pack.scenes().size(), 1000, 300'000);
        append_part(html, fmt::format("scene-{}", i),
                    tree::to_json_line(scene_picture(pack, {i}, most_quads)));
    }
}

// The shortest go first, as far as there is room. Music would soon make the report too large to open.
void append_sounds(std::string& html, const assetrt::Pack& pack) {
    std::vector<PackedAsset> sounds = assets_in(pack, AssetKind::sound);
    std::ranges::stable_sort(sounds, {}, [&](PackedAsset sound) { return file_bytes(pack, sound); });
    std::uint64_t room = 8 << 20;
    for (const PackedAsset sound : sounds) {
        if (file_bytes(pack, sound) > room) break;
        const std::span<const std::byte> file = value_or_throw(pack.sound_file({sound.index}));
        room -= file.size();
        append_part(html, fmt::format("sound-{}", sound.index),
                    tree::to_base64({reinterpret_cast<const std::uint8_t*>(file.data()), file.size()}));
    }
}

// A line of JSON for each sprite.
void append_shapes(std::string& html, const assetrt::Pack& pack) {
    std::string lines;
    for (std::uint32_t i = 0; i < pack.sprites().size(); ++i) {
        tree::Record shapes;
        add_shapes(shapes, pack, {i});
        lines.append(tree::to_json_line(std::move(shapes))).append("\n");
    }
    append_part(html, "shapes", lines);
}

// What the lists and the side panel show.
std::string report_index(const assetrt::Pack& pack, std::string_view title) {
    const Usage usage(pack);
    const PackSizes sizes = measure_pack(pack);
    const TileListing only_shown;
    const auto describe = [&](PackedAsset asset) {
        Describer describer(pack, &only_shown);
        tree::Record record = describe_asset(describer, asset, Depth::listing);
        if (asset.kind == AssetKind::scene) {
            record = {{"name", record["name"]},
                      {"title", record["title"]},
                      {"properties", record["properties"]},
                      {"layer_count", record["layers"].as<tree::List>()->size()}};
        }
        if (asset.kind == AssetKind::sprite || asset.kind == AssetKind::font)
            record.add("bytes", asset_bytes(pack, sizes, asset));
        if (asset.kind == AssetKind::font) record.add("specimen", font_specimen(pack, {asset.index}));
        record.add("number", asset.index);
        record.add_if_any("used_by", describe_identities(pack, usage.users_of(asset)));
        record.add_if_any("unused", !pack.scenes().empty() && !usage.is_reached(asset));
        return record;
    };
    tree::Record index = describe_pack(pack, sizes, {describe});
    index.add("name", title);
    index.add("glyphs", describe_glyphs(pack));
    return tree::to_json_line(std::move(index));
}

}  // namespace

std::string report_html(const assetrt::Pack& pack, std::string_view title) {
    const std::string frame = page_files_ending(".html");
    std::string_view rest = frame;
    std::string html;
    const auto up_to = [&](std::string_view mark) -> std::string& {
        const std::size_t at = rest.find(mark);
        html += rest.substr(0, at);
        rest.remove_prefix(at + mark.size());
        return html;
    };
    up_to("{{style}}") += page_files_ending(".css");
    up_to("{{index}}") += report_index(pack, title);
    up_to("{{script}}") += page_files_ending(".js");
    append_pages(up_to("{{parts}}"), pack);
    append_scenes(html, pack);
    append_shapes(html, pack);
    append_sounds(html, pack);
    html += rest;
    return html;
}

}  // namespace assetc
