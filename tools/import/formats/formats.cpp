#include "import/formats/formats.h"

#include <algorithm>
#include <array>

#include "import/font/import_font.h"
#include "import/formats/malformed.h"
#include "import/image/decode.h"
#include "import/ldtk/import_ldtk.h"
#include "import/sheet/import_atlas.h"
#include "import/sheet/import_image.h"
#include "import/text/sniff.h"
#include "import/tiled/import_tiled.h"
#include "import/tiled/world.h"
#include "import/xml/import_xml.h"
#include "model/names.h"
#include "sound/sound_file.h"

namespace assetc {
namespace {

constexpr std::string_view world_ending = ".world";

struct Format {
    std::string_view ending;
    ImportFunction import;
    bool (*recognises)(SourceFile) = nullptr;  // If null, the ending is enough.
};

template <bool (*test)(std::span<const std::uint8_t>)>
bool by_bytes(SourceFile file) {
    return test(file.bytes);
}

// What such a file was meant to be cannot be told, and it may have been a scene.
bool has_no_element(SourceFile file) { return xml_root_name(file.bytes).empty(); }

// The first that fits wins. Plain images have a table of their own, in import/image/decode.cpp.
constexpr std::array formats{
    Format{".ase", import_image},
    Format{".aseprite", import_image},
    Format{".atlas", import_libgdx_atlas},
    Format{".atlas.txt", import_libgdx_atlas},
    Format{".atlas.bytes", import_libgdx_atlas},
    Format{".plist", import_plist_atlas, is_plist_atlas},
    Format{".plist", report_malformed_file, is_placeholder},
    Format{".pack", import_libgdx_atlas, is_libgdx_atlas},
    Format{".fnt", import_bmfont},
    Format{".ani", import_animation_xml},
    Format{".tmx", import_tiled_map},
    Format{".tmj", import_tiled_map},
    Format{world_ending, import_tiled_world, is_tiled_world},
    Format{world_ending, report_malformed_file, is_placeholder},
    Format{".ldtk", import_ldtk},
    Format{".xml", import_tiled_map, by_bytes<is_tiled_xml>},
    Format{".xml", import_starling_atlas, is_starling_atlas},
    Format{".xml", import_bmfont, is_bmfont_xml},
    Format{".xml", import_animation_xml, by_bytes<is_animation_xml>},
    Format{".xml", import_scene_xml, by_bytes<is_scene_xml>},
    Format{".xml", import_scene_xml, has_no_element},
    Format{".xml", report_malformed_file, is_malformed_file},
    Format{".json", import_tiled_map, by_bytes<is_tiled_json>},
    Format{".json", import_ldtk, by_bytes<is_ldtk_json>},
    Format{".json", import_json_atlas, is_json_atlas},
    Format{".json", import_spritemap, is_spritemap},
    Format{".json", report_malformed_file, is_malformed_file},
};

}  // namespace

ImportFunction importer_for(SourceFile file) {
    if (is_image_name(file.name)) return import_image;
    if (is_outline_font_name(file.name)) return import_outline_font;
    for (const Format& format : formats) {
        if (has_ending(file.name, format.ending) && (format.recognises == nullptr || format.recognises(file)))
            return format.import;
    }
    return nullptr;
}

bool is_source_name(std::string_view name) {
    return is_image_name(name) || is_outline_font_name(name) || is_sound_name(name) ||
           std::ranges::any_of(formats,
                               [&](const Format& format) { return has_ending(name, format.ending); });
}

bool is_picture_name(std::string_view name) { return is_image_name(name) || is_aseprite_name(name); }

bool is_world_name(std::string_view name) { return has_ending(name, world_ending); }

}  // namespace assetc
