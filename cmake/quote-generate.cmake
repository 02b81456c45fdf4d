# quote_generate(OUTPUT files... [GENERATOR target] COMMAND arguments... [DEPENDS files...]
#                [TARGET name])
#
# Runs quotec, or a generator whose main is quote::run_generator, at build time in the current source
# folder, and again when a file that it read changes. OUTPUT is relative to the current binary
# folder. TARGET adds a target of that name to the default build, for outputs that no other uses.
include_guard(GLOBAL)
cmake_policy(VERSION 3.21)

function(quote_generate)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "GENERATOR;TARGET" "OUTPUT;COMMAND;DEPENDS")
    if(NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS OR NOT (arg_COMMAND OR arg_GENERATOR))
        message(FATAL_ERROR
            "Usage: quote_generate(OUTPUT files... [GENERATOR target] COMMAND arguments...)")
    endif()

    set(outputs "")
    set(folders "")
    foreach(output IN LISTS arg_OUTPUT)
        cmake_path(ABSOLUTE_PATH output BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
        cmake_path(GET output PARENT_PATH folder)
        list(APPEND outputs "${output}")
        list(APPEND folders "${folder}")
    endforeach()
    list(GET outputs 0 first)

    if(arg_GENERATOR)
        set(program ${arg_GENERATOR})
        set(start ${program})
        foreach(output IN LISTS outputs)
            list(APPEND start -o "${output}")
        endforeach()
    elseif(TARGET quote::quotec)
        set(program quote::quotec)
        list(POP_FRONT arg_COMMAND command)
        set(start ${program} ${command} -o "${first}")
    else()
        message(FATAL_ERROR "quote_generate needs quotec: set QUOTE_BUILD_PROGRAM to ON")
    endif()

    # The options go first, since whatever follows `--` belongs to a script.
    add_custom_command(OUTPUT ${outputs}
        COMMAND "${CMAKE_COMMAND}" -E make_directory ${folders}
        COMMAND ${start} --depfile "${first}.d" --absolute-paths ${arg_COMMAND}
        DEPENDS ${program} ${arg_DEPENDS}
        DEPFILE "${first}.d"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        VERBATIM)
    if(arg_TARGET)
        add_custom_target(${arg_TARGET} ALL DEPENDS ${outputs})
    endif()
endfunction()
