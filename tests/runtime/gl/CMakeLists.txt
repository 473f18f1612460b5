add_library(test_painter STATIC painter.cpp)
target_link_libraries(test_painter PUBLIC test_support assetrt::app assetc_import_image)
assetc_compile_options(test_painter)

assetc_tests(gl
    SOURCES atlas_options_test.cpp backends_test.cpp composition_test.cpp effects_test.cpp renderer_test.cpp
            text_test.cpp
    PRIVATE test_painter assetrt::text SDL2::SDL2)
add_dependencies(gl_tests assetc assetplay)
