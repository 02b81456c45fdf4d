// `load`, and the tags that libraries define.
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gen/dtl/syntax/filters.hpp"
#include "gen/dtl/syntax/parser.hpp"
#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {

void Parser::read_load(Words& words, Node& /*node*/) {
    if (words.size() < 3 || words.peek_back(1) != "from") {
        while (!words.empty()) add_library(loaded_, library(words.take()));
        return;
    }
    const std::string_view source = words.take_back();
    words.take_back();
    if (source == "i18n") return;
    const Library offered = library(source);
    while (!words.empty()) {
        const std::string_view word = words.take();
        const std::string name(word);
        if (offered.filters.contains(name)) loaded_.filters[name] = offered.filters.at(name);
        if (offered.tags.contains(name)) loaded_.tags[name] = offered.tags.at(name);
        if (!offered.filters.contains(name) && !offered.tags.contains(name)) {
            scanner_.fail(word, formatted("{} has no filter or tag {}{}", quote::quoted(source),
                                          quote::quoted(name),
                                          nearest_key(name, offered.filters, offered.tags)));
        }
    }
}

// A library of the user's own comes before Django's of that name.
Library Parser::library(std::string_view name) const {
    if (name == "i18n") return {};
    check_name(name, name);
    const Location where = scanner_.locate(name);
    try {
        if (libraries_.find) return libraries_.find({where, std::string(name)});
        throw Error(where, formatted("unknown library {}", quote::quoted(name)));
    } catch (const Error& error) {
        if (error.location().source != where.source) throw;
        if (const std::optional<Library> shipped = shipped_library(name)) return *shipped;
        if (name != "cache" && name != "l10n" && name != "tz") throw;
        scanner_.fail(name, formatted("this library needs Django itself, and {}", error.message()));
    }
}

std::vector<Argument> Parser::tag_arguments(Words& words) {
    check_count(words.size(), words.tag().whole);
    std::vector<Argument> arguments;
    while (!words.empty()) {
        const std::string_view word = words.take();
        check_name(keyword_of(word), word);
        arguments.push_back({std::string(keyword_of(word)), expression(value_of(word))});
    }
    return arguments;
}

void Parser::read_library_tag(Words& words, Node& node) {
    const std::string_view name = words.tag().name;
    const TagDefinition definition = loaded_.tags.at(std::string(name));
    if (!definition.template_name.empty()) {
        Include tag{.file = literal(definition.template_name, name),
                    .bindings = {},
                    .only = true,
                    .hides_data = true};
        if (!words.empty()) tag.bindings = bindings(words, false);
        words.expect_end();
        add_include(std::move(tag), node);
        return;
    }
    node.target = words.take_target();
    if (definition.callee == runtime_tag("static").callee && words.size() != 1) {
        scanner_.fail(words.tag().whole, "the form is {% static PATH [as NAME] %}");
    }
    node.tag = LibraryTag{definition, tag_arguments(words)};
    if (definition.has_body) read_body(node, {formatted("end{}", name)});
}

void Parser::read_querystring(Words& words, Node& node) {
    node.target = words.take_target();
    if (words.empty() || !keyword_of(words.peek()).empty()) {
        words.fail("there is no request here, so give the dictionary to start from");
    }
    node.tag = LibraryTag{runtime_tag("querystring"), tag_arguments(words)};
}

void add_library(Library& to, const Library& more) {
    for (const auto& [name, filter] : more.filters) to.filters[name] = filter;
    for (const auto& [name, tag] : more.tags) to.tags[name] = tag;
}

} // namespace quote::dtl
