// What assets are called in an export.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "assetrt/pack.h"
#include "model/export_options.h"

namespace assetc {

/// Where an asset came from another packer's atlas.
struct AtlasPart {
    std::string_view file;
    std::string_view name;  ///< As it was there; empty for the file's own animation.
    int index = -1;         ///< Of a libGDX or Spine region.
};

std::optional<AtlasPart> atlas_part_of(const assetrt::Pack& pack, std::string_view asset);

/// Whether an imported atlas of this name is of libGDX or Spine.
bool is_region_atlas(std::string_view file);

std::string exported_name(const assetrt::Pack& pack, std::string_view asset, ExportNames naming);

/// A path less AssetPack's tags: `ui{m}/ok.wav` gives `ui/ok.wav`.
std::string without_tags(std::string_view path);

/// A name as it may stand in a URL, in XML and on a line of text unescaped.
std::string plain_stem(std::string_view name);

/// `%XX` in place of each byte that `is_bad` at its position, and of those that are not UTF-8.
std::string percent_escaped(std::string_view name,
                            const std::function<bool(unsigned char, std::size_t)>& is_bad);

/// A file's path as a relative URL.
std::string url_of(std::string_view path);

std::string xml_attribute(std::string_view text);

}  // namespace assetc
