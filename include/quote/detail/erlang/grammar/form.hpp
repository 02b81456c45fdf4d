#pragma once

#include "quote/detail/erlang/grammar/expr.hpp"
#include "quote/detail/erlang/grammar/holes.hpp"
#include "quote/detail/erlang/grammar/type.hpp"

namespace quote::erlang::detail::grammar {

/// In a template a hole may follow the dot at once, and the last form needs none.
inline bool ends_form(TokenKind kind) {
    return kind == full_stop || kind == "."_t || kind == end_of_input;
}

/// In `-type(t() :: ok).` the parentheses are optional.
inline bool is_wrapped(const Parser& parser) {
    return parser.peek() == "("_t && ends_form(parser.peek(past_parentheses(parser, 0)));
}

template <class... Rules>
struct wrappable
    : one_of<sequence<when<is_wrapped>, token<"(">, Rules..., token<")">>, sequence<Rules...>> {
    static constexpr std::string_view expected = "\"(\"";
};

/// The `-` and a name that was already looked at.
struct dash_name : sequence<token<"-">, token<"an atom">> {};
struct dash_keyword : sequence<token<"-">, terminal<"an atom">> {};

struct record_definition : node<RecordDefinition, dash_name,
                                wrappable<one_of<sequence<token<"#">, yes, plain_record_name>,
                                                 sequence<nothing, name, token<",">>>,
                                          record_fields>> {};

/// The comments before a union go with its first member.
inline bool read_defined_type(Parser& parser) {
    const std::size_t base = parser.height();
    parser.push_comments();
    parser.reduce_run(base);
    const Ref notes = parser.pop();
    expect<type>(parser);
    const auto* several = node_cast<Union>(parser.top());
    if (notes && several != nullptr) {
        parser.top() = parser.top().with_field(0, run_of(notes, several->members));
    }
    return true;
}

struct type_definition
    : node<TypeDefinition, dash_keyword,
           wrappable<name, type_arguments, token<"::">, call<read_defined_type, "a type", Type>>> {
};

inline bool is_at_module(const Parser& parser) { return parser.peek(name_size(parser)) == ":"_t; }
struct spec : node<Spec, dash_keyword,
                   wrappable<maybe<when<is_at_module>, name, token<":">>, name, signatures>> {};

struct define : node<Define, dash_name, token<"(">, macro_name, maybe<ahead<"(">, yes, arguments>,
                     token<",">, replacement, token<")">> {};

inline bool is_at_end_of_form(const Parser& parser) { return ends_form(parser.peek()); }
struct attribute : node<Attribute, token<"-">,
                        named<"an attribute's name", one_of<name, spelled<"if">, spelled<"else">>>,
                        one_of<sequence<when<is_at_end_of_form>, nothing>, wrappable<exprs>>> {};

inline bool is_at_type_definition(const Parser& parser) {
    const std::size_t first = parser.peek(2) == "("_t ? 3 : 2;
    const std::size_t size = name_size(parser, first);
    return size > 0 && parser.peek(first + size) == "("_t;
}

/// Otherwise `-module(m) -export([])` would be read as a subtraction.
inline void require_full_stop(const Parser& parser) {
    if (parser.peek(2) != "("_t) return;
    const std::size_t past = past_parentheses(parser, 2);
    if (parser.peek(parser.peek(past) == "-"_t ? past + 1 : past) != "an atom"_t) return;
    parser.fail(parser.token(past - 1).end, "this attribute needs a full stop");
}

inline void read_attribute(Parser& parser) {
    require_full_stop(parser);
    const std::string_view word =
        parser.peek(1) == "an atom"_t ? parser.token(1).value.chars() : "";
    if (word == "spec" || word == "callback") return expect<spec>(parser);
    if (word == "record") return expect<record_definition>(parser);
    if (word == "define") return expect<define>(parser);
    if (detail::is_one_of(word, "type", "opaque", "nominal") && is_at_type_definition(parser)) {
        return expect<type_definition>(parser);
    }
    expect<attribute>(parser);
}

inline bool is_at_macro_form(const Parser& parser) {
    return parser.peek() == "?"_t && ends_form(after_macro(parser));
}

inline bool is_at_open_form(const Parser& parser) {
    return parser.peek() == "a hole"_t && ends_form(parser.peek(1));
}

inline bool is_at_named_open_form(const Parser& parser) {
    const bool is_name =
        parser.peek() == "an atom"_t ||
        (parser.peek() == "a hole"_t && tag_of(parser.token().value) == HoleTag::atom);
    return is_name && parser.peek(1) == "a hole"_t;
}

struct open_form : one_of<node<OpenForm, when<is_at_open_form>, nothing, hole>,
                          node<OpenForm, when<is_at_named_open_form>, name, hole>> {};

/// A hole for forms needs no full stop.
inline bool is_at_form_hole(const Parser& parser) {
    const TokenKind next = parser.peek(1);
    return parser.peek() == "a hole"_t && next != "("_t && next != ";"_t && next != full_stop &&
           next != "."_t && !is_at_named_open_form(parser);
}

/// Reads a form up to its full stop.
inline void read_form(Parser& parser) {
    if (parser.peek() == "-"_t) {
        read_attribute(parser);
    } else if (is_at_macro_form(parser)) {
        expect<node<MacroForm, macro_use<macro_argument>>>(parser);
    } else if (name_size(parser) > 0) {
        expect<one_of<open_form, node<Function, fun_clauses>>>(parser);
    } else {
        parser.expected("a function or an attribute");
    }
    if (!is_at_end_of_form(parser)) parser.expected("a full stop");
    validate_top(parser);
}

template <bool is_template>
bool read_forms(Parser& parser) {
    const std::size_t base = parser.height();
    for (parser.push_comments(); parser.peek() != end_of_input; parser.push_comments()) {
        if (is_at_form_hole(parser)) {
            parser.shift();
            continue;
        }
        read_form(parser);
        if (is_template) parser.top() = with_names(parser.top());
        if (is_template && (parser.skip("."_t) || parser.peek() == end_of_input)) continue;
        expect<token<"a full stop">>(parser);
    }
    parser.reduce_run(base);
    return true;
}

} // namespace quote::erlang::detail::grammar
