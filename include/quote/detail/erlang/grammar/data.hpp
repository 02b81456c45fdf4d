#pragma once

#include "quote/detail/erlang/grammar/clause.hpp"

namespace quote::erlang::detail::grammar {

// Comprehensions

struct arrow : named<"<-", one_of<spelled<"<-">, spelled<"<:-">, spelled<"<=">, spelled<"<:=">>> {};

inline bool is_at_arrow(const Parser& parser) {
    const TokenKind kind = parser.peek();
    return kind == "<-"_t || kind == "<="_t || kind == "<:-"_t || kind == "<:="_t;
}

struct generator_or_filter
    : valid<extended<expr, ending<Generator, when<is_at_arrow>, mark, arrow, expr>,
                     ending<MapGenerator, marked<":=">, expr, mark, arrow, expr>>> {};

inline bool read_qualifier(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!accept<separated<generator_or_filter, token<"&&">>>(parser)) return false;
    if (parser.top().elements().size() == 1) return true;
    expect<maybe<ahead<",">, mark>>(parser);
    parser.reduce<Zip>(begin);
    validate_top(parser);
    return true;
}
struct qualifiers : commented<call<read_qualifier, "a generator or a filter", Qualifier>, ","> {};

struct tuple : node<Tuple, token<"{">, until<expr, "}">> {};

// Binaries

inline bool is_at_prefix(const Parser& parser) { return is_prefix_operator(parser.peek()); }

inline bool read_symbol(Parser& parser) {
    parser.shift();
    return true;
}

struct bit_value : one_of<primary, node<Prefix, when<is_at_prefix>,
                                        call<read_symbol, "an operator", AnyValue>, primary>> {};
struct bit_type : one_of<sequence<when<is_at_list_hole>, hole>,
                         valid<node<BitType, name, maybe<token<":">, primary>>>> {};
struct bit_types
    : sequence<token<"/">, separated<named<"a type such as binary", bit_type>, token<"-">>> {};
struct segment : extended<bit_value, ending<TypedSegment, token<":">, primary, maybe<bit_types>>,
                          ending<TypedSegment, ahead<"/">, nothing, bit_types>> {};
struct segments : commented<segment, ","> {};

inline void read_binary(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    parser.skip();
    const bool has_prefix = is_at_prefix(parser);
    expect<one_of<sequence<ahead<">>">, nothing>, segments>>(parser);
    if (parser.peek() != "||"_t) {
        expect<token<">>">>(parser);
        return parser.reduce<Binary>(begin);
    }
    if (has_prefix || parser.top().elements().size() > 1 || is_any<TypedSegment>(parser.top())) {
        parser.fail("a binary comprehension starts with one expression, such as <<X:8>>");
    }
    expect<token<"||">, qualifiers, token<">>">>(parser);
    parser.reduce<BinaryComprehension>(begin);
}

// Maps and records

struct field_hole : lone_hole<",", "}", "||"> {};

struct association : named<"\"=>\" or \":=\"",
                           one_of<sequence<marked<"=>">, nothing>, sequence<marked<":=">, yes>>> {};
struct map_field : named<"a field", one_of<field_hole, node<MapField, expr, association, expr>>> {};
struct map_fields : sequence<token<"{">, until<map_field, "}">> {};

struct map_or_comprehension
    : valid<branching<sequence<token<"#">, token<"{">,
                               one_of<sequence<ahead<"}">, nothing>, commented<map_field, ",">>>,
                      "\",\" or \"}\"", ending<Map, token<"}">>,
                      ending<MapComprehension, token<"||">, qualifiers, token<"}">>>> {};

struct record_field
    : named<"a field", one_of<field_hole, node<RecordField, label, maybe<token<"=">, expr>,
                                               maybe<token<"::">, type>>>> {};
struct record_fields : sequence<token<"{">, until<record_field, "}">> {};

inline bool is_at_record_field(const Parser& parser) {
    const std::size_t size = parser.peek() == "a variable"_t ? 1 : name_size(parser);
    const TokenKind next = parser.peek(size);
    return size > 0 && (next == "="_t || next == "::"_t || next == ","_t || next == end_of_input);
}

inline bool read_open_field(Parser& parser) {
    if (!accept<map_field>(parser)) return false;
    const auto* field = node_cast<MapField>(parser.top());
    if (field != nullptr &&
        (detail::is_plain_hole(field->key) || detail::is_plain_hole(field->value))) {
        parser.top() = detail::make_at<OpenField>(parser.top().span(), field->key, field->at,
                                                  field->exact, field->value);
    }
    return true;
}
struct open_field : call<read_open_field, "a field", Field> {};

/// The fields of a record, or else those that Other reads.
template <class Other>
struct any_fields
    : commented<named<"a field", one_of<sequence<when<is_at_record_field>, record_field>, Other>>,
                ","> {};

/// Since OTP 29 a record's name needs no quotes: `#Header`, `#if`.
inline bool read_plain_record_name(Parser& parser) {
    if (accept<name>(parser)) return true;
    const Token& next = parser.token();
    const bool is_keyword = is_lower(byte_at(detail::spelling_of(next.kind), 0));
    return parser.dialect >= 29 && (next.kind == "a variable"_t || is_keyword) &&
           read_symbol(parser);
}
struct plain_record_name : call<read_plain_record_name, "a record's name", AnyValue> {};

struct qualified_record_name
    : valid<
          extended<plain_record_name, ending<QualifiedName, token<":">, mark, plain_record_name>>> {
};
struct record_name
    : one_of<sequence<token<"#">, qualified_record_name>, node<AnyRecord, token<"#_">>> {};

struct record : valid<branching<record_name, "\"{\" or \".\"", ending<Record, record_fields>,
                                ending<RecordIndex, token<".">, mark, name>>> {};

/// Each of these extends the expression on top of the stack, which starts at `begin`.
inline void read_map_update(Parser& parser, std::uint32_t begin) {
    ending<MapUpdate, marked<"#">, map_fields>::match_after<expr>(parser, begin);
}

inline void read_record_use(Parser& parser, std::uint32_t begin) {
    using head = sequence<expr, mark, record_name>;
    expect<mark, record_name>(parser);
    if (!ending<RecordAccess, token<".">, mark, name>::match_after<head>(parser, begin) &&
        !ending<RecordUpdate, record_fields>::match_after<head>(parser, begin)) {
        parser.expected(R"("{" or ".")");
    }
    validate_top(parser);
}

} // namespace quote::erlang::detail::grammar
