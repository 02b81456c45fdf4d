// What every part of the grammar uses.
#pragma once

#include "quote/detail/ocaml/attributes.hpp"
#include "quote/detail/ocaml/chains.hpp"
#include "quote/detail/ocaml/checks/nodes.hpp"
#include "quote/detail/ocaml/grammar/tokens.hpp"
#include "quote/detail/ocaml/precedence.hpp"
#include "quote/detail/syntax/climb.hpp"

namespace quote::ocaml::detail::grammar {

using detail::is_list_hole;
using detail::Side;

// Rules that are used before they are defined

inline bool read_sequence(Parser& parser);
inline bool read_expression(Parser& parser);
inline bool read_simple_expression(Parser& parser);
inline bool read_pattern(Parser& parser);
inline bool read_simple_pattern(Parser& parser);
inline bool read_type(Parser& parser);
inline bool read_module_expr(Parser& parser);
inline bool read_module_type(Parser& parser);
inline bool read_module_binding(Parser& parser);
inline bool read_class_fields(Parser& parser);
inline bool read_structure(Parser& parser);
inline bool read_signature(Parser& parser);
inline bool read_payload(Parser& parser);

/// An expression that may hold `;`.
struct sequence_expr : call<read_sequence, "an expression", Expr> {};
struct expression : call<read_expression, "an expression", Expr> {};
struct simple_expr : call<read_simple_expression, "an expression", Expr> {};
struct pattern : call<read_pattern, "a pattern", Patt> {};
struct simple_pattern : call<read_simple_pattern, "a pattern", Patt> {};
struct core_type : call<read_type, "a type", Type> {};
struct module_expr : call<read_module_expr, "a module", ModuleExpr> {};
struct module_type : call<read_module_type, "a module type", ModuleType> {};
struct module_binding : call<read_module_binding, "a module's name", ModuleBinding::Element> {};
struct class_fields : call<read_class_fields, "a member", ClassStrItem> {};
struct structure : call<read_structure, "an item", StrItem> {};
struct signature : call<read_signature, "an item", SigItem> {};
struct payload : call<read_payload, "a payload", Payload> {};

// What is being read

/// In Parser::dialect, beside the version's number: a script or a template.
inline constexpr int lenient_dialect = 1 << 16;

inline bool is_lenient(const Parser& parser) { return (parser.dialect & lenient_dialect) != 0; }
inline Version version_of(const Parser& parser) {
    return Version::of_number(parser.dialect & ~lenient_dialect);
}
inline void require(const Parser& parser, Version needed, std::string_view what) {
    if (version_of(parser) >= needed) return;
    parser.fail(formatted("{} needs OCaml {}.{}", what, needed.major, needed.minor));
}

inline std::string_view token_text(const Parser& parser) {
    return parser.source().text().substr(parser.offset(), parser.token().end - parser.offset());
}

template <FixedString... spellings>
constexpr bool is_one_of([[maybe_unused]] TokenKind kind) {
    return (... || (kind == token<spellings>::kind));
}

// Building

/// Refuses the node that was just built if OCaml has no such form.
inline void check_top(Parser& parser) {
    if (const char* fault = detail::fault_of(parser.top())) {
        throw Error(parser.top().location(), fault);
    }
}

/// Reads the rest of a Node that starts at `begin`.
template <class Node, class... Rules>
void complete(Parser& parser, std::uint32_t begin) {
    expect<Rules...>(parser);
    parser.reduce<Node>(begin);
}

template <class Rule>
struct sound : sequence<Rule> {
    static bool match(Parser& parser) {
        if (!accept<Rule>(parser)) return false;
        check_top(parser);
        return true;
    }
};

/// Whether the node on top starts at `begin`, and so was not in parentheses.
inline bool top_starts_at(Parser& parser, std::uint32_t begin) {
    return parser.top().span().begin == begin;
}

} // namespace quote::ocaml::detail::grammar
