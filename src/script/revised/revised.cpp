#include "script/revised/revised.hpp"

#include "quote/detail/ocaml/grammar/read.hpp"
#include "quote/detail/ocaml/lexer/lexer.hpp"
#include "script/revised/root.hpp"

namespace quote::ocaml {
namespace detail::grammar::revised {
namespace {

/// The two syntaxes cut text alike, and differ only in which words and symbols are special.
TokenKind kind_of_word(std::string_view written, TokenKind ordinary) {
    if (written == "True") return "true"_t;
    if (written == "False") return "false"_t;
    if (written == "effect") return "a lowercase name"_t;
    const bool is_special =
        written == "value" || written == "where" || written == "parser" || written == "==";
    return is_special ? token_kind(written) : ordinary;
}

Tokens with_revised_words(Tokens lexed, const Source& source) {
    for (Token& token : lexed.tokens) {
        const std::string_view written = source.text().substr(token.begin, token.end - token.begin);
        if (token.kind == "effect"_t) token.value = Ref::of_text(written);
        token.kind = kind_of_word(written, token.kind);
    }
    return lexed;
}

Ref read_root(Input& input, Sort sort) {
    using kit::parse;
    switch (sort) {
        case Sort::expr: return parse<whole_expr, Expr>(input);
        case Sort::patt: return parse<whole_pattern, Patt>(input);
        case Sort::ctyp: return parse<whole_type, Type>(input);
        case Sort::ident: return parse<any_path, Ident>(input);
        case Sort::module_expr: return parse<module_expr, ModuleExpr>(input);
        case Sort::module_type: return parse<module_type, ModuleType>(input);
        case Sort::type_body: return parse<type_body, TypeBody>(input);
        case Sort::argument: return parse<star<argument>, List<Argument>>(input);
        case Sort::parameter: return parse<star<parameter>, List<Parameter>>(input);
        case Sort::arrow_argument: return read_group<List<ArrowArgument>, arrow_arguments>(input);
        case Sort::functor_parameter:
            return parse<star<functor_parameter>, FunctorParameters>(input);
        case Sort::attribute: return parse<star<sor<attribute, tree_hole>>, Attributes>(input);
        case Sort::str_item: return parse<structure, StrItem>(input);
        case Sort::sig_item: return parse<signature, SigItem>(input);
        case Sort::match_case: return read_group<MatchCase, cases>(input);
        case Sort::binding: return read_group<Binding, bindings>(input);
        case Sort::rec_binding: return read_group<RecBinding, field_values>(input);
        case Sort::patt_field: return read_group<PattField, terminated<field_pattern>>(input);
        case Sort::module_binding: return read_group<ModuleBinding, joined<module_binding>>(input);
        case Sort::with_constr: return read_group<WithConstr, joined<with_constraint>>(input);
        case Sort::constructor: return read_group<Constructor, constructors>(input);
        case Sort::field: return read_group<Field, record_fields>(input);
        case Sort::type_decl: return read_group<TypeDecl, joined<type_declaration>>(input);
        default: input.fail(no_classes.view()); // The other tags are those of classes.
    }
}

Ref read_template(const Location& text, const QuotationTag& tag, std::span<const HoleSite> holes) {
    return read_all(read_root, text, tag, with_revised_words(Lexer(text, holes).run(), text.source),
                    Version{}, true, true);
}

Ref read_plain(const Location& text, const QuotationTag& tag, int release) {
    const ParseOptions options{.version = Version::of_number(release)};
    return read_all(read_root, text, tag,
                    with_revised_words(Lexer(text, options).run(), text.source), options.version,
                    false, false);
}

} // namespace
} // namespace detail::grammar::revised

const Grammar& revised_grammar() {
    static constexpr Grammar revised{.step = detail::lexical::read_unit,
                                     .parse_template = detail::grammar::revised::read_template,
                                     .parse = detail::grammar::revised::read_plain};
    return revised;
}

} // namespace quote::ocaml
