assetc_library(stages
    SOURCES cached_chunks.cpp cached_import.cpp cuts.cpp import_all.cpp import_job.cpp inherited.cpp large_data.cpp
            make_sections.cpp roles.cpp section_map.cpp sounds.cpp tileset_pool.cpp typesetter.cpp
            update_sections.cpp variants.cpp
    PUBLIC assetc_base assetc_cache assetc_scan
    PRIVATE assetc_blocks assetc_cook assetc_import_font assetc_import_formats assetc_import_sheet assetc_import_tiled
            assetc_inspect assetc_sound assetc_write assetc_write_payload assetrt::format)
