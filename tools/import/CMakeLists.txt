assetc_subdirectories(context text image aseprite sheet font xml tiled ldtk formats)
