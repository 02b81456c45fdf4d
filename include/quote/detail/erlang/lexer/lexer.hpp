// Tokens other than those of symbols.hpp have these kinds, and all but the last a value:
// "an atom", "a variable", "an integer", "a float", "a character", "a string", "a string sigil",
// "a binary sigil", "a hole" and "a full stop". An operator's value is its spelling, and a sigil's
// `detail` its letter.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "quote/detail/erlang/lexer/symbols.hpp"
#include "quote/detail/syntax/parser.hpp"
#include "quote/erlang/lexical.hpp"
#include "quote/erlang/parse.hpp"
#include "quote/erlang/version.hpp"

namespace quote::erlang::detail {

inline constexpr TokenKind full_stop = token_kind("a full stop");

struct LexOptions {
    Version version{};
    bool keep_comments = false;
    /// In a template a dollar opens a hole, or is doubled.
    bool is_template = false;
    std::span<const HoleSite> holes{};
};

class Lexer {
public:
    /// Skips the `#!` line of an escript.
    QUOTE_API Lexer(const Location& text, const LexOptions& options);

    /// Replaces `tokens` by those up to the next full stop; false when none are left. After an
    /// Error it goes on at the next form.
    QUOTE_API bool read_form(Tokens& tokens);
    QUOTE_API Tokens read_all();

    /// Just past the last form and the space that ended it.
    std::size_t offset() const { return at_; }
    /// Whether the last form holds a `?`.
    bool saw_macro() const { return saw_macro_; }
    /// Whether `maybe` and `else` are keywords, which `-feature` decides.
    void reserve_maybe(bool reserved) { maybe_is_keyword_ = reserved; }

private:
    inline void scan(bool one_form);
    inline void find_bad_byte();
    inline bool read_dot();
    inline void read_name(TokenKind kind);
    inline void read_symbol();
    inline void read_number();
    inline void read_non_ascii();
    inline void read_dollar();
    inline void read_hole();
    inline void read_quoted_atom();
    inline void read_string();
    inline void read_comment();
    inline Ref contents(std::size_t begin, std::size_t end, bool escapes);
    inline Ref fenced_contents(const lexical::StringShape& shape);
    inline void unescape(std::size_t begin, std::size_t end, bool escapes);
    inline Token& add(TokenKind kind, std::size_t end);
    inline void add(TokenKind kind, std::size_t end, Ref value);
    inline void add(const detail::FixedToken& fixed, bool has_value);
    inline std::uint64_t next_bytes() const;
    inline void add_comment(Ref text, bool is_hole, bool is_doc, std::size_t end);
    inline void fault(std::size_t at, std::string_view message);

    Source source_;
    std::string_view text_;
    std::size_t at_;
    LexOptions options_;
    bool maybe_is_keyword_;
    bool saw_macro_ = false;
    std::size_t next_hole_ = 0;
    Tokens* out_ = nullptr;
    std::string buffer_;
    /// The first fault in the form that is being read.
    std::string_view fault_;
    std::size_t fault_at_ = 0;
    /// The next byte that is not UTF-8, or npos.
    std::size_t bad_byte_ = 0;
};

} // namespace quote::erlang::detail
