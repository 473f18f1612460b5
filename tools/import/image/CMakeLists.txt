assetc_library(import_image
    SOURCES apng.cpp bmp.cpp color_key.cpp decode.cpp encode_png.cpp exif.cpp frame_rules.cpp gif.cpp inflate.cpp
            jpeg.cpp mask_image.cpp pcx.cpp png.cpp png_filter.cpp psd.cpp qoi.cpp size_checks.cpp tga.cpp
    PUBLIC assetc_import_context
    PRIVATE assetrt::format PkgConfig::deflate PkgConfig::jpeg PkgConfig::stb fmt::fmt)
if(webp_FOUND)
    target_sources(assetc_import_image PRIVATE webp.cpp)
    target_link_libraries(assetc_import_image PRIVATE PkgConfig::webp)
else()
    target_sources(assetc_import_image PRIVATE webp_absent.cpp)
endif()
# Their libraries' headers define many macros.
set_source_files_properties(jpeg.cpp psd.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
