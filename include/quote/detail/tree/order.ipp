#pragma once

#include <algorithm>
#include <compare>
#include <string>
#include <vector>

#include "quote/detail/tree/equal.ipp"

namespace quote {
namespace detail {

inline std::weak_ordering order_numbers(const std::string& a, const std::string& b) {
    const double left = read_double(a).value_or(0);
    const double right = read_double(b).value_or(0);
    if (left < right) return std::weak_ordering::less;
    return right < left ? std::weak_ordering::greater : std::weak_ordering(a <=> b);
}

/// Compares two trees in source order, without recursion.
class Ordering {
public:
    std::weak_ordering of(const Ref& a, const Ref& b) {
        for (open_.push_back({code_of(a), code_of(b)}); !open_.empty();) {
            const Runs runs = open_.back();
            open_.pop_back();
            const bool has_ended = runs.left.empty() || runs.right.empty();
            const std::weak_ordering order =
                has_ended ? std::weak_ordering(runs.left.size() <=> runs.right.size()) : step(runs);
            if (std::is_neq(order)) return order;
        }
        return std::weak_ordering::equivalent;
    }

private:
    /// What remains of one field in each tree.
    struct Runs {
        std::span<const Ref> left;
        std::span<const Ref> right;
        const Language* language = nullptr;
        FieldInfo field{};
    };

    /// Compares the first elements, and leaves their fields and the other elements for later.
    std::weak_ordering step(const Runs& runs) {
        const Ref& a = runs.left.front();
        const Ref& b = runs.right.front();
        open_.push_back({runs.left.subspan(1), runs.right.subspan(1), runs.language, runs.field});
        if (a.identical(b)) return std::weak_ordering::equivalent;
        if (a.kind() != b.kind()) return a.kind() <=> b.kind();
        if (runs.language != nullptr && is_number(*runs.language, runs.field, a)) {
            return order_numbers(runs.language->canonical(runs.field.sort, a.chars()),
                                 runs.language->canonical(runs.field.sort, b.chars()));
        }
        if (!belongs_to_language(a)) return a.chars() <=> b.chars();
        const auto infos = info_of(a).fields;
        for (std::size_t i = infos.size(); i-- > 0;) {
            if (infos[i].shape == FieldInfo::hint) continue;
            open_.push_back(
                {code_of(a.fields()[i]), code_of(b.fields()[i]), &language_of(a), infos[i]});
        }
        return std::weak_ordering::equivalent;
    }

    std::vector<Runs> open_;
};

} // namespace detail

QUOTE_API std::weak_ordering operator<=>(const Ref& a, const Ref& b) {
    return detail::Ordering().of(a, b);
}

} // namespace quote
