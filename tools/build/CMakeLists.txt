assetc_library(build
    SOURCES budget.cpp build.cpp bulk.cpp cache_folder.cpp cached_import.cpp depfile.cpp excerpts.cpp idle_rules.cpp
            ignored_names.cpp import_all.cpp import_job.cpp large_data.cpp make_sections.cpp manifest.cpp option_table.cpp
            outputs.cpp project.cpp scan.cpp settings.cpp settings_file.cpp settings_text.cpp source_tree.cpp spool.cpp store.cpp
            summary.cpp twins.cpp watch.cpp
    PUBLIC assetc_model assetc_output assetc_system
    PRIVATE assetc_blocks assetc_cook assetc_import_formats assetc_import_sheet assetc_import_text assetc_write
            assetc_write_scene assetrt::pack apak_format tomlplusplus::tomlplusplus)
