# quote::header_only and quote::quote, the compiled form of the same headers.

add_library(quote_header_only INTERFACE)
add_library(quote::header_only ALIAS quote_header_only)
set_target_properties(quote_header_only PROPERTIES EXPORT_NAME header_only)
target_compile_features(quote_header_only INTERFACE cxx_std_20)
target_include_directories(quote_header_only INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(quote_header_only SYSTEM INTERFACE
    $<BUILD_INTERFACE:${QUOTE_PEGTL_INCLUDE_DIR}>
    $<BUILD_INTERFACE:${QUOTE_FMT_INCLUDE_DIR}>
    $<BUILD_INTERFACE:${QUOTE_PFR_INCLUDE_DIR}>)
target_link_libraries(quote_header_only INTERFACE Threads::Threads)

file(GLOB library_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/library/*.cpp")
add_library(quote STATIC ${library_sources})
add_library(quote::quote ALIAS quote)
target_compile_definitions(quote PUBLIC QUOTE_COMPILED)
target_link_libraries(quote PUBLIC quote_header_only)
if(NOT PROJECT_IS_TOP_LEVEL AND NOT QUOTE_INSTALL)
    # A project that uses only the headers should not wait for this.
    set_target_properties(quote PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
