#pragma once

#include <string>

#include "quote/core/format.hpp"
#include "quote/core/registry.hpp"
#include "quote/detail/tree/admit.ipp"

namespace quote {

QUOTE_API std::string detail::printed(const Ref& tree, const Language* language) {
    if (!tree || tree.is_text()) return std::string(tree.chars());
    if (language == nullptr) {
        const Ref& first = tree.elements().front();
        language = belongs_to_language(first) ? &language_of(first) : &default_language();
    }
    return collect(
        [&](Sink sink) { language->print(tree, sink, {.release = Releases().of(*language)}); });
}

} // namespace quote
