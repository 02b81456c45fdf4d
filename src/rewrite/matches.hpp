// How `find` shows a match. Each function gives one line.
#pragma once

#include <span>
#include <string>

#include "quote/core/template.hpp"
#include "rewrite/colour.hpp"

namespace quote::rewriting {

/// `file:line:column: text`, with each line break and the blanks around it as one space.
std::string match_line(const Location& match, const Painter& paint);
std::string match_json(const Location& match, const Template& pattern, std::span<const Ref> slots);

} // namespace quote::rewriting
