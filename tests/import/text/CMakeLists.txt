assetc_tests(import_text
    SOURCES json_test.cpp numbers_test.cpp text_test.cpp xml_test.cpp
    PRIVATE assetc_import_text)
