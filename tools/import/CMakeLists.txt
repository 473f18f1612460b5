assetc_subdirectories(context text image aseprite sheet xml tiled ldtk formats)
