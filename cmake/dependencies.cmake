# Each dependency is taken from the system when it is there, and otherwise fetched.

include(FetchContent)

function(quote_fetch name repository tag)
    message(STATUS "${name} is not installed: fetching ${repository} ${tag}")
    FetchContent_Declare(${name}
        GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON ${ARGN})
    FetchContent_MakeAvailable(${name})
    set(${name}_SOURCE_DIR "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

# Finds the folder that holds `header`. A fetched copy is listed in quote_fetched_headers, to be
# installed with quote.
function(quote_find_headers variable header name repository tag)
    find_path(${variable} ${header} DOC "The folder that holds ${header}")
    if(NOT ${variable})
        # There is no CMakeLists.txt in include/, so only the files are fetched.
        quote_fetch(${name} ${repository} ${tag} SOURCE_SUBDIR include)
        set(folder "${${name}_SOURCE_DIR}/include")
        set(${variable} "${folder}" PARENT_SCOPE)
        set(quote_fetched_headers ${quote_fetched_headers} "${folder}/" PARENT_SCOPE)
    endif()
endfunction()

function(quote_require package version repository tag)
    find_package(${package} ${version} CONFIG QUIET)
    if(NOT ${package}_FOUND)
        quote_fetch(${package} ${repository} ${tag})
    endif()
endfunction()

find_package(Threads REQUIRED)
quote_find_headers(QUOTE_PEGTL_INCLUDE_DIR tao/pegtl.hpp pegtl taocpp/PEGTL 3.2.7)
quote_find_headers(QUOTE_PFR_INCLUDE_DIR boost/pfr.hpp pfr boostorg/pfr boost-1.81.0)
quote_find_headers(QUOTE_FMT_INCLUDE_DIR fmt/format.h fmt fmtlib/fmt 9.1.0)

if(QUOTE_BUILD_PROGRAM)
    quote_require(CLI11 2.1 CLIUtils/CLI11 v2.4.2)
    quote_require(nlohmann_json 3.9 nlohmann/json v3.11.3)
endif()
