// The classes of tokens. Any other token is known by its spelling.
#pragma once

#include "quote/detail/syntax/rules.hpp"
#include "quote/ocaml/holes.hpp"

namespace quote::ocaml::detail::grammar {

using namespace rules;

// `$lid:`, `$uid:` and the holes for literals are tokens of these classes, whose value is a Hole.
struct lowercase : terminal<"a lowercase name"> {};
struct capitalized : terminal<"a capitalized name"> {};
/// A number's suffix is its token's detail.
struct integer_token : terminal<"an integer"> {};
struct float_token : terminal<"a float"> {};
struct string_token : terminal<"a string"> {};
struct character_token : terminal<"a character"> {};

/// `~name:` and `?name:`
struct label_token : terminal<"a label"> {};
struct optional_label_token : terminal<"an optional label"> {};

/// Those such as `=` and `*` that have other uses go by their spelling, and have a level too.
struct infix_operator : terminal<"an operator"> {};
struct prefix_operator : terminal<"a prefix operator"> {};
struct hash_operator : terminal<"a # operator"> {};
/// The `.%` of `.%(`.
struct dot_operator : terminal<"an indexing operator"> {};
struct let_operator : terminal<"a let operator"> {};
struct and_operator : terminal<"an and operator"> {};

/// `{%name|...|}` and `{%%name|...|}`
struct quoted_extension : terminal<"a quoted extension"> {};
struct quoted_item_extension : terminal<"a quoted item extension"> {};
struct quotation_token : token<"a quotation"> {};

/// `$x$` and `$term:`. Other holes are spelled by their tag.
struct hole : terminal<"a hole"> {};
struct list_hole : terminal<"$list:"> {};
struct path_hole : terminal<"$id:"> {};

} // namespace quote::ocaml::detail::grammar
