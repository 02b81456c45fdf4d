// Which node `let item in body` is, for the grammar, the hooks and the printer.
#pragma once

#include <algorithm>

#include "quote/detail/ocaml/nodes.hpp"
#include "quote/detail/tree/comment.hpp"

namespace quote::ocaml::detail {

inline bool is_plain_module(const Ref& binding) {
    const auto* definition = node_cast<ModuleDefinition>(binding);
    return binding.is_hole() || (definition != nullptr && !definition->attributes);
}

/// As a node that every release has, or nothing if there is none.
inline Ref as_older_let(const Ref& item, const Expr& body, Span span) {
    if (const auto* it = node_cast<Open>(item); it != nullptr && !it->attributes) {
        return make(span, LetOpen{.overrides = it->overrides, .module = it->module, .body = body});
    }
    if (const auto* it = node_cast<ModuleItem>(item)) {
        if (it->recursive || !is_plain_module(it->bindings)) return {};
        return make(span, LetModule{.binding = trust(it->bindings), .body = body});
    }
    const auto* it = node_cast<ExceptionItem>(item);
    if (it == nullptr || it->attributes || is_any<Rebind>(it->constructor)) return {};
    return make(span, LetException{.constructor = it->constructor, .body = body});
}

/// Only a LocalItem keeps a doc comment as that of its item.
inline Ref local_item(const Ref& item, const Expr& body, Span span, bool is_documented) {
    Ref older = is_documented ? Ref() : as_older_let(item, body, span);
    return older ? older : make(span, LocalItem{.item = trust(item), .body = body});
}

inline bool has_doc(const Ref& item) {
    return std::ranges::any_of(item.comments(), [](const Ref& it) { return Comment(it).is_doc(); });
}

} // namespace quote::ocaml::detail
