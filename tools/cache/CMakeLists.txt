assetc_library(cache SOURCES spool.cpp store.cpp PUBLIC assetc_model assetc_system PRIVATE assetc_write)
