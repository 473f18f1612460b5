# cmake -DFUNCTION=name -DFOLDER=dir -DFILES=a,b -DOUTPUT=file.cpp -P embed.cmake
# Writes a source file that defines one of the functions of embedded.h.

string(REPLACE "," ";" files "${FILES}")
set(arrays "")
set(entries "")
foreach(file ${files})
    string(MAKE_C_IDENTIFIER "${FUNCTION}_${file}" array)
    file(READ "${FOLDER}/${file}" hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    string(APPEND arrays "    static constexpr char ${array}[] = {${bytes}};\n")
    string(APPEND entries "        {\"${file}\", {${array}, sizeof ${array}}},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"system/embedded.h\"

std::span<const assetc::EmbeddedFile> assetc::${FUNCTION}() {
${arrays}    static constexpr EmbeddedFile files[] = {
${entries}    };
    return files;
}
")
