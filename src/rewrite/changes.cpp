// Myers's method, started again from its furthest point whenever it has spent its allowance, or
// has found the texts in step again.
#include "rewrite/changes.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace quote::rewriting {
namespace {

constexpr std::size_t most_edits = 256;
/// So many equal lines in a row are no accident.
constexpr std::size_t lines_in_step = 16;

/// One line removed or added, and then the equal lines after it.
struct Edit {
    Change change;
    LinePair reach;
    std::size_t previous;
};

class ChangeFinder {
public:
    ChangeFinder(Lines before, Lines after) : before_(before), after_(after) {}

    std::vector<Change> run() {
        for (LinePair at = past_equal({}); at != end();) {
            const std::size_t last = search(at);
            keep_path(last);
            at = edits_[last].reach;
        }
        return std::move(changes_);
    }

private:
    using Front = std::vector<std::optional<std::size_t>>;

    LinePair end() const { return {before_.size(), after_.size()}; }

    LinePair past_equal(LinePair at) const {
        while (at.before < before_.size() && at.after < after_.size() &&
               before_[at.before] == after_[at.after]) {
            at = {at.before + 1, at.after + 1};
        }
        return at;
    }

    /// Gives the edit that reaches furthest. A front has the best for each number of removals.
    std::size_t search(LinePair start) {
        edits_.assign(1, {{}, start, 0});
        std::size_t best = 0;
        const auto distance = [&](std::size_t edit) {
            return edits_[edit].reach.before + edits_[edit].reach.after;
        };
        const auto is_in_step = [&](const Edit& edit) {
            return edit.reach == end() ||
                   edit.reach.before >= edit.change.end.before + lines_in_step;
        };
        for (Front front{0};
             front.size() <= most_edits && (best == 0 || !is_in_step(edits_[best]));) {
            Front next(front.size() + 1);
            for (std::size_t removals = 0; removals < next.size(); ++removals) {
                next[removals] = extend(removals > 0 ? front[removals - 1] : std::nullopt,
                                        removals < front.size() ? front[removals] : std::nullopt);
                if (next[removals] && distance(*next[removals]) > distance(best))
                    best = *next[removals];
            }
            front = std::move(next);
        }
        return best;
    }

    /// The better of removing a line after one edit, and adding a line after another.
    std::optional<std::size_t> extend(std::optional<std::size_t> removing,
                                      std::optional<std::size_t> adding) {
        if (removing && edits_[*removing].reach.before == before_.size()) removing.reset();
        if (adding && edits_[*adding].reach.after == after_.size()) adding.reset();
        if (!removing && !adding) return std::nullopt;
        const bool removes =
            !adding || (removing && edits_[*removing].reach.before >= edits_[*adding].reach.before);
        const std::size_t previous = removes ? *removing : *adding;
        const LinePair from = edits_[previous].reach;
        LinePair to = from;
        ++(removes ? to.before : to.after);
        edits_.push_back({{from, to}, past_equal(to), previous});
        return edits_.size() - 1;
    }

    void keep_path(std::size_t last) {
        std::vector<Change> path;
        for (std::size_t at = last; at != 0; at = edits_[at].previous)
            path.push_back(edits_[at].change);
        std::ranges::reverse(path);
        for (const Change& change : path) {
            if (!changes_.empty() && changes_.back().end == change.begin) {
                changes_.back().end = change.end;
            } else {
                changes_.push_back(change);
            }
        }
    }

    Lines before_;
    Lines after_;
    std::vector<Edit> edits_;
    std::vector<Change> changes_;
};

} // namespace

std::vector<Change> changed_lines(Lines before, Lines after) {
    return ChangeFinder(before, after).run();
}

} // namespace quote::rewriting
