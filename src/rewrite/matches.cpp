#include "rewrite/matches.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace quote::rewriting {
namespace {

using Json = nlohmann::ordered_json;

/// A match may hold a chain of others, so showing each whole would take quadratic room.
constexpr std::size_t longest_line = 200;

std::string on_one_line(std::string_view text) {
    std::string line;
    while (!text.empty() && line.size() < longest_line) {
        std::size_t end = std::min(text.substr(0, longest_line).find('\n'), longest_line);
        while (is_continuation(byte_at(text, end))) ++end;
        line += trim(text.substr(0, end));
        text = trim(text.substr(std::min(end, text.size())));
        if (!text.empty()) line += ' ';
    }
    return text.empty() ? line : line + "...";
}

/// A tree as the printer gives it, which for one that was read is its own text.
Json bound_tree(const Language& language, const Ref& tree) {
    if (!tree || tree.is_text()) return tree.chars();
    const std::string text = collect([&](Sink sink) {
        language.print(tree, sink, {.release = language.releases.back().number});
    });
    return trim(text);
}

Json bound_value(const Language& language, HoleValue value, const Ref& bound) {
    if (value == HoleValue::flag) return static_cast<bool>(bound);
    if (value == HoleValue::character) return bound.number();
    if (value != HoleValue::run) return bound_tree(language, bound);
    Json elements = Json::array();
    for (const Ref& element : bound.elements()) elements.push_back(bound_tree(language, element));
    return elements;
}

} // namespace

std::string match_line(const Location& match, const Painter& paint) {
    const Position start = match.position();
    return formatted("{}:{}: {}\n", paint(Colour::magenta, match.file()),
                     paint(Colour::green, formatted("{}:{}", start.line, start.column)),
                     paint.plain(on_one_line(match.text())));
}

std::string match_json(const Location& match, const Template& pattern, std::span<const Ref> slots) {
    Json holes = Json::object();
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        if (pattern.name(slot) == "_") continue;
        holes[std::string(pattern.name(slot))] =
            bound_value(pattern.language(), value_of(pattern.holes()[slot].tag), slots[slot]);
    }
    const Position start = match.position();
    const Position end = match.source.position(match.end);
    const Json line{{"file", match.file()}, {"line", start.line},       {"column", start.column},
                    {"end_line", end.line}, {"end_column", end.column}, {"text", match.text()},
                    {"holes", holes}};
    return line.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace quote::rewriting
