if(WIN32)
    set(native console.cpp encoding.cpp file_events.cpp file_info.cpp file_system.cpp program_identity.cpp)
    list(TRANSFORM native PREPEND windows/)
else()
    set(native absolute_paths.cpp console.cpp encoding.cpp file_events.cpp file_system.cpp program_identity.cpp)
    list(TRANSFORM native PREPEND posix/)
endif()

assetc_library(system
    SOURCES allocator.cpp command_error.cpp file.cpp output_file.cpp parallel.cpp paths.cpp terminal.cpp ${native}
    PUBLIC assetrt::core Threads::Threads)
if(WIN32)
    target_include_directories(assetc_system PRIVATE ${assetc_SOURCE_DIR}/runtime)
else()
    find_package(Iconv REQUIRED)
    target_link_libraries(assetc_system PRIVATE Iconv::Iconv)
endif()
