assetc_library(settings
    SOURCES export_settings.cpp idle_rules.cpp ignored_names.cpp option_table.cpp settings.cpp settings_file.cpp settings_text.cpp
    PUBLIC assetc_model
    PRIVATE assetc_blocks assetc_import_font assetc_import_formats assetc_import_text assetc_sound
            assetrt::format tomlplusplus::tomlplusplus)
