// Loc.
#include <algorithm>

#include "script/natives/native.hpp"
#include "script/program/places.hpp"

namespace quote::script {
namespace {

using At = const Location&;

Location merge(At a, At b) {
    if (a.source != b.source) return a ? a : b;
    return {a.source, std::min(a.begin, b.begin), std::max(a.end, b.end)};
}

} // namespace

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
