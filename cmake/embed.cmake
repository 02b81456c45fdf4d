# cmake -DROOT=folder -DFILES=names -DOUTPUT=file.cpp -P embed.cmake
# Writes the table behind support/embedded.hpp.

list(SORT FILES)
list(LENGTH FILES count)
set(rows "")
foreach(name IN LISTS FILES)
    file(READ "${ROOT}/${name}" hex HEX)
    file(SIZE "${ROOT}/${name}" size)
    string(REGEX REPLACE ".." "\\\\x\\0" escaped "${hex}")
    string(APPEND rows "    {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"support/embedded.hpp\"

std::span<const quote::support::EmbeddedFile> quote::support::embedded_files() {
    static constexpr EmbeddedFile files[] = {
${rows}    {}};
    return {files, ${count}};
}
")
