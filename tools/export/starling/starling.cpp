#include "export/starling/starling.h"

#include <fmt/format.h>

namespace assetc {
namespace {

std::string sub_texture(const Export& all, const ExportFrame& frame) {
    std::string text = fmt::format(R"(  <SubTexture name="{}" x="{}" y="{}" width="{}" height="{}")",
                                   xml_attribute(starling_name(all.name_of(*frame.sprite))), frame.rect.x,
                                   frame.rect.y, frame.rect.width, frame.rect.height);
    if (frame.trimmed()) {
        text += fmt::format(R"( frameX="{}" frameY="{}" frameWidth="{}" frameHeight="{}")", -frame.trim.x,
                            -frame.trim.y, frame.size.width, frame.size.height);
    }
    // Starling takes 0, 0 for no pivot, and then borrows that of a frame with a like name.
    Vec2 pivot = all.pivots[all.number_of(*frame.sprite)].value_or(frame.sprite->pivot) * frame.sprite->scale;
    if (pivot == Vec2{}) pivot.x = 0.0001F;
    text += fmt::format(R"( pivotX="{}" pivotY="{}")", pivot.x, pivot.y);
    return text + (frame.rotated ? " rotated=\"true\"/>\n" : "/>\n");
}

}  // namespace

// XML 1.0 has no way to write most control characters, nor U+FFFE and U+FFFF.
std::string starling_name(std::string_view name) {
    const bool unwritable = name.find("\xef\xbf\xbe") != std::string_view::npos ||
                            name.find("\xef\xbf\xbf") != std::string_view::npos;
    return percent_escaped(name, [&](unsigned char byte, std::size_t /*at*/) {
        return (byte < 0x20 && byte != '\t' && byte != '\n' && byte != '\r') || (byte >= 0x80 && unwritable);
    });
}

ExportFiles write_starling(const Export& all, const ExportAtlas& atlas) {
    ExportFiles files;
    for (const ExportPage& page : atlas.pages) {
        std::string text = fmt::format(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<TextureAtlas imagePath=\"{}\" width=\"{}\" height=\"{}\">\n",
            xml_attribute(page.image), page.page.size.width, page.page.size.height);
        for (const ExportFrame& frame : page.frames) text += sub_texture(all, frame);
        files.push_back({atlas.descriptor_name(files.size(), "xml"), text + "</TextureAtlas>\n"});
    }
    return files;
}

}  // namespace assetc
