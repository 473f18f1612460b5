assetc_library(import_font
    SOURCES bmfont.cpp bmfont_charset.cpp character_files.cpp characters.cpp face.cpp font_builder.cpp font_rule.cpp
            grid_font.cpp import_bmfont.cpp kerning.cpp outline_font.cpp
    PUBLIC assetc_import_context
    PRIVATE assetc_import_image assetc_import_sheet assetc_import_text assetc_system assetrt::format PkgConfig::fonts)
if(TARGET msdfgen)
    target_sources(assetc_import_font PRIVATE msdf.cpp)
    target_link_libraries(assetc_import_font PRIVATE msdfgen)
else()
    target_sources(assetc_import_font PRIVATE msdf_absent.cpp)
endif()
