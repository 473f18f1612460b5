# assetc_add_pack(<target> <dir> [OUTPUT <pack>] [IDS <header> [NAMESPACE <name>]]
#                 [ONLY <glob>...] [SET <key=value>...] [RELEASE] [WERROR])
#
# Builds the content folder <dir> into a pack, again whenever a source is changed, added or removed. If <target>
# exists, it is built after the pack and can include the header; otherwise <target> becomes a part of `all`.
# The pack is by default named after the folder. Outputs are relative to the current build folder.

include_guard(GLOBAL)
cmake_policy(VERSION 3.25)

# The compiler to run: ASSETC_EXECUTABLE, else this package's own, else one on PATH.
function(assetc_find_compiler result)
    if(NOT ASSETC_EXECUTABLE AND TARGET assetc::assetc AND NOT CMAKE_CROSSCOMPILING)
        set(${result} assetc::assetc PARENT_SCOPE)
        return()
    endif()
    find_program(ASSETC_EXECUTABLE assetc NO_CMAKE_FIND_ROOT_PATH DOC "An assetc that runs on this machine")
    if(NOT ASSETC_EXECUTABLE)
        message(FATAL_ERROR "assetc_add_pack needs an assetc that runs on this machine: "
                            "set ASSETC_EXECUTABLE, or put it on PATH")
    endif()
    set(${result} "${ASSETC_EXECUTABLE}" PARENT_SCOPE)
endfunction()

function(assetc_add_pack target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "RELEASE;WERROR" "DIR;OUTPUT;IDS;NAMESPACE" "ONLY;SET")
    set(folder ${arg_DIR} ${arg_UNPARSED_ARGUMENTS})
    list(LENGTH folder count)
    if(NOT count EQUAL 1 OR arg_KEYWORDS_MISSING_VALUES)
        message(FATAL_ERROR "assetc_add_pack needs a target, one folder, and a value after each keyword: ${ARGV}")
    endif()
    get_filename_component(folder "${folder}" ABSOLUTE)
    if(NOT IS_DIRECTORY "${folder}")
        message(FATAL_ERROR "assetc_add_pack: there is no folder ${folder}")
    endif()
    cmake_path(GET folder FILENAME folder_name)
    if(NOT arg_OUTPUT)
        set(arg_OUTPUT "${folder_name}.apak")
    endif()
    get_filename_component(pack "${arg_OUTPUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

    list(TRANSFORM arg_ONLY PREPEND --only=)
    list(TRANSFORM arg_SET PREPEND --set=)
    set(options ${arg_ONLY} ${arg_SET})
    if(arg_RELEASE)
        list(APPEND options --release)
    endif()
    if(arg_WERROR)
        list(APPEND options --werror)
    endif()

    assetc_find_compiler(compiler)
    add_custom_command(
        OUTPUT "${pack}"
        COMMAND "${compiler}" build "${folder}" -o "${pack}" --depfile "${pack}.d" ${options}
        DEPENDS "${compiler}"
        DEPFILE "${pack}.d"
        COMMENT "Packing ${folder_name}"
        VERBATIM)

    set(header "")
    if(arg_IDS)
        get_filename_component(header "${arg_IDS}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
        list(TRANSFORM arg_NAMESPACE PREPEND --namespace=)
        add_custom_command(
            OUTPUT "${header}"
            COMMAND "${compiler}" ids "${pack}" -o "${header}" ${arg_NAMESPACE}
            DEPENDS "${pack}"
            COMMENT "Naming the assets of ${folder_name}"
            VERBATIM)
    endif()

    if(NOT TARGET ${target})
        add_custom_target(${target} ALL DEPENDS "${pack}" ${header})
    else()
        file(RELATIVE_PATH packer "${CMAKE_CURRENT_BINARY_DIR}" "${pack}")
        string(MAKE_C_IDENTIFIER "${target}_${packer}" packer)
        add_custom_target(${packer} DEPENDS "${pack}" ${header})
        add_dependencies(${target} ${packer})
        if(header)
            cmake_path(GET header PARENT_PATH header_folder)
            target_include_directories(${target} PRIVATE "${header_folder}")
        endif()
    endif()
    set_property(TARGET ${target} APPEND PROPERTY ASSETC_PACKS "${pack}")
endfunction()
