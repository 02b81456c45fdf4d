#pragma once

#include <charconv>

#include "quote/core/runtime_quotation.hpp"

namespace quote::detail {

QUOTE_API std::vector<std::size_t> pair_arguments(const Template& pattern,
                                                  std::span<const GivenValue> given,
                                                  bool matching) {
    std::vector<std::size_t> indices;
    std::vector<char> used(given.size() + 1);
    for (std::size_t slot = 0; slot < pattern.holes().size(); ++slot) {
        const std::string_view name = pattern.name(slot);
        std::size_t index = 0;
        while (index < given.size() && given[index].name != name) ++index;
        if (index == given.size() && !(matching && name == "_")) {
            Suggestion suggestion(name);
            for (const GivenValue& other : given) suggestion.consider(other.name);
            throw Error(pattern.location(slot), formatted("the hole {} has no argument{}",
                                                          quote::quoted(name), suggestion.text()));
        }
        if (index < given.size() && !hole_takes(pattern.holes()[slot].tag, given[index].type)) {
            throw Error(
                pattern.location(slot),
                formatted("the hole {} does not take a value of this type", quote::quoted(name)));
        }
        used[index] = 1;
        indices.push_back(index);
    }
    for (std::size_t index = 0; index < given.size(); ++index) {
        if (used[index] != 0) continue;
        throw Error(pattern.text(),
                    formatted("the template has no hole {}, or its argument is given twice",
                              quote::quoted(given[index].name)));
    }
    return indices;
}

QUOTE_API Ref character_of_digits(const Template& pattern, std::size_t slot, const Ref& digits) {
    long long code = -1;
    std::from_chars(digits.chars().data(), digits.chars().data() + digits.chars().size(), code);
    try {
        return character_of(code);
    } catch (const Error&) {
        blame_hole(pattern, slot);
    }
}

} // namespace quote::detail
