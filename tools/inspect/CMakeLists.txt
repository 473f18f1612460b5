# The scripts are joined in this order.
assetc_embed(report_page_files report/page
    report.html report.css decode/zstd.js decode/bc.js decode/astc.js decode/streams.js decode/bitmaps.js
    decode/worker.js elements.js pack.js parts.js state.js draw.js gestures.js viewer.js scene_draw.js scene_objects.js scene.js
    overview.js cards.js grid.js atlas.js facts.js detail.js main.js)

assetc_library(inspect
    SOURCES read/assets.cpp read/open_pack.cpp read/pixels.cpp read/sizes.cpp
            describe/describe.cpp describe/describe_font.cpp describe/describe_scene.cpp describe/describe_tiles.cpp
            describe/describer.cpp describe/print.cpp describe/tile_listing.cpp describe/usage.cpp describe/value.cpp
            diff/compare.cpp diff/diff.cpp diff/diff_text.cpp
            dump/dump_asset.cpp dump/dump_pack.cpp dump/table.cpp
            extract/extract.cpp extract/file_names.cpp
            report/contents.cpp report/font_pictures.cpp report/parts.cpp report/report.cpp report/scene_objects.cpp
            report/scene_picture.cpp report_page_files.cpp
    PUBLIC assetc_model assetc_output assetc_system assetrt::pack
    PRIVATE assetrt::format assetc_blocks assetc_import_image assetc_write assetrt::scene assetrt::text assetrt::tiles
            PkgConfig::utf8proc PkgConfig::xxhash PkgConfig::zstd)
target_compile_definitions(assetc_inspect PRIVATE ASSETC_VERSION="${assetc_VERSION}")
