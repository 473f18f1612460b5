#include "inspect/report/report.h"

#include "import/image/encode_png.h"
#include "inspect/describe/describe.h"
#include "inspect/describe/describe_scene.h"
#include "inspect/describe/print.h"
#include "inspect/describe/usage.h"
#include "inspect/embedded.h"
#include "inspect/read/pixels.h"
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

std::vector<std::string> pages_as_base64(const assetrt::Pack& pack) {
    std::vector<std::string> encoded(pack.pages().size());
    for_each_batch_of_pages(pack, assetrt::Alpha::straight, [&](const auto& pages) {
        parallel_for(pages.size(), [&](std::size_t i) {
            const std::size_t index = pages[i].page.index;
            const Image image =
                level_image(pages[i].levels[0], pack.pages()[index].format, assetrt::Alpha::straight);
            const std::string png = encode_png(image.view());
            encoded[index] = tree::to_base64({reinterpret_cast<const std::uint8_t*>(png.data()), png.size()});
        });
    });
    return encoded;
}

// The page lists a scene's layers, but not the thousands of things in them.
tree::Record scene_summary(const tree::Record& scene) {
    const tree::List layers = tree::list_of(*scene["layers"].as<tree::List>(), [](const tree::Value& value) {
        const tree::Record& layer = *value.as<tree::Record>();
        return tree::Record{{"name", layer["name"]}, {"holds", layer_contents(layer)}};
    });
    return {{"name", scene["name"]},
            {"title", scene["title"]},
            {"properties", scene["properties"]},
            {"layers", layers}};
}

std::string report_data(const assetrt::Pack& pack, std::string_view title) {
    const Usage usage(pack);
    std::vector<std::string> images = pages_as_base64(pack);
    Describer describer(pack);
    const auto describe = [&](PackedAsset asset) {
        tree::Record record = asset.kind == PackedKind::scene
                                  ? scene_summary(describe_asset(describer, asset, Depth::listing))
                                  : describe_asset(describer, asset, Depth::full);
        record.add("used_by", describe_identities(pack, usage.users_of(asset)));
        record.add_if_any("unused", !usage.is_reached(asset));
        return record;
    };
    const auto add_image = [&](tree::Record& page, std::size_t index) {
        page.add("png", std::move(images[index]));
    };
    tree::Record data = describe_pack(pack, measure_pack(pack), {describe, add_image});
    data.add("name", title);
    return tree::to_json_line(std::move(data));
}

}  // namespace

std::string report_html(const assetrt::Pack& pack, std::string_view title) {
    std::string html = page_files_ending(".html");
    const auto fill = [&](std::string_view mark, const std::string& text) {
        html.replace(html.find(mark), mark.size(), text);
    };
    fill("{{style}}", page_files_ending(".css"));
    fill("{{script}}", page_files_ending(".js"));
    fill("{{data}}", report_data(pack, title));  // Last, since a name may look like a mark.
    return html;
}

}  // namespace assetc
