assetc_tests(text
    SOURCES bitmap_fonts_test.cpp layout_test.cpp letters_test.cpp outline_fonts_test.cpp scene_text_test.cpp
    PRIVATE test_workspace assetc_inspect assetrt::text PkgConfig::fonts)
