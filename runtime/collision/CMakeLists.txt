assetrt_library(collision
    SOURCES broad_phase.cpp convex.cpp impact.cpp mask_overlap.cpp ray.cpp shape.cpp sweep.cpp terrain.cpp
            walker.cpp
    SMALL split.cpp trapezoids.cpp
    PUBLIC assetrt::core)
