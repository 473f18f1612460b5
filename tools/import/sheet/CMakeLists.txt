assetc_library(import_sheet
    SOURCES art_rule.cpp find_shapes.cpp grid.cpp import_image.cpp picture.cpp
    PUBLIC assetc_import_image
    PRIVATE fmt::fmt)
