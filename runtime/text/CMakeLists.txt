assetrt_library(text
    SOURCES layout.cpp
    SMALL font.cpp scene_texts.cpp
    PUBLIC assetrt::scene
    PRIVATE assetrt::format)

# Linking this library is all that it takes for scenes to show their text, even if the program calls none of it.
if(APPLE OR (WIN32 AND CMAKE_SIZEOF_VOID_P EQUAL 4))
    set(prefix _)
endif()
if(MSVC)
    target_link_options(assetrt_text INTERFACE /INCLUDE:${prefix}link_assetrt_text)
elseif(EMSCRIPTEN)
    target_link_options(assetrt_text INTERFACE -Wl,--undefined=link_assetrt_text)
else()
    target_link_options(assetrt_text INTERFACE LINKER:-u,${prefix}link_assetrt_text)
endif()
