// The tags that join templates: inheritance, partials, includes and calls.
#include <memory>
#include <string>
#include <utility>

#include "gen/dtl/syntax/parser.hpp"
#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {
namespace {

std::string repeated(std::string_view kind, std::string_view name) {
    return formatted("this file already has a {} {}", kind, quote::quoted(name));
}

void add_contents(Template& whole, const Template& part) {
    for (const auto& [name, block] : part.blocks) {
        if (!whole.blocks.emplace(name, block).second) {
            throw Error(block.location, repeated("block", name));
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
        scanner_.fail(word, repeated("block", name));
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
        scanner_.fail(word, repeated("partial", word));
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

} // namespace quote::dtl
