#pragma once

#include "quote/detail/ocaml/hooks/match.hpp"
#include "quote/detail/ocaml/lexer/lexer.hpp"
#include "quote/detail/tree/schema.hpp"
#include "quote/ocaml/parse.hpp"
#include "quote/ocaml/print.hpp"
#include "quote/ocaml/quotations.hpp"

namespace quote::ocaml {
namespace detail {

/// In the order of Sort.
inline constexpr SortInfo sorts[] = {
    {"an expression"},
    {"a pattern"},
    {"a type"},
    {"a module"},
    {"a module type"},
    {"a class"},
    {"a class type"},
    {"a structure item", SortInfo::items},
    {"a signature item", SortInfo::items},
    {"a class member", SortInfo::items},
    {"a class type's member", SortInfo::items},
    {"a case", SortInfo::group},
    {"a binding", SortInfo::group},
    {"a field's value", SortInfo::group},
    {"a field's pattern", SortInfo::group},
    {"a module binding", SortInfo::group},
    {"a with constraint", SortInfo::group},
    {"a constructor", SortInfo::group},
    {"a field's declaration", SortInfo::group},
    {"a type declaration", SortInfo::group},

    {"an argument"},
    {"a parameter"},
    {"a type"},
    {"a type"},
    {"a type or a record", SortInfo::group},
    {"an arrow's argument"},
    {"a type's definition"},
    {"a declaration", SortInfo::group},

    {"a type parameter"},
    {"a type constraint"},
    {"an operator's binding"},
    {"a functor's parameter"},
    {"a class declaration", SortInfo::group},
    {"a class specification", SortInfo::group},
    {"an attribute"},
    {"a payload"},

    {"a path", SortInfo::word, true},
    {"a value's name", SortInfo::word, true},
    {"a constructor's name", SortInfo::word, true},
    {"a field's or a class's name", SortInfo::word, true},
    {"a type's name", SortInfo::word, true},
    {"a module's name", SortInfo::word, true},
    {"a module's name", SortInfo::word, true},
    {"a module type's name", SortInfo::word, true},

    {"a variable's name", SortInfo::word},
    {"a lowercase name", SortInfo::word},
    {"a constructor's name", SortInfo::word},
    {"a module's name", SortInfo::word},
    {"a name", SortInfo::word},
    {"a type variable's name", SortInfo::word},
    {"an attribute's name", SortInfo::word},
    {"a symbol", SortInfo::word},
    {"a string", SortInfo::word},
    {"a character", SortInfo::character},
    {"an integer", SortInfo::number},
    {"a float", SortInfo::number},
};
static_assert(std::size(sorts) == static_cast<std::size_t>(Sort::real) + 1);

inline constexpr FileType file_types[] = {{".ml", "str_item"}, {".mli", "sig_item"}};

inline constexpr Release releases[] = {
    {"4.13", 413}, {"4.14", 414}, {"5.0", 500}, {"5.1", 501},
    {"5.2", 502},  {"5.3", 503},  {"5.4", 504}, {"5.5", 505},
};
static_assert(std::span(releases).back().number == Version().number());

inline constexpr MissingTag missing_tags[] = {
    {"_flag", "a flag has no quotation; write true or false"},
};

inline Ref parse_release(const Location& text, const QuotationTag& tag, int release) {
    return ocaml::parse(tag.name, text, {.version = Version::of_number(release)});
}

inline void print_release(const Ref& tree, Sink sink, const PrintSettings& settings) {
    ocaml::print(tree, sink,
                 {.width = settings.width,
                  .version = Version::of_number(settings.release),
                  .line_directives = settings.line_directives,
                  .reformat = settings.reformat});
}

inline constexpr Language description{
    .name = "OCaml",
    .key = "ocaml",
    .file_types = file_types,
    .releases = releases,
    .nodes = node_table<Sort>,
    .sorts = sorts,
    .tags = quotation_tags,
    .missing_tags = missing_tags,
    .hole_tags = hole_tags,
    .names = {.marks = "'",
              .small = static_cast<HoleId>(HoleTag::lid),
              .capital = static_cast<HoleId>(HoleTag::uid),
              .is_capital = lexical::is_capitalized},
    .grammar = {.step = lexical::read_unit,
                .parse_template = parse_template,
                .parse = parse_release},
    .comment_opener = "(*",
    .print = print_release,
    .admit = admit_value,
    .converts = converts,
    .finish = finish,
    .require_buildable = nullptr,
    .require_root = validate_root,
    .extract = extract,
    .view = view,
    .canonical = canonical,
};

/// The registry lists the language from the start of the program, used yet or not.
inline const Language& registered_early = language();

} // namespace detail

QUOTE_API const Language& language() {
    static const Language& known = register_language(Syntax<Sort>::id, detail::description);
    return known;
}

} // namespace quote::ocaml
