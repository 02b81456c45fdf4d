// Reads a list that a person typed, one entry a line.
#pragma once

#include <algorithm>
#include <string_view>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::gen {

/// Where `part`, a view into the source's text, stands.
inline Location locate(const Source& source, std::string_view part) {
    const auto begin = static_cast<std::size_t>(part.data() - source.text().data());
    return {source, begin, begin + part.size()};
}

/// Also drops the no-break spaces that pasting leaves, and the byte order marks of joined files.
inline std::string_view trim_entry(std::string_view text) {
    if (!text.empty() && is_word(text.front()) && is_word(text.back())) return text;
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        text = trim(text);
        for (const std::string_view unseen : {"\u00A0", "\uFEFF"}) {
            if (text.starts_with(unseen)) text.remove_prefix(unseen.size());
            if (text.ends_with(unseen)) text.remove_suffix(unseen.size());
        }
    }
    return text;
}

/// Calls `take` with each line that is not blank, trimmed. Throws unless the text is UTF-8.
template <class Take>
void for_each_entry(const Source& source, Take take) {
    std::string_view rest = source.text();
    const std::size_t bad = std::min(find_invalid_utf8(rest), rest.find('\0'));
    if (bad != std::string_view::npos) {
        throw Error(
            locate(source, rest.substr(bad, 1)),
            formatted("line {} is not UTF-8 text; save the file as UTF-8", source.line(bad)));
    }
    while (!rest.empty()) {
        std::size_t end = 0;
        while (end < rest.size() && rest[end] != '\n' && rest[end] != '\r') ++end;
        const std::string_view entry = trim_entry(rest.substr(0, end));
        if (!entry.empty()) take(entry);
        rest.remove_prefix(std::min(rest.size(), end + 1));
    }
}

} // namespace quote::gen
