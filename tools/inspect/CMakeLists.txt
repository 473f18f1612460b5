# Compiles files of a folder into the program, behind a function of embedded.h.
function(assetc_embed function folder)
    list(JOIN ARGN "," files)
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE sources)
    add_custom_command(
        OUTPUT ${function}.cpp
        COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${folder} -DFILES=${files}
                -DOUTPUT=${function}.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
        DEPENDS embed.cmake ${sources}
        COMMENT "Embedding ${folder}"
        VERBATIM)
    # Kept out of the unity file, so that the lint does not need them built.
    set_source_files_properties(${function}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# The scripts are joined in this order.
assetc_embed(report_page_files report/page
    report.html report.css elements.js pack.js state.js draw.js viewer.js scene.js overview.js grid.js atlas.js detail.js
    main.js)
assetc_embed(starter_files init/starter
    assetc.toml meadow.xml scenery/grass.png scenery/hills.png scenery/cloud.png
    slime/hop_1.png slime/hop_2.png slime/hop_3.png slime/hop_4.png slime/slime.ani)

assetc_library(inspect
    SOURCES read/assets.cpp read/open_pack.cpp read/pixels.cpp read/sizes.cpp
            describe/describe.cpp describe/describe_scene.cpp describe/describe_tiles.cpp describe/describer.cpp
            describe/print.cpp describe/usage.cpp describe/value.cpp
            diff/compare.cpp diff/diff.cpp diff/diff_text.cpp
            dump/dump_asset.cpp dump/dump_pack.cpp dump/table.cpp
            export/atlas.cpp export/export.cpp export/formats.cpp export/json_formats.cpp export/ktx.cpp
            export/page_edits.cpp export/plan_pages.cpp export/text_formats.cpp export/unlisted.cpp
            extract/extract.cpp extract/file_names.cpp
            ids/identifiers.cpp ids/ids.cpp
            init/init.cpp starter_files.cpp
            manual/completions.cpp manual/man_page.cpp
            report/report.cpp report/scene_picture.cpp report_page_files.cpp
    PUBLIC assetc_model assetc_output assetc_system assetrt::pack
    PRIVATE apak_format assetc_blocks assetc_cook assetc_import_image assetrt::scene assetrt::tiles
            PkgConfig::utf8proc PkgConfig::xxhash)
target_compile_definitions(assetc_inspect PRIVATE ASSETC_VERSION="${assetc_VERSION}")
