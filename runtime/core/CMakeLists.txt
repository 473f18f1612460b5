assetrt_library(core SOURCES draw_list.cpp geometry.cpp PUBLIC tl::expected)
