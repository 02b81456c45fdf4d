#pragma once

#include <charconv>

#include "quote/core/runtime_quotation.hpp"

namespace quote::detail {

[[noreturn]] inline void refuse_arguments(const Template& pattern,
                                          std::span<const GivenValue> given, const Verdict& found) {
    if (found.misuse == Misuse::mixed_arguments) {
        throw Error(pattern.text(), "give all the arguments by name, or all by position");
    }
    if (found.misuse == Misuse::spare_argument) {
        const std::string_view name = given[found.argument].name;
        if (name.empty()) throw Error(pattern.text(), "there are more arguments than holes");
        throw Error(pattern.text(),
                    formatted("the template has no hole {}, or its argument is given twice",
                              quote::quoted(name)));
    }
    const std::string_view name = pattern.name(found.slot);
    if (found.misuse == Misuse::wrong_type) {
        throw Error(
            pattern.location(found.slot),
            formatted("the hole {} does not take a value of this type", quote::quoted(name)));
    }
    Suggestion suggestion(name);
    for (const GivenValue& other : given) {
        if (!other.name.empty()) suggestion.consider(other.name);
    }
    throw Error(pattern.location(found.slot),
                formatted("the hole {} has no argument{}", quote::quoted(name), suggestion.text()));
}

QUOTE_API std::vector<std::size_t> pair_arguments(const Template& pattern,
                                                  std::span<const GivenValue> given, Use use) {
    if (use == Use::matching) pattern.require_matchable();
    std::vector<NamedHole> holes;
    for (const HoleSite& site : pattern.holes())
        holes.push_back({site.tag, pattern.name(holes.size())});
    std::vector<std::size_t> paired(holes.size());
    const Verdict found = pair_arguments(holes, given, use, paired);
    if (found.misuse != Misuse::none) refuse_arguments(pattern, given, found);
    return paired;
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
