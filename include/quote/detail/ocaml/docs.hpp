// What the reader and the printer both know of doc comments.
#pragma once

#include <string_view>

#include "quote/core/text.hpp"
#include "quote/ocaml/ast.hpp"

namespace quote::ocaml::detail {

/// `(** a *)` and `(**)` are doc comments, and `(*** a *)` is not.
inline bool looks_like_doc(std::string_view comment) {
    return comment.starts_with("(**") && byte_at(comment, 3) != '*';
}

/// For an item, a declaration, a constructor or a field.
inline bool takes_docs(const Ref& node) {
    return !is_any<Eval, FloatingAttribute, Directive, InheritedRow>(node);
}

} // namespace quote::ocaml::detail
