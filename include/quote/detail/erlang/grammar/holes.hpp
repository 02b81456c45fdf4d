// Attributes and parameters are read as expressions or types, though only a name can stand in parts
// of them. A plain hole there is made a hole for a name, so that it takes a string.
#pragma once

#include "quote/detail/erlang/grammar/common.hpp"

namespace quote::erlang::detail::grammar {

template <class Node>
Ref as_name(const Ref& node) {
    if (!detail::is_plain_hole(node)) return node;
    return detail::make_at<Node>(node.span(), node.with_comments({}))
        .with_comments(copy_run(node.comments()));
}

/// The `$f$` of `[$f$/1]`.
inline Ref with_function_names(const Ref& term) {
    if (detail::is_name_and_arity(term)) return term.with_field(0, as_name<Atom>(term.fields()[0]));
    if (!is_any<Tuple, ListExpr>(term)) return term;
    return term.with_field(0, detail::map_run(term.fields()[0], with_function_names));
}

inline Ref with_attribute_names(const Ref& form) {
    using detail::is_one_of;
    const std::string_view word = detail::attribute_name(form);
    const Exprs& arguments = fields_of<Attribute>(form).arguments;
    if (!arguments || is_one_of(word, "if", "elif")) return form;
    const Ref named = detail::map_run(arguments, with_function_names);
    Ref first = named.elements()[0];
    if (is_one_of(word, "ifdef", "ifndef", "undef")) first = as_name<OpenMacroName>(first);
    if (is_one_of(word, "module", "behaviour", "behavior", "import", "import_record", "feature")) {
        first = as_name<Atom>(first);
    }
    return detail::with(form, arguments, run_of(first, copy_run(named.elements().subspan(1))));
}

inline Ref with_names(const Ref& form) {
    const auto with_variables = [&](const Ref& parameters) {
        return detail::with(form, parameters, detail::map_run(parameters, as_name<Var>));
    };
    switch (form.kind()) {
        case kind_of<Attribute>: return with_attribute_names(form);
        case kind_of<Define>: return with_variables(fields_of<Define>(form).parameters);
        case kind_of<TypeDefinition>:
            return with_variables(fields_of<TypeDefinition>(form).parameters);
        default: return form;
    }
}

} // namespace quote::erlang::detail::grammar
