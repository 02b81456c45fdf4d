#include <algorithm>
#include <array>

#include "gen/dtl/syntax/filters.hpp"
#include "gen/dtl/syntax/parser.hpp"
#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {
namespace {

constexpr auto tags_that_need_django = std::to_array<std::string_view>(
    {"csrf_token", "debug", "url", "get_available_languages", "get_language_info",
     "get_language_info_list", "get_current_language_bidi"});

/// Names become Erlang atoms.
constexpr std::size_t longest_name = 255;

constexpr auto dividers = std::to_array<std::string_view>({"else", "elif", "empty", "plural"});

bool contains(const auto& names, std::string_view name) {
    return std::ranges::find(names, name) != names.end();
}

} // namespace

Template parse_template(const Source& source, const Libraries& libraries, const Dialect& dialect) {
    return Parser(source, libraries, dialect).run();
}

Parser::Parser(const Source& source, const Libraries& libraries, const Dialect& dialect)
    : libraries_(libraries), scanner_(source, dialect), loaded_(builtin_filters(dialect)) {
    add_library(loaded_, libraries.preloaded);
    tokens_ = scanner_.tokens(result_.warnings);
    result_.source = source;
}

Template Parser::run() && {
    while (next_ < tokens_.size()) {
        Node node = read_node(tokens_[next_++], {});
        if (!result_.parent) result_.body.push_back(std::move(node));
    }
    result_.partials = std::move(partials_);
    return std::move(result_);
}

Node Parser::read_node(const Token& token, Closers closers) {
    Node node{.location = scanner_.locate(token.whole), .tag = Text{}, .bodies = {}, .target = {}};
    if (token.kind == Token::Kind::Text) {
        node.tag = Text{with_plain_line_ends(token.content)};
    } else if (token.kind != Token::Kind::Comment) {
        if (token.content.empty()) scanner_.fail(token.whole, "this tag is empty");
        ++tags_read_;
        if (token.kind == Token::Kind::Variable) {
            node.tag = Output{expression(token.content)};
        } else {
            read_tag(token, node, closers);
            check_name(node.target, token.whole);
        }
    }
    return node;
}

void Parser::read_tag(const Token& token, Node& node, Closers closers) {
    const std::string name(token.name);
    const auto builtin = std::ranges::find(builtin_tags(), name, &TagSyntax::name);
    if (loaded_.tags.contains(name)) {
        Words words(scanner_, token, "VALUE... NAME=VALUE... [as NAME]");
        read_library_tag(words, node);
    } else if (name == "comment") {
        read_comment(node);
    } else if (name == "verbatim") {
        read_verbatim(node);
    } else if (builtin != builtin_tags().end() && has_tag(*builtin)) {
        Words words(scanner_, token, builtin->usage);
        (this->*builtin->read)(words, node);
    } else {
        unknown_tag(token, closers);
    }
}

bool Parser::has_tag(const TagSyntax& tag) const {
    return !tag.is_optional || contains(split(dialect().own_tags, ' '), tag.name);
}

std::string Parser::load_hint(std::string_view name) {
    for (const std::string_view library : {"humanize", "static"}) {
        const Library offered = shipped_library(library).value();
        const std::string key(name);
        if (offered.filters.contains(key) || offered.tags.contains(key)) {
            return formatted("; add {{% load {} %}}", library);
        }
    }
    return "";
}

void Parser::unknown_tag(const Token& token, Closers closers) const {
    const std::string_view name = token.name;
    if (contains(tags_that_need_django, name)) {
        scanner_.fail(
            name, formatted("the tag {} needs Django itself; define it in a library of your own",
                            quoted(name)));
    }
    if (name.starts_with("end") || contains(dividers, name)) {
        if (open_.empty()) {
            scanner_.fail(
                name, formatted("{} has no tag to belong to{}", quoted(name), broken_tag_hint()));
        }
        scanner_.fail(name,
                      formatted("expected {{% {} %}} before {}, to close the tag on line {}{}{}",
                                *std::rbegin(closers), quoted(name), open_.back()->location.line(),
                                did_you_mean(name, closers), broken_tag_hint()));
    }
    Suggestion suggestion(name);
    for (const std::string_view known : closers) suggestion.consider(known);
    for (const std::string_view known : {"comment", "verbatim"}) suggestion.consider(known);
    for (const TagSyntax& known : builtin_tags()) {
        if (has_tag(known)) suggestion.consider(known.name);
    }
    for (const auto& [known, definition] : loaded_.tags) suggestion.consider(known);
    scanner_.fail(
        name, formatted("unknown tag {}{}{}", quoted(name), load_hint(name), suggestion.text()));
}

