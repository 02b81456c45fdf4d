#include <algorithm>
#include <array>

#include "gen/dtl/syntax/parser.hpp"
#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {

std::span<const Parser::TagSyntax> Parser::builtin_tags() {
    constexpr std::string_view translate = "MESSAGE [noop] [context VALUE] [as NAME]";
    constexpr std::string_view blocktranslate =
        "[with NAME=VALUE...] [count NAME=VALUE] [context VALUE] [trimmed] [asvar NAME]";
    static constexpr auto tags = std::to_array<TagSyntax>({
        {"autoescape", &Parser::read_autoescape, "on|off"},
        {"block", &Parser::read_block, "NAME"},
        {"blocktrans", &Parser::read_blocktranslate, blocktranslate},
        {"blocktranslate", &Parser::read_blocktranslate, blocktranslate},
        {"call", &Parser::read_call, "MODULE [with VALUE]", true},
        {"cycle", &Parser::read_cycle, "VALUE VALUE... [as NAME [silent]]"},
        {"endregroup", &Parser::read_endregroup, "", true},
        {"extends", &Parser::read_extends, "\"FILE\""},
        {"filter", &Parser::read_filter, "FILTER|FILTER..."},
        {"firstof", &Parser::read_firstof, "VALUE... [as NAME]"},
        {"for", &Parser::read_for, "NAME[, NAME...] in VALUE [reversed]"},
        {"get_current_language", &Parser::read_current_language, "as NAME"},
        {"if", &Parser::read_if, "CONDITION"},
        {"ifchanged", &Parser::read_ifchanged, "[VALUE...]"},
        {"ifequal", &Parser::read_ifequal, "VALUE VALUE"},
        {"ifnotequal", &Parser::read_ifequal, "VALUE VALUE"},
        {"include", &Parser::read_include, "\"FILE\" [with NAME=VALUE...] [only]"},
        {"language", &Parser::read_language, "VALUE"},
        {"load", &Parser::read_load, "[NAME... from] LIBRARY"},
        {"lorem", &Parser::read_lorem, "[COUNT] [w|p|b] [random]"},
        {"now", &Parser::read_now, "\"FORMAT\" [as NAME]"},
        {"partial", &Parser::read_partial, "NAME"},
        {"partialdef", &Parser::read_partialdef, "NAME [inline]"},
        {"querystring", &Parser::read_querystring, "DICTIONARY... NAME=VALUE... [as NAME]"},
        {"regroup", &Parser::read_regroup, "VALUE by KEY as NAME"},
        {"resetcycle", &Parser::read_resetcycle, "[NAME]"},
        {"spaceless", &Parser::read_spaceless, ""},
        {"ssi", &Parser::read_ssi, "FILE [parsed]", true},
        {"templatetag", &Parser::read_templatetag, "openblock|closeblock|openvariable|..."},
        {"trans", &Parser::read_translate, translate},
        {"translate", &Parser::read_translate, translate},
        {"widthratio", &Parser::read_widthratio, "VALUE MAXIMUM WIDTH [as NAME]"},
        {"with", &Parser::read_with, "NAME=VALUE..."},
    });
    return tags;
}

void Parser::read_autoescape(Words& words, Node& node) {
    node.tag = Autoescape{words.take_option({"on", "off"}) == "on"};
    words.expect_end();
    read_body(node, {"endautoescape"});
}

void Parser::read_comment(Node& node) {
    for (;;) {
        const Token& token = next_token(node, "endcomment");
        if (token.kind == Token::Kind::Block && token.content == "endcomment") return;
    }
}

void Parser::read_cycle(Words& words, Node& node) {
    result_.has_cycles = true;
    if (dialect().has_old_cycles) result_.names.insert("forloop");
    std::shared_ptr<const CycleValues> cycle;
    if (words.empty() || (words.size() == 1 && !dialect().has_old_cycles)) {
        cycle = named_cycle(words.take());
    } else {
        cycle = last_cycle_ = std::make_shared<const CycleValues>(cycle_values(words));
        if (!cycle->name.empty()) {
            named_cycles_[cycle->name] = cycle;
            result_.cycle_names.insert(cycle->name);
        }
    }
    node.target = cycle->name;
    node.tag = Cycle{std::move(cycle)};
}

CycleValues Parser::cycle_values(Words& words) {
    CycleValues cycle;
    const std::string_view first = words.peek();
    if (words.size() == 1 && first.find_first_of("\"'") == std::string_view::npos &&
        first.find(',') != std::string_view::npos) {
        for (const std::string& text : split(first, ',')) {
            cycle.values.push_back(literal(std::string(strip_blanks(text)), first));
        }
        check_count(cycle.values.size(), first);
        return cycle;
    }
    // Django takes `cycle a as b` for three values.
    if (words.size() > (dialect().has_old_cycles ? 2U : 3U)) {
        cycle.silent = words.peek_back(2) == "as";
        if (cycle.silent && !words.accept_back("silent")) {
            scanner_.fail(words.peek_back(), "only \"silent\" can follow a cycle's name");
        }
        cycle.name = words.take_target();
    }
    if (words.empty()) words.fail("expected a value");
    cycle.values = expressions(words);
    return cycle;
}

void Parser::read_resetcycle(Words& words, Node& node) {
    const auto cycle = words.empty() ? last_cycle_ : named_cycle(words.take());
    words.expect_end();
    if (!cycle) throw Error(node.location, "no cycle comes before this tag");
    node.tag = ResetCycle{cycle};
}

