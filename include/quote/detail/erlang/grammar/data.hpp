// Comprehensions, tuples, binaries, maps and records.
#pragma once

#include "quote/detail/erlang/grammar/clause.hpp"
#include "quote/detail/erlang/grammar/operator.hpp"

namespace quote::erlang::detail::grammar {

struct arrow : sor<spelled<"<-">, spelled<"<:-">, spelled<"<=">, spelled<"<:=">> {};

template <class Node>
struct source_of : if_must<seq<mark<&Node::at>, to<&Node::arrow, arrow>>, to<&Node::source, expr>> {
};

struct generator : suffix<Generator, &Generator::pattern, source_of<Generator>> {};
struct map_generator
    : suffix<MapGenerator, &MapGenerator::key, marked<&MapGenerator::field_at, ":=">,
             to<&MapGenerator::value, expr>, named<"<-", source_of<MapGenerator>>> {};
struct generator_or_filter
    : rule<Ref, "an expression", valid<extended<expr, generator, map_generator>>> {};

struct zip : suffix<Zip, &Zip::generators, when<has_several>, opt<before<",">, mark<&Zip::at>>> {};
struct qualifier
    : extended<group<Qualifier, list_must<generator_or_filter, token<"&&">>>, valid<zip>> {};
struct qualifiers : rule<Qualifier, "a generator or a filter",
                         separated<named<"a generator or a filter", qualifier>, ",">> {};

/// What follows the `head` of a comprehension.
template <class Node, auto head, FixedString closing>
struct comprehension
    : suffix<Node, head, token<"||">, to<&Node::qualifiers, qualifiers>, token<closing>> {};

struct tuple : only<&Tuple::elements, token<"{">, up_to<expr, "}">> {};

// Binaries

struct bit_value
    : sor<primary,
          node<Prefix, to<&Prefix::symbol, prefix_symbol>, to<&Prefix::operand, primary>>> {};
struct bit_type
    : node<BitType, to<&BitType::name, name>, opt_must<token<":">, to<&BitType::value, primary>>> {
};
struct any_bit_type
    : named<"a type such as binary", sor<seq<when<is_at_list_hole>, hole>, valid<bit_type>>> {};
struct size_and_types
    : suffix<TypedSegment, &TypedSegment::value, before<":", "/">,
             opt_must<token<":">, to<&TypedSegment::size, primary>>,
             opt_must<token<"/">, to<&TypedSegment::types, list_must<any_bit_type, token<"-">>>>> {
};
struct segment : rule<Ref, "an expression", bit_value, opt<size_and_types>> {};
struct segments : rule<Segment, "an expression", separated<segment, ",">> {};

inline bool has_read_segments(const Input& input) {
    return has_several(input) || is_any<TypedSegment>(input.top());
}

struct no_comprehension
    : refuse_if<before<"||">,
                "a binary comprehension starts with one expression, such as <<X:8>>"> {};
struct binary_contents
    : sor<group<Segment, before<">>">>, if_must<when<is_at_prefix>, segments, no_comprehension>,
          if_must<segments, opt<when<has_read_segments>, no_comprehension>>> {};
struct binary : branching<if_must<token<"<<">, binary_contents>, ">>",
                          suffix<Binary, &Binary::segments, token<">>">>,
                          comprehension<BinaryComprehension, &BinaryComprehension::element, ">>">> {
};

// Maps

struct field_hole : lone_hole<",", "}", "||"> {};

template <class Node>
struct association
    : named<R"("=>" or ":=")",
            sor<marked<&Node::at, "=>">, if_must<marked<&Node::at, ":=">, set<&Node::exact>>>> {};

template <class Node, class Item>
struct key_and_value
    : rule<Ref, "a field",
           sor<field_hole, lone_macro,
               node<Node, to<&Node::key, Item>, association<Node>, to<&Node::value, Item>>>> {};

struct map_field : key_and_value<MapField, expr> {};

struct map_or_comprehension
    : rule<Expr, "#",
           valid<branching<
               group<Field, tokens<"#", "{">, sor<before<"}">, separated<map_field, ",">>>,
               R"("," or "}")", suffix<Map, &Map::fields, token<"}">>,
               comprehension<MapComprehension, &MapComprehension::fields, "}">>>> {};

struct map_fields : rule<Field, "{", token<"{">, up_to<map_field, "}">> {};
struct map_update : suffix<MapUpdate, &MapUpdate::map, at<tokens<"#", "{">>,
                           marked<&MapUpdate::at, "#">, to<&MapUpdate::fields, map_fields>> {};

// Records

struct named_field : node<RecordField, to<&RecordField::name, label>,
                          opt_must<token<"=">, to<&RecordField::value, expr>>,
                          opt_must<token<"::">, to<&RecordField::type, type>>> {};
struct record_field
    : rule<Tree<Sort::field>, "a field",
           sor<field_hole, seq<at<any_token, any_token, token<"(">>, lone_macro>, named_field>> {};
struct record_fields : rule<Field, "{", token<"{">, up_to<record_field, "}">> {};

template <class Node>
struct selected_field : if_must<token<".">, mark<&Node::field_at>, to<&Node::field, name>> {};

struct record
    : rule<Expr, "#",
           valid<branching<record_name, R"("{" or ".")",
                           suffix<Record, &Record::name, to<&Record::fields, record_fields>>,
                           suffix<RecordIndex, &RecordIndex::name, selected_field<RecordIndex>>>>> {
};

template <class Node, class Ending>
struct record_suffix
    : suffix<Node, &Node::record, seq<mark<&Node::at>, to<&Node::name, record_name>, Ending>> {};
struct new_fields : must<named<R"("{" or ".")", to<&RecordUpdate::fields, record_fields>>> {};
struct record_use : if_must<seq<before<"#", "#_">, not_at<tokens<"#", "{">>>,
                            valid<sor<record_suffix<RecordAccess, selected_field<RecordAccess>>,
                                      record_suffix<RecordUpdate, new_fields>>>> {};

} // namespace quote::erlang::detail::grammar
