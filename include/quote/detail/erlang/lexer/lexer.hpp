// Cuts a source file or a template into tokens.
#pragma once

#include <span>
#include <string_view>

#include "quote/detail/erlang/lexer/tokens.hpp"
#include "quote/detail/syntax/tokens.hpp"
#include "quote/erlang/parse.hpp"
#include "quote/erlang/version.hpp"

namespace quote::erlang::detail {

struct LexOptions {
    Version version{};
    bool keep_comments = false;
    /// In a template a dollar opens a hole, or is doubled.
    bool is_template = false;
    std::span<const HoleSite> holes{};
    /// In any release, `~name"text"` is then the call `'~name'("text")`, for a macro to expand.
    bool has_named_sigils = false;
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
    inline void read(Tokens& into, bool one_form);
    inline void find_bad_byte();

    Source source_;
    std::string_view text_;
    std::size_t at_;
    LexOptions options_;
    bool maybe_is_keyword_;
    bool saw_macro_ = false;
    /// The next byte that is not UTF-8, or npos.
    std::size_t bad_byte_ = 0;
};

namespace lexical {
/// The Language's step.
QUOTE_API Step read_unit(std::string_view text, std::size_t at);
} // namespace lexical

} // namespace quote::erlang::detail
