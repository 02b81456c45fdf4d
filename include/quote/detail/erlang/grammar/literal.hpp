#pragma once

#include <string>

#include "quote/detail/erlang/grammar/common.hpp"

namespace quote::erlang::detail::grammar {

struct atom : only<&Atom::name, terminal<"an atom">> {};
struct integer : only<&Integer::digits, terminal<"an integer">> {};
struct real : only<&Float::digits, terminal<"a float">> {};
struct character : only<&Char::code, terminal<"a character">> {};

/// Strings that stand side by side are one.
inline void join_strings(Input& input) {
    std::string joined;
    for (const Ref& piece : input.top().elements()) joined += piece.chars();
    input.top() = Ref::of_text(joined);
}

struct string_pieces : group<List<Word<Sort::string>>, plus<terminal<"a string">>> {};
struct string
    : only<&String::value, group<Ref, string_pieces, opt<when<has_several>, act<join_strings>>>> {};
struct string_sigil : only<&String::value, terminal<"a string sigil">> {};

/// `~"text"` is `<<"text"/utf8>>`.
struct sigil_segment
    : node<TypedSegment, to<&TypedSegment::value, only<&String::value, terminal<"a binary sigil">>>,
           to<&TypedSegment::types, only<&BitType::name, text<"utf8">>>> {};
struct binary_sigil : only<&Binary::segments, sigil_segment> {};

} // namespace quote::erlang::detail::grammar
