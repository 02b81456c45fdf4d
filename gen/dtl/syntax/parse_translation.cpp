// The tags of Django's i18n library.
#include "gen/dtl/syntax/parser.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {
namespace {

std::string on_one_line(std::string_view message) {
    std::string joined;
    for (const std::string& line : split(message, '\n')) {
        const std::string_view text = strip_blanks(line);
        if (!text.empty()) joined += formatted("{}{}", joined.empty() ? "" : " ", text);
    }
    return joined;
}

} // namespace

void Parser::read_translate(Words& words, Node& node) {
    Translate tag;
    tag.message = expression(words.take());
    while (!words.empty()) {
        const std::string_view option = words.take_option({"noop", "context", "as"});
        if (option == "noop") {
            tag.noop = true;
        } else if (option == "as") {
            node.target = words.take();
        } else if (words.peek() == "as" || words.peek() == "noop") {
            words.fail("expected the context");
        } else {
            tag.context = expression(words.take());
        }
    }
    node.tag = std::move(tag);
}

void Parser::read_blocktranslate(Words& words, Node& node) {
    BlockTranslate tag;
    bool trimmed = false;
    while (!words.empty()) {
        const auto option = words.take_option({"with", "count", "context", "trimmed", "asvar"});
        if (option == "with") {
            tag.bindings = bindings(words, true);
        } else if (option == "count") {
            std::vector<Argument> counts = bindings(words, true);
            if (counts.size() > 1) scanner_.fail(option, "a message can count only one value");
            tag.count = std::move(counts.front());
        } else if (option == "context") {
            tag.context = expression(words.take());
        } else if (option == "trimmed") {
            trimmed = true;
        } else {
            node.target = words.take();
        }
    }
    const std::string closer = formatted("end{}", words.tag().name);
    tag.singular = read_message(node, tag.count ? "plural" : closer, tag);
    if (tag.count) tag.plural = read_message(node, closer, tag);
    if (tag.plural.empty()) tag.count.reset();
    if (trimmed) {
        tag.singular = on_one_line(tag.singular);
        tag.plural = on_one_line(tag.plural);
    }
    node.tag = std::move(tag);
}

std::string Parser::read_message(const Node& node, std::string_view closer, BlockTranslate& tag) {
    std::string message;
    for (;;) {
        const Token& token = next_token(node, closer);
        if (token.kind == Token::Kind::Text) {
            message += with_plain_line_ends(token.content);
        } else if (token.kind == Token::Kind::Variable) {
            check_name(token.content, token.whole);
            message += formatted("{{{{ {} }}}}", token.content);
            tag.fields.emplace(token.content);
            check_count(tag.fields.size(), token.whole);
            result_.names.emplace(token.content);
        } else if (token.kind == Token::Kind::Block && token.content == closer) {
            return message;
        } else {
            scanner_.fail(
                token.whole,
                formatted("expected {{% {} %}}; a message holds only text and variables", closer));
        }
    }
}

void Parser::read_language(Words& words, Node& node) {
    node.tag = Language{expression(words.take())};
    words.expect_end();
    read_body(node, {"endlanguage"});
}

void Parser::read_current_language(Words& words, Node& node) {
    words.expect("as");
    node.target = words.take();
    words.expect_end();
    node.tag = CurrentLanguage{};
}

} // namespace quote::dtl
