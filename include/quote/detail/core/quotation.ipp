#pragma once

#include <optional>

#include "quote/core/quotation.hpp"
#include "quote/core/walk.hpp"
#include "quote/detail/tree/admit.ipp"

namespace quote {
namespace detail {

inline LazyTemplate* all_templates = nullptr;

QUOTE_API bool LazyTemplate::enlist() noexcept {
    next = __atomic_exchange_n(&all_templates, this, __ATOMIC_ACQ_REL);
    return true;
}

QUOTE_API const Template& LazyTemplate::parse() {
    const Source source = Source::permanent(file, std::string(text), line);
    // It is never freed, so that destructors of statics may use it too.
    const auto* fresh = new Template(language(), tag, Location(source));
    const Template* known = nullptr;
    if (__atomic_compare_exchange_n(&parsed, &known, fresh, false, __ATOMIC_ACQ_REL,
                                    __ATOMIC_ACQUIRE)) {
        return *fresh;
    }
    delete fresh;
    return *known;
}

QUOTE_API void blame_hole(const Template& pattern, std::size_t slot) {
    try {
        throw;
    } catch (const Error& error) {
        if (error.location()) throw;
        throw Error(pattern.location(slot), error.message());
    }
}

QUOTE_API void require_bindable(const Template& pattern, std::size_t slot, SortId sort) {
    const Language& language = pattern.language();
    const SortId position = pattern.position(slot).sort;
    if (pattern.holes()[slot].tag != untagged) return;
    // A language may bind an item by what it holds.
    if (language.sorts[position].form == SortInfo::items) return;
    if (Role(language, sort).suits(position)) return;
    throw Error(pattern.location(slot),
                formatted("this hole binds {}, but its variable holds {}",
                          language.sorts[position].name, language.sorts[sort].name));
}

} // namespace detail

QUOTE_API std::size_t check_templates() {
    std::size_t count = 0;
    std::optional<Error> faults;
    for (auto* lazy = detail::all_templates; lazy != nullptr; lazy = lazy->next, ++count) {
        try {
            lazy->get();
        } catch (const Error& error) {
            faults = faults ? faults->note(error.location(), formatted("also: {}", error.message()))
                            : error;
        }
    }
    if (faults) throw Error(*faults);
    return count;
}

} // namespace quote
