assetc_library(stages
    SOURCES cached_chunks.cpp cached_import.cpp import_all.cpp import_job.cpp large_data.cpp make_sections.cpp variants.cpp
    PUBLIC assetc_cache assetc_scan
    PRIVATE assetc_blocks assetc_cook assetc_import_formats assetc_import_sheet assetc_write assetc_write_scene
            assetrt::pack apak_format)
