file(GLOB schemas CONFIGURE_DEPENDS *.fbs)
set(generated ${assetc_BINARY_DIR}/generated)
set(headers "")
foreach(schema ${schemas})
    cmake_path(GET schema STEM stem)
    list(APPEND headers ${generated}/${stem}_generated.h)
endforeach()

add_custom_command(
    OUTPUT ${headers}
    COMMAND flatbuffers::flatc --cpp --cpp-std c++17 --scoped-enums -o ${generated} ${schemas}
    DEPENDS ${schemas}
    COMMENT "Generating the pack format's headers"
    VERBATIM)
add_custom_target(apak_headers DEPENDS ${headers})

# The generated headers, and those of runtime/format.
add_library(apak_format INTERFACE)
add_dependencies(apak_format apak_headers)
get_target_property(flatbuffers_include flatbuffers::flatbuffers INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(apak_format SYSTEM INTERFACE ${generated} ${flatbuffers_include})
target_include_directories(apak_format INTERFACE ${assetc_SOURCE_DIR}/runtime)
