assetc_library(import_image
    SOURCES apng.cpp bmp.cpp color_key.cpp decode.cpp encode_png.cpp exif.cpp frame_rules.cpp gif.cpp inflate.cpp
            jpeg.cpp jpeg_scans.cpp mask_image.cpp pcx.cpp png.cpp png_filter.cpp psd.cpp qoi.cpp size_checks.cpp
            stb_decode.cpp tga.cpp webp.cpp
    PUBLIC assetc_import_context
    PRIVATE PkgConfig::deflate PkgConfig::stb PkgConfig::webp fmt::fmt)
# Unoptimised, GCC 12 cannot compile stb's SSE2 after fmt 9, whose pragmas leave __OPTIMIZE__ defined.
set_source_files_properties(stb_decode.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
