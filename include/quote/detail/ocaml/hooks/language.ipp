#pragma once

#include "quote/detail/ocaml/hooks/match.hpp"
#include "quote/detail/ocaml/lexer/lexer.hpp"
#include "quote/detail/ocaml/tags.hpp"
#include "quote/detail/tree/schema.hpp"

namespace quote::ocaml {
namespace detail {

/// In the order of Sort.
inline constexpr SortInfo sorts[] = {
    {"an expression"},
    {"a pattern"},
    {"a type"},
    {"a module"},
    {"a module type"},
    {"a class"},
    {"a class type"},
    {"a structure item", SortInfo::items},
    {"a signature item", SortInfo::items},
    {"a class member", SortInfo::items},
    {"a class type's member", SortInfo::items},
    {"a case", SortInfo::group},
    {"a binding", SortInfo::group},
    {"a field's value", SortInfo::group},
    {"a field's pattern", SortInfo::group},
    {"a module binding", SortInfo::group},
    {"a with constraint", SortInfo::group},
    {"a constructor", SortInfo::group},
    {"a field's declaration", SortInfo::group},
    {"a type declaration", SortInfo::group},

    {"an argument"},
    {"a parameter"},
    {"a type"},
    {"a type"},
    {"a type or a record", SortInfo::group},
    {"a type's definition"},
    {"a declaration", SortInfo::group},

    {"a type parameter"},
    {"a type constraint"},
    {"an operator's binding"},
    {"a functor's parameter"},
    {"a class declaration", SortInfo::group},
    {"a class specification", SortInfo::group},
    {"an attribute"},
    {"a payload"},

    {"a path", SortInfo::word},
    {"a value's name", SortInfo::word},
    {"a constructor's name", SortInfo::word},
    {"a field's or a class's name", SortInfo::word},
    {"a type's name", SortInfo::word},
    {"a module's name", SortInfo::word},
    {"a module's name", SortInfo::word},
    {"a module type's name", SortInfo::word},

    {"a variable's name", SortInfo::word},
    {"a lowercase name", SortInfo::word},
    {"a constructor's name", SortInfo::word},
    {"a module's name", SortInfo::word},
    {"a name", SortInfo::word},
    {"a type variable's name", SortInfo::word},
    {"an attribute's name", SortInfo::word},
    {"a symbol", SortInfo::word},
    {"a string", SortInfo::word},
    {"a character", SortInfo::character},
    {"an integer", SortInfo::number},
    {"a float", SortInfo::number},
};
static_assert(std::size(sorts) == static_cast<std::size_t>(Sort::real) + 1);

inline constexpr Language description{
    "OCaml",
    node_table<Sort>,
    sorts,
    quotation_tags,
    hole_tags,
    lexical::read_unit,
    parse_template,
    [](HoleId tag, SortId sort, Ref value) {
        return admit_value(static_cast<HoleTag>(tag), sort, std::move(value));
    },
    finish,
    [](HoleId tag, SortId sort, Ref& subject) {
        return extract(static_cast<HoleTag>(tag), sort, subject);
    },
    view,
    canonical,
};

} // namespace detail

QUOTE_API const Language& language() {
    static const Language& known = register_language(Syntax<Sort>::id, detail::description);
    return known;
}

} // namespace quote::ocaml
