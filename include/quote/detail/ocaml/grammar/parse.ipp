#pragma once

#include "quote/detail/ocaml/grammar/item.hpp"
#include "quote/detail/ocaml/grammar/read.hpp"
#include "quote/detail/ocaml/lexer/lexer.hpp"
#include "quote/detail/syntax/reuse/reading.hpp"
#include "quote/ocaml/parse.hpp"

namespace quote::ocaml {
namespace detail::grammar {

struct any_attributes : star<sor<attribute<"[@">, attribute<"[@@">, tree_hole>> {};

inline Ref read_root(Input& input, Sort sort) {
    using kit::parse;
    switch (sort) {
        case Sort::expr: return parse<sequence_expr, Expr>(input);
        case Sort::patt: return parse<pattern, Patt>(input);
        case Sort::ctyp: return parse<core_type, Type>(input);
        case Sort::ident: return parse<any_path, Ident>(input);
        case Sort::module_expr: return parse<module_expr, ModuleExpr>(input);
        case Sort::module_type: return parse<module_type, ModuleType>(input);
        case Sort::class_expr: return parse<class_expr, ClassExpr>(input);
        case Sort::class_type: return parse<class_type, ClassType>(input);
        case Sort::type_body: return parse<type_body, TypeBody>(input);
        case Sort::argument: return parse<star<argument>, List<Argument>>(input);
        case Sort::parameter: return parse<star<parameter>, List<Parameter>>(input);
        case Sort::arrow_argument: return read_group<List<ArrowArgument>, arrow_arguments>(input);
        case Sort::functor_parameter:
            return parse<star<functor_parameter>, FunctorParameters>(input);
        case Sort::attribute: return parse<any_attributes, Attributes>(input);
        case Sort::str_item: return parse<structure, StrItem>(input);
        case Sort::sig_item: return parse<signature, SigItem>(input);
        case Sort::class_str_item: return parse<class_fields, ClassStrItem>(input);
        case Sort::class_sig_item: return parse<class_type_fields, ClassSigItem>(input);
        case Sort::match_case: return read_group<MatchCase, cases>(input);
        case Sort::binding: return read_group<Binding, bindings>(input);
        case Sort::rec_binding: return read_group<RecBinding, field_values>(input);
        case Sort::patt_field: return read_group<PattField, terminated<field_pattern>>(input);
        case Sort::module_binding: return read_group<ModuleBinding, joined<module_binding>>(input);
        case Sort::with_constr: return read_group<WithConstr, with_constraints>(input);
        case Sort::constructor: return read_group<Constructor, constructors>(input);
        case Sort::field: return read_group<Field, record_fields>(input);
        case Sort::type_decl: return read_group<TypeDecl, type_declarations>(input);
        default: input.fail("a tree of this sort cannot be read alone");
    }
}

} // namespace detail::grammar

QUOTE_API Ref detail::parse_template(const Location& text, const QuotationTag& tag,
                                     std::span<const HoleSite> holes) {
    return grammar::read_all(grammar::read_root, text, tag, Lexer(text, holes).run(), Version{},
                             true, true);
}

QUOTE_API Ref parse(std::string_view tag, const Location& text, const ParseOptions& options) {
    const bool is_script = options.is_script;
    try {
        const QuotationTag& known = find_tag(language(), tag, text);
        const auto read = [&](const Location& whole) {
            return detail::grammar::read_all(detail::grammar::read_root, whole, known,
                                             detail::Lexer(whole, options).run(), options.version,
                                             is_script, false, options.added);
        };
        Ref tree = read(text);
        if (is_script) return tree;
        if (options.added != nullptr || options.quotation_end != nullptr) {
            auto copy = detail::reuse::copy_of(text.source);
            copy.items = read(Location(copy.source));
            copy.lexed = detail::Lexer(Location(copy.source), options).run();
            detail::reuse::note_copy(text.source, std::move(copy));
        }
        return detail::reuse::note_reading(text, known, options.version.number(), std::move(tree));
    } catch (const Error& error) {
        const bool is_unexpected = error.message().starts_with("expected");
        if (error.location().text() != "effect" || options.version < Version{5, 3} ||
            !is_unexpected) {
            throw;
        }
        throw Error(error.location(), formatted("{}, a keyword since OCaml 5.3", error.message()));
    }
}

} // namespace quote::ocaml
