// The classes of tokens. Any other token is known by its spelling.
#pragma once

#include "quote/detail/syntax/added_rules.hpp"

namespace quote::ocaml::detail::grammar {

using namespace quote::detail::kit;

// `$lid:`, `$uid:` and the holes for literals are tokens of these classes, whose value is a Hole.
struct lowercase : terminal<"a lowercase name"> {};
struct capitalized : terminal<"a capitalized name"> {};
struct integer_token : terminal<"an integer"> {};
struct float_token : terminal<"a float"> {};
struct string_token : terminal<"a string"> {};
struct character_token : terminal<"a character"> {};

/// `~name:` and `?name:`
struct label_token : terminal<"a label"> {};
struct optional_label_token : terminal<"an optional label"> {};

struct prefix_operator : terminal<"a prefix operator"> {};
struct hash_operator : terminal<"a # operator"> {};
/// The `.%` of `.%(`.
struct dot_operator : terminal<"an indexing operator"> {};
struct let_operator : terminal<"a let operator"> {};
struct and_operator : terminal<"an and operator"> {};

/// `{%name|...|}` and `{%%name|...|}`
struct quoted_extension : terminal<"a quoted extension"> {};
struct quoted_item_extension : terminal<"a quoted item extension"> {};

/// `$x$` and `$term:`. Other holes are spelled by their tag.
struct hole : terminal<"a hole"> {};
struct list_hole : terminal<"$list:"> {};
struct path_hole : terminal<"$id:"> {};
struct name_hole : sor<hole, path_hole> {};
struct tree_hole : sor<hole, list_hole> {};

// The tokens that each construct can start with

template <FixedString... others>
using atom_start = before<"a lowercase name", "a capitalized name", "an integer", "a float",
                          "a string", "a character", "(", "[", "[|", "{", "`", "true", "false",
                          "[%", "a quoted extension", "a quotation", "an added atom", "a hole",
                          "$list:", "$id:", "$tup:", "$bool:", others...>;
template <FixedString... others>
using expr_start =
    atom_start<"{<", "!", "a prefix operator", "begin", "new", "object", "$seq:", others...>;
template <FixedString... others>
using patt_start = atom_start<"_", "#", "-", "+", others...>;

struct simple_expr_start : expr_start<> {};
struct argument_start : expr_start<"~", "?", "a label", "an optional label"> {};
struct expression_start
    : expr_start<"let", "a let operator", "if", "match", "fun", "function", "try", "while", "for",
                 "assert", "lazy", "an added prefix", "-", "-.", "+", "+.", "~", "a label"> {};
struct parameter_start : patt_start<"~", "?", "a label", "an optional label"> {};
struct label_start : before<"~", "a label"> {};
struct path_start : before<"a lowercase name", "a capitalized name", "a hole", "$id:"> {};

} // namespace quote::ocaml::detail::grammar
