assetc_library(import_context
    SOURCES file_index.cpp import_context.cpp level_options.cpp level_rules.cpp name_check.cpp
    PUBLIC assetc_model)
