// OCaml's lexical conventions, in the order of the manual's chapter on them.
#pragma once

#include "quote/detail/ocaml/lexer/literals.hpp"
#include "quote/detail/ocaml/lexer/words.hpp"
#include "quote/detail/syntax/lexing.hpp"
#include "quote/ocaml/parse.hpp"

namespace quote::ocaml::detail::lexical {

using namespace quote::detail::scanning;
// Otherwise a function of the same name in `detail` would hide these.
using quote::detail::scanning::fault, quote::detail::scanning::scan;
using quote::detail::scanning::literal, quote::detail::scanning::symbol;

/// What the rules depend on.
struct Dialect : Scanned {
    ParseOptions options{};
};
inline bool reads_script(const Dialect& dialect) { return dialect.options.is_script; }
struct in_script : when<reads_script> {};
template <int major, int minor>
bool is_since(const Dialect& dialect) {
    return dialect.options.version >= Version{major, minor};
}
template <int major, int minor>
struct since : when<is_since<major, minor>> {};

// Blanks

inline constexpr auto is_white = among<" \n\t\f">;
struct blanks : seq<byte_if<is_white>, bytes_while<is_white>> {};
struct spaces : star<one<' ', '\t'>> {};
struct newline : seq<star<one<'\r'>>, one<'\n'>> {};
struct carriage_return
    : sor<seq<one<'\r'>, at<one<'\r', '\n'>>>,
          fault<"a carriage return must be followed by a line feed", one<'\r'>>> {};

// Identifiers

/// OCaml 5.3 reads Latin-9 letters in UTF-8; earlier releases read Latin-1 bytes.
template <auto passes>
struct wide
    : seq<at<byte_if<is_high>>, if_then_else<since<5, 3>, character_if<passes>, byte_if<passes>>> {
};
inline std::size_t accent_size(std::string_view rest, const Dialect& dialect) {
    const CodePoint accent = decode_utf8(rest);
    const char letter = byte_at(dialect.text, dialect.begin_of(rest) - 1);
    return is_since<5, 3>(dialect) && composes(letter, accent.value) ? accent.size : 0;
}
struct accent : seq<at<byte_if<is_high>>, measured<accent_size>> {};
struct wide_identchar : sor<wide<is_wide_letter>, accent> {};
struct identchar : sor<byte_if<is_ascii_name_char>, wide_identchar> {};
struct identchars : list<bytes_while<is_ascii_name_char>, wide_identchar> {};
constexpr bool is_small(char32_t c) { return is_lower(c) || c == '_'; }
struct lowercase_name : seq<sor<byte_if<is_small>, wide<is_wide_small>>, identchars> {};

struct lowercase_ident : lowercase_name {};
struct capitalized_ident : seq<sor<pegtl::upper, wide<is_wide_capital>>, identchars> {};
struct raw_name : seq<literal<"\\#">, since<5, 2>, lowercase_name> {};
struct raw_ident : raw_name {};
struct backslash
    : sor<raw_ident,
          fault<"raw identifiers need OCaml 5.2", one<'\\'>, at<one<'#'>>, not_at<since<5, 2>>>,
          fault<"a backslash cannot stand here", one<'\\'>>> {};

// Integer and floating-point literals

template <class Digit>
struct digits : seq<Digit, star<sor<Digit, one<'_'>>>> {};
struct decimal : digits<digit> {};
struct hexadecimal : seq<one<'0'>, one<'x', 'X'>, digits<xdigit>> {};
struct octal : seq<one<'0'>, one<'o', 'O'>, digits<odigit>> {};
struct binary : seq<one<'0'>, one<'b', 'B'>, digits<one<'0', '1'>>> {};
struct integer_literal : sor<hexadecimal, octal, binary, decimal> {};

template <char... letters>
struct exponent : seq<one<letters...>, opt<one<'+', '-'>>, decimal> {};
template <class Digit, class Exponent>
struct fraction : sor<seq<one<'.'>, star<sor<Digit, one<'_'>>>, opt<Exponent>>, Exponent> {};
struct float_literal : sor<seq<hexadecimal, fraction<xdigit, exponent<'p', 'P'>>>,
                           seq<decimal, fraction<digit, exponent<'e', 'E'>>>> {};

struct literal_modifier : byte_if<is_number_suffix> {};
struct name_after_number : plus<byte_if<is_ascii_name_char>> {};
struct number : seq<at<digit>, sor<float_literal, integer_literal>, opt<literal_modifier>,
                    opt<name_after_number>> {};

// Character literals

struct escape_sequence
    : seq<one<'\\'>, sor<one<'\\', '"', '\'', 'n', 't', 'b', 'r', ' '>, rep<3, digit>,
                         seq<one<'x'>, rep<2, xdigit>>, seq<one<'o'>, rep<3, odigit>>>> {};
struct char_literal
    : seq<one<'\''>, sor<not_one<'\\', '\'', '\r'>, escape_sequence, newline>, one<'\''>> {};
struct apostrophe : sor<char_literal, fault<"this character is empty", literal<"''">>,
                        fault<"this is not the escape of a character", literal<"'\\">,
                              not_at<one<'#'>>, opt<any>>,
                        symbol<"'">> {};

// String literals

struct string_literal
    : seq<one<'"'>, list<bytes_while<except<"\"\\">>, seq<one<'\\'>, any>>, one<'"'>> {};

/// A name in either encoding, where no release is known or needed.
struct loose_identchar : byte_if<is_name_char> {};
struct percents : seq<one<'%'>, opt<one<'%'>>> {};
struct extension_id : plus<star<one<'.'>>, plus<loose_identchar>> {};
struct quoted_string_id : star<byte_if<is_delimiter_char>> {};
struct loose_opening : seq<one<'{'>, opt<percents, extension_id, star<one<' ', '\t', '\f'>>>,
                           quoted_string_id, one<'|'>> {};
inline std::size_t opening_size(std::string_view rest, const Dialect& dialect) {
    const QuotedOpening opening = quoted_opening(rest, 0);
    const Version version = dialect.options.version;
    const bool is_named = opening.percents == 0 || is_extension_name(opening.extension, version);
    return is_named && is_delimiter(opening.delimiter, version) ? opening.contents : 0;
}
struct quoted_string_opening : seq<at<loose_opening>, measured<opening_size>> {};
/// It closes with the id that it opened with.
struct quoted_string : seq<at<quoted_string_opening>, measured<quoted_string_size>> {};
struct string_opening : sor<one<'"'>, quoted_string_opening> {};
struct string
    : sor<string_literal, quoted_string, fault<"this string never ends", string_opening>> {};

// What stands between a string's delimiters. The compiler only warns of an unknown escape, and
// keeps both its characters. Since 5.2 a line end loses one carriage return.
struct unicode_escape : seq<literal<"\\u{">, plus<xdigit>, one<'}'>> {};
struct line_continuation : seq<one<'\\'>, newline, spaces> {};
struct dropped_return : seq<one<'\r'>, at<one<'\n'>>, since<5, 2>> {};
struct verbatim_text : seq<any, bytes_while<except<"\\\r">>> {};
struct quoted_string_contents : star<sor<dropped_return, verbatim_text>> {};
struct string_escape : sor<line_continuation, escape_sequence, unicode_escape> {};
struct string_contents : star<sor<string_escape, dropped_return, verbatim_text>> {};

// Comments, in which names, strings and characters are read whole

/// Only since 5.4 does a name go beyond ASCII here, and so take the quote of `é'`.
struct skipped_wide : seq<byte_if<is_high>, since<5, 4>> {};
struct skipped_name : seq<sor<alpha, one<'_'>, skipped_wide>,
                          star<sor<byte_if<is_ascii_name_char>, skipped_wide>>> {};
struct skipped_text : sor<skipped_name, string_literal, literal<"''">, char_literal, quoted_string,
                          seq<not_at<string_opening>, any>> {};
struct comment_opening : literal<"(*"> {};
/// All up to what may open or close something, short of a name that may go on there.
inline std::size_t plain_comment_size(std::string_view rest) {
    const std::size_t end = count_passing<except<"(*\"{'">, 0x80>(rest);
    if (!is_name_char(byte_at(rest, end))) return end;
    std::size_t size = end;
    for (std::size_t at = end; at > 0 && is_name_char(rest[at - 1]); --at) {
        if (is_letter(rest[at - 1]) || rest[at - 1] == '_') size = at - 1;
    }
    return size;
}
struct comment_text : sor<measured<plain_comment_size>, skipped_text> {};
struct comment
    : seq<comment_opening, disable<until_unpaired<comment_opening, literal<"*)">, comment_text>>> {
};
struct parenthesis
    : sor<comment, fault<"this comment, or a string inside it, never ends", comment_opening>,
          symbol<"(">> {};

// Naming labels

struct label : seq<one<'~', '?'>, sor<lowercase_name, raw_name>, one<':'>> {};
struct label_hole : seq<one<'~', '?'>, disable<antiquotation>, one<':'>> {};

// Prefix and infix symbols

template <auto passes>
struct symbol_char : if_then_else<at<one<'$'>>, dollar, byte_if<passes>> {};
struct operator_char : symbol_char<is_operator_char> {};
struct operator_char_or_hash : sor<operator_char, one<'#'>> {};

/// Those that start otherwise are tried first.
struct infix_symbol : plus<operator_char> {};
struct prefix_symbol : seq<one<'!', '~', '?'>, star<operator_char_or_hash>> {};
struct hash_symbol : seq<one<'#'>, plus<operator_char_or_hash>> {};
struct dot_symbol : seq<one<'.'>, symbol_char<is_dot_symbol>, star<operator_char>> {};
struct assignment : literal<":="> {};
struct binding_operator : seq<sor<literal<"let">, literal<"and">>, symbol_char<is_binding_symbol>,
                              star<symbol_char<is_dot_symbol>>> {};

/// The name of `.%()` or `.%[;..]<-`, which is several tokens.
template <char open, char close>
struct indices : seq<one<open>, opt<literal<";..">>, one<close>> {};
struct index_operator
    : seq<dot_symbol, sor<indices<'(', ')'>, indices<'[', ']'>, indices<'{', '}'>>,
          opt<literal<"<-">>> {};

// Line number directives

/// Its action refuses one that does not start a line.
struct linenum : seq<one<'#'>, spaces, plus<digit>, spaces, one<'"'>,
                     star<not_one<'"', '\r', '\n'>>, one<'"'>> {};
struct linenum_directive : seq<linenum, rest_of_line> {};

// Quotations

inline std::size_t quotation_size(std::string_view rest, const Dialect& dialect) {
    const std::size_t begin = dialect.begin_of(rest);
    return dialect.options.quotation_end(*dialect.source, begin) - begin;
}
inline bool has_quotations(const Dialect& dialect) {
    return dialect.options.quotation_end != nullptr;
}
inline bool has_default_quotation(const Dialect& dialect) {
    return dialect.options.has_default_quotation;
}
struct quotation_opening : seq<one<'<'>, when<has_quotations>,
                               sor<seq<one<':'>, plus<sor<alnum, one<'_', '.', '@', '\''>>>>,
                                   when<has_default_quotation>>,
                               one<'<'>> {};
struct quotation : seq<at<quotation_opening>, measured<quotation_size>> {};

// Tokens

struct delimiter : any {};
struct illegal_character : sor<character_if<is_scalar_value>, any> {};

struct common_token
    : by_first_byte<
          starting<is_white, blanks>, starting<is_small, binding_operator, lowercase_ident>,
          starting<is_upper, capitalized_ident>, starting<is_digit, number>,
          starting<'(', parenthesis>, starting<among<"),]}`">, delimiter>,
          starting_symbols<";;", ";">,
          starting<'.', dot_symbol, fault<"\".~\" is reserved for MetaOCaml", literal<".~">>,
                   symbols<"..", ".">>,
          starting<':', assignment, symbols<"::", ":>", ":">>,
          starting<'[', seq<at<any, quotation_opening>, symbol<"[">>,
                   symbols<"[|", "[<", "[>", "[@@@", "[@@", "[@", "[%%", "[%", "[">>,
          starting<among<"\"{">, string,
                   fault<"in this release, no quoted string opens like this", loose_opening>,
                   symbols<"{<", "{">>,
          starting<'\'', apostrophe>, starting<among<"!~?">, label, label_hole, prefix_symbol>,
          starting<is_operator_char, symbols<"|]", ">]", ">}">, stray_dollar, quotation,
                   infix_symbol>,
          starting<'#', linenum_directive, hash_symbol, symbol<"#">>> {};
struct token : sor<antiquotation, common_token, lowercase_ident, capitalized_ident, carriage_return,
                   backslash, illegal_character> {};

struct shebang : seq<in_script, literal<"#!">, rest_of_line> {};
struct tokens : seq<opt<shebang>, until<eof, token, optional_space>> {};

// The units of a template, between which its holes and its end are looked for

struct template_operator_char : seq<not_at<one<'$'>>, byte_if<is_operator_char>> {};
using quotation_closing =
    bracket<Step::closes, literal<">>">, sor<at<literal<"::">>, not_at<template_operator_char>>>;
struct code_unit : sor<comment, seq<not_at<comment_opening>, skipped_text>> {};
/// What never ends takes the rest.
struct unit : sor<quotation_closing, plus<template_operator_char>, literal<"$$">,
                  seq<digit, star<sor<alnum, one<'_', '.'>>>>, code_unit, plus<any>> {};

} // namespace quote::ocaml::detail::lexical
