// Random texts, made of the pieces that lexers tell apart.
#pragma once

#include <random>
#include <span>
#include <string>
#include <string_view>

namespace quote::testing {

// clang-format off
inline constexpr std::string_view ocaml_pieces[] = {
    " ", " ", "\n", "\r", "\r\n", "\t", "a", "x", "o", "n", "e", "A", "_", "let", "mod", "é", "É",
    "0", "1", "0x", "65", "101", "255", "377", "(*", "*)", "(", ")", "\"", "\"", "'", "'", "\\",
    "'\\", "\\#", "\\u{", "{", "}", "{|", "|}", "{a|", "|a}", "{%", "%", "[", "]", "|", ".", ":", ";",
    "<", ">", ">>", "=", "-", "*", "@", "!", "~", "?", "#", "\n# 1 \"f\"", "$", "$$", "$a$", "$a$",
    "$lid:b$", "$int64:c$", "$list:d$", "$doc:e$",
};
inline constexpr std::string_view erlang_pieces[] = {
    " ", " ", "\n", "\r\n", "\xC2\xA0", "a", "b", "s", "x", "e", "B", "_", "@", "maybe", "div", "0",
    "1", "16#", "2#", "1.5", "%", "\"", "\"", "\"\"\"", "\"\"\"\n", "\n \"\"\"", "'", "'", "\\", "\\^",
    "\\x", "\\x{", "~", "~b", "~S", "(", ")", "{", "}", "[", "]", "<", ">", "/", "|", "#", ".", ". ",
    ":", "=", "-", "&", "?", "$", "$$", "$$", "$a$", "$a$", "$atom:b$", "$doc:c$",
};
// clang-format on

inline std::string soup(std::span<const std::string_view> pieces, std::mt19937& random) {
    std::string text;
    for (auto count = 1 + random() % 9; count > 0; --count)
        text += pieces[random() % pieces.size()];
    return text;
}

} // namespace quote::testing
