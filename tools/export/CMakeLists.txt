assetc_library(export
    SOURCES asset_names.cpp atlas.cpp bmfont.cpp export.cpp export_folder.cpp formats.cpp pivots.cpp plan_atlases.cpp
            scene_properties.cpp scenes.cpp side_files.cpp unlisted.cpp
            godot/godot.cpp godot/nodes.cpp godot/particles.cpp godot/resource.cpp godot/scene.cpp godot/shapes.cpp
            godot/tile_sets.cpp ids/identifiers.cpp ids/ids.cpp json/json.cpp libgdx/libgdx.cpp libgdx/tmx.cpp
            pages/ktx.cpp pages/page_edits.cpp pages/plan_pages.cpp pages/sprite_pictures.cpp pages/variants.cpp
            pages/write_pages.cpp phaser/phaser.cpp pixi/manifest.cpp pixi/pixi.cpp starling/starling.cpp texturepacker/texturepacker.cpp
            tiled/isometric.cpp tiled/maps.cpp tiled/objects.cpp tiled/values.cpp tiles/picture_sheets.cpp tiles/planes.cpp tiles/tile_sheets.cpp
    PUBLIC assetc_inspect
    PRIVATE assetrt::format assetc_blocks assetc_cook assetc_import_image assetrt::text PkgConfig::utf8proc PkgConfig::xxhash)
target_compile_definitions(assetc_export PRIVATE ASSETC_VERSION="${assetc_VERSION}")
if(webp_FOUND)
    target_sources(assetc_export PRIVATE pages/encode_webp.cpp)
    target_link_libraries(assetc_export PRIVATE PkgConfig::webp)
else()
    target_sources(assetc_export PRIVATE pages/encode_webp_absent.cpp)
endif()
