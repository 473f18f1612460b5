assetc_subdirectories(core pack collision tiles scene)
if(ASSETC_GRAPHICS)
    assetc_subdirectories(gl app)
endif()
