// PEGTL's `analyze` for grammars over tokens: it finds left recursion, and loops that read nothing.
#pragma once

#include "quote/detail/syntax/terminals.hpp"

#if TAO_PEGTL_VERSION_MAJOR < 4
#include <tao/pegtl/contrib/analyze.hpp>
#else
#include <tao/pegtl/debug/analyze.hpp>
#endif

// Every other rule of the kit has the traits of the combinator that it derives from.
template <class Name>
struct TAO_PEGTL_NAMESPACE::analyze_traits<Name, quote::detail::kit::Consuming>
    : analyze_any_traits<> {};
