assetc_library(sound
    SOURCES convert.cpp flac.cpp loop_tags.cpp mp3.cpp ogg_pages.cpp opus.cpp sound_file.cpp sound_reader.cpp
            sound_rule.cpp vorbis.cpp wav.cpp
    PUBLIC assetc_model
    PRIVATE assetrt::format PkgConfig::sounds)
# vorbisfile.h otherwise defines tables that nothing uses.
target_compile_definitions(assetc_sound PRIVATE OV_EXCLUDE_STATIC_CALLBACKS)
