# The C API as WebAssembly that needs no script of Emscripten's: whole.wasm, and reader.wasm with only packs and shapes.

set(header ${assetc_SOURCE_DIR}/runtime/include/assetrt/assetrt.h)
set(generate ${assetc_SOURCE_DIR}/runtime/bindings/generate)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})

find_program(ASSETC_PYTHON python3 REQUIRED NO_CMAKE_FIND_ROOT_PATH)
add_custom_command(
    OUTPUT layouts.c
    COMMAND ${ASSETC_PYTHON} -B ${generate}/wasm_layout.py layouts.c
    DEPENDS ${header} ${generate}/header.py ${generate}/wasm_layout.py
    COMMENT "Listing where JavaScript expects each field"
    VERBATIM)
add_library(assetrt_js_layouts OBJECT layouts.c)
target_link_libraries(assetrt_js_layouts PRIVATE assetrt::c)

function(assetrt_wasm name)
    list(TRANSFORM ARGN PREPEND _ OUTPUT_VARIABLE exports)
    list(JOIN exports , exports)
    add_executable(assetrt_js_${name} $<TARGET_OBJECTS:assetrt_js_layouts>)
    set_target_properties(assetrt_js_${name} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm LINKER_LANGUAGE CXX)
    target_link_libraries(assetrt_js_${name} PRIVATE assetrt::c)
    # The linker optimises across the objects anyway. With -flto, Emscripten would first compile its libraries again.
    target_link_options(assetrt_js_${name} PRIVATE -fno-lto --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
        -sSTACK_SIZE=8MB -sMALLOC=emmalloc -sEXPORTED_FUNCTIONS=_calloc,_free,${exports})
endfunction()

file(READ ${header} functions)
string(REGEX MATCHALL "assetrt_[a-z0-9_]+[(]" functions "${functions}")
list(TRANSFORM functions REPLACE "[(]" "")
list(REMOVE_DUPLICATES functions)
list(FILTER functions EXCLUDE REGEX "_(pack_open|string_of|string_is)$")
assetrt_wasm(whole ${functions})

list(FILTER functions INCLUDE REGEX "^assetrt_(error_|pack_|pixels_|default_shape|overlaps|contains|cast_ray|sweep|place$)")
list(FILTER functions EXCLUDE REGEX "_pack_(font|measure_text|character_)")
assetrt_wasm(reader ${functions})

# Decoding pages is what a player waits for.
target_compile_options(assetrt_format PRIVATE -O2)
