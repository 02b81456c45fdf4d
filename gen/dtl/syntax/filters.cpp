#include "gen/dtl/syntax/filters.hpp"

#include "gen/dtl/syntax/scanner.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {
namespace {

enum class Takes : std::uint8_t { NoArgument, OneArgument, Either };
using Extra = FilterDefinition::Extra;

Library make_builtin_filters() {
    Library library;
    const auto add = [&](Takes takes, Extra extra, std::string_view names) {
        for (const std::string& name : split(names, ' ')) {
            library.filters[name] = {.callee = {"", formatted("filter_{}", name)},
                                     .works_without_argument = takes != Takes::OneArgument,
                                     .works_with_argument = takes != Takes::NoArgument,
                                     .extra = extra};
        }
    };
    add(Takes::NoArgument, Extra::Nothing,
        "addslashes capfirst escape escapejs filesizeformat first force_escape iriencode last "
        "length lower make_list phone2numeric pprint random safe safeseq slugify striptags title "
        "upper wordcount");
    add(Takes::OneArgument, Extra::Nothing,
        "add center cut default default_if_none dictsort dictsortreversed divisibleby get_digit "
        "json_script length_is ljust rjust slice stringformat truncatechars truncatechars_html "
        "truncatewords truncatewords_html wordwrap");
    add(Takes::Either, Extra::Nothing, "date pluralize time urlencode yesno");
    add(Takes::NoArgument, Extra::Autoescape,
        "linebreaks linebreaksbr linenumbers unordered_list urlize");
    add(Takes::OneArgument, Extra::Autoescape, "join urlizetrunc");
    add(Takes::Either, Extra::Options, "floatformat timesince timeuntil");

    constexpr std::string_view on_text =
        "addslashes capfirst center cut escape escapejs force_escape iriencode linebreaks "
        "linebreaksbr linenumbers ljust lower make_list phone2numeric rjust safe slugify striptags "
        "title truncatechars truncatechars_html truncatewords truncatewords_html upper urlencode "
        "urlize urlizetrunc wordcount wordwrap";
    for (const std::string& name : split(on_text, ' ')) library.filters.at(name).takes_text = true;
    return library;
}

} // namespace

const Library& builtin_filters() {
    static const Library library = make_builtin_filters();
    return library;
}

} // namespace quote::dtl
