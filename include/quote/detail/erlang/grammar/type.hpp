#pragma once

#include "quote/detail/erlang/grammar/data.hpp"
#include "quote/detail/erlang/grammar/holes.hpp"
#include "quote/detail/erlang/grammar/macro.hpp"

namespace quote::erlang::detail::grammar {

/// In a list of types a `$list:` hole gives elements, and elsewhere the members of a union.
struct type_element;
/// A type that is neither a union nor annotated.
struct arithmetic_type;

struct type_arguments : rule<List<Type>, "(", token<"(">, up_to<type_element, ")">> {};

struct named_type : node<NamedType, at<one_of<"an atom", "a hole">, token<"(">>,
                         to<&NamedType::name, name>, to<&NamedType::arguments, type_arguments>> {};
struct remote_type : node<RemoteType, at<name, token<":">>, to<&RemoteType::module, name>,
                          token<":">, mark<&RemoteType::name_at>, to<&RemoteType::name, name>,
                          to<&RemoteType::arguments, type_arguments>> {};

struct tuple_type : only<&TupleType::elements, token<"{">, up_to<type_element, "}">> {};
struct list_type : node<ListType, token<"[">, opt<to<&ListType::element, type>>,
                        opt_must<token<",">, token<"...">, set<&ListType::nonempty>>, token<"]">> {
};

struct type_field : key_and_value<MapTypeField, type> {};
struct map_type : only<&MapType::fields, tokens<"#", "{">, up_to<type_field, "}">> {};
struct record_type
    : node<RecordType, token<"#">, mark<&RecordType::name_at>,
           to<&RecordType::name, qualified_record_name>, to<&RecordType::fields, record_fields>> {};

inline bool is_at_underscore(const Input& input) { return input.token().value.chars() == "_"; }
struct underscore : seq<when<is_at_underscore, "_">, token<"a variable">> {};

struct binary_size : to<&BinaryType::size, underscore, token<":">, arithmetic_type> {};
struct binary_unit
    : to<&BinaryType::unit, underscore, token<":">, underscore, token<"*">, arithmetic_type> {};
struct at_unit : at<any_token, any_token, tokens<"a variable", "*">> {};
struct binary_type : node<BinaryType, token<"<<">,
                          sor<before<">>">, if_must<at_unit, binary_unit>,
                              if_must<binary_size, opt_must<token<",">, binary_unit>>>,
                          token<">>">> {};

struct parameter_types : sor<if_must<token<"...">, set<&FunType::any_arity>, token<")">>,
                             to<&FunType::parameters, up_to<type_element, ")">>> {};
struct function_type
    : rule<FunType, "(",
           node<FunType, token<"(">, parameter_types, token<"->">, to<&FunType::result, type>>> {};
struct fun_type : sor<node<AnyFunType, tokens<"fun", "(", ")">>,
                      if_must<token<"fun">, token<"(">, function_type, token<")">>> {};

struct simple_type
    : named<"a type",
            sor<named_type, remote_type, atom, variable, tuple_type, valid<list_type>, integer,
                map_type, valid<record_type>, fun_type, binary_type,
                parenthesized<ParenthesizedType, type>, character, hole, macro_use<type_element>>> {
};

struct TypeOperators {
    using Value = Type;
    using prefixes = prefix_operator<PrefixType>;
    using operand = simple_type;
    using infixes = infix_operator<InfixType, ParenthesizedType>;
    static int level(const Input& input) {
        const int own = input.token().level;
        return own >= static_cast<int>(Level::sum) ? own : 0;
    }
};

struct range_bound : named<"a type", climb<TypeOperators, Level::sum>> {};
struct range : suffix<RangeType, &RangeType::low, token<"..">, to<&RangeType::high, range_bound>> {
};
struct arithmetic_type : rule<Type, "a type", range_bound, opt<range>> {};

template <FixedString separator>
struct annotated : node<Annotated, to<&Annotated::name, variable_name>, token<separator>,
                        to<&Annotated::type, type>> {};
struct at_annotation : at<any_token, token<"::">> {};
struct member : named<"a type", sor<seq<at_annotation, annotated<"::">>, arithmetic_type>> {};

/// To Erlang `a | (b | c)` is `a | b | c`, but `(a | b) | c` is not.
inline void open_last_member(Input& input) {
    if (const auto* last = node_cast<Union>(input.top())) input.top() = last->members;
}
struct more_members : if_must<plus<if_must<token<"|">, member>>, act<open_last_member>> {};

struct type_element
    : rule<Type, "a type", one_or_several<&Union::members, member, opt<more_members>>> {};
struct type : rule<Type, "a type", type_element,
                   opt<suffix<Union, &Union::members, when<has_read_list_hole>>>> {};

/// On its own, `(a) -> b` is taken for a type, so that it can be spliced into a `-spec`.
struct any_type : named<"a type", sor<seq<at<any_parentheses, token<"->">>, function_type>, type>> {
};

struct at_named_field : at<label, before<"=", "::", ",", "the end of the input">> {};
/// The fields of a record, or else those that Other reads.
template <class Other>
struct fields_or : separated<named<"a field", sor<seq<at_named_field, record_field>, Other>>, ","> {
};
/// On their own, fields may be meant for a record, a map or a map type.
struct any_fields : sor<seq<when<is_at_type_syntax>, fields_or<type_field>>,
                        fields_or<seq<map_field, act<open_field>>>> {};

/// The old way to write `A :: T`.
struct is_subtype : if_must<word<"is_subtype">, token<"(">, annotated<",">, token<")">> {};
struct constraint
    : named<"a constraint", sor<if_must<at_annotation, annotated<"::">>, hole, is_subtype>> {};
struct constraints : suffix<BoundedFunType, &BoundedFunType::function, token<"when">,
                            to<&BoundedFunType::constraints, separated<constraint, ",">>> {};
struct signature : rule<Ref, "(", valid<extended<sor<function_type, hole>, constraints>>> {};
struct signatures : separated<signature, ";"> {};

} // namespace quote::erlang::detail::grammar
