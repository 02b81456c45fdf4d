# With QUOTE_UNITY, the sources that a target has in one folder are one translation unit, so that
# their headers are read and instantiated once. Their private names must therefore differ.

function(quote_unite_sources)
    get_directory_property(targets BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "\\.cpp$")
        set_target_properties(${target} PROPERTIES UNITY_BUILD ${QUOTE_UNITY} UNITY_BUILD_MODE GROUP)
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH folder)
            cmake_path(GET folder FILENAME group)
            # The library's sources are each a large unit already.
            if(NOT target STREQUAL "quote" AND NOT folder STREQUAL PROJECT_BINARY_DIR)
                set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
            endif()
        endforeach()
    endforeach()
endfunction()
