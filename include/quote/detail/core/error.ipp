#pragma once

#include <algorithm>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote {
namespace detail {

/// The source line and a caret under the place. A long line is cut to the part around it.
inline std::string excerpt(const Location& where) {
    constexpr std::size_t reach = 100;
    const std::string_view line = where.source.line_text(where.begin);
    const auto line_start = static_cast<std::size_t>(line.data() - where.source.text().data());
    const std::size_t caret =
        std::min(line.size(), std::max<std::size_t>(where.begin, line_start) - line_start);
    std::size_t at = caret - std::min(caret, reach);
    std::string shown = at > 0 ? "  ..." : "  ";
    std::string margin(shown.size(), ' ');
    while (at < line.size() && at < caret + reach) {
        const CodePoint c = decode_utf8(line, at);
        const bool tab = c.value == '\t';
        shown += c.size != 0 && (tab || is_printable(c.value)) ? line.substr(at, c.size) : "?";
        if (at < caret) margin += tab ? '\t' : ' ';
        at += std::max(c.size, 1U);
    }
    return formatted("{}{}{}^", shown, at < line.size() ? "...\n" : "\n", margin);
}

/// Insertions, deletions, changes and swaps of neighbours.
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
    const std::size_t columns = b.size() + 1;
    std::vector<std::size_t> costs((a.size() + 1) * columns);
    const auto cost = [&](std::size_t i, std::size_t j) -> auto& { return costs[i * columns + j]; };
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost(i, j) = i + j;
                continue;
            }
            const std::size_t change = cost(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1);
            cost(i, j) = std::min({change, cost(i - 1, j) + 1, cost(i, j - 1) + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
            }
        }
    }
    return costs.back();
}

} // namespace detail

QUOTE_API std::string diagnostic(const Location& where, std::string_view severity,
                                 std::string_view message) {
    if (!where) return formatted("{}: {}", severity, message);
    const Position position = where.position();
    return formatted("{}:{}:{}: {}: {}\n{}", where.file(), position.line, position.column, severity,
                     message, detail::excerpt(where));
}

QUOTE_API Error::Error(std::string message) : Error(Location(), std::move(message)) {}

QUOTE_API Error::Error(Location where, std::string message)
    : location_(std::move(where)),
      message_(std::move(message)),
      rendered_(diagnostic(location_, "error", message_)) {}

QUOTE_API Error& Error::note(const Location& where, std::string_view message) {
    rendered_ += formatted("\n{}", diagnostic(where, "note", message));
    return *this;
}

QUOTE_API void Suggestion::consider(std::string_view known) {
    constexpr std::size_t longest = 200;
    const std::size_t allowed = std::min<std::size_t>(3, (typed_.size() + 1) / 3);
    const std::size_t gap =
        std::max(known.size(), typed_.size()) - std::min(known.size(), typed_.size());
    if (gap > allowed || typed_.size() > longest || known == typed_) return;
    const std::size_t distance = detail::edit_distance(typed_, known);
    if (distance <= allowed && distance < distance_) {
        distance_ = distance;
        best_ = known;
    }
}

QUOTE_API std::string Suggestion::text() const {
    return best_.empty() ? "" : formatted("; did you mean {}?", quote::quoted(best_));
}

} // namespace quote
