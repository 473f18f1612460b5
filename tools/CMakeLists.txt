if(NOT ASSETC_TOOLS)
    return()
endif()

assetc_subdirectories(model import sound cook blocks write system output settings scan cache base inspect stages build
    export assetc)
assetc_optimise_lightly(assetc assetc_export assetc_inspect assetc_import_ldtk assetc_import_sheet)
if(ASSETC_GRAPHICS)
    add_subdirectory(assetplay)
    assetc_optimise_lightly(assetplay)
endif()
