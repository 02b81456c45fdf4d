// All that the core is told about Erlang.
#pragma once

#include "quote/detail/erlang/hooks/finish.hpp"
#include "quote/detail/erlang/hooks/match.hpp"
#include "quote/detail/erlang/lexer/lexer.hpp"
#include "quote/detail/tree/schema.hpp"
#include "quote/erlang/parse.hpp"
#include "quote/erlang/print.hpp"
#include "quote/erlang/quotations.hpp"

namespace quote::erlang {
namespace detail {

/// In the order of Sort.
inline constexpr SortInfo sort_table[] = {
    {"an expression"},
    {"a type"},
    {"a form", SortInfo::items},
    {"a clause", SortInfo::group},
    {"a function's clause", SortInfo::group},
    {"a catch clause", SortInfo::group},
    {"a field", SortInfo::group},
    {"a field of a map type", SortInfo::group},
    {"a signature", SortInfo::group},
    {"a segment's type"},
    {"a form or a function's clause", SortInfo::group},
    {"a guard without a semicolon"},
    {"a guard"},
    {"a segment"},
    {"a generator or a filter"},
    {"a step of a maybe"},
    {"an expression or a type"},
    {"an atom", SortInfo::word},
    {"an atom or a variable", SortInfo::word},
    {"a record's name", SortInfo::word},
    {"a variable's name", SortInfo::word},
    {"a macro's name", SortInfo::word},
    {"an operator", SortInfo::word},
    {"a string", SortInfo::word},
    {"a character", SortInfo::character},
    {"an integer", SortInfo::number},
    {"a float", SortInfo::number},
};
static_assert(std::size(sort_table) == static_cast<std::size_t>(Sort::real) + 1);

inline constexpr FileType file_types[] = {
    {".erl", "erl.form"},
    {".hrl", "erl.form"},
    {".escript", "erl.form"},
};

inline constexpr Release releases[] = {{"25", 25}, {"26", 26}, {"27", 27}, {"28", 28}, {"29", 29}};
static_assert(std::span(releases).back().number == Version().otp);

inline constexpr std::string_view pattern_advice =
    "Erlang's patterns are written with the tag erl.expr";
inline constexpr MissingTag missing_tags[] = {
    {"erl.patt", pattern_advice},
    {"erl.pattern", pattern_advice},
};

inline Ref parse_release(const Location& text, const QuotationTag& tag, int release) {
    const bool is_file = tag.name == file_types[0].tag && text.end == text.source.text().size() &&
                         text.begin == text.source.start();
    return erlang::parse(tag.name, is_file ? Location(decoded(text.source)) : text,
                         {.version = {release}});
}

inline void print_release(const Ref& tree, Sink sink, const PrintSettings& settings) {
    erlang::print(tree, sink,
                  {.width = settings.width,
                   .version = {settings.release},
                   .line_directives = settings.line_directives,
                   .reformat = settings.reformat});
}

inline constexpr Language description{
    .name = "Erlang",
    .key = "erlang",
    .file_types = file_types,
    .releases = releases,
    .nodes = node_table<Sort>,
    .sorts = sort_table,
    .tags = quotation_tags,
    .missing_tags = missing_tags,
    .hole_tags = hole_tags,
    .names = {.marks = "@",
              .small = static_cast<HoleId>(HoleTag::atom),
              .capital = static_cast<HoleId>(HoleTag::var),
              .is_capital = erlang::is_var},
    .grammar = {.step = lexical::read_unit,
                .parse_template = parse_template,
                .parse = parse_release},
    .comment_opener = "%",
    .print = print_release,
    .admit = admit_value,
    .converts = converts,
    .finish = finish,
    .require_buildable = require_buildable,
    .extract = extract,
    .view = view,
    .canonical = canonical,
};

/// The registry lists the language from the start of the program, used yet or not.
inline const Language& registered_early = language();

} // namespace detail

QUOTE_API const Language& language() {
    static const Language& registered = register_language(Syntax<Sort>::id, detail::description);
    return registered;
}

} // namespace quote::erlang
