// Tells the names that are written out in a template from the caller's, and from those that are
// spliced by name. A mark stands for one evaluation of one quotation. It is kept in place of the
// end of a node's span, so it survives every copy of the node, and no name or comparison shows it.
// Marks stay until all of an item is expanded; then the language's hygiene turns them into names.
#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "quote/core/template.hpp"

namespace quote::macro {

using Mark = std::uint32_t;
inline constexpr Mark unmarked = 0;
/// Beyond the end of any source.
inline constexpr std::uint32_t mark_offset = 2 * Source::max_size;

inline Mark mark_of(const Ref& node) {
    const std::uint32_t end = node.span().end;
    return end > mark_offset ? end - mark_offset : unmarked;
}
/// The start of `place`, with that mark or none.
inline Span marked(Span place, Mark mark) {
    place.end = mark == unmarked ? place.begin : mark_offset + mark;
    return place;
}
/// A copy that has such a span.
Ref with_mark(const Ref& node, Span place, Mark mark);

/// Once the expander has met it, code that a macro made has an empty span in the user's file.
inline bool is_generated(const Ref& node) {
    return node.span().begin == node.span().end || mark_of(node) != unmarked;
}

enum class Marking : std::uint8_t {
    none,
    /// The mark of the evaluation.
    shared,
    /// A mark that no other node has, so that a second splice of it can be told.
    own,
};

/// What marking needs to know of a language.
struct Names {
    /// For a node of a template.
    Marking (*marking_of)(const Ref& node, FieldInfo field);
    /// The plain name that a node binds or uses, or null.
    const Ref* (*name_in)(const Ref& node);
    /// Whether a template of this sort binds names for code that is outside it.
    bool (*is_fragment)(SortId sort);
};

class Marks {
public:
    explicit Marks(const Names& names) : names_(names) {}

    /// Evaluations from now on belong to this call. A call that a
    /// macro made has the number of the one that the user wrote.
    void enter_call(std::uint32_t call, Location site);
    void leave_call() { enter_call(0, {}); }
    const Location& site() const { return site_; }

    Mark begin(Mark enclosing = unmarked);
    /// Says what sort of code an evaluation gives.
    void note_sort(Mark mark, SortId sort) {
        evaluations_[mark].is_fragment = names_.is_fragment(sort);
    }
    /// The mark that stands for `mark` in `call`, for a tree that a script made earlier and kept.
    Mark renewed(Mark mark, std::uint32_t call);

    /// The evaluation of the quotation in whose hole this one is written.
    Mark enclosing(Mark mark) const { return evaluations_[mark].enclosing; }
    std::uint32_t call_of(Mark mark) const { return evaluations_[mark].call; }
    bool is_fragment(Mark mark) const { return evaluations_[mark].is_fragment; }
    const Names& names() const { return names_; }

private:
    struct Evaluation {
        Mark enclosing = unmarked;
        std::uint32_t call = 0;
        bool is_fragment = false;
    };

    Mark add(Evaluation evaluation);

    const Names& names_;
    /// By mark.
    std::vector<Evaluation> evaluations_{1};
    std::map<std::pair<Mark, std::uint32_t>, Mark> renewed_;
    std::uint32_t call_ = 0;
    Location site_;
};

} // namespace quote::macro
