assetc_library(write_tiles SOURCES write_tiles.cpp PUBLIC assetc_write_values PRIVATE assetrt::collision)
