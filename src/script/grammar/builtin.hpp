// The entries of OCaml's and Erlang's own grammars that a user's rules can call.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace quote::script::gram {

/// One of the levels by which Camlp4 knows an entry.
struct BuiltinLevel {
    std::string_view label;
    /// The same in the language's own precedence.
    std::uint8_t strength;
    bool is_right = false;
};

struct Builtin {
    /// The quotation tag of what it reads.
    std::string_view tag;
    /// Weakest first. Without them, it cannot be extended.
    std::span<const BuiltinLevel> levels = {};
    /// The strengths that an added operator may have.
    std::uint8_t weakest_operator = UINT8_MAX;
    std::uint8_t strongest_operator = 0;
};

/// Those that cannot be extended are just their tag.
Builtin builtin_for(std::string_view tag);

} // namespace quote::script::gram
