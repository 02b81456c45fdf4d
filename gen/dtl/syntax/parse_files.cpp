// The tags that reach beyond their file: inheritance, includes and libraries.
#include <utility>

#include "gen/dtl/syntax/filters.hpp"
#include "gen/dtl/syntax/parser.hpp"
#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {
namespace {

void add_contents(Template& whole, const Template& part) {
    for (const auto& [name, block] : part.blocks) {
        if (!whole.blocks.emplace(name, block).second) {
            throw Error(block.location,
                        formatted("this file already has a block {}", quote::quoted(name)));
        }
    }
    whole.includes.insert(whole.includes.end(), part.includes.begin(), part.includes.end());
    whole.names.insert(part.names.begin(), part.names.end());
    whole.cycle_names.insert(part.cycle_names.begin(), part.cycle_names.end());
    whole.has_cycles = whole.has_cycles || part.has_cycles;
    whole.has_ifchanged = whole.has_ifchanged || part.has_ifchanged;
}

} // namespace

void Parser::read_named_body(Node& node, std::string_view kind, std::string_view name) {
    Words closer(scanner_, read_body(node, {formatted("end{}", kind)}), "[NAME]");
    if (!closer.empty() && !closer.accept(name)) {
        scanner_.fail(closer.peek(), formatted("the open {} is {}", kind, quote::quoted(name)));
    }
    closer.expect_end();
}

void Parser::read_block(Words& words, Node& node) {
    const std::string_view word = words.take();
    const std::string name(word);
    words.expect_end();
    const bool is_new = result_.blocks.try_emplace(name).second;
    if (!is_new && !dialect().repeats_blocks) {
        scanner_.fail(word, formatted("this file already has a block {}", quote::quoted(name)));
    }
    read_named_body(node, "block", name);
    node.tag = Block{name};
    if (!is_new) return;
    result_.blocks[name] = {node.location, std::move(node.bodies.front())};
    node.bodies.clear();
}

void Parser::read_partialdef(Words& words, Node& node) {
    const std::string_view word = words.take();
    const bool is_inline = words.accept("inline");
    words.expect_end();
    const auto [entry, is_new] = partials_.try_emplace(std::string(word));
    if (!is_new) {
        scanner_.fail(word, formatted("this file already has a partial {}", quote::quoted(word)));
    }
    const auto partial = std::make_shared<Template>();
    partial->source = result_.source;
    std::swap(*partial, result_);
    read_named_body(node, "partialdef", word);
    std::swap(*partial, result_);
    if (is_inline) {
        node.tag = InlinePartial{};
        partial->body = node.bodies.front();
        add_contents(result_, *partial);
    } else {
        partial->body = std::move(node.bodies.front());
        node.bodies.clear();
    }
    entry->second = partial;
}

void Parser::read_partial(Words& words, Node& node) {
    const std::string_view name = words.take();
    words.expect_end();
    add_include({.file = literal(formatted("#{}", name), name), .bindings = {}}, node);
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
            tag.hides_data = dialect().only_hides_data;
        } else {
            tag.bindings = bindings(words, false);
        }
    }
    add_include(std::move(tag), node);
}

void Parser::add_include(Include tag, Node& node) {
    result_.includes.push_back(tag.file);
    node.tag = std::move(tag);
}

void Parser::read_ssi(Words& words, Node& node) {
    Expression file = expression(words.take());
    if (words.accept("parsed")) {
        add_include({.file = std::move(file), .bindings = {}}, node);
    } else {
        node.tag = ServerInclude{std::move(file)};
    }
    words.expect_end();
}

void Parser::read_call(Words& words, Node& node) {
    Call tag{std::string(words.take()), std::nullopt};
    check_name(tag.module, words.tag().whole);
    if (words.accept("with")) tag.data = expression(words.take());
    words.expect_end();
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
        Include tag{literal(definition.template_name, name), {}, true, true};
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
