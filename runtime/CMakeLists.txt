assetc_subdirectories(core format pack collision tiles scene render)
if(ASSETC_GRAPHICS)
    assetc_subdirectories(gl app)
endif()
