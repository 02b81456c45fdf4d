#pragma once

#include <string>
#include <string_view>

#include "quote/core/function_ref.hpp"

namespace quote {

/// Takes printed text, piece by piece.
using Sink = FunctionRef<void(std::string_view)>;

/// All that `write` gives to its sink.
inline std::string collect(FunctionRef<void(Sink)> write) {
    std::string text;
    write([&](std::string_view piece) { text += piece; });
    return text;
}

} // namespace quote
