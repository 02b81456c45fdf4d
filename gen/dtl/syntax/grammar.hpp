// The template language at its three levels: a file's tokens, a tag's words, a word's filters.
#pragma once

#include <string_view>
#include <tao/pegtl.hpp>

namespace quote::dtl::grammar {

using namespace tao::pegtl;

// Python's white space.
struct blank_char : sor<ranges<'\t', '\r', '\x1C', ' '>, utf8::range<0x2000, 0x200A>,
                        utf8::one<0x85, 0xA0, 0x1680, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000>> {};
struct blanks : star<blank_char> {};
struct visible : seq<not_at<blank_char>, utf8::any> {};

// In Django, a tag ends on the line where it begins. Otherwise its opening is plain text.
struct rest_of_line : star<not_one<'\n', '\r'>> {};
template <char Open, char Close>
struct tag : seq<string<'{', Open>, until<string<Close, '}'>, not_one<'\n', '\r'>>> {};

template <char Quote>
struct quoted_by : seq<one<Quote>, until<one<Quote>, sor<seq<one<'\\'>, any>, any>>> {};
struct string_literal : sor<quoted_by<'"'>, quoted_by<'\''>> {};

// With free layout it ends at the first closer that is in no string.
template <char Open, char Close>
struct free_tag
    : seq<string<'{', Open>, until<string<Close, '}'>, sor<string_literal, not_one<'"', '\''>>>> {};
template <>
struct free_tag<'#', '#'> : seq<string<'{', '#'>, until<string<'#', '}'>>> {};

struct bare_word : plus<visible> {};
struct word : plus<sor<string_literal, seq<not_at<one<'"', '\''>>, visible>>> {};
struct words : seq<blanks, star<word, blanks>> {};

// Free layout gives the words that Django would see in the same tag.
struct comparison : sor<seq<one<'=', '!', '<', '>'>, one<'='>>, one<'<', '>'>> {};
struct joint : seq<blanks, not_at<comparison>, one<'|', ':', '=', ','>, blanks> {};
struct free_part
    : sor<string_literal, seq<string<'_', '('>, blanks, string_literal, blanks, one<')'>>, joint,
          seq<not_at<sor<comparison, one<'"', '\'', '(', ')'>>>, visible>> {};
struct free_word : sor<comparison, one<'(', ')'>, plus<free_part>> {};
struct free_words : seq<blanks, star<free_word, blanks>> {};

// The blocks of punctuation and symbols. Word processors put such quotes and dashes into text.
struct symbol : utf8::ranges<0x80, 0xA9, 0xAB, 0xB1, 0xB6, 0xB8, 0xBB, 0xBB, 0xBF, 0xBF, 0xD7, 0xD7,
                             0xF7, 0xF7, 0x2000, 0x206F, 0x20A0, 0x20FF, 0x2190, 0x245F, 0x2500,
                             0x2BFF, 0x3001, 0x3004, 0x3008, 0x3020, 0xFEFF, 0xFF0F, 0xFF1A, 0xFF20,
                             0xFF5B, 0xFF65, 0x1F300, 0x1FAFF> {};
struct name_char
    : sor<identifier_other, seq<at<utf8::range<0x80, 0x10FFFF>>, not_at<symbol>, visible>> {};
struct name : plus<name_char> {};
struct keyword : seq<name, blanks, one<'='>, blanks, at<any>> {};

struct digits : list<plus<digit>, one<'_'>> {};
struct sign : opt<one<'-', '+'>> {};
struct integer : seq<sign, digits, eof> {};
struct mantissa : sor<seq<digits, opt<one<'.'>, opt<digits>>>, seq<one<'.'>, digits>> {};
struct real : seq<sign, mantissa, opt<one<'e', 'E'>, sign, digits>, eof> {};

struct plain_string : string_literal {};
struct translated_literal : string_literal {};
struct path_or_number : sor<plus<sor<name_char, one<'.'>>>,
                            seq<one<'-', '+'>, digit, star<sor<digit, one<'.', 'e'>>>>> {};
struct filter_name : name {};
struct pipe : seq<blanks, one<'|'>, blanks> {};

// Gap is `blanks` with free layout, and otherwise `success`.
template <class Gap>
struct operand : sor<seq<string<'_', '('>, Gap, translated_literal, Gap, one<')'>>, plain_string,
                     path_or_number> {};
template <class Gap>
struct filters : list<seq<filter_name, opt<Gap, one<':'>, Gap, operand<Gap>>>, pipe> {};
template <class Gap>
struct expression : seq<operand<Gap>, opt<pipe, filters<Gap>>> {};

/// How many bytes at the start of `text` match the rule, or 0.
template <class Rule, template <class...> class Action = nothing, class... States>
std::size_t match(std::string_view text, States&... states) {
    memory_input<tracking_mode::lazy, eol::lf, const char*> input(text.data(), text.size(), "");
    return parse<Rule, Action>(input, states...) ? text.size() - input.size() : 0;
}

} // namespace quote::dtl::grammar
