#pragma once

#include <string>
#include <string_view>

#include "quote/core/text.hpp"

namespace quote::rewriting {

/// By the numbers that terminals know them by.
enum class Colour { bold = 1, red = 31, green = 32, magenta = 35, cyan = 36 };

/// Shows text to a terminal, or passes it to a program as it is.
struct Painter {
    bool is_terminal = false;
    bool is_coloured = false;

    /// A file's control characters must not reach a terminal.
    std::string plain(std::string_view text) const {
        std::string shown(text);
        for (char& c : shown) {
            if (is_terminal && c >= 0 && c < ' ' && !is_blank(c)) c = '?';
        }
        return shown;
    }

    std::string operator()(Colour colour, std::string_view text) const {
        if (!is_coloured) return plain(text);
        return formatted("\x1B[{}m{}\x1B[0m", static_cast<int>(colour), plain(text));
    }
};

} // namespace quote::rewriting
