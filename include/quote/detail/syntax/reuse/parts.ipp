// The tokens and nodes of an Original, which are indexed one item at a time.
#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "quote/core/walk.hpp"
#include "quote/detail/syntax/reuse/original.hpp"
#include "quote/detail/tree/admit.ipp"

namespace quote::detail::reuse {

inline void Original::find_parts() {
    parts_.reserve(items_.elements().size());
    for (const Ref& item : items_.elements()) {
        if (belongs_to_language(item)) parts_.push_back({&item, item.span().begin});
    }
    if (parts_.empty()) parts_.push_back({nullptr, 0});
    parts_.front().begin = static_cast<std::uint32_t>(copy_.start());
}

inline void Original::find_comments() {
    visit(items_, [&](const Ref& node) {
        for (const Ref& comment : node.comments()) {
            if (!range_of(comment)) continue;
            comments_.push_back(
                {range_of(comment), nullptr, comment.span().begin > node.span().begin});
        }
        return node.holds_comments();
    });
    std::ranges::sort(comments_, {}, [](const WrittenComment& it) { return it.range.begin; });
}

inline std::size_t Original::part_at(std::uint32_t offset) const {
    const auto later = std::span(parts_).subspan(1);
    return static_cast<std::size_t>(std::ranges::upper_bound(later, offset, {}, &Part::begin) -
                                    later.begin());
}

inline std::uint32_t Original::end_of_part(std::size_t number) const {
    return number + 1 < parts_.size() ? parts_[number + 1].begin
                                      : static_cast<std::uint32_t>(text_.size());
}

inline const Original::Part& Original::indexed(std::size_t number) const {
    Part& part = parts_[number];
    if (!part.is_indexed) {
        index(part, lex_({copy_, part.begin, end_of_part(number)}, release_).tokens);
    }
    return part;
}

inline void Original::index(Part& part, std::span<const Token> tokens) const {
    part.is_indexed = true;
    part.tokens.reserve(tokens.size());
    for (const Token& token : tokens) {
        if (token.kind != end_of_input) part.tokens.push_back({token.begin, token.end});
    }
    part.number_nodes();
    part.hash_nodes();
    for (const Written& each : part.nodes) {
        for (const Ref& comment : each.node->comments()) {
            if (!range_of(comment)) continue;
            std::size_t at = count_comments_before(comment.span().begin);
            while (comments_[at].owner != nullptr) ++at;
            comments_[at].owner = &each;
        }
    }
}

// Nodes

inline void Original::Part::number_nodes() {
    if (item == nullptr) return;
    struct Waiting {
        const Ref* node;
        std::uint32_t parent;
    };
    std::vector<Waiting> waiting;
    waiting.reserve(32);
    nodes.reserve(tokens.size() + 8);
    for (waiting.push_back({item, 0}); !waiting.empty();) {
        const auto number = static_cast<std::uint32_t>(nodes.size());
        const auto [node, parent] = waiting.back();
        waiting.pop_back();
        nodes.push_back({node, number - parent, 1});
        const auto fields = node->fields();
        for (auto field = fields.rbegin(); field != fields.rend(); ++field) {
            const auto elements = field->elements();
            for (auto each = elements.rbegin(); each != elements.rend(); ++each) {
                if (belongs_to_language(*each)) waiting.push_back({&*each, number});
            }
        }
    }
    for (std::size_t number = nodes.size() - 1; number > 0; --number) {
        nodes[number - nodes[number].to_parent].count += nodes[number].count;
    }
}

inline std::size_t Original::Part::bucket_of(const Ref& node) const {
    const std::uint64_t key = std::uint64_t{node.span().begin} << 32 | node.span().end;
    return (key * 0x9E3779B97F4A7C15U >> 32) & (buckets.size() - 1);
}

inline void Original::Part::hash_nodes() {
    buckets.assign(std::bit_ceil(2 * nodes.size() + 1), none);
    for (std::uint32_t number = 0; number < nodes.size(); ++number) {
        if (!range_of(*nodes[number].node)) continue;
        std::size_t at = bucket_of(*nodes[number].node);
        while (buckets[at] != none) at = (at + 1) & (buckets.size() - 1);
        buckets[at] = number;
    }
}

QUOTE_API const Written* Original::find(const Ref& node) const {
    const Part& part = indexed(part_at(node.span().begin));
    for (std::size_t at = part.bucket_of(node); part.buckets[at] != none;
         at = (at + 1) & (part.buckets.size() - 1)) {
        const Written& found = part.nodes[part.buckets[at]];
        if (found.node->identical(node) || pairs(node, *found.node)) return &found;
    }
    return nullptr;
}

} // namespace quote::detail::reuse
