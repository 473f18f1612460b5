# msdfgen is optional, as few systems package it. Without it, assetc refuses `kind = "msdf"` by name.
# Its own CMake package asks for libraries that its core does not need, so the core is found directly.

set(private_msdfgen ${assetc_SOURCE_DIR}/build/msdfgen)  # Where ./dev puts conda-forge's.
if(NOT CMAKE_CROSSCOMPILING)
    find_path(MSDFGEN_INCLUDE_DIR msdfgen.h HINTS ${private_msdfgen}/include PATH_SUFFIXES msdfgen)
    find_library(MSDFGEN_LIBRARY msdfgen-core HINTS ${private_msdfgen}/lib)
endif()

if(MSDFGEN_INCLUDE_DIR AND MSDFGEN_LIBRARY)
    add_library(msdfgen INTERFACE IMPORTED)
    target_include_directories(msdfgen INTERFACE ${MSDFGEN_INCLUDE_DIR})
    target_link_libraries(msdfgen INTERFACE ${MSDFGEN_LIBRARY})
    cmake_path(IS_PREFIX private_msdfgen ${MSDFGEN_LIBRARY} ASSETC_SHIPS_MSDFGEN)
endif()
