assetc_program(assetc
    SOURCES build_command.cpp command_line.cpp inspect_commands.cpp main.cpp progress_bar.cpp show_diagnostics.cpp
    PRIVATE assetc_build assetc_import_context assetc_inspect assetrt::pack apak_format CLI11::CLI11)
target_compile_definitions(assetc PRIVATE ASSETC_VERSION="${PROJECT_VERSION}")
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # The cache tells builds of the compiler apart by this.
    target_link_options(assetc PRIVATE LINKER:--build-id)
endif()
