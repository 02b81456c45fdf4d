# The three ways to get the library, and its two forms.
cmake_minimum_required(VERSION 3.21)
project(greeter LANGUAGES CXX)

set(QUOTE_FOLDER "" CACHE PATH "A checkout of quote, to use through add_subdirectory")
set(QUOTE_GIT_URL "" CACHE STRING "A repository of quote, to use through FetchContent")

if(QUOTE_FOLDER)
    add_subdirectory("${QUOTE_FOLDER}" quote)
elseif(QUOTE_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(quote GIT_REPOSITORY "${QUOTE_GIT_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(quote)
else()
    find_package(quote REQUIRED)
endif()

add_executable(greeter_compiled main.cpp)
target_link_libraries(greeter_compiled PRIVATE quote::quote)

add_executable(greeter_header_only main.cpp)
target_link_libraries(greeter_header_only PRIVATE quote::header_only)
