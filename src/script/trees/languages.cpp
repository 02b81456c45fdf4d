#include "script/trees/languages.hpp"

#include "quote/core/error.hpp"
#include "quote/detail/tree/comment.hpp"
#include "quote/erlang/parse.hpp"
#include "quote/erlang/print.hpp"
#include "quote/ocaml/parse.hpp"
#include "quote/ocaml/print.hpp"

namespace quote::script {
namespace {

bool is_erlang(std::string_view tag) { return tag.starts_with("erl."); }

bool is_erlang(const Ref& tree) {
    for (const Ref& element : tree.elements()) {
        if (is_code(element)) return &language_of(element) == &erlang::language();
        if (element.kind() != kinds::comment) continue;
        const detail::Comment note(element);
        if (note.style() == detail::Comment::Style::source && note.text().starts_with('%'))
            return true;
    }
    return false;
}

} // namespace

const Language& language_of_tag(std::string_view tag) {
    return is_erlang(tag) ? erlang::language() : ocaml::language();
}

const QuotationTag& find_tag(std::string_view name, const Location& where) {
    for (const QuotationTag& tag : language_of_tag(name).tags) {
        if (tag.name == name) return tag;
    }
    if (name.ends_with("_flag")) throw Error(where, "a flag has no quotation; write true or false");
    if (name == "erl.patt" || name == "erl.pattern") {
        throw Error(where, "Erlang's patterns are written with the tag erl.expr");
    }
    Suggestion suggestion(name);
    for (const Language* language : {&ocaml::language(), &erlang::language()}) {
        for (const QuotationTag& tag : language->tags) suggestion.consider(tag.name);
    }
    throw Error(where,
                formatted("unknown quotation tag {}{}", quote::quoted(name), suggestion.text()));
}

std::string_view module_of(const Language& language) {
    return &language == &ocaml::language() ? "Ocaml" : "Erlang";
}

Ref parse_text(std::string_view tag, const Source& source, const Settings& settings) {
    if (is_erlang(tag)) return erlang::parse(tag, Location(source), {{settings.otp}});
    return ocaml::parse(tag, Location(source), {ocaml::Version::of_number(settings.ocaml)});
}

Ref with_language(const Language& language, Ref tree) {
    // A rope is long and holds code, and looking into it would lay it flat.
    if (&language != &erlang::language() || !tree || tree.kind() == kinds::rope) return tree;
    if (tree.elements()[0].kind() != kinds::comment) return tree;
    return erlang::parse("erl.form", Location(Source("comments", erlang::to_string(tree))), {});
}

std::string_view tag_of_file(std::string_view path) {
    if (path.ends_with(".erl") || path.ends_with(".hrl")) return "erl.form";
    return path.ends_with(".mli") ? "sig_item" : "str_item";
}

void print_tree(const Ref& tree, Sink sink, const Settings& settings) {
    const auto width = static_cast<std::size_t>(settings.width);
    if (is_erlang(tree)) {
        erlang::print(tree, sink, {width, {settings.otp}, settings.line_directives});
    } else {
        const auto version = ocaml::Version::of_number(settings.ocaml);
        ocaml::print(tree, sink, {width, version, settings.line_directives});
    }
}

} // namespace quote::script
