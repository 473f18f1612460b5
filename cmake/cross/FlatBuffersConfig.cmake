# FlatBuffers' headers, with this machine's flatc.
cmake_path(SET prefix_include NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../../include)
add_library(flatbuffers::flatbuffers INTERFACE IMPORTED)
target_include_directories(flatbuffers::flatbuffers INTERFACE ${prefix_include})
add_executable(flatbuffers::flatc IMPORTED)
set_target_properties(flatbuffers::flatc PROPERTIES IMPORTED_LOCATION /usr/bin/flatc)
