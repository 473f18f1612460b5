include_directories(${assetc_SOURCE_DIR})
assetc_subdirectories(compiler collision scene play tiles text render web)

assetc_program(bench SOURCES main.cpp PRIVATE fmt::fmt)
foreach(part compiler collision scene play tiles text render)
    if(TARGET bench_${part})
        add_dependencies(bench bench_${part})
    endif()
endforeach()
