// Reads a draft back, and finds where it is not the tree that was meant.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/detail/syntax/reuse/spelling.hpp"
#include "quote/detail/tree/comment.hpp"
#include "quote/detail/tree/equal.ipp"

namespace quote::detail::reuse {

/// How often the compiler gives this node's doc comments to a node. A shared one counts twice.
inline std::size_t count_docs(const Ref& node) {
    std::size_t count = 0;
    for (const Ref& each : node.comments()) {
        const Comment it(each);
        if (it.is_doc() && !it.stands_apart())
            count += it.place() == Comment::Place::shared ? 2 : 1;
    }
    return count;
}

inline std::size_t count_comments(const Ref& run) {
    const auto count_lone = [](const Ref& any) {
        return any.elements().size() - code_of(any).size();
    };
    if (!run.holds_comments()) return 0;
    std::size_t count = count_lone(run);
    visit(run, [&](const Ref& node) {
        if (!node.holds_comments()) return false;
        count += node.comments().size();
        for (const Ref& field : node.fields()) count += count_lone(field);
        return true;
    });
    return count;
}

class Proof {
public:
    Proof(const Spelling& spelling, const Ref& tree, const QuotationTag& tag)
        : spelling_(spelling), tree_(tree), tag_(tag) {}

    /// The ranges of `draft` that are at fault.
    std::vector<Range> faults_in(const std::string& draft) {
        Ref read;
        try {
            read = parse(draft);
        } catch (const Error& error) {
            return {{error.location().begin, error.location().begin}};
        }
        const auto found = code_of(read);
        const auto meant = code_of(tree_);
        std::vector<Range> faults;
        for (std::size_t i = 0; i < std::min(found.size(), meant.size()); ++i) {
            const std::vector<Range> own = differences(meant[i], found[i]);
            if (own.empty() || reads_as_if_afresh(i, found[i])) continue;
            faults.insert(faults.end(), own.begin(), own.end());
            // The items after one that was split or joined are only out of step.
            if (found.size() != meant.size()) break;
        }
        if (faults.empty() && found.size() != meant.size()) faults.emplace_back();
        if (faults.empty() && count_comments(read) != count_comments(tree_) &&
            count_comments(read) != count_comments(afresh())) {
            for (std::size_t i = 0; i < found.size(); ++i) {
                if (count_comments(found[i]) != count_comments(meant[i]))
                    faults.push_back(range_of(found[i]));
            }
        }
        return faults;
    }

    std::optional<Ref> try_parse(std::string text) const try {
        return parse(std::move(text));
    } catch (const Error&) {
        return std::nullopt;
    }

    bool is_same(const Ref& meant, const Ref& found) { return differences(meant, found).empty(); }

private:
    Ref parse(std::string text) const {
        return spelling_.parse(Source("", std::move(text)), tag_, spelling_.settings.release);
    }

    /// Some trees come back a little changed from any printing: parentheses that are put around an
    /// Erlang macro become a node, and a comment may find another owner.
    const Ref& afresh() {
        if (!afresh_) {
            afresh_ = try_parse(collect([&](Sink sink) {
                          spelling_.print_afresh(tree_, sink);
                      })).value_or(Ref());
        }
        return *afresh_;
    }

    bool reads_as_if_afresh(std::size_t index, const Ref& found) {
        const auto items = code_of(afresh());
        return items.size() == code_of(tree_).size() && differences(items[index], found).empty();
    }

    /// The spans of the outermost nodes of `found` that differ.
    std::vector<Range> differences(const Ref& meant, const Ref& found) {
        if (meant.kind() != found.kind()) return {range_of(found)};
        std::vector<Range> ranges;
        for (waiting_.assign({{&meant, &found}}); !waiting_.empty();) {
            const auto [left, right] = waiting_.back();
            waiting_.pop_back();
            const std::size_t base = waiting_.size();
            if (has_same_fields(*left, *right)) continue;
            waiting_.resize(base);
            ranges.push_back(range_of(*right));
        }
        return ranges;
    }

    /// Leaves the insides of the children for later.
    bool has_same_fields(const Ref& meant, const Ref& found) {
        if (!meant.is_node()) return meant.chars() == found.chars();
        if (count_docs(meant) != count_docs(found)) return false;
        const Language& language = spelling_.language;
        const auto infos = language.nodes[meant.kind() & 0xFF].fields;
        for (std::size_t i = 0; i < infos.size(); ++i) {
            const Ref& left = meant.fields()[i];
            const Ref& right = found.fields()[i];
            if (left.identical(right) || infos[i].shape == FieldInfo::hint) continue;
            const bool is_same = is_number(language, infos[i], left)
                                     ? same_number(language, infos[i].sort, left, right)
                                     : has_same_elements(left, right);
            if (!is_same) return false;
        }
        return true;
    }

    bool has_same_elements(const Ref& meant, const Ref& found) {
        if (meant.kind() > kinds::comment && meant.kind() == found.kind()) {
            waiting_.emplace_back(&meant, &found);
            return true;
        }
        return std::ranges::equal(code_of(meant), code_of(found), [&](const Ref& a, const Ref& b) {
            if (a.kind() != b.kind() || a.chars() != b.chars()) return false;
            if (a.is_node()) waiting_.emplace_back(&a, &b);
            return true;
        });
    }

    const Spelling& spelling_;
    const Ref& tree_;
    const QuotationTag& tag_;
    std::optional<Ref> afresh_;
    std::vector<std::pair<const Ref*, const Ref*>> waiting_;
};

} // namespace quote::detail::reuse
