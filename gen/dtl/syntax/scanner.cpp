#include "gen/dtl/syntax/scanner.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "gen/dtl/syntax/grammar.hpp"
#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {
namespace {

using grammar::match;

class Tokenizer {
public:
    explicit Tokenizer(std::string_view text) : text_(text) {}

    std::vector<Token> run() && {
        for (std::size_t at = text_.find('{'); at != npos; at = text_.find('{', at)) {
            const Token tag = tag_at(at);
            if (tag.kind != Token::Kind::Text && is_active(tag)) {
                end_text(at);
                tokens_.push_back(tag);
                text_start_ = at + tag.whole.size();
            }
            at += tag.whole.size();
        }
        end_text(text_.size());
        return std::move(tokens_);
    }

private:
    static constexpr std::size_t npos = std::string_view::npos;

    Token tag_at(std::size_t at) {
        switch (byte_at(text_, at + 1)) {
            case '{': return tag_at<grammar::variable_tag>(at, Token::Kind::Variable);
            case '%': return tag_at<grammar::block_tag>(at, Token::Kind::Block);
            case '#': return tag_at<grammar::comment_tag>(at, Token::Kind::Comment);
            default: return brace_at(at);
        }
    }

    template <class Rule>
    Token tag_at(std::size_t at, Token::Kind kind) {
        // One failed search settles the line, or "{{ {{ {{ ..." would take quadratic time.
        std::size_t& unclosed_until = unclosed_until_.at(static_cast<std::size_t>(kind));
        if (at < unclosed_until) return brace_at(at);
        const std::string_view rest = text_.substr(at);
        if (const std::size_t size = match<Rule>(rest)) {
            return {kind, rest.substr(0, size), strip_blanks(rest.substr(2, size - 4))};
        }
        unclosed_until = at + match<grammar::rest_of_line>(rest);
        return brace_at(at);
    }

    Token brace_at(std::size_t at) const { return {Token::Kind::Text, text_.substr(at, 1), {}}; }

    /// Within `verbatim`, the only tag is the one that ends it.
    bool is_active(const Token& tag) {
        const bool is_block = tag.kind == Token::Kind::Block;
        if (!verbatim_end_.empty()) {
            if (!is_block || tag.content != verbatim_end_) return false;
            verbatim_end_.clear();
        } else if (is_block && tag.name() == "verbatim") {
            verbatim_end_ = formatted("end{}", tag.content);
        }
        return true;
    }

    void end_text(std::size_t end) {
        const std::string_view text = text_.substr(text_start_, end - text_start_);
        if (!text.empty()) tokens_.push_back({Token::Kind::Text, text, text});
    }

    std::string_view text_;
    std::size_t text_start_ = 0;
    std::array<std::size_t, 4> unclosed_until_{};
    std::string verbatim_end_;
    std::vector<Token> tokens_;
};

/// A backslash escapes only the string's own quote, and itself.
std::string string_value(std::string_view literal) {
    std::string value;
    for (std::size_t i = 1; i + 1 < literal.size(); ++i) {
        if (literal[i] == '\\' && (literal[i + 1] == literal[0] || literal[i + 1] == '\\')) ++i;
        value += literal[i];
    }
    return value;
}

std::string without_underscores(std::string_view number) {
    std::string digits(number);
    std::erase(digits, '_');
    return digits;
}

std::string canonical_integer(std::string_view number) {
    const std::string digits = without_underscores(number);
    const std::size_t first = digits.find_first_not_of("+-0");
    if (first == std::string::npos) return "0";
    return formatted("{}{}", number.starts_with('-') ? "-" : "", digits.substr(first));
}

class ExpressionBuilder {
public:
    explicit ExpressionBuilder(const Scanner& scanner) : scanner_(scanner) {}

    void on(grammar::filter_name /*rule*/, std::string_view name) {
        result_.filters.push_back({name, std::nullopt});
    }

    void on(grammar::plain_string /*rule*/, std::string_view text) {
        add(Operand::Kind::String, text).text = string_value(text);
    }

    void on(grammar::translated_string /*rule*/, std::string_view text) {
        const std::string_view literal = text.substr(2, text.size() - 3);
        add(Operand::Kind::TranslatedString, text).text = string_value(literal);
    }

    void on(grammar::path_or_number /*rule*/, std::string_view text) {
        if (match<grammar::integer>(text) > 0) {
            add(Operand::Kind::Integer, text).text = canonical_integer(text);
        } else if (match<grammar::real>(text) > 0 && !text.ends_with('.')) {
            const double number = std::strtod(without_underscores(text).c_str(), nullptr);
            if (std::isinf(number)) scanner_.fail(text, "this number is too large for a float");
            add(Operand::Kind::Float, text).number = number;
        } else if (text.starts_with('_') || text.find("._") != std::string_view::npos) {
            scanner_.fail(text, "a variable or attribute cannot begin with an underscore");
        } else {
            add(Operand::Kind::Path, text).path = split(text, '.');
        }
    }

