assetrt_library(core SOURCES geometry.cpp PUBLIC tl::expected)
