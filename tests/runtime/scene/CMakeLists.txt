assetc_tests(scene
    SOURCES animation_test.cpp collision_test.cpp draw_test.cpp hot_reload_test.cpp load_test.cpp manager_test.cpp
            objects_test.cpp particles_test.cpp riding_test.cpp snapshot_test.cpp stage.cpp terrace.cpp ties_test.cpp
            walk_test.cpp
    PRIVATE assetrt::scene assetrt::format assetc_write_payload assetc_write_scene assetc_import_image)
add_dependencies(scene_tests assetc)