    ScannedExpression take() { return std::move(result_); }

private:
    Operand& add(Operand::Kind kind, std::string_view text) {
        Operand& operand =
            result_.filters.empty() ? result_.operand : result_.filters.back().argument.emplace();
        operand.kind = kind;
        operand.location = scanner_.locate(text);
        return operand;
    }

    const Scanner& scanner_;
    ScannedExpression result_;
};

struct WordList {
    std::vector<std::string_view> words;
    void on(grammar::word /*rule*/, std::string_view text) { words.push_back(text); }
};

/// The action that hands the text of each of `Rules` to the builder's `on`.
template <class... Rules>
struct Report {
    template <class Rule>
    struct Call {
        template <class Input, class Builder>
        static void apply(const Input& input, Builder& builder) {
            builder.on(Rule{}, input.string_view());
        }
    };

    template <class Rule>
    struct Action : std::conditional_t<(std::is_same_v<Rule, Rules> || ...), Call<Rule>,
                                       grammar::nothing<Rule>> {};
};

using ExpressionParts = Report<grammar::filter_name, grammar::plain_string,
                               grammar::translated_string, grammar::path_or_number>;

} // namespace

std::string_view Token::name() const {
    return content.substr(0, match<grammar::bare_word>(content));
}

std::vector<Token> Scanner::tokens() const {
    const std::string_view text = source_.text().substr(source_.start());
    if (const std::size_t bad = find_invalid_utf8(text); bad != std::string_view::npos) {
        fail(text.substr(bad, 1), "this is not UTF-8; save the template as UTF-8");
    }
    return Tokenizer(text).run();
}

std::vector<std::string_view> Scanner::words(std::string_view content) const {
    WordList list;
    expect_end(content, match<grammar::words, Report<grammar::word>::Action>(content, list));
    return std::move(list.words);
}

ScannedExpression Scanner::expression(std::string_view text) const {
    ExpressionBuilder builder(*this);
    expect_end(text, match<grammar::expression, ExpressionParts::Action>(text, builder));
    return builder.take();
}

std::vector<ScannedFilter> Scanner::filters(std::string_view text) const {
    ExpressionBuilder builder(*this);
    expect_end(text, match<grammar::filters, ExpressionParts::Action>(text, builder));
    return builder.take().filters;
}

void Scanner::expect_end(std::string_view text, std::size_t matched) const {
    if (matched == text.size()) return;
    const std::string_view rest = strip_blanks(text.substr(matched));
    if ((rest[0] == '"' || rest[0] == '\'') && match<grammar::string_literal>(rest) == 0) {
        fail(rest, "this string is not closed");
    }
    if (matched == 0) fail(rest, formatted("expected a name or a literal, not {}", quoted(rest)));
    if (rest[0] == '|') fail(rest, "expected a filter's name after \"|\"");
    if (rest[0] == ':' && match<grammar::symbol>(rest.substr(1)) > 0) {
        expect_end(rest.substr(1), 0);
    }
    if (rest[0] == ':') fail(rest, "an argument is written filter:value, with no spaces");
    fail(rest, formatted("unexpected {} after {}", quoted(rest), quoted(text.substr(0, matched))));
}

Location Scanner::locate(std::string_view part) const {
    const auto begin = static_cast<std::size_t>(part.data() - source_.text().data());
    return {source_, begin, begin + part.size()};
}

void Scanner::fail(std::string_view part, std::string message) const {
    throw Error(locate(part), std::move(message));
}

std::string_view keyword_of(std::string_view word) {
    return word.substr(0, std::max<std::size_t>(match<grammar::keyword>(word), 1) - 1);
}

std::string_view strip_blanks(std::string_view text) {
    text.remove_prefix(match<grammar::blanks>(text));
    while (!text.empty()) {
        std::size_t last = text.size() - 1;
        while (last > 0 && is_continuation(text[last])) --last;
        if (match<grammar::blank_char>(text.substr(last)) == 0) break;
        text = text.substr(0, last);
    }
    return text;
}

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\r') {
            plain += text[i];
        } else if (byte_at(text, i + 1) != '\n') {
            plain += '\n';
        }
    }
    return plain;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char c : text) {
        if (c == separator) {
            parts.emplace_back();
        } else {
            parts.back() += c;
        }
    }
    return parts;
}

} // namespace quote::dtl
