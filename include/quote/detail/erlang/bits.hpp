// The value of a binary that is made of literals.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "quote/erlang/ast.hpp"

namespace quote::erlang::detail {

struct Bits {
    /// The last is padded with zeros.
    std::string bytes;
    std::size_t size = 0;
};

/// `segments` is a run. Nothing when one is not a literal, does not fit its type, or when the
/// whole would pass 256 MiB.
QUOTE_API std::optional<Bits> constant_bits(const Ref& segments);

/// The digits of a literal integer, character or float, with any minus that stands before it.
QUOTE_API std::optional<std::string> constant_number(const Ref& node);

} // namespace quote::erlang::detail
