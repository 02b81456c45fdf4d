// PEGTL's input over bytes in memory, which versions 3 and 4 name and move differently.
#pragma once

#include <cstddef>
#include <string_view>

#if __has_include(<tao/pegtl/view_input.hpp>)
#define QUOTE_PEGTL_HAS_VIEW_INPUT 1
#include <tao/pegtl/view_input.hpp>
#else
#include <tao/pegtl/memory_input.hpp>
#endif

namespace quote::detail::scanning {

namespace pegtl = TAO_PEGTL_NAMESPACE;

#ifdef QUOTE_PEGTL_HAS_VIEW_INPUT
using Input = pegtl::view_input<>;
inline Input input_of(std::string_view text) { return Input(text.data(), text.size()); }
inline void advance(Input& input, std::size_t size) { input.consume<pegtl::eol_unknown_tag>(size); }
#else
using Input = pegtl::memory_input<pegtl::tracking_mode::lazy, pegtl::eol::lf_crlf, const char*>;
inline Input input_of(std::string_view text) { return {text.data(), text.size(), ""}; }
inline void advance(Input& input, std::size_t size) { input.bump(size); }
#endif

} // namespace quote::detail::scanning
