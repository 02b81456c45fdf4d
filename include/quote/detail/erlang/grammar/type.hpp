#pragma once

#include "quote/detail/erlang/grammar/data.hpp"
#include "quote/detail/erlang/grammar/macro.hpp"

namespace quote::erlang::detail::grammar {

inline bool read_arithmetic_type(Parser& parser);

/// A type that is neither a union nor annotated.
struct arithmetic_type : call<read_arithmetic_type, "a type", Type> {};
struct type_arguments : sequence<token<"(">, until<type_element, ")">> {};

struct named_type : branching<name, "\"(\"", ending<NamedType, type_arguments>,
                              ending<RemoteType, token<":">, mark, name, type_arguments>> {};
struct tuple_type : node<TupleType, token<"{">, until<type_element, "}">> {};
struct list_type : valid<node<ListType, token<"[">, maybe<type>,
                              maybe<token<",">, token<"...">, yes>, token<"]">>> {};

struct type_field
    : named<"a field", one_of<field_hole, node<MapTypeField, type, association, type>>> {};
struct map_type : node<MapType, ahead<"#", "{">, token<"#">, token<"{">, until<type_field, "}">> {};
struct record_type
    : valid<node<RecordType, token<"#">, mark, qualified_record_name, record_fields>> {};

inline bool read_underscore(Parser& parser) {
    return parser.token().value.chars() == "_" && parser.skip("a variable"_t);
}
struct underscore : call<read_underscore, "_"> {};

inline bool is_at_unit(const Parser& parser) {
    return parser.peek(2) == "a variable"_t && parser.peek(3) == "*"_t;
}
struct binary_size : sequence<underscore, token<":">, arithmetic_type> {};
struct binary_unit : sequence<underscore, token<":">, underscore, token<"*">, arithmetic_type> {};
struct binary_type : node<BinaryType, token<"<<">,
                          one_of<sequence<ahead<">>">, nothing, nothing>,
                                 sequence<when<is_at_unit>, nothing, binary_unit>,
                                 sequence<binary_size, maybe<token<",">, binary_unit>>>,
                          token<">>">> {};

struct function_type : node<FunType, token<"(">,
                            one_of<sequence<token<"...">, yes, nothing, token<")">>,
                                   sequence<nothing, until<type_element, ")">>>,
                            token<"->">, type> {};
struct fun_type
    : one_of<node<AnyFunType, ahead<"fun", "(", ")">, token<"fun">, token<"(">, token<")">>,
             sequence<token<"fun">, token<"(">, function_type, token<")">>> {};

struct parenthesized_type
    : one_of<node<ParenthesizedType, when<is_kept_parenthesis>, token<"(">, type, token<")">>,
             sequence<token<"(">, type, token<")">>> {};

inline bool is_at_named_type(const Parser& parser) {
    const std::size_t size = name_size(parser);
    return size > 0 && (parser.peek(size) == ":"_t || (size == 1 && parser.peek(1) == "("_t));
}

struct primary_type
    : one_of<sequence<when<is_at_named_type>, named_type>, atom, variable, tuple_type, list_type,
             integer, map_type, record_type, fun_type, binary_type, parenthesized_type, character,
             hole, macro_use<type_element>> {};

struct TypeOperators {
    static constexpr std::string_view expected = "a type";

    static bool prefix(Climb& climb) {
        if (!is_at_prefix(climb.parser)) return false;
        climb.parser.shift();
        climb.wait<PrefixType>(static_cast<int>(Level::prefix));
        return true;
    }

    static bool operand(Parser& parser) { return accept<primary_type>(parser); }

    static int level(Parser& parser) {
        const int level = parser.token().level;
        return level >= static_cast<int>(Level::sum) ? level : 0;
    }

    static Climb::Next infix(Climb& climb) { return wait_for_right<InfixType>(climb); }
};

inline bool read_range_bound(Parser& parser) { return Climb::read<TypeOperators>(parser, 1); }

inline bool read_arithmetic_type(Parser& parser) {
    using bound = call<read_range_bound, "a type", Type>;
    return accept<extended<bound, ending<RangeType, token<"..">, bound>>>(parser);
}

inline bool is_at_annotation(const Parser& parser) { return parser.peek(1) == "::"_t; }
struct annotated : node<Annotated, variable_name, token<"::">, type> {};

inline bool read_member(Parser& parser) {
    parser.check_depth();
    return (is_at_annotation(parser) && accept<annotated>(parser)) || read_arithmetic_type(parser);
}

inline bool read_type_element(Parser& parser) {
    using member = call<read_member, "a type", Type>;
    const std::uint32_t begin = parser.offset();
    const std::size_t base = parser.height();
    if (!accept<member>(parser)) return false;
    if (parser.peek() != "|"_t) return true;
    expect<repeat<ahead<"|">, comments, token<"|">, comments, member>>(parser);
    // To Erlang `a | (b | c)` is `a | b | c`, but `(a | b) | c` is not.
    if (const auto* last = node_cast<Union>(parser.top())) parser.top() = last->members;
    gather<Union>(parser, base, begin);
    return true;
}

inline bool read_type(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!read_type_element(parser)) return false;
    if (detail::is_list_hole(parser.top())) parser.reduce<Union>(begin);
    return true;
}

/// `is_subtype(A, T)` is the old way to write `A :: T`.
inline bool is_at_is_subtype(const Parser& parser) {
    return parser.peek() == "an atom"_t && parser.token().value.chars() == "is_subtype";
}
struct constraint
    : named<"a constraint",
            one_of<sequence<when<is_at_annotation>, annotated>, hole,
                   sequence<when<is_at_is_subtype>, token<"an atom">, token<"(">,
                            node<Annotated, variable_name, token<",">, type>, token<")">>>> {};

struct signature
    : named<"(", valid<extended<one_of<function_type, hole>, ending<BoundedFunType, token<"when">,
                                                                    commented<constraint, ",">>>>> {
};

/// On its own, `(a) -> b` is taken for a type, so that it can be spliced into a `-spec`.
inline bool is_at_function_type(const Parser& parser) {
    return parser.peek() == "("_t && parser.peek(past_parentheses(parser, 0)) == "->"_t;
}
struct any_type
    : named<"a type", one_of<sequence<when<is_at_function_type>, function_type>, type>> {};

struct signatures : commented<signature, ";"> {};

} // namespace quote::erlang::detail::grammar
