assetc_library(export
    SOURCES asset_names.cpp atlas.cpp bmfont.cpp export.cpp export_folder.cpp formats.cpp plan_atlases.cpp side_files.cpp
            unlisted.cpp ids/identifiers.cpp ids/ids.cpp pages/ktx.cpp pages/page_edits.cpp pages/plan_pages.cpp
            pages/sprite_pictures.cpp pages/write_pages.cpp json/json.cpp libgdx/libgdx.cpp phaser/maps.cpp phaser/phaser.cpp
            phaser/tiled_values.cpp pixi/pixi.cpp starling/starling.cpp
            texturepacker/texturepacker.cpp godot/godot.cpp godot/resource.cpp godot/scene.cpp godot/shapes.cpp
            godot/tile_sets.cpp scenes.cpp tiles/planes.cpp tiles/tile_sheets.cpp
    PUBLIC assetc_inspect
    PRIVATE assetrt::format assetc_blocks assetc_cook assetc_import_image assetrt::text PkgConfig::utf8proc PkgConfig::xxhash)
target_compile_definitions(assetc_export PRIVATE ASSETC_VERSION="${assetc_VERSION}")
if(webp_FOUND)
    target_sources(assetc_export PRIVATE pages/encode_webp.cpp)
    target_link_libraries(assetc_export PRIVATE PkgConfig::webp)
else()
    target_sources(assetc_export PRIVATE pages/encode_webp_absent.cpp)
endif()
