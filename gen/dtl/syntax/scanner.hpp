// Runs the grammar. Everything that it finds is a range of the source.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gen/dtl/syntax/dialect.hpp"
#include "gen/dtl/syntax/tree.hpp"

namespace quote::dtl {

struct Token {
    enum class Kind : std::uint8_t { Text, Variable, Block, Comment };

    Kind kind = Kind::Text;
    /// With the braces.
    std::string_view whole;
    /// Without the braces and the blanks inside them.
    std::string_view content;
    /// The first word of a block tag.
    std::string_view name = {};
};

struct ScannedFilter {
    std::string_view name;
    std::optional<Operand> argument;
};

struct ScannedExpression {
    Operand operand;
    std::vector<ScannedFilter> filters;
};

/// Each view that it takes or gives lies within the source's text.
class Scanner {
public:
    Scanner(Source source, const Dialect& dialect)
        : source_(std::move(source)), dialect_(dialect) {}

    const Dialect& dialect() const { return dialect_; }
    /// Adds a warning for each text that would be a tag if it were on one line.
    std::vector<Token> tokens(std::vector<Warning>& warnings) const;
    /// Splits at blanks, except within strings.
    std::vector<std::string_view> words(std::string_view content) const;
    ScannedExpression expression(std::string_view text) const;
    std::vector<ScannedFilter> filters(std::string_view text) const;

    Location locate(std::string_view part) const;
    [[noreturn]] void fail(std::string_view part, std::string message) const;

private:
    void expect_end(std::string_view text, std::size_t matched) const;

    Source source_;
    const Dialect& dialect_;
};

/// The name in `name=value`, or nothing.
std::string_view keyword_of(std::string_view word);
/// What follows the name and its `=`, or else the whole word.
std::string_view value_of(std::string_view word);
std::string_view strip_blanks(std::string_view text);
/// Line ends become "\n", as they do when Django reads a file.
std::string with_plain_line_ends(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);

} // namespace quote::dtl
