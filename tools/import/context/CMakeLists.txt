assetc_library(import_context
    SOURCES file_index.cpp import_context.cpp
    PUBLIC assetc_model)
