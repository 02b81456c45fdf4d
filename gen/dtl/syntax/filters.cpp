#include "gen/dtl/syntax/filters.hpp"

#include <cstdint>
#include <utility>

#include "gen/dtl/syntax/scanner.hpp"

namespace quote::dtl {
namespace {

enum class Takes : std::uint8_t { NoArgument, OneArgument, Either };
using Extra = FilterDefinition::Extra;

struct FilterTable {
    Callee::Kind kind = Callee::Kind::Filter;
    Library library = {};

    void add(Takes takes, Extra extra, std::string_view names) {
        if (names.empty()) return;
        for (const std::string& name : split(names, ' ')) {
            library.filters[name] = {.callee = {kind, "", name},
                                     .works_without_argument = takes != Takes::OneArgument,
                                     .works_with_argument = takes != Takes::NoArgument,
                                     .extra = extra};
        }
    }
};

} // namespace

Library builtin_filters(const Dialect& dialect) {
    FilterTable table;
    table.add(Takes::NoArgument, Extra::Nothing,
              "addslashes capfirst escape escapejs escapeseq filesizeformat first force_escape "
              "iriencode last length lower make_list phone2numeric pprint random safe safeseq "
              "slugify striptags title upper wordcount");
    table.add(Takes::OneArgument, Extra::Nothing,
              "add center cut default default_if_none dictsort dictsortreversed divisibleby "
              "get_digit length_is ljust rjust slice stringformat truncatechars "
              "truncatechars_html truncatewords truncatewords_html wordwrap");
    table.add(Takes::Either, Extra::Nothing, "date json_script pluralize time urlencode yesno");
    table.add(Takes::NoArgument, Extra::Autoescape,
              "linebreaks linebreaksbr linenumbers unordered_list urlize");
    table.add(Takes::OneArgument, Extra::Autoescape, "join urlizetrunc");
    table.add(Takes::Either, Extra::Options, "floatformat timesince timeuntil");

    table.kind = Callee::Kind::DialectFilter;
    table.add(Takes::NoArgument, Extra::Nothing, dialect.own_plain_filters);
    table.add(Takes::OneArgument, Extra::Nothing, dialect.own_filters_with_argument);
    table.add(Takes::Either, Extra::Options, dialect.own_filters_with_options);
    return std::move(table.library);
}

std::optional<Library> shipped_library(std::string_view name) {
    FilterTable table;
    if (name == "humanize") {
        table.add(Takes::NoArgument, Extra::Nothing, "apnumber intword ordinal");
        table.add(Takes::Either, Extra::Nothing, "intcomma");
        table.add(Takes::Either, Extra::Options, "naturalday");
        table.add(Takes::NoArgument, Extra::Options, "naturaltime");
    } else if (name == "static") {
        for (const char* tag : {"static", "get_static_prefix"}) {
            table.library.tags[tag] = runtime_tag(tag);
        }
    } else {
        return std::nullopt;
    }
    return std::move(table.library);
}

TagDefinition runtime_tag(std::string name) {
    return {.callee = {Callee::Kind::Tag, "", std::move(name)}, .takes_options = true};
}

} // namespace quote::dtl
