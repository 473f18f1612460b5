assetc_library(export
    SOURCES atlas.cpp export.cpp formats.cpp json_formats.cpp ktx.cpp page_edits.cpp plan_pages.cpp text_formats.cpp
            unlisted.cpp ids/identifiers.cpp ids/ids.cpp
    PUBLIC assetc_inspect
    PRIVATE assetrt::format assetc_blocks assetc_cook assetc_import_image assetrt::scene PkgConfig::utf8proc PkgConfig::xxhash)
target_compile_definitions(assetc_export PRIVATE ASSETC_VERSION="${assetc_VERSION}")
