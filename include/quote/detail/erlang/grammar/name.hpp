// Names, and the holes and macros that may stand for them.
#pragma once

#include "quote/detail/erlang/grammar/common.hpp"
#include "quote/detail/erlang/lexer/tokens.hpp"

namespace quote::erlang::detail::grammar {

struct hole : terminal<"a hole"> {};

/// A hole that one of these tokens follows, so that it stands for whole clauses or fields.
template <FixedString... followers>
struct lone_hole : seq<hole, before<"the end of the input", followers...>> {};

inline bool is_at_list_hole(const Input& input) { return is_list_hole(input.token().value); }
inline bool has_read_list_hole(const Input& input) { return is_list_hole(input.top()); }

struct variable : only<&Var::name, terminal<"a variable">> {};
struct variable_name : sor<terminal<"a variable">, hole> {};
struct macro_name : named<"a macro's name", sor<terminal<"an atom">, variable_name>> {};
struct bare_macro : only<&MacroUse::name, token<"?">, macro_name> {};
struct name : rule<Name, "an atom", sor<terminal<"an atom">, hole, bare_macro>> {};
struct label : sor<name, variable> {};

template <FixedString... words>
bool is_at_word(const Input& input) {
    return input.peek() == "an atom"_t && is_one_of(input.token().value.chars(), words.view()...);
}

/// One of these atoms, which mean something here but are not reserved. A `keyword` yields it.
template <FixedString... words>
struct word : if_must<when<is_at_word<words...>>, any_token> {};
template <FixedString... words>
struct keyword : if_must<when<is_at_word<words...>>, any_terminal> {};

/// Since OTP 29 a record's name needs no quotes: `#Header`, `#if`.
inline bool is_at_unquoted_name(const Input& input) {
    return input.dialect >= 29 &&
           (input.peek() == "a variable"_t || is_lower(byte_at(spelling_of(input.peek()), 0)));
}

struct unquoted_record_name : if_must<when<is_at_unquoted_name>, any_terminal> {};
struct plain_record_name : named<"a record's name", sor<name, unquoted_record_name>> {};
struct qualification
    : suffix<QualifiedName, &QualifiedName::module, token<":">, mark<&QualifiedName::name_at>,
             to<&QualifiedName::name, plain_record_name>> {};
struct qualified_record_name
    : rule<RecordName, "a record's name", valid<extended<name, qualification>>> {};
struct record_name : sor<if_must<token<"#">, sor<qualified_record_name, unquoted_record_name>>,
                         node<AnyRecord, token<"#_">>> {};

} // namespace quote::erlang::detail::grammar
