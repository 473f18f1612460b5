#include "import/formats/formats.h"

#include <algorithm>
#include <array>

#include "import/ldtk/import_ldtk.h"
#include "import/sheet/import_atlas.h"
#include "import/sheet/import_image.h"
#include "import/text/decode_text.h"
#include "import/text/sniff.h"
#include "import/tiled/import_tiled.h"
#include "import/xml/import_xml.h"
#include "model/names.h"

namespace assetc {
namespace {

struct Format {
    std::string_view extension;
    ImportFunction import;
    bool (*recognises)(SourceFile) = nullptr;  // If null, the extension is enough.
};

template <bool (*test)(std::span<const std::uint8_t>)>
bool by_bytes(SourceFile file) {
    return test(file.bytes);
}

// What such a file was meant to be cannot be told, and it may have been a scene.
bool has_no_element(SourceFile file) { return xml_root_name(file.bytes).empty(); }

bool is_placeholder(SourceFile file) {
    const std::string_view text(reinterpret_cast<const char*>(file.bytes.data()), file.bytes.size());
    return text.empty() || text.starts_with("version https://git-lfs");
}

void report_placeholder(ImportContext& context, SourceFile file) { decode_text(file, context.diagnostics()); }

// The first that fits wins.
constexpr std::array formats{
    Format{"png", import_image},
    Format{"tga", import_image},
    Format{"pcx", import_image},
    Format{"bmp", import_image},
    Format{"jpg", import_image},
    Format{"jpeg", import_image},
    Format{"gif", import_image},
    Format{"ase", import_image},
    Format{"aseprite", import_image},
    Format{"atlas", import_libgdx_atlas},
    Format{"ani", import_animation_xml},
    Format{"tmx", import_tiled_map},
    Format{"tmj", import_tiled_map},
    Format{"ldtk", import_ldtk},
    Format{"xml", import_tiled_map, by_bytes<is_tiled_xml>},
    Format{"xml", import_starling_atlas, is_starling_atlas},
    Format{"xml", import_animation_xml, by_bytes<is_animation_xml>},
    Format{"xml", import_scene_xml, by_bytes<is_scene_xml>},
    Format{"xml", import_scene_xml, has_no_element},
    Format{"json", import_tiled_map, by_bytes<is_tiled_json>},
    Format{"json", import_ldtk, by_bytes<is_ldtk_json>},
    Format{"json", import_json_atlas, is_json_atlas},
    Format{"json", report_placeholder, is_placeholder},
};

ImportFunction first_importer(std::string_view name) {
    const auto* found = std::ranges::find(formats, extension_of(name), &Format::extension);
    return found != formats.end() ? found->import : nullptr;
}

}  // namespace

ImportFunction importer_for(SourceFile file) {
    const std::string extension = extension_of(file.name);
    for (const Format& format : formats) {
        if (format.extension == extension && (format.recognises == nullptr || format.recognises(file)))
            return format.import;
    }
    return nullptr;
}

bool is_source_name(std::string_view name) { return first_importer(name) != nullptr; }

bool is_picture_name(std::string_view name) { return first_importer(name) == import_image; }

}  // namespace assetc
