// The grammar of a quotation in a script: `<:tag@label< text $hole$ text >>`.
#pragma once

#include "quote/detail/ocaml/lexer/rules.hpp"
#include "script/trees/scan.hpp"

namespace quote::script::written {

using namespace quote::detail::scanning;
namespace host = ocaml::detail::lexical;

/// What the rules depend on.
struct Quoted : host::Dialect {
    /// That of the tag's language, once the opening is read.
    Stepper step = nullptr;
};

struct tag : seq<pegtl::lower, star<sor<alnum, one<'_', '.'>>>> {};
struct label : star<host::loose_identchar> {};
struct opening : seq<literal<"<:">, tag, opt<one<'@'>, label>, one<'<'>> {};

inline std::size_t inner_size(std::string_view rest, const Quoted& quoted) {
    return quotation_end(*quoted.source, quoted.begin_of(rest)) - quoted.begin_of(rest);
}
struct inner_quotation : seq<at<opening>, measured<inner_size>> {};
/// A hole holds OCaml, whose strings, comments and quotations may hide a dollar.
struct hole : seq<lone_dollar, until<one<'$'>, sor<inner_quotation, host::code_unit>>> {};
struct unclosed_hole : lone_dollar {};

template <Step::Bracket kind>
std::size_t unit_size(std::string_view rest, const Quoted& quoted) {
    const Step next = quoted.step(rest, 0);
    return next.bracket == kind ? next.end : 0;
}
/// A `unit` of the quoted language, which alone knows whether a `<<` or a `>>` is a bracket.
template <Step::Bracket kind, class Start>
struct unit : seq<at<Start>, measured<unit_size<kind>>> {};
struct body : until_unpaired<unit<Step::opens, literal<"<<">>, unit<Step::closes, literal<">>">>,
                             sor<hole, unclosed_hole, unit<Step::none, any>>> {};

struct quotation : seq<opening, body> {};

} // namespace quote::script::written
