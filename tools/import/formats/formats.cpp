#include "import/formats/formats.h"

#include <algorithm>
#include <array>

#include "import/formats/malformed.h"
#include "import/ldtk/import_ldtk.h"
#include "import/sheet/import_atlas.h"
#include "import/sheet/import_image.h"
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
    Format{"pack", import_libgdx_atlas, is_libgdx_atlas},
    Format{"ani", import_animation_xml},
    Format{"tmx", import_tiled_map},
    Format{"tmj", import_tiled_map},
    Format{"ldtk", import_ldtk},
    Format{"xml", import_tiled_map, by_bytes<is_tiled_xml>},
    Format{"xml", import_starling_atlas, is_starling_atlas},
    Format{"xml", import_animation_xml, by_bytes<is_animation_xml>},
    Format{"xml", import_scene_xml, by_bytes<is_scene_xml>},
    Format{"xml", import_scene_xml, has_no_element},
    Format{"xml", report_malformed_file, is_malformed_file},
    Format{"json", import_tiled_map, by_bytes<is_tiled_json>},
    Format{"json", import_ldtk, by_bytes<is_ldtk_json>},
    Format{"json", import_json_atlas, is_json_atlas},
    Format{"json", report_malformed_file, is_malformed_file},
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
