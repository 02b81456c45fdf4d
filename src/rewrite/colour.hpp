#pragma once

#include <algorithm>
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
        if (!is_terminal) return std::string(text);
        std::string shown;
        for (std::size_t at = 0; at < text.size();) {
            const CodePoint c = decode_utf8(text, at);
            const std::size_t size = std::max(c.size, 1U);
            const bool is_control = c.value < ' ' || (c.value >= 0x7F && c.value < 0xA0);
            shown += c.size != 0 && is_control && !is_blank(c.value) ? "?" : text.substr(at, size);
            at += size;
        }
        return shown;
    }

    std::string operator()(Colour colour, std::string_view text) const {
        if (!is_coloured) return plain(text);
        return formatted("\x1B[{}m{}\x1B[0m", static_cast<int>(colour), plain(text));
    }
};

} // namespace quote::rewriting
