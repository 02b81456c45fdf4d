# quote_check_templates(target)
#
# Fails the default build if a quotation in the target's own sources does not parse, or is given a
# tree of the wrong sort. The check is the target <target>_templates.
include_guard(GLOBAL)
cmake_policy(VERSION 3.21)

function(quote_check_templates target)
    set(checker ${target}_template_checker)
    add_executable(${checker} EXCLUDE_FROM_ALL
        "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_templates.cpp" $<TARGET_OBJECTS:${target}>)
    add_dependencies(${checker} ${target})
    target_link_libraries(${checker} PRIVATE $<TARGET_PROPERTY:${target},LINK_LIBRARIES>)
    target_link_directories(${checker} PRIVATE $<TARGET_PROPERTY:${target},LINK_DIRECTORIES>)
    target_link_options(${checker} PRIVATE $<TARGET_PROPERTY:${target},LINK_OPTIONS>)
    if(APPLE)
        target_compile_definitions(${checker} PRIVATE QUOTE_CHECK_ENTRY=quote_check_main)
        target_link_options(${checker} PRIVATE LINKER:-e,_quote_check_main)
    else()
        target_compile_definitions(${checker} PRIVATE QUOTE_CHECK_ENTRY=__wrap_main)
        target_link_options(${checker} PRIVATE LINKER:--wrap=main)
    endif()

    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${target}_templates.checked")
    add_custom_command(OUTPUT "${stamp}"
        COMMAND ${checker}
        COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
        DEPENDS ${checker}
        COMMENT "Checking the templates of ${target}"
        VERBATIM)
    add_custom_target(${target}_templates ALL DEPENDS "${stamp}")
endfunction()
