find_package(box2d CONFIG QUIET)
if(NOT box2d_FOUND)
    message(STATUS "No benchmark of walking and snapshots: it needs libbox2d-dev")
    return()
endif()

assetc_program(bench_play SOURCES main.cpp PRIVATE assetrt::text box2d::box2d)
target_compile_definitions(bench_play PRIVATE DEMO_CONTENT="${assetc_SOURCE_DIR}/content")
add_dependencies(bench_play assetc)
