assetc_tests(collision
    SOURCES broad_phase_test.cpp brute_force.cpp outline_test.cpp shape_test.cpp split_test.cpp sweep_test.cpp
        ${assetc_SOURCE_DIR}/tools/cook/outline.cpp
    PRIVATE assetrt::collision)
