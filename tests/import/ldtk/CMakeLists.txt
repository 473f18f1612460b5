assetc_tests(ldtk
    SOURCES ldtk_test.cpp
    PRIVATE assetc_import_ldtk assetc_import_image)
if(ASSETC_GRAPHICS)
    target_sources(ldtk_tests PRIVATE played_test.cpp)
    target_link_libraries(ldtk_tests PRIVATE test_painter assetrt::tiles)
    add_dependencies(ldtk_tests assetc assetplay)
endif()
