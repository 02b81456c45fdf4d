// Shorthands for the library's own work on nodes. Nothing here checks what it builds.
#pragma once

#include <string_view>

#include "quote/detail/tree/build.hpp"
#include "quote/ocaml/holes.hpp"
#include "quote/ocaml/names.hpp"

namespace quote::ocaml::detail {

using quote::detail::make;

inline bool is_plain_hole(const Ref& node) {
    return node.is_hole() && tag_of(node) == HoleTag::none;
}

inline bool is_list_hole(const Ref& node) {
    return node.is_hole() && tag_of(node) == HoleTag::list;
}

inline bool has_run_hole(const Ref& run) {
    return !all_are(
        run, [](const Ref& it) { return !it.is_hole() || value_of(tag_of(it)) != HoleValue::run; });
}

inline bool is_deriving(const Attribute& attribute) {
    const std::string_view name = attribute.name.chars();
    return name == "deriving" || name == "deriving_inline";
}

/// Whether this is a `function`, which joins the `fun` whose body it is.
inline bool is_function(const Ref& expression) {
    const auto* wrapper = node_cast<AttributedExpr>(expression);
    return is_any<Function>(wrapper != nullptr ? wrapper->inner.ref() : expression);
}

/// Whether `target <- value` can be written, or can once a hole is filled.
inline bool is_assignable(const Ref& target) {
    const auto* variable = node_cast<Variable>(target);
    if (variable == nullptr) {
        return target.is_hole() || is_any<FieldAccess, Index, UserIndex>(target);
    }
    const Ref& name = variable->path;
    return name.is_hole() ||
           (name.is_text() && (!is_operator(name.chars()) || is_keyword(name.chars())));
}

/// `s.[i]`
inline bool is_string_element(const Ref& target) {
    return is_any<Index>(target) && fields_of<Index>(target).opener.chars() == ".[";
}

} // namespace quote::ocaml::detail