std::string Parser::broken_tag_hint() const {
    for (const Token& token : std::span(tokens_).first(next_)) {
        if (token.kind != Token::Kind::Text) continue;
        const std::size_t start = token.whole.find("{% ");
        if (start == std::string_view::npos) continue;
        const std::string_view line =
            token.whole.substr(start, token.whole.find('\n', start) - start);
        if (line.find("%}") != std::string_view::npos) continue;
        return formatted("; the \"{{%\" on line {} is plain text, since a tag cannot span lines",
                         scanner_.locate(line).line());
    }
    return "";
}

const Token& Parser::read_body(Node& node, Closers closers) {
    open_.push_back(&node);
    check_depth(open_.size(), node.location.text());
    Body& body = node.bodies.emplace_back();
    for (;;) {
        const Token& token = next_token(node, *std::rbegin(closers));
        if (token.kind == Token::Kind::Block && contains(closers, token.name)) {
            open_.pop_back();
            return token;
        }
        body.push_back(read_node(token, closers));
    }
}

void Parser::read_two_bodies(Node& node, std::string_view divider, std::string_view closer) {
    const Token& end = read_body(node, {divider, closer});
    if (end.name == divider) {
        expect_bare(end);
        read_body(node, {closer});
    } else {
        node.bodies.emplace_back();
    }
}

const Token& Parser::next_token(const Node& open, std::string_view closer) {
    if (next_ == tokens_.size()) {
        throw Error(open.location,
                    formatted("this tag is not closed; expected {{% {} %}}", closer));
    }
    return tokens_[next_++];
}

void Parser::expect_bare(const Token& tag) const { Words(scanner_, tag, "").expect_end(); }

void Parser::check_depth(std::size_t depth, std::string_view where) const {
    if (depth > max_nesting || stack_is_low()) scanner_.fail(where, too_deep);
}

void Parser::check_count(std::size_t values, std::string_view where) const {
    if (values > max_values)
        scanner_.fail(where, formatted("a tag can take at most {} values", max_values));
}

void Parser::check_name(std::string_view name, std::string_view where) const {
    if (count_code_points(name) > longest_name) {
        scanner_.fail(where, formatted("a name can have at most {} characters", longest_name));
    }
}

Expression Parser::expression(std::string_view text) {
    ScannedExpression scanned = scanner_.expression(text);
    return {mention(std::move(scanned.operand)), resolve(std::move(scanned.filters))};
}

std::vector<Expression> Parser::expressions(Words& words) {
    std::vector<Expression> values;
    check_count(words.size(), words.tag().whole);
    while (!words.empty()) values.push_back(expression(words.take()));
    return values;
}

Expression Parser::literal(std::string text, std::string_view where) const {
    Expression result;
    result.operand.location = scanner_.locate(where);
    result.operand.kind = Operand::Kind::String;
    result.operand.text = std::move(text);
    return result;
}

Operand Parser::mention(Operand operand) {
    check_depth(operand.path.size(), operand.location.text());
    for (const std::string& part : operand.path) check_name(part, operand.location.text());
    if (!operand.path.empty()) result_.names.insert(operand.path.front());
    return operand;
}

std::vector<Filter> Parser::resolve(std::vector<ScannedFilter> filters) {
    std::vector<Filter> resolved;
    for (auto& [name, argument] : filters) {
        check_depth(resolved.size(), name);
        const auto found = loaded_.filters.find(std::string(name));
        if (found == loaded_.filters.end()) {
            scanner_.fail(name, formatted("unknown filter {}{}{}", quoted(name), load_hint(name),
                                          nearest_key(name, loaded_.filters)));
        }
        const FilterDefinition& definition = found->second;
        if (argument && !definition.works_with_argument) {
            scanner_.fail(name, formatted("the filter {} takes no argument", quoted(name)));
        }
        if (!argument && !definition.works_without_argument) {
            scanner_.fail(name, formatted("the filter {} needs an argument, as in {}:value",
                                          quoted(name), name));
        }
        if (argument) argument = mention(std::move(*argument));
        resolved.push_back({scanner_.locate(name), definition, std::move(argument)});
    }
    return resolved;
}

std::vector<Argument> Parser::bindings(Words& words, bool allow_old_form) {
    std::vector<Argument> result;
    while (!keyword_of(words.peek()).empty()) {
        const std::string_view word = words.take();
        const std::string_view name = keyword_of(word);
        result.push_back({std::string(name), expression(value_of(word))});
    }
    bool more = result.empty();
    if (more && (!allow_old_form || words.peek(1) != "as")) words.fail("expected NAME=VALUE");
    for (; more; more = words.accept("and") && words.peek(1) == "as") {
        Expression value = expression(words.take());
        words.expect("as");
        result.push_back({std::string(words.take()), std::move(value)});
    }
    check_count(result.size(), words.tag().whole);
    return result;
}

} // namespace quote::dtl
