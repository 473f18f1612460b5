assetrt_library(scene
    SOURCES animator.cpp contacts.cpp depth_sort.cpp draw.cpp object_geometry.cpp objects.cpp obstacles.cpp
            particles.cpp picture.cpp playing.cpp spatial_grid.cpp update.cpp
    SMALL camera.cpp layers.cpp read_scene.cpp scene.cpp scene_limits.cpp scene_manager.cpp
          scene_tilesets.cpp scenery.cpp traits.cpp
    PUBLIC assetrt::pack assetrt::collision assetrt::tiles
    PRIVATE assetrt::format)
