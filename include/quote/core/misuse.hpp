// What the compiler says of a quotation that is called wrongly. Each struct shows the hole or the
// argument in its name, and is completed by the call itself, so that the message has few lines.
#pragma once

#include "quote/core/fixed_string.hpp"
#include "quote/core/holes.hpp"

namespace quote::detail {

template <auto>
inline constexpr bool never = false;

template <FixedString hole>
struct missing_argument_for_hole {
    static_assert(never<hole>, "this hole has no argument");
};

template <FixedString argument>
struct no_hole_for_argument {
    static_assert(never<argument>,
                  "the template has no hole of this name, or the argument is given twice");
};

template <std::size_t count>
struct too_many_arguments {
    static_assert(never<count>, "give one argument for each name, in the order of the holes");
};

template <std::size_t index>
struct mixed_arguments {
    static_assert(never<index>, "give all the arguments by name, or all by position");
};

template <class Given>
struct no_variable {
    static_assert(sizeof(Given*) == 0, "a match binds its holes to variables that it can assign");
};

template <FixedString hole>
struct unknown_tag_in_hole {
    static_assert(never<hole>, "this language has no such hole tag");
};

template <FixedString hole>
struct unclosed_hole {
    static_assert(never<hole>,
                  "a hole does not close after its name; a literal dollar is written $$");
};

template <FixedString hole, class Given, HoleValue takes>
struct wrong_type_for_hole {
    static_assert(takes != HoleValue::tree,
                  "this hole takes a tree or a run of this language, or a string for a name; "
                  "$list: takes a range, and $int:, $str: or $term: a value");
    static_assert(takes != HoleValue::run,
                  "this hole takes a run, or a range, an optional or a braced list of this "
                  "language's trees or of strings; a plain $hole$ takes one tree");
    static_assert(takes != HoleValue::term, "$term: builds a value, and cannot match one");
    static_assert(takes != HoleValue::path, "this hole takes a path: an Ident or a string");
    static_assert(takes != HoleValue::text && takes != HoleValue::comment,
                  "this hole takes a string, or anything that converts to std::string_view");
    static_assert(takes != HoleValue::character, "this hole takes a character or its code");
    static_assert(takes != HoleValue::integer,
                  "this hole takes an integer, or its digits as a string");
    static_assert(takes != HoleValue::real,
                  "this hole takes a floating-point number, or its digits as a string");
    static_assert(takes != HoleValue::flag, "this hole takes a bool");
};

} // namespace quote::detail