std::shared_ptr<const CycleValues> Parser::named_cycle(std::string_view name) const {
    if (const auto found = named_cycles_.find(name); found != named_cycles_.end()) {
        return found->second;
    }
    scanner_.fail(name, formatted("no cycle named {} comes before this tag{}", quoted(name),
                                  nearest_key(name, named_cycles_)));
}

void Parser::read_filter(Words& words, Node& node) {
    FilterBlock tag{resolve(scanner_.filters(words.take_rest()))};
    for (const Filter& filter : tag.filters) {
        const std::string_view name = filter.location.text();
        if (!dialect().escapes_last && (name == "escape" || name == "safe")) {
            scanner_.fail(name,
                          formatted("a filter tag cannot apply {}; use autoescape", quoted(name)));
        }
    }
    node.tag = std::move(tag);
    read_body(node, {"endfilter"});
}

void Parser::read_firstof(Words& words, Node& node) {
    if (words.empty()) words.fail("expected a value");
    node.target = words.take_target();
    node.tag = FirstOf{expressions(words)};
}

void Parser::read_for(Words& words, Node& node) {
    For tag;
    tag.reversed = words.accept_back("reversed");
    const std::string_view sequence = words.take_back();
    if (!words.accept_back("in")) words.fail("expected \"in\" and then one value");
    const std::string_view names = words.take_rest();
    for (const std::string& padded : split(names, ',')) {
        const std::string_view name = strip_blanks(padded);
        if (name.empty() || name.find_first_of(" \t\"'|") != std::string_view::npos) {
            scanner_.fail(names, "expected the loop's variables, with commas between them");
        }
        tag.names.emplace_back(name);
    }
    check_count(tag.names.size(), names);
    tag.sequence = expression(sequence);
    node.tag = std::move(tag);
    read_two_bodies(node, "empty", "endfor");
}

void Parser::read_ifchanged(Words& words, Node& node) {
    result_.has_ifchanged = true;
    node.tag = IfChanged{expressions(words)};
    read_two_bodies(node, "else", "endifchanged");
}

void Parser::read_lorem(Words& words, Node& node) {
    Lorem tag;
    tag.random = words.accept_back("random");
    if (words.accept_back("w")) {
        tag.unit = "words";
    } else if (words.accept_back("p")) {
        tag.unit = "html";
    } else {
        words.accept_back("b");
        tag.unit = "text";
    }
    if (words.empty()) {
        tag.count.operand.kind = Operand::Kind::Integer;
        tag.count.operand.text = "1";
    } else {
        tag.count = expression(words.take());
    }
    words.expect_end();
    node.tag = std::move(tag);
}

void Parser::read_now(Words& words, Node& node) {
    node.target = words.take_target();
    const std::string_view format = words.peek();
    if (!format.starts_with('"') && !format.starts_with('\'')) words.fail("expected a string");
    // Its backslashes belong to the date format.
    node.tag = Now{std::string(words.take().substr(1, format.size() - 2))};
    words.expect_end();
}

void Parser::read_regroup(Words& words, Node& node) {
    Regroup tag;
    tag.items = expression(words.take());
    words.expect("by");
    tag.key = expression(words.take());
    Operand& key = tag.key.operand;
    if (key.kind == Operand::Kind::String || key.kind == Operand::Kind::TranslatedString) {
        throw Error(key.location, "the key to group by is written without quotes");
    }
    key.kind = Operand::Kind::Path;
    key.path = split(key.location.text(), '.');
    key = mention(std::move(key));
    words.expect("as");
    node.target = words.take();
    words.expect_end();
    node.tag = std::move(tag);
}

// The groups stay bound to the end of the enclosing tag, so this ends nothing.
void Parser::read_endregroup(Words& words, Node& /*node*/) { words.expect_end(); }

void Parser::read_spaceless(Words& /*words*/, Node& node) {
    node.tag = Spaceless{};
    read_body(node, {"endspaceless"});
}

void Parser::read_templatetag(Words& words, Node& node) {
    static const std::map<std::string_view, std::string> pieces{
        {"openblock", "{%"}, {"closeblock", "%}"}, {"openvariable", "{{"}, {"closevariable", "}}"},
        {"openbrace", "{"},  {"closebrace", "}"},  {"opencomment", "{#"},  {"closecomment", "#}"},
    };
    const std::string_view name = words.take();
    words.expect_end();
    if (!pieces.contains(name)) {
        scanner_.fail(name, formatted("unknown piece of syntax {}{}", quoted(name),
                                      nearest_key(name, pieces)));
    }
    node.tag = Text{pieces.at(name)};
}

void Parser::read_verbatim(Node& node) {
    const std::string closer = formatted("end{}", tokens_[next_ - 1].content);
    const Token& first = next_token(node, closer);
    if (first.kind != Token::Kind::Text) return;
    node.tag = Text{with_plain_line_ends(first.content)};
    next_token(node, closer);
}

void Parser::read_widthratio(Words& words, Node& node) {
    node.target = words.take_target();
    node.tag =
        WidthRatio{expression(words.take()), expression(words.take()), expression(words.take())};
    words.expect_end();
}

void Parser::read_with(Words& words, Node& node) {
    node.tag = With{bindings(words, true)};
    words.expect_end();
    read_body(node, {"endwith"});
}

} // namespace quote::dtl
