#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "quote/core/quotation.hpp"
#include "quote/core/walk.hpp"
#include "quote/detail/tree/admit.ipp"

namespace quote {
namespace detail {

inline LazyTemplate* all_templates = nullptr;
inline LazyCall* all_calls = nullptr;

QUOTE_API bool LazyTemplate::enlist() noexcept {
    next = __atomic_exchange_n(&all_templates, this, __ATOMIC_ACQ_REL);
    return true;
}

QUOTE_API bool LazyCall::enlist() noexcept {
    next = __atomic_exchange_n(&all_calls, this, __ATOMIC_ACQ_REL);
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

inline void check_slot(const LazyCall& call, const Template& pattern, std::size_t slot) {
    if (call.use == Use::matching) pattern.require_matchable();
    const SortId sort = call.sorts[slot];
    if (sort == no_sort) return;
    if (call.use != Use::matching) return pattern.require_fillable(slot, sort);
    if (sort != bare_text) require_bindable(pattern, slot, sort);
}

/// Gathers Errors, to throw them as one.
class Faults {
public:
    bool passes(FunctionRef<void()> check) {
        try {
            check();
            return true;
        } catch (const Error& error) {
            faults_.push_back(error);
            return false;
        }
    }

    /// In the order of their files and lines, each once.
    void raise() {
        if (faults_.empty()) return;
        const auto key = [](const Error& it) {
            const Location& where = it.location();
            return std::tuple(where ? where.file() : "", where ? where.line() : 0,
                              std::string_view(it.what()));
        };
        std::sort(faults_.begin(), faults_.end(),
                  [&](const Error& a, const Error& b) { return key(a) < key(b); });
        Error all = faults_.front();
        for (std::size_t i = 1; i < faults_.size(); ++i) {
            if (key(faults_[i]) == key(faults_[i - 1])) continue;
            all.note(faults_[i].location(), formatted("also: {}", faults_[i].message()));
        }
        throw Error(all);
    }

private:
    std::vector<Error> faults_;
};

} // namespace detail

QUOTE_API std::size_t check_templates() {
    std::size_t count = 0;
    detail::Faults faults;
    for (auto* lazy = detail::all_templates; lazy != nullptr; lazy = lazy->next, ++count) {
        faults.passes([&] { lazy->get(); });
    }
    for (const auto* call = detail::all_calls; call != nullptr; call = call->next) {
        if (!faults.passes([&] { call->pattern->get(); })) continue;
        const Template& pattern = call->pattern->get();
        for (std::size_t slot = 0; slot < pattern.holes().size(); ++slot) {
            faults.passes([&] { detail::check_slot(*call, pattern, slot); });
        }
    }
    faults.raise();
    return count;
}

} // namespace quote
