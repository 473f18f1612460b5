assetc_library(import_image
    SOURCES bmp.cpp color_key.cpp decode.cpp encode_png.cpp frame_rules.cpp gif.cpp inflate.cpp jpeg.cpp
            mask_image.cpp pcx.cpp png.cpp png_filter.cpp size_checks.cpp stb_decode.cpp tga.cpp
    PUBLIC assetc_import_context
    PRIVATE PkgConfig::deflate PkgConfig::stb fmt::fmt)
