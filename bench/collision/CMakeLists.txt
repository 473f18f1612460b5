# pygame's mask routines are plain C, so they are called straight from its module, with no interpreter to pay for.
file(GLOB pygame_mask /usr/lib/python3/dist-packages/pygame/mask.*.so)
file(GLOB python_library /usr/lib/*/libpython3.*.so.1)
find_package(box2d CONFIG QUIET)
if(NOT pygame_mask OR NOT python_library OR NOT box2d_FOUND)
    message(STATUS "No collision benchmark: it needs python3-pygame, libpython3-dev and libbox2d-dev")
    return()
endif()
list(GET pygame_mask 0 pygame_mask)
list(GET python_library 0 python_library)

assetc_program(bench_collision
    SOURCES broad_phase.cpp main.cpp masks.cpp
    PRIVATE assetrt::collision assetc_import_image box2d::box2d fmt::fmt ${CMAKE_DL_LIBS})
target_compile_definitions(bench_collision PRIVATE
    BOX2D_VERSION="${box2d_VERSION}" PYGAME_MASK="${pygame_mask}" PYTHON_LIBRARY="${python_library}"
    DEFAULT_SAMPLES="${assetc_SOURCE_DIR}/../shared/samples")
