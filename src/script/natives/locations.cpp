// Loc. A location that is nowhere is a ghost, and reads as the start of an empty file.
#include <algorithm>

#include "quote/core/text.hpp"
#include "script/natives/native.hpp"

namespace quote::script {
namespace {

using At = const Location&;

std::size_t line_at(At place, std::size_t offset) { return place ? place.source.line(offset) : 1; }

std::string file_name(At place) { return std::string(place ? place.file() : "ghost-location"); }

std::size_t line_start(At place, std::size_t offset) {
    return place ? place.source.text().substr(0, offset).rfind('\n') + 1 : 0;
}

Location merge(At a, At b) {
    if (a.source != b.source) return a ? a : b;
    return {a.source, std::min(a.begin, b.begin), std::max(a.end, b.end)};
}

} // namespace

std::size_t column_of(const Location& place) {
    return place.begin - line_start(place, place.begin);
}

std::string place_text(const Location& place) {
    const std::size_t column = column_of(place);
    return formatted("File \"{}\", line {}, characters {}-{}", file_name(place),
                     line_at(place, place.begin), column, column + place.end - place.begin);
}

void add_loc(Natives& module) {
    module.add("mk", [](const std::string& file) { return Location(Source(file, "")); });
    module.add("is_ghost", [](At place) { return !place; });
    module.add("file_name", file_name);
    module.add("start_line", [](At place) { return line_at(place, place.begin); });
    module.add("stop_line", [](At place) { return line_at(place, place.end); });
    module.add("start_off", [](At place) { return place.begin; });
    module.add("stop_off", [](At place) { return place.end; });
    module.add("start_bol", [](At place) { return line_start(place, place.begin); });
    module.add("stop_bol", [](At place) { return line_start(place, place.end); });
    module.add("column", [](At place) { return place ? place.position().column : 1; });
    module.add("text", [](At place) { return place ? place.text() : ""; });
    module.add("merge", merge);
    module.add("join", [](At place) { return Location(place.source, place.begin, place.begin); });
    module.add("to_string", place_text);
    module.add("message", [](At place, std::string_view severity, std::string_view text) {
        return diagnostic(place, severity, text);
    });
}

} // namespace quote::script
