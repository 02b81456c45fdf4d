// What only a template needs. Attributes and parameters are read as expressions or types, though
// only a name can stand in parts of them. A plain hole there is made a hole for a name, so that it
// takes a string.
#pragma once

#include "quote/detail/erlang/grammar/common.hpp"

namespace quote::erlang::detail::grammar {

template <class Node>
Ref as_name(const Ref& part) {
    if (!is_plain_hole(part)) return part;
    return make(part.span(), Node{.name = trust(part)});
}

/// `whole` with `change` applied to each element of a field.
template <class Node, class Field>
Ref with_each(const Ref& whole, Field Node::*field, Ref (*change)(const Ref&)) {
    return with(whole, field, map_run(fields_of<Node>(whole).*field, change));
}

/// The `$f$` of `[$f$/1]`.
inline Ref with_function_names(const Ref& term) {
    if (is_name_and_arity(term)) return with_each(term, &Infix::left, as_name<Atom>);
    if (is_any<Tuple>(term)) return with_each(term, &Tuple::elements, with_function_names);
    if (is_any<ListExpr>(term)) return with_each(term, &ListExpr::elements, with_function_names);
    return term;
}

inline Ref with_attribute_names(const Ref& whole) {
    const std::string_view kind = attribute_name(whole);
    const Exprs& given = fields_of<Attribute>(whole).arguments;
    if (!given || is_one_of(kind, "if", "elif")) return whole;
    const Ref all = map_run(given, with_function_names);
    Ref first = all.elements().front();
    if (is_one_of(kind, "ifdef", "ifndef", "undef")) first = as_name<OpenMacroName>(first);
    if (is_one_of(kind, "module", "behaviour", "behavior", "import", "import_record", "feature")) {
        first = as_name<Atom>(first);
    }
    return with(whole, &Attribute::arguments, run_of(first, copy_run(all.elements().subspan(1))));
}

inline void name_holes(Input& input) {
    Ref& last = input.top();
    if (is_any<Attribute>(last)) last = with_attribute_names(last);
    if (is_any<Define>(last)) last = with_each(last, &Define::parameters, as_name<Var>);
    if (is_any<TypeDefinition>(last))
        last = with_each(last, &TypeDefinition::parameters, as_name<Var>);
}

/// With a hole on either side, a map's field may yet be a map type's.
inline void open_field(Input& input) {
    const auto* it = node_cast<MapField>(input.top());
    if (it == nullptr || (!is_plain_hole(it->key) && !is_plain_hole(it->value))) return;
    input.top() =
        input.make(input.top().span(),
                   OpenField{.key = it->key, .at = it->at, .exact = it->exact, .value = it->value});
}

} // namespace quote::erlang::detail::grammar
