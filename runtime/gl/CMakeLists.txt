function(assetc_python_has_glad result python)
    execute_process(COMMAND ${python} -c "import glad.generator" RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(NOT status EQUAL 0)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

# The system's GLAD belongs to the system's Python, which need not be the first on PATH.
find_program(ASSETC_GLAD_PYTHON NAMES python3 python VALIDATOR assetc_python_has_glad NO_CMAKE_FIND_ROOT_PATH
    DOC "A Python that can import GLAD 2")
if(NOT ASSETC_GLAD_PYTHON)
    message(FATAL_ERROR "The renderer needs GLAD 2 (python3-glad, or pip's glad2). "
        "Install it, or configure with -DASSETC_GRAPHICS=OFF.")
endif()

set(glad ${assetc_BINARY_DIR}/generated/glad)
add_custom_command(
    OUTPUT ${glad}/src/gl.c ${glad}/include/glad/gl.h
    COMMAND ${ASSETC_GLAD_PYTHON} -m glad --api gl:core=3.3 --extensions= --reproducible --quiet
        --out-path ${glad} c --mx
    COMMENT "Generating the OpenGL loader"
    VERBATIM)
add_custom_target(glad_generated DEPENDS ${glad}/src/gl.c ${glad}/include/glad/gl.h)
set_source_files_properties(${glad}/src/gl.c PROPERTIES COMPILE_OPTIONS -w)

add_library(assetrt_glad INTERFACE)
add_dependencies(assetrt_glad glad_generated)
target_include_directories(assetrt_glad SYSTEM INTERFACE ${glad}/include)
# With --mx the loader fills a struct and has no globals. These are its only other names, so a game may link
# a GLAD of its own.
target_compile_definitions(assetrt_glad INTERFACE
    GladGLContext=AssetrtGlFunctions
    gladLoadGLContext=assetrt_load_gl
    gladLoadGLContextUserPtr=assetrt_load_gl_with)

assetrt_library(gl
    SMALL canvas.cpp context.cpp depth_textures.cpp gl_backend.cpp programs.cpp renderer.cpp shader_text.cpp
          textures.cpp ${glad}/src/gl.c
    PUBLIC assetrt::render
    PRIVATE $<BUILD_INTERFACE:assetrt_glad>)
