# quotec, and one static library, quote_<area>, for each area that it is made of.

set(root "${PROJECT_SOURCE_DIR}")

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE "${root}"
    "${root}/src/*.ml" "${root}/src/*.mli" "${root}/src/*.erl" "${root}/src/*.app.src"
    "${root}/gen/*.ml" "${root}/gen/*.erl")
list(TRANSFORM embedded PREPEND "${root}/" OUTPUT_VARIABLE embedded_paths)
set(embedded_table "${PROJECT_BINARY_DIR}/embedded_files.cpp")
add_custom_command(OUTPUT "${embedded_table}"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" "-DFILES=${embedded}" "-DOUTPUT=${embedded_table}"
            -P "${root}/cmake/embed.cmake"
    DEPENDS ${embedded_paths} "${root}/cmake/embed.cmake"
    VERBATIM)
set_source_files_properties("${embedded_table}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

file(GLOB support_sources CONFIGURE_DEPENDS "${root}/src/support/*.cpp")
add_library(quote_support STATIC ${support_sources} "${embedded_table}")
target_include_directories(quote_support PUBLIC "${root}" "${root}/src")
target_link_libraries(quote_support PUBLIC quote nlohmann_json::nlohmann_json)

# An area is src/script, src/macro, src/rewrite, or gen/<area> (a folder or one file).
file(GLOB_RECURSE area_sources CONFIGURE_DEPENDS RELATIVE "${root}"
    "${root}/gen/*.cpp" "${root}/src/script/*.cpp" "${root}/src/macro/*.cpp"
    "${root}/src/rewrite/*.cpp")
set(areas "")
foreach(source IN LISTS area_sources)
    string(REGEX REPLACE "^[a-z]+/([^/.]+).*" "\\1" area "${source}")
    if(NOT area IN_LIST areas)
        list(APPEND areas ${area})
        add_library(quote_${area} STATIC)
        target_link_libraries(quote_${area} PUBLIC quote_support)
    endif()
    target_sources(quote_${area} PRIVATE "${root}/${source}")
endforeach()
if(TARGET quote_macro AND TARGET quote_script)
    target_link_libraries(quote_macro PUBLIC quote_script)
endif()

file(GLOB framework_sources CONFIGURE_DEPENDS
    "${root}/src/cli/framework/*.cpp" "${root}/src/cli/languages/*.cpp")
if(QUOTE_SANITIZE)
    # A sanitizer has its own `new` and `delete`.
    list(FILTER framework_sources EXCLUDE REGEX "/small_blocks\\.cpp$")
endif()
file(GLOB command_sources CONFIGURE_DEPENDS "${root}/src/cli/*.cpp")
if(QUOTE_PARTS)
    string(REGEX REPLACE "[;,]" "|" wanted "${QUOTE_PARTS}")
    list(FILTER command_sources INCLUDE REGEX "/(${wanted}|manual|completions)\\.cpp$")
endif()
list(TRANSFORM areas PREPEND quote_ OUTPUT_VARIABLE area_libraries)

add_executable(quotec ${framework_sources} ${command_sources})
add_executable(quote::quotec ALIAS quotec)
target_link_libraries(quotec PRIVATE ${area_libraries} quote_support CLI11::CLI11 ZLIB::ZLIB)
set_source_files_properties("${root}/src/cli/framework/help.cpp"
    PROPERTIES COMPILE_DEFINITIONS QUOTE_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to optimise and runs once.
set_source_files_properties("${root}/src/cli/framework/arguments.cpp"
    PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT QUOTE_SANITIZE)
    # Loading libstdc++ takes longer than a small run does.
    target_link_options(quotec PRIVATE -static-libstdc++ -static-libgcc)
endif()
