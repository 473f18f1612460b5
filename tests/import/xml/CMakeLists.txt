assetc_tests(import_xml
    SOURCES animation_test.cpp scene_test.cpp schema_test.cpp
    PRIVATE assetc_import_xml assetc_import_text assetc_import_image)
