assetc_embed(starter_files init/starter
    assetc.toml meadow.xml scenery/grass.png scenery/hills.png scenery/cloud.png
    slime/hop_1.png slime/hop_2.png slime/hop_3.png slime/hop_4.png slime/slime.ani)

assetc_program(assetc
    SOURCES build_command.cpp command_line.cpp inspect_commands.cpp main.cpp progress_bar.cpp show_diagnostics.cpp
            init/init.cpp starter_files.cpp manual/completions.cpp manual/man_page.cpp
    PRIVATE assetc_build assetc_export assetc_import_context assetrt::format CLI11::CLI11)
target_compile_definitions(assetc PRIVATE ASSETC_VERSION="${PROJECT_VERSION}")
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # The cache tells builds of the compiler apart by this.
    target_link_options(assetc PRIVATE LINKER:--build-id)
elseif(EMSCRIPTEN)
    include(${assetc_SOURCE_DIR}/cmake/node/Program.cmake)
    assetc_node_program(assetc)
endif()
