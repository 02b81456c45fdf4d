# Each dependency is taken from the system when it is there, and otherwise fetched by the hash
# of a commit, which unlike a tag cannot be moved.

include(FetchContent)

function(quote_fetch name repository commit)
    message(STATUS "${name} is not installed: fetching ${repository} ${commit}")
    FetchContent_Declare(${name}
        GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${commit} ${ARGN})
    FetchContent_MakeAvailable(${name})
    set(${name}_SOURCE_DIR "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

# Finds the folder that holds `header`. A fetched copy is listed in quote_fetched_headers, to be
# installed with quote.
function(quote_find_headers variable header name repository commit)
    find_path(${variable} ${header} DOC "The folder that holds ${header}")
    if(NOT ${variable})
        # There is no CMakeLists.txt in include/, so only the files are fetched.
        quote_fetch(${name} ${repository} ${commit} SOURCE_SUBDIR include)
        set(folder "${${name}_SOURCE_DIR}/include")
        set(${variable} "${folder}" PARENT_SCOPE)
        set(quote_fetched_headers ${quote_fetched_headers} "${folder}/" PARENT_SCOPE)
    endif()
endfunction()

function(quote_require package version repository commit)
    find_package(${package} ${version} CONFIG QUIET)
    if(NOT ${package}_FOUND)
        quote_fetch(${package} ${repository} ${commit})
    endif()
endfunction()

find_package(Threads REQUIRED)
quote_find_headers(QUOTE_PEGTL_INCLUDE_DIR tao/pegtl.hpp pegtl
    taocpp/PEGTL cf639f7f4ee125f68e1ccfba8d99ebc0de57b9fe) # 3.2.7
quote_find_headers(QUOTE_PFR_INCLUDE_DIR boost/pfr.hpp pfr
    boostorg/pfr 69c5692cd666b1685a5eef00a4a79ca2e6093ff0) # boost-1.81.0
quote_find_headers(QUOTE_FMT_INCLUDE_DIR fmt/format.h fmt
    fmtlib/fmt a33701196adfad74917046096bf5a2aa0ab0bb50) # 9.1.0

if(QUOTE_BUILD_PROGRAM)
    quote_require(CLI11 2.1
        CLIUtils/CLI11 6c7b07a878ad834957b98d0f9ce1dbe0cb204fc9) # v2.4.2
    quote_require(nlohmann_json 3.9
        nlohmann/json 9cca280a4d0ccf0c08f47a99aa71d1b0e52f8d03) # v3.11.3

    # Every system has zlib. Its archive comes first, as loading it would slow each small run.
    find_library(ZLIB_LIBRARY NAMES libz.a z)
    find_package(ZLIB REQUIRED)
endif()
