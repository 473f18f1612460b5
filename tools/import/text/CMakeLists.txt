assetc_library(import_text
    SOURCES code_pages.cpp decode_text.cpp encoding.cpp json_document.cpp json_parser.cpp located_text.cpp
            numbers.cpp sniff.cpp xml_document.cpp xml_failure.cpp xml_parser.cpp
    PUBLIC assetc_import_context
    PRIVATE pugixml::pugixml)
