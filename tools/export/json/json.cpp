#include "export/json/json.h"

#include "inspect/describe/describe.h"
#include "inspect/describe/print.h"

namespace assetc {

ExportFiles write_own_json(const Export& all, const ExportAtlas& atlas) {
    const TileListing listing(all.pack);
    Describer describer(all.pack, &listing);
    const std::size_t sounds = all.pack.sounds().size();
    const auto describe = [&](PackedAsset asset) {
        tree::Record record = describe_asset(describer, asset, Depth::full);
        // The sounds are listed first.
        if (asset.kind == AssetKind::sound) record.add("file", all.side_files[asset.index].path);
        if (asset.kind == AssetKind::data) record.add("file", all.side_files[sounds + asset.index].path);
        return record;
    };
    const auto extend_page = [&](tree::Record& page, std::size_t index) {
        page.add("image", atlas.pages[index].image);
        page.add_if_any("companion_image", atlas.pages[index].companion);
        page.add("premultiplied", all.options.premultiply);
    };
    tree::Record root = describe_pack(all.pack, measure_pack(all.pack), {describe, extend_page});
    return {{atlas.name + ".json", tree::to_json(std::move(root))}};
}

}  // namespace assetc
