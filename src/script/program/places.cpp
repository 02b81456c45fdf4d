#include "script/program/places.hpp"

#include "quote/core/text.hpp"

namespace quote::script {

std::size_t line_at(const Location& place, std::size_t offset) {
    return place ? place.source.line(offset) : 1;
}

std::string file_name(const Location& place) {
    return std::string(place ? place.file() : "ghost-location");
}

std::size_t line_start(const Location& place, std::size_t offset) {
    return place ? place.source.text().substr(0, offset).rfind('\n') + 1 : 0;
}

std::size_t column_of(const Location& place) {
    return place.begin - line_start(place, place.begin);
}

std::string place_text(const Location& place) {
    const std::size_t column = column_of(place);
    return formatted("File \"{}\", line {}, characters {}-{}", file_name(place),
                     line_at(place, place.begin), column, column + place.end - place.begin);
}

} // namespace quote::script
