#include "export/asset_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "model/names.h"

namespace assetc {

bool is_region_atlas(std::string_view file) {
    return std::ranges::any_of(std::array{".atlas", ".atlas.txt", ".atlas.bytes", ".pack"},
                               [&](std::string_view ending) { return has_ending(file, ending); });
}

std::optional<AtlasPart> atlas_part_of(const assetrt::Pack& pack, std::string_view asset) {
    // A file's own name may hold the mark too.
    for (std::size_t mark = asset.find('#'); mark != std::string_view::npos;
         mark = asset.find('#', mark + 1)) {
        AtlasPart part{asset.substr(0, mark), asset.substr(mark + 1)};
        const std::string extension = extension_of(part.file);
        if (extension == "json" || extension == "xml" || extension == "plist")
            return pack.find_scene(part.file) ? std::nullopt : std::optional(part);
        if (!is_region_atlas(part.file)) continue;
        const std::size_t last = part.name.rfind('#');
        const char* const end = asset.data() + asset.size();
        if (int index = 0; last < part.name.size() - 1 &&
                           std::from_chars(&part.name[last + 1], end, index).ptr == end && index >= 0)
            part = {part.file, part.name.substr(0, last), index};
        return part;
    }
    return std::nullopt;
}

std::string exported_name(const assetrt::Pack& pack, std::string_view asset, ExportNames naming) {
    if (naming == ExportNames::full) return std::string(asset);
    if (const auto part = atlas_part_of(pack, asset))
        return part->index < 0 ? std::string(part->name) : fmt::format("{}_{}", part->name, part->index);
    // The mark of a part follows an extension.
    std::size_t mark = asset.find('#');
    while (mark != std::string_view::npos && extension_of(asset.substr(0, mark)).empty())
        mark = asset.find('#', mark + 1);
    std::string_view file = file_name_of(asset.substr(0, mark));
    file = has_ending(file, ".9.png") ? file.substr(0, file.size() - 6) : without_extension(file);
    return std::string(file).append(asset.substr(std::min(mark, asset.size())));
}

std::string without_tags(std::string_view path) {
    std::string plain;
    for (std::size_t at = 0; at < path.size(); ++at) {
        const std::size_t end = path[at] == '{' ? path.find_first_of("{}/", at + 1) : path.size();
        if (end < path.size() && path[end] == '}') {
            at = end;
        } else {
            plain += path[at];
        }
    }
    return plain;
}

std::string plain_stem(std::string_view name) {
    const auto unsafe = [](unsigned char c) {
        return c <= ' ' || c == 0x7f ||
               std::string_view("\"#%&*/:<>?\\|").find(static_cast<char>(c)) != std::string_view::npos;
    };
    std::string stem(name);
    std::ranges::replace_if(stem, unsafe, '_');
    return stem.empty() ? "atlas" : stem;
}

std::string percent_escaped(std::string_view name,
                            const std::function<bool(unsigned char, std::size_t)>& is_bad) {
    const bool utf8 = to_nfc(name).has_value();
    std::string escaped;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const auto byte = static_cast<unsigned char>(name[i]);
        escaped += is_bad(byte, i) || (byte >= 0x80 && !utf8) ? fmt::format("%{:02X}", byte)
                                                              : std::string(1, name[i]);
    }
    return escaped;
}

std::string url_of(std::string_view path) {
    return percent_escaped(path, [](unsigned char byte, std::size_t /*at*/) {
        return byte <= ' ' ||
               std::string_view("\"#%:<>?\\{}").find(static_cast<char>(byte)) != std::string_view::npos;
    });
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

}  // namespace assetc
