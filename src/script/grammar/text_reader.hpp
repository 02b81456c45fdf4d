#pragma once

#include <optional>

#include "quote/core/function_ref.hpp"
#include "quote/core/registry.hpp"
#include "script/grammar/reader.hpp"

namespace quote::script::gram {

/// Reads a text of the user's own language. It is lexed a window at a time, because only the
/// grammar knows where a stretch of Erlang starts, which OCaml's lexer may not take.
class TextReader final : public Reader {
public:
    TextReader(const Location& text, const Vocabulary& vocabulary, const Releases& releases);

    Ref read_builtin(const Entry& entry, std::size_t level) override;
    [[noreturn]] void expected(std::string_view what) const override;

private:
    struct Window {
        detail::Tokens lexed;
        /// Whether a larger one would hold more tokens.
        bool is_cut = true;
        /// Why the tokens of one that is not cut end before the text does.
        std::optional<Error> fault = {};
    };

    void supply(std::size_t distance) override;
    void restart_at(std::uint32_t offset);
    Window lex(const Language& language, std::uint32_t begin, std::size_t size) const;
    detail::Tokens lex_all(const Language& language, const Location& part) const;

    Location text_;
    const Releases& releases_;
    detail::kit::Input tokens_;
    std::size_t size_ = 0;
    bool is_cut_ = true;
    std::optional<Error> fault_;
};

} // namespace quote::script::gram
