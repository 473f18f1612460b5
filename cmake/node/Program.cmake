# Links a program for Node.js. It has no file system of Emscripten's: tools/system/node asks Node itself.

function(assetc_node_program target)
    set(glue ${assetc_SOURCE_DIR}/tools/system/node)
    set_target_properties(${target} PROPERTIES SUFFIX .cjs LINK_DEPENDS "${glue}/imports.js;${glue}/start.js")
    target_sources(${target} PRIVATE ${glue}/replies.cpp)
    target_link_options(${target} PRIVATE -O2
        --js-library=${glue}/imports.js --pre-js=${glue}/start.js
        -sENVIRONMENT=node -sMODULARIZE -sFILESYSTEM=0 -sEXIT_RUNTIME -sINCOMING_MODULE_JS_API=arguments,onExit,thisProgram
        # main() blocks, so it has a thread of its own, and leaves Node's free for signals and file events.
        -sPROXY_TO_PTHREAD -sPTHREAD_POOL_SIZE=2 -sPTHREAD_POOL_DELAY_LOAD -sPTHREAD_POOL_SIZE_STRICT=0
        # The limits on nesting count on 8 MB of stack.
        -sSTACK_SIZE=8MB -sDEFAULT_PTHREAD_STACK_SIZE=8MB
        -sMALLOC=mimalloc -sINITIAL_MEMORY=128MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -Wno-pthreads-mem-growth)
endfunction()
