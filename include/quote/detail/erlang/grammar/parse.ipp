#pragma once

#include "quote/detail/erlang/grammar/form.hpp"
#include "quote/detail/erlang/grammar/term.hpp"
#include "quote/erlang/parse.hpp"

namespace quote::erlang {
namespace detail::grammar {

template <class Rule>
void read_group(Parser& parser) {
    parser.peek() == end_of_input ? parser.push_nothing() : expect<Rule>(parser);
}

inline void read_root(Parser& parser, FieldInfo root, bool is_template) {
    switch (static_cast<Sort>(root.sort)) {
        case Sort::expr:
            return root.shape == FieldInfo::list ? read_group<exprs>(parser) : expect<expr>(parser);
        case Sort::type: return expect<any_type>(parser);
        case Sort::guard: return expect<guard>(parser);
        case Sort::clause: return read_group<any_clauses>(parser);
        case Sort::fun_clause: return read_group<fun_clauses>(parser);
        case Sort::catch_clause: return read_group<catch_clauses>(parser);
        case Sort::field:
            return is_at_type_syntax(parser) ? read_group<any_fields<type_field>>(parser)
                                             : read_group<any_fields<open_field>>(parser);
        case Sort::type_field: return read_group<commented<type_field, ",">>(parser);
        case Sort::signature: return read_group<signatures>(parser);
        case Sort::segment: return read_group<segments>(parser);
        case Sort::qualifier: return read_group<qualifiers>(parser);
        case Sort::maybe_step: return read_group<maybe_steps>(parser);
        default: is_template ? read_forms<true>(parser) : read_forms<false>(parser);
    }
}

inline Ref read_text(const Location& text, const QuotationTag& tag, const LexOptions& options) {
    Tokens tokens = Lexer(text, options).read_all();
    mark_macros(tokens.tokens);
    Parser parser(text.source, std::move(tokens));
    parser.dialect = options.version.otp;
    read_root(parser, tag.root, options.is_template);
    parser.skip(full_stop);
    if (parser.peek() != end_of_input) parser.expected("the end of the input");
    return parser.pop();
}

} // namespace detail::grammar

QUOTE_API Ref parse(std::string_view tag, const Location& text, const ParseOptions& options) {
    Suggestion suggestion(tag);
    for (const QuotationTag& known : language().tags) {
        if (known.name == tag)
            return detail::grammar::read_text(text, known, {options.version, true});
        suggestion.consider(known.name);
    }
    throw Error(formatted("unknown quotation tag {}{}", quote::quoted(tag), suggestion.text()));
}

QUOTE_API Ref detail::parse_template(const Location& text, const QuotationTag& tag,
                                     std::span<const HoleSite> holes) {
    return grammar::read_text(text, tag, {{}, true, true, holes});
}

QUOTE_API Ref detail::parse_one_form(Parser& parser) {
    grammar::read_form(parser);
    rules::expect<rules::token<"a full stop">>(parser);
    return parser.pop();
}

QUOTE_API Ref detail::parse_one_term(Parser& parser) {
    grammar::TermReader(parser).read();
    rules::expect<rules::token<"a full stop">>(parser);
    return parser.pop();
}

QUOTE_API Ref detail::parse_one_expr(Parser& parser) {
    rules::expect<grammar::expr, rules::token<"a full stop">>(parser);
    return parser.pop();
}

} // namespace quote::erlang
