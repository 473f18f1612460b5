file(CONFIGURE OUTPUT script/bench_web CONTENT [[
#!/bin/sh
exec node '@CMAKE_CURRENT_SOURCE_DIR@/load.js' '@assetc_BINARY_DIR@/bin/assetc' "$@"
]] @ONLY)
file(COPY ${CMAKE_CURRENT_BINARY_DIR}/script/bench_web DESTINATION ${assetc_BINARY_DIR}/bin
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
