assetc_library(import_context
    SOURCES attachments.cpp file_index.cpp import_context.cpp level_options.cpp level_rules.cpp name_check.cpp
    PUBLIC assetc_model)
