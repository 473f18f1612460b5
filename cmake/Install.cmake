# What other projects get: by FetchContent, by `cmake --install`, and in the packages that `cpack` makes.

if(TARGET assetc AND NOT TARGET assetc::assetc)
    add_executable(assetc::assetc ALIAS assetc)
endif()

option(ASSETC_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
if(NOT ASSETC_INSTALL)
    return()
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/assetc)

# Installs those of the targets that this configuration has, and lists them in <name>.cmake.
function(assetc_install_targets name namespace)
    set(targets "")
    foreach(target ${ARGN})
        if(TARGET ${target})
            list(APPEND targets ${target})
        endif()
    endforeach()
    if(targets)
        install(TARGETS ${targets} EXPORT assetc_${name} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
        install(EXPORT assetc_${name} FILE ${name}.cmake NAMESPACE ${namespace} DESTINATION ${package_dir})
    endif()
endfunction()

assetc_install_targets(runtime assetrt::
    assetrt_core assetrt_format assetrt_pack assetrt_collision assetrt_tiles assetrt_scene assetrt_text
    assetrt_render assetrt_gl assetrt_c_static)
assetc_install_targets(c assetrt:: assetrt_c)
assetc_install_targets(app assetrt:: assetrt_app)
assetc_install_targets(audio assetrt:: assetrt_audio)
if(ASSETC_SHIPS_MSDFGEN)
    # The system lacks it, so it goes with the program.
    install(FILES ${MSDFGEN_LIBRARY} DESTINATION ${CMAKE_INSTALL_LIBDIR}/assetc)
    set_target_properties(assetc PROPERTIES INSTALL_RPATH $ORIGIN/../${CMAKE_INSTALL_LIBDIR}/assetc)
endif()
assetc_install_targets(tools assetc:: assetc assetplay)

configure_package_config_file(cmake/assetcConfig.cmake.in package/assetcConfig.cmake
    INSTALL_DESTINATION ${package_dir} NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(${assetc_BINARY_DIR}/package/assetcConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/AddPack.cmake
    ${assetc_BINARY_DIR}/package/assetcConfig.cmake ${assetc_BINARY_DIR}/package/assetcConfigVersion.cmake
    DESTINATION ${package_dir})

install(FILES cmake/web/AddPage.cmake cmake/web/page.html cmake/web/page.js DESTINATION ${package_dir}/web)

install(DIRECTORY runtime/include/ TYPE INCLUDE)
install(DIRECTORY runtime/bindings/love runtime/bindings/pygame runtime/bindings/raylib
    DESTINATION ${CMAKE_INSTALL_DATADIR}/assetc/bindings PATTERN __pycache__ EXCLUDE)
install(DIRECTORY schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/assetc PATTERN CMakeLists.txt EXCLUDE)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC OPTIONAL)

# Installs what `assetc <arguments>` prints.
function(assetc_install_printed file folder)
    set(path ${assetc_BINARY_DIR}/package/${file})
    add_custom_command(OUTPUT ${path} COMMAND assetc ${ARGN} > ${path} DEPENDS assetc COMMENT "Printing ${file}" VERBATIM)
    target_sources(assetc_manuals PRIVATE ${path})
    install(FILES ${path} DESTINATION ${folder})
endfunction()

if(TARGET assetc AND NOT CMAKE_CROSSCOMPILING)
    add_custom_target(assetc_manuals ALL)
    assetc_install_printed(assetc.1 ${CMAKE_INSTALL_MANDIR}/man1 manual)
    assetc_install_printed(bash/assetc ${CMAKE_INSTALL_DATADIR}/bash-completion/completions completions bash)
    assetc_install_printed(_assetc ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions completions zsh)
    assetc_install_printed(assetc.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d completions fish)
    file(MAKE_DIRECTORY ${assetc_BINARY_DIR}/package/bash)
endif()

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    elseif(EXISTS /etc/debian_version)
        list(APPEND CPACK_GENERATOR DEB)
    endif()
    set(CPACK_PACKAGE_VENDOR assetc)
    set(CPACK_PACKAGE_CONTACT "The assetc authors")
    set(CPACK_PACKAGE_DIRECTORY ${assetc_BINARY_DIR}/package)
    set(CPACK_PACKAGE_DESCRIPTION "assetc compiles images, animations, levels, fonts and sounds into one pack file.
The assetrt libraries map a pack, and run and draw its scenes.")
    set(CPACK_RESOURCE_FILE_LICENSE ${assetc_SOURCE_DIR}/LICENSE)
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION devel)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libexpected-dev, libxxhash-dev, libzstd-dev, pkgconf")
    if(ASSETC_GRAPHICS)
        string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", libegl1, libgl1, libsdl2-dev, libsdl2-mixer-dev")
    endif()
    include(CPack)
endif()
