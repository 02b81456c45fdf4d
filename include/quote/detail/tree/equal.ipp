#pragma once

#include <utility>
#include <vector>

#include "quote/core/walk.hpp"
#include "quote/detail/tree/admit.ipp"

namespace quote {
namespace detail {

/// A run's elements, or none when they are comments.
inline std::span<const Ref> code_of(const Ref& run) {
    const auto elements = run.elements();
    return elements.empty() || elements[0].kind() != kinds::comment ? elements : elements.first(0);
}

inline bool is_number(const Language& language, FieldInfo field, const Ref& value) {
    return field.shape <= FieldInfo::optional && value.is_text() &&
           language.sorts[field.sort].form == SortInfo::number;
}

inline bool same_number(const Language& language, SortId sort, const Ref& a, const Ref& b) {
    return b.is_text() && (a.chars() == b.chars() || language.canonical(sort, a.chars()) ==
                                                         language.canonical(sort, b.chars()));
}

class Comparison {
public:
    bool same(const Ref& a, const Ref& b) {
        if (!same_run(a, b)) return false;
        while (!nodes_.empty()) {
            const auto [left, right] = nodes_.back();
            nodes_.pop_back();
            if (!same_fields(*left, *right)) return false;
        }
        return true;
    }

private:
    /// Compares all but the insides of nodes, which it leaves for later.
    bool same_run(const Ref& a, const Ref& b) {
        if (a.identical(b)) return true;
        const auto left = code_of(a);
        const auto right = code_of(b);
        if (left.size() != right.size()) return false;
        for (std::size_t i = 0; i < left.size(); ++i) {
            if (left[i].identical(right[i])) continue;
            if (left[i].kind() != right[i].kind() || left[i].chars() != right[i].chars())
                return false;
            if (belongs_to_language(left[i])) nodes_.emplace_back(&left[i], &right[i]);
        }
        return true;
    }

    bool same_fields(const Ref& a, const Ref& b) {
        const Language& language = language_of(a);
        const auto infos = info_of(a).fields;
        for (std::size_t i = 0; i < infos.size(); ++i) {
            if (infos[i].shape == FieldInfo::hint) continue;
            const Ref& left = a.fields()[i];
            const Ref& right = b.fields()[i];
            const bool same = is_number(language, infos[i], left)
                                  ? same_number(language, infos[i].sort, left, right)
                                  : same_run(left, right);
            if (!same) return false;
        }
        return true;
    }

    std::vector<std::pair<const Ref*, const Ref*>> nodes_;
};

} // namespace detail

QUOTE_API bool equal(const Ref& a, const Ref& b) { return detail::Comparison().same(a, b); }

QUOTE_API std::size_t hash(const Ref& tree) {
    std::size_t result = 0;
    const auto mix = [&](std::size_t value) { result = (result ^ value) * 0x100000001B3U + 1; };
    const auto mix_text = [&](std::string_view text) { mix(std::hash<std::string_view>()(text)); };
    const auto mix_run = [&](const Ref& run) {
        for (const Ref& element : detail::code_of(run)) {
            element.is_text() ? mix_text(element.chars()) : mix(element.kind());
        }
        mix(0);
    };
    mix_run(tree);
    visit(tree, [&](const Ref& node) {
        const auto infos = info_of(node).fields;
        for (std::size_t i = 0; i < infos.size(); ++i) {
            const Ref& field = node.fields()[i];
            if (detail::is_number(language_of(node), infos[i], field)) {
                mix_text(language_of(node).canonical(infos[i].sort, field.chars()));
            } else if (infos[i].shape != FieldInfo::hint) {
                mix_run(field);
            }
        }
        return true;
    });
    return result;
}

} // namespace quote
