# One Catch2 program, tests/<area>_tests, for each folder that holds *_test.cpp files.

quote_require(Catch2 ""
    catchorg/Catch2 b5373dadca40b7edc8570cf9470b9b1cb1934d40) # v3.5.4

# The tests take far longer to optimise than to run.
add_compile_options(-O0)

add_library(quote_catch STATIC support/catch_main.cpp)
target_include_directories(quote_catch PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(quote_catch PUBLIC Catch2::Catch2)

add_custom_target(unit_tests)
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
foreach(source IN LISTS test_sources)
    string(REGEX REPLACE "/.*" "" area "${source}")
    if(NOT TARGET ${area}_tests)
        add_executable(${area}_tests)
        target_link_libraries(${area}_tests PRIVATE
            quote_catch $<TARGET_NAME_IF_EXISTS:quote_${area}> quote_support)
        add_dependencies(unit_tests ${area}_tests)
        add_test(NAME ${area} COMMAND ${area}_tests)
    endif()
    target_sources(${area}_tests PRIVATE "${source}")
endforeach()

# A program that a pytest file or a benchmark runs: <area>/<name>_tool.cpp gives tests/<name>_tool.
file(GLOB_RECURSE tool_sources CONFIGURE_DEPENDS *_tool.cpp)
foreach(source IN LISTS tool_sources)
    cmake_path(GET source STEM tool)
    add_executable(${tool} "${source}")
    target_link_libraries(${tool} PRIVATE quote_support)
    target_include_directories(${tool} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    if(source MATCHES "/bench/[^/]*$")
        target_compile_options(${tool} PRIVATE -O2)
        set_target_properties(${tool} PROPERTIES EXCLUDE_FROM_ALL ON)
    else()
        add_dependencies(unit_tests ${tool})
    endif()
endforeach()

# Each fuzz/<name>_fuzzer.cpp runs under libFuzzer in the build of ./dev fuzz, and in any other
# replays the files that it is given.
add_library(quote_fuzz OBJECT fuzz/fuzz.cpp)
target_include_directories(quote_fuzz PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(quote_fuzz PUBLIC quote_support)
if(QUOTE_SANITIZE MATCHES "fuzzer")
    target_link_options(quote_fuzz INTERFACE -fsanitize=fuzzer)
else()
    target_sources(quote_fuzz PRIVATE fuzz/replay.cpp)
endif()
file(GLOB fuzzer_sources CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
foreach(source IN LISTS fuzzer_sources)
    cmake_path(GET source STEM fuzzer)
    string(REPLACE "_fuzzer" "" area ${fuzzer})
    add_executable(${fuzzer} "${source}")
    target_link_libraries(${fuzzer} PRIVATE quote_fuzz $<TARGET_NAME_IF_EXISTS:quote_${area}>)
endforeach()
target_link_libraries(grammar_fuzzer PRIVATE quote_script)
target_link_libraries(template_fuzzer PRIVATE quote_script) # For the revised grammar.

add_executable(idlc ../samples/idl/main.cpp)
target_link_libraries(idlc PRIVATE quote::quote)

quote_unite_sources()
