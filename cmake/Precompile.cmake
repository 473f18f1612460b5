# Other projects' headers, parsed once for all the tools and once for all the tests. That is a third of a unit's
# time. Ours stay out, so that an edit rebuilds no more than it must.

set(precompiled_for_tools
    <algorithm> <array> <bit> <cmath> <cstring> <functional> <map> <memory> <mutex> <optional> <set> <span> <string>
    <unordered_map> <variant> <vector> <fmt/format.h> <tl/expected.hpp>)
set(precompiled_for_tests ${precompiled_for_tools} <filesystem> <random> <gtest/gtest.h>)

# assetc_precompile(target tools|tests)
function(assetc_precompile target kind)
    if(NOT ASSETC_PRECOMPILE)
        return()
    endif()
    set(holder assetc_headers_of_${kind})
    if(NOT TARGET ${holder})
        file(CONFIGURE OUTPUT ${assetc_BINARY_DIR}/generated/${holder}.cpp CONTENT "")
        add_library(${holder} OBJECT ${assetc_BINARY_DIR}/generated/${holder}.cpp)
        set_target_properties(${holder} PROPERTIES UNITY_BUILD OFF)
        target_precompile_headers(${holder} PRIVATE ${precompiled_for_${kind}})
        target_link_libraries(${holder} PUBLIC fmt::fmt tl::expected)
        assetc_compile_options(${holder})
        if(kind STREQUAL tests)
            # SDL2 defines the macro for those that link it, and the headers serve only where macros agree.
            target_compile_definitions(${holder} PUBLIC _REENTRANT)
            target_link_libraries(${holder} PUBLIC GTest::gtest)
            assetc_do_not_optimise(${holder})
        endif()
    endif()
    target_link_libraries(${target} PRIVATE ${holder})
    target_precompile_headers(${target} REUSE_FROM ${holder})
endfunction()
