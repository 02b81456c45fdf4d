#pragma once

#include "quote/core/registry.hpp"
#include "quote/detail/erlang/grammar/comments.hpp"
#include "quote/detail/erlang/grammar/term.hpp"
#include "quote/detail/erlang/grammar/verbatim.hpp"
#include "quote/detail/syntax/reuse/reading.hpp"
#include "quote/erlang/parse.hpp"

namespace quote::erlang {
namespace detail::grammar {

/// The whole text, which is one Handle. A run may be empty.
template <class Handle, class Rule>
Ref read_whole(Input& input) {
    using contents = std::conditional_t<Run<Handle>, sor<at_end, Rule>, Rule>;
    return kit::parse<must<contents, opt<stop>, at_end>, Handle>(input);
}

inline Ref read_root(Input& input, FieldInfo root, bool is_template) {
    switch (static_cast<Sort>(root.sort)) {
        case Sort::expr:
            if (root.shape == FieldInfo::list) return read_whole<Exprs, exprs>(input);
            return read_whole<Expr, expr>(input);
        case Sort::type: return read_whole<Type, any_type>(input);
        case Sort::guard: return read_whole<Guard, guard>(input);
        case Sort::clause: return read_whole<Clause, any_clauses>(input);
        case Sort::fun_clause: return read_whole<FunClause, fun_clauses>(input);
        case Sort::catch_clause: return read_whole<CatchClause, catch_clauses>(input);
        case Sort::field: return read_whole<Field, any_fields>(input);
        case Sort::type_field: return read_whole<TypeField, separated<type_field, ",">>(input);
        case Sort::signature: return read_whole<Signature, signatures>(input);
        case Sort::segment: return read_whole<Segment, segments>(input);
        case Sort::qualifier: return read_whole<Qualifier, qualifiers>(input);
        case Sort::maybe_step: return read_whole<MaybeStep, maybe_steps>(input);
        case Sort::form:
            if (is_template) return kit::parse<template_forms, Form>(input);
            return FormReader(input).read_all();
        default: input.fail("this sort has no syntax of its own");
    }
}

inline Ref read_text(const Location& where, const QuotationTag& tag, const LexOptions& options) {
    Tokens all = Lexer(where, options).read_all();
    mark_macros(all.tokens, tag.root.sort == Form::field.sort);
    Input input(where.source, std::move(all));
    input.dialect = options.version.otp;
    Ref tree = read_root(input, tag.root, options.is_template);
    drop_verbatim_comments(tree, input.tokens());
    CommentPlacer().attach(tree, language(), tag.root, where.source, input.tokens());
    return tree;
}

} // namespace detail::grammar

QUOTE_API Ref parse(std::string_view tag, const Location& text, const ParseOptions& options) {
    const QuotationTag& known = find_tag(language(), tag, text);
    return detail::reuse::note_reading(
        text, known, options.version.otp,
        detail::grammar::read_text(text, known, {options.version, true}));
}

QUOTE_API Ref detail::parse_template(const Location& text, const QuotationTag& tag,
                                     std::span<const HoleSite> holes) {
    return grammar::read_text(text, tag, {{}, true, true, holes});
}

QUOTE_API Ref detail::parse_one_form(kit::Input& input) {
    return kit::parse<kit::must<grammar::form, grammar::stop>>(input);
}

QUOTE_API Ref detail::parse_one_term(kit::Input& input) {
    Ref term = grammar::read_term(input);
    kit::parse<grammar::stop>(input);
    return term;
}

QUOTE_API Ref detail::parse_one_expr(kit::Input& input) {
    return kit::parse<kit::must<grammar::expr, grammar::stop>>(input);
}

} // namespace quote::erlang
