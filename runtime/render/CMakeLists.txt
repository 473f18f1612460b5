assetrt_library(render
    SOURCES batcher.cpp patch.cpp
    SMALL debug_draw.cpp page_arrays.cpp page_store.cpp
    PUBLIC assetrt::scene)
