// The comments that stay where they were written, though their nodes move or are laid out afresh.
#pragma once

#include <cstdint>
#include <unordered_set>

#include "quote/detail/syntax/reuse/planner.hpp"

namespace quote::detail::reuse {

class StayingComments {
public:
    void add(const Original& file, std::uint32_t comment) {
        texts_.insert(file.text().data() + comment);
    }

    bool has(const Original& file, std::uint32_t comment) const {
        return texts_.contains(file.text().data() + comment);
    }

    /// A node's reach, without any comments that stay where they were.
    Range moving_text(const Original& file, const Written& written) const {
        const Range code = file.extent(written);
        Range all = file.reach(written);
        if (all.begin < code.begin && has(file, all.begin)) all.begin = code.begin;
        if (all.end > code.end && has(file, file.skip_blanks(code.end))) all.end = code.end;
        return all;
    }

    /// Whether a comment outside a node's span is a descendant's, which no printer will come to.
    bool travels_with(const Ref& node, const Written& written, const WrittenComment& comment,
                      const Original& file) const {
        return comment.owner != &written && !file.reach(written).holds(comment.range) &&
               !has(file, comment.range.begin) && holds_comment(file, node, comment.range);
    }

private:
    std::unordered_set<const char*> texts_;
};

} // namespace quote::detail::reuse
