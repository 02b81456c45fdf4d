#pragma once

#include "quote/detail/ocaml/grammar/item.hpp"
#include "quote/detail/ocaml/lexer/lexer.hpp"
#include "quote/ocaml/parse.hpp"

namespace quote::ocaml {
namespace detail::grammar {

/// A group may be empty, and has its comments at both ends.
template <class Rule>
void read_group(Parser& parser) {
    parser.push_comments();
    if (parser.peek() != end_of_input) expect<Rule, comments>(parser);
    parser.reduce_run(0);
}

inline void read_root(Parser& parser, Sort sort) {
    switch (sort) {
        case Sort::expr: return expect<sequence_expr>(parser);
        case Sort::patt: return expect<pattern>(parser);
        case Sort::ctyp: return expect<core_type>(parser);
        case Sort::ident: return expect<any_path>(parser);
        case Sort::module_expr: return expect<module_expr>(parser);
        case Sort::module_type: return expect<module_type>(parser);
        case Sort::class_expr: return expect<class_expr>(parser);
        case Sort::class_type: return expect<class_type>(parser);
        case Sort::type_body: return expect<type_body>(parser);
        case Sort::argument: return expect<many<argument>>(parser);
        case Sort::parameter: return expect<many<parameter>>(parser);
        case Sort::attribute:
            return expect<many<one_of<attribute_with<"[@">, attribute_with<"[@@">, tree_hole>>>(
                parser);
        case Sort::str_item: return expect<structure>(parser);
        case Sort::sig_item: return expect<signature>(parser);
        case Sort::class_str_item: return expect<class_fields>(parser);
        case Sort::class_sig_item: return expect<members<class_type_field>>(parser);
        case Sort::match_case: return read_group<cases>(parser);
        case Sort::binding: return read_group<bindings>(parser);
        case Sort::rec_binding: return read_group<field_values>(parser);
        case Sort::patt_field: return read_group<field_patterns>(parser);
        case Sort::module_binding: return read_group<joined<module_binding>>(parser);
        case Sort::with_constr: return read_group<with_constraints>(parser);
        case Sort::constructor: return read_group<constructors>(parser);
        case Sort::field: return read_group<record_fields>(parser);
        default: return read_group<type_declarations>(parser);
    }
}

inline Ref read_all(const Location& text, const QuotationTag& tag, Tokens input, int dialect) {
    const SortInfo& root = language().sorts[tag.root.sort];
    Parser parser(text.source, std::move(input));
    parser.dialect = dialect;
    read_root(parser, static_cast<Sort>(tag.root.sort));
    if (parser.peek() != end_of_input) {
        parser.expected(root.form == SortInfo::items ? root.name : "the end of the input");
    }
    if (tag.root.sort == SigItem::field.sort) {
        for (const Ref& item : parser.top().elements()) {
            if (const char* fault = detail::signature_fault(item))
                throw Error(item.location(), fault);
        }
    }
    return parser.pop();
}

} // namespace detail::grammar

QUOTE_API Ref detail::parse_template(const Location& text, const QuotationTag& tag,
                                     std::span<const HoleSite> holes) {
    return grammar::read_all(text, tag, Lexer(text, holes).run(),
                             Version{}.number() | grammar::lenient_dialect);
}

QUOTE_API Ref parse(std::string_view tag, const Location& text, const ParseOptions& options) {
    const bool is_script = options.quotation_end != nullptr;
    try {
        return detail::grammar::read_all(
            text, find_tag(language(), tag, text), detail::Lexer(text, options).run(),
            options.version.number() | (is_script ? detail::grammar::lenient_dialect : 0));
    } catch (const Error& error) {
        if (error.location().text() != "effect" || options.version < Version{5, 3}) throw;
        throw Error(error.location(), formatted("{}, a keyword since OCaml 5.3", error.message()));
    }
}

} // namespace quote::ocaml
