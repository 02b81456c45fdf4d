# Install rules and packages.

include(CMakePackageConfigHelpers)

set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/quote")
set(fetched_folder "${CMAKE_INSTALL_INCLUDEDIR}/quote/third_party")

install(TARGETS quote quote_header_only EXPORT quote-targets)
install(DIRECTORY include/quote TYPE INCLUDE)
if(quote_fetched_headers)
    install(DIRECTORY ${quote_fetched_headers} DESTINATION "${fetched_folder}")
endif()
install(FILES LICENSE README.md CHANGELOG.md TYPE DOC OPTIONAL)
install(FILES src/gdb/quote_printers.py DESTINATION "${CMAKE_INSTALL_DATADIR}/quote/gdb")
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY gen/derive DESTINATION "${CMAKE_INSTALL_DATADIR}/quote")
install(DIRECTORY src/otp/ DESTINATION "${CMAKE_INSTALL_DATADIR}/quote/otp")

# Installs what quotec prints for the arguments as share/<path>.
function(quote_install_printed path)
    set(file "${PROJECT_BINARY_DIR}/share/${path}")
    cmake_path(GET path PARENT_PATH folder)
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/${folder}")
    add_custom_command(TARGET quotec POST_BUILD COMMAND quotec ${ARGN} -o "${file}" VERBATIM)
    install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_DATADIR}/${folder}")
endfunction()

if(QUOTE_BUILD_PROGRAM)
    install(TARGETS quotec EXPORT quote-targets)
endif()
if(QUOTE_BUILD_PROGRAM AND NOT CMAKE_CROSSCOMPILING)
    quote_install_printed(man/man1/quotec.1 manual)
    quote_install_printed(bash-completion/completions/quotec completions bash)
    quote_install_printed(zsh/site-functions/_quotec completions zsh)
    quote_install_printed(fish/vendor_completions.d/quotec.fish completions fish)
endif()

configure_package_config_file(cmake/quote-config.cmake.in quote-config.cmake
    INSTALL_DESTINATION "${config_folder}" PATH_VARS fetched_folder)
write_basic_package_version_file(quote-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT quote-targets NAMESPACE quote:: DESTINATION "${config_folder}")
install(FILES
    "${PROJECT_BINARY_DIR}/quote-config.cmake"
    "${PROJECT_BINARY_DIR}/quote-config-version.cmake"
    cmake/quote-generate.cmake
    cmake/quote-check-templates.cmake
    cmake/check_templates.cpp
    DESTINATION "${config_folder}")

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ DEB)
    set(CPACK_STRIP_FILES ON)
    set(CPACK_PACKAGE_CONTACT "The quote authors" CACHE STRING "The maintainer that packages name")
    set(CPACK_PACKAGE_DESCRIPTION
        "A C++20 library and a program, quotec, that build and match OCaml and Erlang\n\
syntax trees from templates, and print them.")
    set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
        "tao-pegtl-dev, libfmt-dev, libboost1.81-dev | libboost-dev (>= 1.75)")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ocaml, erlang-base")
    include(CPack)
endif()
