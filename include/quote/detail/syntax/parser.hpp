// What the rules of a grammar work on: tokens to read, and a stack of the values built so far.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/core/tree.hpp"
#include "quote/detail/syntax/tokens.hpp"

namespace quote::detail {

class Parser;

/// An operator whose right operand is still being read.
struct Pending {
    /// Replaces the values from `base` up by the operator's node.
    void (*reduce)(Parser&, const Pending&);
    std::uint32_t begin;
    /// The lowest level that its right operand may have.
    std::uint8_t level;
    std::size_t base;
};

/// Rules commit after their first token, so this never moves back and moves values out of tokens.
class Parser {
public:
    QUOTE_API Parser(Source source, Tokens input);
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;
    QUOTE_API ~Parser();

    /// Starts on other tokens, and returns the storage of the last for reuse.
    QUOTE_API Tokens reset(Source source, Tokens input);

    const Source& source() const { return source_; }
    const Token& token() const { return *next_; }
    const Token& token(std::size_t ahead) const {
        return ahead < static_cast<std::size_t>(last_ - next_) ? next_[ahead] : *last_;
    }
    TokenKind peek() const { return next_->kind; }
    TokenKind peek(std::size_t ahead) const { return token(ahead).kind; }
    TokenKind previous() const {
        return next_ == input_.tokens.data() ? end_of_input : next_[-1].kind;
    }
    /// Where the next token begins, and where the last one ended.
    std::uint32_t offset() const { return next_->begin; }
    std::uint32_t previous_end() const {
        return next_ == input_.tokens.data() ? next_->begin : next_[-1].end;
    }
    /// From `begin` to the end of the last token.
    Span span_from(std::uint32_t begin) const {
        const std::uint32_t end = previous_end();
        return {source_.data(), begin, end > begin ? end : begin};
    }

    /// The next token must not be the last.
    void skip() { ++next_; }
    bool skip(TokenKind kind) {
        if (peek() != kind) return false;
        skip();
        return true;
    }
    /// Skips a token and pushes its value.
    QUOTE_OUTLINED void shift();

    QUOTE_OUTLINED void push(Ref value);
    QUOTE_OUTLINED void push_nothing(std::size_t count = 1);
    QUOTE_OUTLINED void push_text(std::string_view text);
    QUOTE_OUTLINED Ref pop();
    Ref& top(std::size_t below = 0) { return *(free_ - 1 - below); }
    std::size_t height() const { return static_cast<std::size_t>(free_ - values_.data()); }
    std::span<Ref> values_from(std::size_t base) { return {values_.data() + base, free_}; }

    /// Replaces the top `arity` values by a node that spans from `begin`.
    QUOTE_OUTLINED void reduce(Kind kind, std::size_t arity, std::uint32_t begin);
    template <class Node>
    void reduce(std::uint32_t begin) {
        reduce(kind_of<Node>, sizeof(Node) / sizeof(Ref), begin);
    }
    /// Replaces the values from `base` up by one run.
    QUOTE_OUTLINED void reduce_run(std::size_t base);
    /// Pushes the comments before the next token, for `reduce_run` to attach.
    void push_comments() {
        if (next_ >= commented_) push_waiting_comments(false);
    }
    /// As `push_comments`, for those alone that stand on the line of the last token.
    void push_comments_beside() {
        if (next_ >= commented_) push_waiting_comments(true);
    }

    /// "expected ..., but found ..." at the next token.
    [[noreturn]] QUOTE_API void expected(std::string_view what) const;
    [[noreturn]] QUOTE_API void expected_token(std::string_view spelling) const;
    [[noreturn]] QUOTE_API void fail(std::string_view message) const;
    [[noreturn]] QUOTE_API void fail(std::uint32_t offset, std::string_view message) const;
    void check_depth() const {
        if (stack_is_low()) fail(too_deep);
    }

    std::vector<Pending> pending;
    /// Where the operand that a suffix rule extends begins.
    std::uint32_t operand_begin = 0;
    /// For the language to use.
    int dialect = 0;
    bool is_lenient = false;

private:
    inline void place(Ref&& value);
    inline void drop_to(std::size_t base);
    QUOTE_OUTLINED void grow();
    QUOTE_OUTLINED void push_waiting_comments(bool only_beside);

    Source source_;
    Tokens input_;
    Token* next_ = nullptr;
    Token* last_ = nullptr;
    std::size_t next_comment_ = 0;
    /// No token before this one has comments that wait.
    const Token* commented_ = nullptr;
    /// The stack ends at `free_`. The slots from there on are empty, and there is always one.
    std::vector<Ref> values_ = std::vector<Ref>(64);
    Ref* free_ = values_.data();
    /// References to the source that were taken in bulk and that no node holds yet.
    std::size_t source_credit_ = 0;
};

} // namespace quote::detail
