// The tags that reach beyond their file: inheritance, includes and libraries.
#include "gen/dtl/syntax/parser.hpp"
#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {

void Parser::read_block(Words& words, Node& node) {
    const std::string_view name = words.take();
    words.expect_end();
    const auto [block, is_new] = result_.blocks.try_emplace(std::string(name));
    if (!is_new)
        scanner_.fail(name, formatted("this file already has a block {}", quote::quoted(name)));

    Words closer(scanner_, read_body(node, {"endblock"}), "[NAME]");
    if (!closer.empty() && !closer.accept(name)) {
        scanner_.fail(closer.peek(), formatted("the open block is {}", quote::quoted(name)));
    }
    closer.expect_end();
    block->second = {node.location, std::move(node.bodies.front())};
    node.bodies.clear();
    node.tag = Block{block->first};
}

void Parser::read_extends(Words& words, Node& node) {
    if (tags_read_ > 1) throw Error(node.location, "extends must be the first tag of its file");
    result_.parent = expression(words.take());
    words.expect_end();
}

void Parser::read_include(Words& words, Node& node) {
    Include tag;
    tag.file = expression(words.take());
    while (!words.empty()) {
        if (words.take_option({"with", "only"}) == "only") {
            tag.only = true;
        } else {
            tag.bindings = bindings(words, false);
        }
    }
    result_.includes.push_back(tag.file);
    node.tag = std::move(tag);
}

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

Library Parser::library(std::string_view name) const {
    if (name == "i18n") return {};
    if (!libraries_.find) scanner_.fail(name, formatted("unknown library {}", quote::quoted(name)));
    const Location where = scanner_.locate(name);
    try {
        return libraries_.find({where, std::string(name)});
    } catch (const Error& error) {
        static const std::set<std::string_view> of_django{"cache", "humanize", "l10n", "static",
                                                          "tz"};
        if (error.location().source != where.source || !of_django.contains(name)) throw;
        scanner_.fail(name, formatted("this library needs Django itself, and {}", error.message()));
    }
}

void Parser::read_library_tag(Words& words, Node& node) {
    LibraryTag tag{loaded_.tags.at(std::string(words.tag().name())), {}};
    node.target = words.take_target();
    check_count(words.size(), words.tag().whole);
    while (!words.empty()) {
        const std::string_view word = words.take();
        const std::string_view name = keyword_of(word);
        check_name(name, word);
        const std::string_view value = name.empty() ? word : word.substr(name.size() + 1);
        tag.arguments.push_back({std::string(name), expression(value)});
    }
    node.tag = std::move(tag);
}

void add_library(Library& to, const Library& more) {
    for (const auto& [name, filter] : more.filters) to.filters[name] = filter;
    for (const auto& [name, tag] : more.tags) to.tags[name] = tag;
}

} // namespace quote::dtl
