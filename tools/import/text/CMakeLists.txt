assetc_library(import_text
    SOURCES decode_text.cpp json_document.cpp json_parser.cpp letters.cpp located_text.cpp numbers.cpp sniff.cpp
            xml_document.cpp xml_parser.cpp
    PUBLIC assetc_import_context
    PRIVATE assetrt::format assetc_system pugixml::pugixml)
target_include_directories(assetc_import_text SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
