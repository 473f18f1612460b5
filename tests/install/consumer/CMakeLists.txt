# A game as a user would write it. It gets assetc from ASSETC_URL if that is set, else from an installation.
cmake_minimum_required(VERSION 3.25)
project(game CXX)

if(ASSETC_URL)
    include(FetchContent)
    FetchContent_Declare(assetc GIT_REPOSITORY "${ASSETC_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(assetc)
else()
    find_package(assetc 1.0 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE assetrt::scene)
assetc_add_pack(game content IDS assets.h WERROR)
assetc_add_pack(slime_only content OUTPUT slime.apak ONLY "slime/**" SET padding=4)

if(TARGET assetrt::app)
    target_link_libraries(game PRIVATE assetrt::app)
endif()
