cmake_minimum_required(VERSION 3.21)
project(quote
    VERSION 0.2.0
    DESCRIPTION "Quotations that write OCaml and Erlang"
    LANGUAGES CXX)

option(QUOTE_BUILD_PROGRAM "Build quotec" ${PROJECT_IS_TOP_LEVEL})
option(QUOTE_BUILD_TESTS "Build the tests; they need quotec" ${PROJECT_IS_TOP_LEVEL})
option(QUOTE_INSTALL "Generate install rules" ${PROJECT_IS_TOP_LEVEL})
option(QUOTE_WERROR "Treat compiler warnings as errors" $ENV{QUOTE_WERROR})
option(QUOTE_UNITY "Compile the sources of each folder as one unit" ON)
set(QUOTE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(QUOTE_PARTS "" CACHE STRING "The commands to put in quotec; empty for all")

include(GNUInstallDirs)
include(cmake/settings.cmake)
include(cmake/unity.cmake)
include(cmake/dependencies.cmake)
include(cmake/library.cmake)
include(cmake/quote-generate.cmake)
include(cmake/quote-check-templates.cmake)

if(QUOTE_BUILD_PROGRAM)
    include(cmake/program.cmake)
    quote_unite_sources()
endif()
if(QUOTE_BUILD_PROGRAM AND QUOTE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(QUOTE_INSTALL)
    include(cmake/install.cmake)
endif()
