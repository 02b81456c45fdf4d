// Erlang's tokens, as the reference manual's chapters on characters and data types give them.
// Every text matches: what is wrong matches as a fault, so that the next form can still be read.
#pragma once

#include "quote/detail/erlang/lexer/words.hpp"
#include "quote/detail/syntax/lexing.hpp"
#include "quote/erlang/version.hpp"

namespace quote::erlang::detail::lexical {

using namespace quote::detail::scanning;
// Otherwise a function of the same name in `detail` would hide these.
using quote::detail::scanning::fault, quote::detail::scanning::scan;
using quote::detail::scanning::literal, quote::detail::scanning::symbol;

/// What the rules depend on.
struct Dialect : Scanned {
    Version version{};
    bool has_named_sigils = false;
};
inline bool takes_named_sigils(const Dialect& dialect) { return dialect.has_named_sigils; }
template <int otp>
bool is_since(const Dialect& dialect) {
    return dialect.version.otp >= otp;
}
template <int otp>
struct since : when<is_since<otp>> {};

// White space and comments

struct white_space : character_if<is_space> {};
struct blanks : seq<white_space, bytes_while<is_space, 0x80>> {};
struct comment : seq<one<'%'>, rest_of_line> {};
/// It takes one space with it.
struct final_dot : seq<one<'.'>, sor<white_space, at<one<'%'>>, eof>> {};

// Numbers

template <class Digit>
struct digits : seq<Digit, star<opt<one<'_'>>, Digit>> {};
struct decimal : digits<digit> {};
struct missing_exponent : success {};
struct exponent : seq<one<'e', 'E'>, opt<one<'+', '-'>>, sor<decimal, missing_exponent>> {};
struct decimal_number : seq<decimal, opt<one<'.'>, decimal, opt<exponent>>> {};

struct radix : seq<decimal, one<'#'>> {};
/// Its action refuses one that the radix does not have.
struct based_digit : alnum {};
struct based_fraction : seq<one<'.'>, since<28>, digits<based_digit>, opt<one<'#'>, exponent>> {};
struct missing_digits : success {};
struct based_number
    : seq<radix, sor<seq<digits<based_digit>, opt<based_fraction>>, missing_digits>> {};
struct number : sor<based_number, decimal_number> {};

// Escape sequences and characters

struct any_character : sor<character_if<is_scalar_value>, any> {};
struct plain_character : any_character {};
struct missing_character : eof {};
struct octal_escape : seq<odigit, rep_opt<2, odigit>> {};
struct two_hex_digits : rep<2, xdigit> {};
struct hex_digits : plus<xdigit> {};
struct hex_escape : seq<one<'x'>, sor<two_hex_digits, seq<one<'{'>, hex_digits, one<'}'>>>> {};
struct bad_hex_escape : one<'x'> {};
struct letter_escape : one<'b', 'd', 'e', 'f', 'n', 'r', 's', 't', 'v'> {};
template <class Plain>
struct control_escape : seq<one<'^'>, sor<Plain, missing_character>> {};
template <class Plain>
struct escape_sequence : seq<one<'\\'>, sor<octal_escape, hex_escape, bad_hex_escape, letter_escape,
                                            control_escape<Plain>, Plain, missing_character>> {};

/// In a template, `$$$$` is the character `$$`.
struct undoubled_character : seq<opt<in_template, at<literal<"$$">>, any>, plain_character> {};
struct char_literal
    : seq<dollar,
          sor<escape_sequence<undoubled_character>, undoubled_character, missing_character>> {};

// Strings and sigils

struct missing_delimiter : eof {};
struct escaped_byte : seq<opt<one<'\\'>, opt<one<'^'>>, not_at<eof>>, any> {};
template <char open, char close, class Byte>
struct between : seq<one<open>, until<sor<one<close>, missing_delimiter>, Byte>> {};

struct indentation : star<not_at<one<'\n'>>, white_space> {};
struct next_line : seq<rest_of_line, one<'\n'>, indentation> {};
/// A line that starts with as many quotes as the first closes it.
inline std::size_t triple_quoted_size(std::string_view rest) {
    const std::string_view fence = rest.substr(0, rest.find_first_not_of('"'));
    for (std::size_t at = 0, size = 0; (size = scan<next_line>(rest.substr(at))) > 0;) {
        at += size;
        if (rest.substr(at).starts_with(fence)) return at + fence.size();
    }
    return 0;
}
struct triple_quoted : seq<at<literal<"\"\"\"">>, since<27>,
                           sor<measured<triple_quoted_size>, seq<plus<any>, missing_delimiter>>> {};
struct string_literal : sor<triple_quoted, between<'"', '"', escaped_byte>> {};

struct name_chars : list<bytes_while<is_name_char, 0x80>, character_if<is_name_char>> {};
template <class Byte>
struct delimited : sor<between<'(', ')', Byte>, between<'[', ']', Byte>, between<'{', '}', Byte>,
                       between<'<', '>', Byte>, between<'"', '"', Byte>, between<'\'', '\'', Byte>,
                       between<'/', '/', Byte>, between<'|', '|', Byte>, between<'#', '#', Byte>,
                       between<'`', '`', Byte>> {};
struct sigil
    : seq<one<'~'>,
          sor<since<27>, seq<when<takes_named_sigils>,
                             at<character_if<is_name_char>, character_if<is_name_char>>>>,
          sor<seq<name_chars, triple_quoted>, seq<opt<one<'b', 's'>>, delimited<escaped_byte>>,
              seq<name_chars, delimited<any>>>> {};
struct bare_sigil : fault<"this sigil has no string", one<'~'>, since<27>, name_chars> {};

// What stands between delimiters. Each character that Erlang refuses starts with the byte EF.
struct verbatim_text : plus<not_one<'\\', '\xEF'>> {};
template <class Character>
struct string_character : Character {};
template <class Character>
struct contents : star<sor<verbatim_text, string_character<Character>>> {};
struct verbatim_contents : contents<seq<plain_character>> {};
struct escaped_contents : contents<sor<escape_sequence<plain_character>, plain_character>> {};

// Atoms and variables

struct bare_atom : seq<character_if<starts_atom>, name_chars> {};
struct quoted_atom : between<'\'', '\'', escaped_byte> {};
struct variable : seq<character_if<starts_variable>, name_chars> {};

// Tokens

struct single_symbol : any {};
struct common_token
    : by_first_byte<
          starting<is_space, blanks>, starting<among<"(),{}[];">, single_symbol>,
          starting<starts_atom, bare_atom>, starting<starts_variable, variable>,
          starting<is_digit, number>, starting<'%', comment>, starting_symbols<"->", "--", "-">,
          starting_symbols<"=:=", "=/=", "==", "=<", "=>", "=">, starting_symbols<":=", "::", ":">,
          starting_symbols<"||", "|">, starting<'#', seq<since<29>, symbol<"#_">>, symbol<"#">>,
          starting_symbols<"?=", "?">, starting_symbols<"...", "..", ".">,
          starting_symbols<"/=", "/">, starting_symbols<">>", ">=", ">">,
          starting<among<"<&">, seq<since<28>, symbols<"<:-", "<:=", "&&">>,
                   symbols<"<<", "<-", "<=", "<", "&">>,
          starting_symbols<"++", "+">, starting<among<"*!@\\^`">, single_symbol>,
          starting<'"', string_literal>, starting<'\'', quoted_atom>,
          starting<'$', stray_dollar, char_literal>,
          starting<'~', sigil, bare_sigil, symbol<"~">>> {};
struct illegal_character
    : fault<"this character can stand only in a string, a quoted atom or a comment",
            any_character> {};

struct token : sor<antiquotation, common_token, bare_atom, variable, blanks, illegal_character> {};
struct form : until<sor<final_dot, eof>, token, optional_space> {};

// The comment in the first two lines that names the file's encoding

struct coding_comment
    : seq<until<one<'%'>, not_one<'\n'>>,
          until<seq<literal<"coding">, star<one<' '>>, one<':', '='>>, not_one<'\n'>>> {};
struct latin1_declaration
    : seq<sor<coding_comment, seq<until<one<'\n'>>, coding_comment>>, star<one<' '>>,
          pegtl::istring<'l', 'a', 't', 'i', 'n', '-', '1'>, not_at<alnum>> {};

// The units of a template, between which its holes and its end are looked for

struct unit : sor<bracket<Step::opens, literal<"<<">>, bracket<Step::closes, literal<">>">>,
                  literal<"->">, literal<"=>">, literal<"=<">, comment, char_literal, quoted_atom,
                  string_literal, sigil, any> {};

} // namespace quote::erlang::detail::lexical
