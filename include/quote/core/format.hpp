// Trees in `fmt::format` and on streams. Neither needs more than fmt's core and <iosfwd> here.
#pragma once

#include <iosfwd>
#include <string>
#include <type_traits>

#include "quote/core/text.hpp"
#include "quote/core/tree.hpp"

namespace quote {
namespace detail {

/// As `to_string` with no options. Without a `language`, the tree's first node tells it.
QUOTE_API std::string printed(const Ref& tree, const Language* language = nullptr);

template <TypedHandle Handle>
std::string printed(const Handle& tree) {
    return printed(tree.ref(), &Handle::language());
}

template <class T>
concept Printable = TypedHandle<T> || std::is_same_v<T, Ref>;

} // namespace detail

template <class Traits, detail::Printable T>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const T& tree) {
    return out << detail::printed(tree);
}

} // namespace quote

template <quote::detail::Printable T>
struct fmt::formatter<T, char> {
    constexpr auto parse(format_parse_context& context) { return context.begin(); }

    template <class Context>
    auto format(const T& tree, Context& context) const {
        auto out = context.out();
        for (const char c : quote::detail::printed(tree)) *out++ = c;
        return out;
    }
};

// A run prints as code, even where <fmt/ranges.h> would take it for a range.
FMT_BEGIN_NAMESPACE
template <typename T, typename Char>
struct is_range;
template <class Element>
struct is_range<quote::List<Element>, char> : std::false_type {};
FMT_END_NAMESPACE
