// A file's tokens, for tools that must read what the parser cannot, such as both sides of -ifdef.
#pragma once

#include <span>
#include <string_view>

#include "quote/core/function_ref.hpp"
#include "quote/core/ref.hpp"
#include "quote/erlang/version.hpp"

namespace quote::erlang {

struct Lexeme {
    /// As it was written: a view into the source's text.
    std::string_view spelling;
    /// The text of a name, a string, a number or an operator. Punctuation has none.
    Ref value;
    bool is_atom = false;
};

/// Gives `take` the tokens of each form, with no macro expanded and `maybe` as an atom. It goes on
/// after a bad token, which it does not report. `source` must be `decoded`.
QUOTE_API void scan_forms(const Source& source, Version version,
                          FunctionRef<void(std::span<const Lexeme>)> take);

} // namespace quote::erlang
