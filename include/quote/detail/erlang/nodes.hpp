// Shorthands for the library's own work on nodes. Nothing here checks what it builds.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "quote/detail/erlang/precedence.hpp"
#include "quote/detail/tree/build.hpp"
#include "quote/erlang/ast.hpp"
#include "quote/erlang/holes.hpp"

namespace quote::erlang::detail {

inline Ref make_atom(std::string_view name, Span span = {}) {
    return make(span, Atom{.name = trust(Ref::of_text(name))});
}

inline bool is_atom(const Ref& node, std::string_view name) {
    return is_any<Atom>(node) && fields_of<Atom>(node).name.chars() == name;
}

inline bool is_var(const Ref& node, std::string_view name) {
    return is_any<Var>(node) && fields_of<Var>(node).name.chars() == name;
}

inline bool is_plain_hole(const Ref& node) {
    return node.is_hole() && tag_of(node) == HoleTag::none;
}

inline bool is_list_hole(const Ref& node) {
    return node.is_hole() && tag_of(node) == HoleTag::list;
}

inline bool has_list_hole(const Ref& run) {
    return std::any_of(run.elements().begin(), run.elements().end(), is_list_hole);
}

/// In the template `$x$ -> a` the hole is a pattern or a guard. It waits in the guard's field.
inline bool has_open_head(const CaseClause& clause) {
    return !clause.pattern && is_plain_hole(clause.guard);
}

/// Whether it is not yet known what `node` stands for.
inline bool is_open(const Ref& node) { return node.is_hole() || is_any<MacroUse>(node); }

/// `node` must be an Infix, an InfixType or a Match.
inline Level level_of(const Ref& node) {
    if (is_any<Match>(node)) return Level::match;
    const Symbol& symbol =
        is_any<Infix>(node) ? fields_of<Infix>(node).symbol : fields_of<InfixType>(node).symbol;
    return infix_level(token_kind(symbol.chars()));
}

/// `name/1`, as attributes name a function.
inline bool is_name_and_arity(const Ref& node) {
    const auto* infix = node_cast<Infix>(node);
    return infix != nullptr && infix->symbol.chars() == "/" &&
           (is_any<Atom>(infix->left) || is_open(infix->left)) &&
           (is_any<Integer>(infix->right) || (is_any<Atom>(infix->left) && is_open(infix->right)) ||
            infix->right.is_hole());
}

/// The first of `clauses` that is no macro, or null.
inline const FunctionClause* first_clause(const FunClause& clauses) {
    const auto* found = std::find_if(clauses.begin(), clauses.end(), is_any<FunctionClause>);
    return found != clauses.end() ? &fields_of<FunctionClause>(*found) : nullptr;
}

template <class... Texts>
constexpr bool is_one_of(std::string_view text, Texts... choices) {
    return (... || (text == choices));
}

/// Empty unless `form` is an Attribute.
inline std::string_view attribute_name(const Ref& form) {
    return is_any<Attribute>(form) ? fields_of<Attribute>(form).name.chars() : "";
}

} // namespace quote::erlang::detail
