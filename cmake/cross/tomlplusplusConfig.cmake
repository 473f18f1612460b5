# toml++ as headers only.
cmake_path(SET prefix_include NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../../include)
add_library(tomlplusplus::tomlplusplus INTERFACE IMPORTED)
target_include_directories(tomlplusplus::tomlplusplus INTERFACE ${prefix_include})
