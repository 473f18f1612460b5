// libGDX's atlas and Starling's XML.
#include <fmt/format.h>

#include <cmath>
#include <map>

#include "export/atlas.h"
#include "model/names.h"

namespace assetc {
namespace {

template <class IsBad>
std::string percent_escaped(std::string_view name, const IsBad& is_bad) {
    const bool utf8 = to_nfc(name).has_value();
    std::string escaped;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const auto byte = static_cast<unsigned char>(name[i]);
        escaped += is_bad(byte, i) || (byte >= 0x80 && !utf8) ? fmt::format("%{:02X}", byte)
                                                              : std::string(1, name[i]);
    }
    return escaped;
}

std::string xml_attribute(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        switch (c) {
        case '&': escaped += "&amp;"; break;
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '"': escaped += "&quot;"; break;
        case '\t': escaped += "&#9;"; break;
        case '\n': escaped += "&#10;"; break;
        case '\r': escaped += "&#13;"; break;
        default: escaped += c;
        }
    }
    return escaped;
}

// The room round a nine-patch's content, from the property that an atlas or a `.9.png` gave. -1 is none.
std::string libgdx_pad(const assetrt::Sprite& sprite) {
    const auto list = sprite.properties.get<assetrt::PropertyList>("pad");
    if (!list || list->items.size() != 4) return "";
    std::vector<std::int64_t> widths;
    for (const assetrt::Property& item : list->items) {
        const auto width = item.as<std::int64_t>();
        if (!width) return "";
        widths.push_back(*width < 0 ? *width : std::llround(static_cast<double>(*width) * sprite.scale));
    }
    return fmt::format("  pad: {}, {}, {}, {}\n", widths[0], widths[1], widths[2], widths[3]);
}

// In the older layout, which old and new versions of libGDX both read. Its offsets count from the bottom.
std::string libgdx_region(const ExportFrame& frame, std::string_view name, std::ptrdiff_t index) {
    std::string text = fmt::format("{}\n  rotate: {}\n  xy: {}, {}\n  size: {}, {}\n", name, frame.rotated,
                                   frame.rect.x, frame.rect.y, frame.trim.width, frame.trim.height);
    // The older reader looks for `pad` only after `split`.
    const std::string pad = libgdx_pad(*frame.sprite);
    if (frame.sprite->nine_slice || !pad.empty()) {
        const auto [left, top, right, bottom] =
            frame.sprite->nine_slice ? frame.borders() : assetrt::Borders();
        text += fmt::format("  split: {}, {}, {}, {}\n{}", left, right, top, bottom, pad);
    }
    return text + fmt::format("  orig: {}, {}\n  offset: {}, {}\n  index: {}\n", frame.size.width,
                              frame.size.height, frame.trim.x, frame.size.height - frame.trim.bottom(),
                              index);
}

std::string_view libgdx_filters(const assetrt::Page& page) {
    if (page.filter == assetrt::Filter::linear)
        return page.levels > 1 ? "MipMapLinearLinear,Linear" : "Linear,Linear";
    return page.levels > 1 ? "MipMapNearestNearest,Nearest" : "Nearest,Nearest";
}

std::string sub_texture(const ExportFrame& frame) {
    std::string text = fmt::format(R"(  <SubTexture name="{}" x="{}" y="{}" width="{}" height="{}")",
                                   xml_attribute(starling_name(frame.sprite->name)), frame.rect.x,
                                   frame.rect.y, frame.rect.width, frame.rect.height);
    if (frame.trimmed()) {
        text += fmt::format(R"( frameX="{}" frameY="{}" frameWidth="{}" frameHeight="{}")", -frame.trim.x,
                            -frame.trim.y, frame.size.width, frame.size.height);
    }
    // Starling takes 0, 0 for no pivot, and then borrows that of a frame with a like name.
    Vec2 pivot = frame.sprite->pivot * frame.sprite->scale;
    if (pivot == Vec2{}) pivot.x = 0.0001F;
    text += fmt::format(R"( pivotX="{}" pivotY="{}")", pivot.x, pivot.y);
    return text + (frame.rotated ? " rotated=\"true\"/>\n" : "/>\n");
}

}  // namespace

// A name is a line, which is trimmed, and which is taken for a field if it has a colon.
std::string libgdx_name(std::string_view name) {
    if (name.empty()) return "%";  // An empty line ends a page.
    return percent_escaped(name, [&](unsigned char byte, std::size_t at) {
        return byte < 0x20 || byte == ':' || (byte == ' ' && (at == 0 || at + 1 == name.size()));
    });
}

// XML 1.0 has no way to write most control characters, nor U+FFFE and U+FFFF.
std::string starling_name(std::string_view name) {
    const bool unwritable = name.find("\xef\xbf\xbe") != std::string_view::npos ||
                            name.find("\xef\xbf\xbf") != std::string_view::npos;
    return percent_escaped(name, [&](unsigned char byte, std::size_t /*at*/) {
        return (byte < 0x20 && byte != '\t' && byte != '\n' && byte != '\r') || (byte >= 0x80 && unwritable);
    });
}

bool libgdx_lists(const assetrt::Pack& pack, const assetrt::Animation& animation) {
    return !pack.find_sprite(animation.name) && libgdx_name(animation.name) == animation.name;
}

// An animation is a region for each frame, under one name and with an index, by which libGDX sorts them.
std::vector<ExportFile> write_libgdx(const ExportAtlas& atlas) {
    std::multimap<const assetrt::Sprite*, std::pair<std::string_view, std::ptrdiff_t>> steps;
    for (const assetrt::Animation& animation : atlas.pack->animations()) {
        if (!libgdx_lists(*atlas.pack, animation)) continue;
        std::ptrdiff_t index = 0;
        for (const assetrt::Frame* frame : listed_frames(animation))
            steps.emplace(&atlas.pack->sprite(frame->sprite), std::pair(animation.name, index++));
    }
    std::string text;
    for (const ExportPage& page : atlas.pages) {
        text += fmt::format("\n{}\nsize: {},{}\nformat: RGBA8888\nfilter: {}\nrepeat: none\n", page.image,
                            page.page.size.width, page.page.size.height, libgdx_filters(page.page));
        if (atlas.premultiplied) text += "pma: true\n";
        for (const ExportFrame& frame : page.frames) {
            text += libgdx_region(frame, libgdx_name(frame.sprite->name), -1);
            for (auto [step, end] = steps.equal_range(frame.sprite); step != end; ++step)
                text += libgdx_region(frame, step->second.first, step->second.second);
        }
    }
    return {{atlas.name + ".atlas", text}};
}

std::vector<ExportFile> write_starling(const ExportAtlas& atlas) {
    std::vector<ExportFile> files;
    for (const ExportPage& page : atlas.pages) {
        std::string text = fmt::format(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<TextureAtlas imagePath=\"{}\" width=\"{}\" height=\"{}\">\n",
            xml_attribute(page.image), page.page.size.width, page.page.size.height);
        for (const ExportFrame& frame : page.frames) text += sub_texture(frame);
        files.push_back({atlas.descriptor_name(files.size(), "xml"), text + "</TextureAtlas>\n"});
    }
    return files;
}

}  // namespace assetc
