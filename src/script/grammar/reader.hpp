// The tokens that a user's grammar reads. They are OCaml's, and its own keywords are reserved.
#pragma once

#include <cstdint>
#include <string_view>

#include "quote/detail/syntax/input.hpp"
#include "script/grammar/grammar.hpp"

namespace quote::script::gram {

struct Lexeme {
    TokenClass token = TokenClass::other;
    KeywordId keyword = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// The two arguments of a token's constructor, as texts. A number's first is its digits.
struct TokenTexts {
    std::string_view first;
    std::string_view second;
};

inline std::string_view spelling_of(const Source& source, const detail::Token& token) {
    return source.text().substr(token.begin, token.end - token.begin);
}

/// `value` is the lexer's, for a string or a character.
TokenTexts texts_of(TokenClass token, std::string_view spelling, const Ref& value);

class Reader {
public:
    Reader(const Reader&) = delete;
    virtual ~Reader() = default;

    const Lexeme& next() {
        if (!is_known_) next_ = look_ahead(0);
        is_known_ = true;
        return next_;
    }
    std::uint32_t next_begin() { return next().begin; }
    Lexeme look_ahead(std::size_t distance);
    /// Of a token that was just looked at.
    const Ref& value(std::size_t distance) const { return input_.token(distance).value; }
    /// The end of the input stays.
    void skip() {
        previous_end_ = next().token == TokenClass::end ? previous_end_ : next_.end;
        if (next_.token != TokenClass::end) input_.skip();
        is_known_ = false;
    }

    const Source& source() const { return input_.source(); }
    std::uint32_t previous_end() const { return previous_end_; }
    [[noreturn]] virtual void expected(std::string_view what) const { input_.expected(what); }

    /// Reads a built-in entry from one of its levels up. It gives nothing if none starts here.
    virtual Ref read_builtin(const Entry& entry, std::size_t level) = 0;

protected:
    Reader(detail::kit::Input& input, const Vocabulary& vocabulary, std::uint32_t begin)
        : input_(input), vocabulary_(vocabulary), previous_end_(begin) {}

    /// Called when the tokens end within `distance`, for a reader that can get more.
    virtual void supply(std::size_t /*distance*/) {}
    /// Another parser has read up to `end`.
    void moved_to(std::uint32_t end) {
        previous_end_ = end;
        is_known_ = false;
    }

    detail::kit::Input& input_;
    const Vocabulary& vocabulary_;

private:
    Lexeme next_;
    bool is_known_ = false;
    std::uint32_t previous_end_;
};

// Tokens that OCaml's lexer does not give. What it cannot read is no error yet, as Erlang may start
// there.
inline constexpr detail::TokenKind unreadable = detail::token_kind("an unreadable text");
inline constexpr detail::TokenKind antiquotation_token = detail::token_kind("an antiquotation");

/// Reads the built-in entry's own rules from `input`, which holds tokens of its language.
Ref read_builtin_from(detail::kit::Input& input, const Entry& entry, std::size_t level);

} // namespace quote::script::gram
