#pragma once

#include <initializer_list>

#include "gen/dtl/syntax/scanner.hpp"

namespace quote::dtl {

/// The words of a block tag that follow its name, taken from either end.
class Words {
public:
    /// `usage` shows the tag's syntax in messages.
    Words(const Scanner& scanner, const Token& tag, std::string_view usage);

    const Token& tag() const { return tag_; }
    bool empty() const { return size() == 0; }
    std::size_t size() const { return end_ - begin_; }
    /// Empty past the end.
    std::string_view peek(std::size_t ahead = 0) const;
    std::string_view peek_back(std::size_t behind = 0) const;

    std::string_view take();
    std::string_view take_back();
    bool accept(std::string_view word);
    bool accept_back(std::string_view word);
    void expect(std::string_view word);
    /// Takes one of the options, which it has not taken before.
    std::string_view take_option(std::initializer_list<std::string_view> options);
    /// Takes a final `as name`, and gives the name or nothing.
    std::string take_target();
    /// Takes all that remain, as one text.
    std::string_view take_rest();
    void expect_end() const;

    /// Reports `problem` at the next word, and shows the tag's syntax.
    [[noreturn]] void fail(std::string_view problem) const;

private:
    const Scanner& scanner_;
    Token tag_;
    std::string_view usage_;
    std::vector<std::string_view> words_;
    std::size_t begin_ = 1;
    std::size_t end_;
    std::set<std::string_view> options_taken_;
};

} // namespace quote::dtl
