# quote_generate(OUTPUT file COMMAND quotec-arguments... [DEPENDS files...] [TARGET name])
#
# Runs quotec at build time, in the current source folder, and again when a file that it read
# changes. OUTPUT is relative to the current binary folder. TARGET adds a target of that name to
# the default build, for an output that no other target uses.
include_guard(GLOBAL)
cmake_policy(VERSION 3.21)

function(quote_generate)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "OUTPUT;TARGET" "COMMAND;DEPENDS")
    if(NOT arg_OUTPUT OR NOT arg_COMMAND OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "Usage: quote_generate(OUTPUT file COMMAND quotec-arguments...)")
    endif()
    if(NOT TARGET quote::quotec)
        message(FATAL_ERROR "quote_generate needs quotec: set QUOTE_BUILD_PROGRAM to ON")
    endif()

    cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
    cmake_path(GET arg_OUTPUT PARENT_PATH folder)
    # The options go first, since whatever follows `--` belongs to a script.
    list(POP_FRONT arg_COMMAND command)
    add_custom_command(OUTPUT "${arg_OUTPUT}"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
        COMMAND quote::quotec ${command} -o "${arg_OUTPUT}" --depfile "${arg_OUTPUT}.d"
                --absolute-paths ${arg_COMMAND}
        DEPENDS quote::quotec ${arg_DEPENDS}
        DEPFILE "${arg_OUTPUT}.d"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        VERBATIM)
    if(arg_TARGET)
        add_custom_target(${arg_TARGET} ALL DEPENDS "${arg_OUTPUT}")
    endif()
endfunction()
