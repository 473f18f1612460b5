assetrt_library(scene
    SOURCES
        animator.cpp camera.cpp contacts.cpp depth_sort.cpp draw.cpp layers.cpp object_geometry.cpp objects.cpp
        obstacles.cpp particles.cpp picture.cpp playing.cpp read_scene.cpp scene.cpp scene_limits.cpp
        scene_manager.cpp scenery.cpp spatial_grid.cpp traits.cpp update.cpp
    PUBLIC assetrt::pack assetrt::collision assetrt::tiles
    PRIVATE $<BUILD_INTERFACE:apak_format>)
