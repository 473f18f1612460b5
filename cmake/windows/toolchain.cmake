# Cross-compiles for 64-bit Windows with Debian's MinGW. The programs need no DLL but the system's.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s -Wl,--no-insert-timestamp")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "${CMAKE_EXE_LINKER_FLAGS_INIT} -Wl,--gc-sections")
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# Libraries come only from the prefix that build.sh fills.
cmake_path(SET windows_prefix NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build/windows-libraries/prefix)
set(CMAKE_FIND_ROOT_PATH ${windows_prefix})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} ${windows_prefix}/lib/pkgconfig)
set(ENV{PKG_CONFIG_PATH} "")
