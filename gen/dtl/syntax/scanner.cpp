#include "gen/dtl/syntax/scanner.hpp"

#include <cmath>
#include <cstdlib>

#include "gen/dtl/syntax/grammar.hpp"
#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {
namespace {

using grammar::match;

char escaped_character(char letter) {
    if (letter == 'n') return '\n';
    if (letter == 'r') return '\r';
    return letter == 't' ? '\t' : letter;
}

/// In Django, a backslash escapes only the string's own quote, and itself.
std::string string_value(std::string_view literal, const Dialect& dialect) {
    std::string value;
    for (std::size_t i = 1; i + 1 < literal.size(); ++i) {
        const char next = literal[i + 1];
        const bool escapes = literal[i] == '\\' &&
                             (dialect.has_control_escapes || next == literal[0] || next == '\\');
        value += escapes ? escaped_character(literal[++i]) : literal[i];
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
        add(Operand::Kind::String, text).text = string_value(text, scanner_.dialect());
    }

    void on(grammar::translated_literal /*rule*/, std::string_view text) {
        add(Operand::Kind::TranslatedString, text).text = string_value(text, scanner_.dialect());
    }

    void on(grammar::path_or_number /*rule*/, std::string_view text) {
        if (match<grammar::integer>(text) > 0) {
            add(Operand::Kind::Integer, text).text = canonical_integer(text);
        } else if (match<grammar::real>(text) > 0 && !text.ends_with('.')) {
            const double number = std::strtod(without_underscores(text).c_str(), nullptr);
            if (std::isinf(number)) scanner_.fail(text, "this number is too large for a float");
            add(Operand::Kind::Float, text).number = number;
        } else if (scanner_.dialect().has_python_names &&
                   (text.starts_with('_') || text.find("._") != std::string_view::npos)) {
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
    void on(grammar::free_word /*rule*/, std::string_view text) { words.push_back(text); }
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
                               grammar::translated_literal, grammar::path_or_number>;
using WordParts = Report<grammar::word, grammar::free_word>;

/// How much of `text` is an expression, or a part of one.
template <template <class> class Rule>
std::size_t build(std::string_view text, const Dialect& dialect, ExpressionBuilder& builder) {
    return dialect.has_free_layout
               ? match<Rule<grammar::blanks>, ExpressionParts::Action>(text, builder)
               : match<Rule<grammar::success>, ExpressionParts::Action>(text, builder);
}

} // namespace

std::vector<std::string_view> Scanner::words(std::string_view content) const {
    WordList list;
    expect_end(content, dialect_.has_free_layout
                            ? match<grammar::free_words, WordParts::Action>(content, list)
                            : match<grammar::words, WordParts::Action>(content, list));
    return std::move(list.words);
}

ScannedExpression Scanner::expression(std::string_view text) const {
    ExpressionBuilder builder(*this);
    expect_end(text, build<grammar::expression>(text, dialect_, builder));
    return builder.take();
}

std::vector<ScannedFilter> Scanner::filters(std::string_view text) const {
    ExpressionBuilder builder(*this);
    expect_end(text, build<grammar::filters>(text, dialect_, builder));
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
    return word.substr(0, match<grammar::keyword>(word) > 0 ? match<grammar::name>(word) : 0);
}

std::string_view value_of(std::string_view word) {
    return word.substr(match<grammar::keyword>(word));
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
