#pragma once

#include <unordered_map>

#include "quote/core/ref.hpp"

namespace quote::rewriting {

/// A name is a text, which has no place of its own. This finds where each text of `tree`
/// was written, by the address of its field.
std::unordered_map<const Ref*, Location> places_of_names(const Ref& tree);

} // namespace quote::rewriting
