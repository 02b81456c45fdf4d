// Which nodes differ from what they were read as.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "quote/detail/syntax/reuse/spelling.hpp"
#include "quote/detail/tree/comment.hpp"

namespace quote::detail::reuse {

inline bool is_code(const Ref& value) { return value.kind() > kinds::comment; }

inline bool is_same_comment(const Ref& a, const Ref& b) {
    return a.span().begin == b.span().begin && a.span().end == b.span().end &&
           Comment(a).text() == Comment(b).text();
}

/// Whether `now`, a text, a lone comment or a node, is `old` but for what is inside a node.
inline bool stands_for(const Original& file, const Ref& now, const Ref& old) {
    if (now.identical(old)) return true;
    if (now.kind() != old.kind()) return false;
    if (now.kind() == kinds::comment) return is_same_comment(now, old);
    if (!now.is_node()) return now.chars() == old.chars();
    return file.is_at(now, old) &&
           std::ranges::equal(now.comments(), old.comments(), is_same_comment);
}

/// Every node above a change goes into one, so it must not allocate for each.
class AddressSet {
public:
    bool contains(const void* address) const { return slots_[index_of(address)] != nullptr; }

    /// Says whether it is new.
    bool insert(const void* address) {
        if (2 * size_ >= slots_.size()) grow();
        const bool is_new = std::exchange(slots_[index_of(address)], address) == nullptr;
        if (is_new) ++size_;
        return is_new;
    }

private:
    std::size_t index_of(const void* address) const {
        for (auto at = reinterpret_cast<std::uintptr_t>(address) * 0x9E3779B97F4A7C15U >> 32;;
             ++at) {
            const std::size_t index = at & (slots_.size() - 1);
            if (slots_[index] == nullptr || slots_[index] == address) return index;
        }
    }

    void grow() {
        for (const void* each : std::exchange(slots_, Slots(4 * slots_.size()))) {
            if (each != nullptr) slots_[index_of(each)] = each;
        }
    }

    using Slots = std::vector<const void*>;
    Slots slots_ = Slots(16);
    std::size_t size_ = 0;
};

/// It remembers the paths to the differences, so asking about each node on one stays linear.
class Changes {
public:
    /// Whether anything inside the two differs.
    bool differ(const Original& file, Pair pair) {
        if (pair.node.identical(pair.old)) return false;
        if (changed_.contains(pair.node.address())) return true;
        for (waiting_.push_back({&pair.node, &pair.old, 0}); !waiting_.empty();) {
            const Visit next = waiting_.back();
            waiting_.pop_back();
            path_.resize(next.depth);
            if (changed_.contains(next.node->address())) {
                mark_path();
                continue;
            }
            path_.push_back(next.node->address());
            if (!compare_fields(file, {*next.node, *next.old})) mark_path();
        }
        return changed_.contains(pair.node.address());
    }

private:
    struct Visit {
        const Ref* node;
        const Ref* old;
        std::size_t depth;
    };

    /// Leaves the insides of the children for later.
    bool compare_fields(const Original& file, Pair pair) {
        const auto fields = pair.node.fields();
        bool is_same = true;
        for (std::size_t i = 0; i < fields.size(); ++i) {
            if (fields[i].identical(pair.old.fields()[i])) continue;
            const auto now = fields[i].elements();
            const auto old = pair.old.fields()[i].elements();
            bool is_same_field = now.size() == old.size();
            for (std::size_t k = 0; k < now.size() && now.size() == old.size(); ++k) {
                if (!stands_for(file, now[k], old[k])) {
                    is_same_field = false;
                } else if (is_code(now[k]) && !now[k].identical(old[k])) {
                    waiting_.push_back({&now[k], &old[k], path_.size()});
                }
            }
            if (!is_same_field && info_of(pair.node).fields[i].shape != FieldInfo::hint) {
                is_same = false;
            }
        }
        return is_same;
    }

    void mark_path() {
        for (auto node = path_.rbegin(); node != path_.rend(); ++node) {
            if (!changed_.insert(*node)) return;
        }
    }

    AddressSet changed_;
    std::vector<Visit> waiting_;
    std::vector<const void*> path_;
};

} // namespace quote::detail::reuse
