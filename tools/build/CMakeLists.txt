assetc_library(build
    SOURCES budget.cpp build.cpp cache_folder.cpp depfile.cpp earlier_pack.cpp excerpts.cpp manifest.cpp outputs.cpp
            project.cpp summary.cpp watch.cpp
    PUBLIC assetc_output assetc_stages
    PRIVATE assetc_cook assetc_import_formats assetc_import_text assetc_write assetrt::format)
