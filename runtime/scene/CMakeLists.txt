assetrt_library(scene
    SOURCES animator.cpp contacts.cpp depth_sort.cpp draw.cpp gathering.cpp moving.cpp object_geometry.cpp objects.cpp
            particles.cpp picture.cpp playing.cpp queries.cpp snapshot/archive.cpp snapshot/objects.cpp
            spatial_grid.cpp update.cpp
    SMALL attachments.cpp camera.cpp carrying.cpp layers.cpp read_scene.cpp scene.cpp scene_limits.cpp
          scene_manager.cpp scene_tilesets.cpp scenery.cpp tile_contacts.cpp traits.cpp
          snapshot/hot_reload.cpp snapshot/layers.cpp snapshot/snapshot.cpp snapshot/tiles.cpp
    PUBLIC assetrt::pack assetrt::collision assetrt::tiles
    PRIVATE assetrt::format)
