assetc_library(system
    SOURCES file.cpp output_file.cpp parallel.cpp terminal.cpp
            posix/console.cpp posix/file_system.cpp posix/program_identity.cpp posix/file_events.cpp
    PUBLIC Threads::Threads)
