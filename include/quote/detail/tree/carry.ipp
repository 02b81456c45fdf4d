#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <string_view>
#include <tuple>
#include <vector>

#include "quote/detail/tree/comment.hpp"
#include "quote/detail/tree/comments.hpp"
#include "quote/detail/tree/rewriter.hpp"

namespace quote::detail {

/// The same for a comment wherever it has been put.
using CommentKey = std::tuple<const void*, std::uint32_t, std::string_view>;

inline CommentKey key_of(const Ref& comment) {
    return {comment.span().source, comment.span().begin, Comment(comment).text()};
}

/// The first few nodes of `tree` that hold comments, from the top.
inline std::vector<const void*> upper_holders(const Ref& tree) {
    constexpr std::size_t enough = 64;
    std::vector<const Ref*> found;
    const auto add = [&](const Ref& run) {
        for (const Ref& each : run.elements()) {
            if (each.holds_comments() && each.kind() != kinds::comment) found.push_back(&each);
        }
    };
    add(tree);
    for (std::size_t i = 0; i < found.size() && i < enough; ++i) {
        for (const Ref& field : found[i]->fields()) add(field);
    }
    std::vector<const void*> addresses;
    for (const Ref* each : found) addresses.push_back(each->address());
    std::sort(addresses.begin(), addresses.end());
    return addresses;
}

/// Compares the comments of a node and of its replacement.
class CommentCensus {
public:
    CommentCensus(const Ref& before, const Ref& after) {
        // Passing over what both share keeps the rewriting of every link of a chain linear.
        const auto offered = upper_holders(before);
        for (const void* node : upper_holders(after)) {
            if (std::binary_search(offered.begin(), offered.end(), node)) shared_[node] = 0;
        }
        count(before, after);
        if (std::any_of(shared_.begin(), shared_.end(), [](auto it) { return it.second != 0; })) {
            shared_.clear();
            count(before, after);
        }
    }

    /// In the order in which they were written.
    std::vector<const Ref*> lost() {
        std::vector<const Ref*> all;
        for (const Ref* comment : given_) {
            Counts& counts = counts_[key_of(*comment)];
            if (counts.after >= counts.before) continue;
            ++counts.after;
            all.push_back(comment);
        }
        const auto is_foreign = [&](const Ref* it) {
            return it->span().source != all.front()->span().source;
        };
        if (std::any_of(all.begin(), all.end(), is_foreign)) return all;
        std::stable_sort(all.begin(), all.end(), [](const Ref* a, const Ref* b) {
            return a->span().begin < b->span().begin;
        });
        return all;
    }

    /// How often each comment that the replacement repeats may stay.
    std::map<CommentKey, std::size_t> repeated() const {
        std::map<CommentKey, std::size_t> allowed;
        for (const auto& [key, counts] : counts_) {
            if (counts.before > 0 && counts.after > counts.before) allowed[key] = counts.before;
        }
        return allowed;
    }

private:
    struct Counts {
        std::size_t before = 0;
        std::size_t after = 0;
    };

    void count(const Ref& before, const Ref& after) {
        counts_.clear();
        given_ = comments_in(before, 1);
        for (const Ref* comment : given_) ++counts_[key_of(*comment)].before;
        for (const Ref* comment : comments_in(after, -1)) ++counts_[key_of(*comment)].after;
    }

    std::vector<const Ref*> comments_in(const Ref& tree, int weight) {
        std::vector<const Ref*> found;
        search_comments(tree, found, [&](const Ref& node) {
            const auto known = shared_.find(node.address());
            if (known != shared_.end()) known->second += weight;
            return known != shared_.end() ? Search::skip : Search::all;
        });
        return found;
    }

    /// By node, how much more often `before` holds it than `after`.
    std::map<const void*, int> shared_;
    std::map<CommentKey, Counts> counts_;
    std::vector<const Ref*> given_;
};

/// A node that loses a comment loses its span too, since the text there still has the comment.
class RepeatRemover final : public Pass {
public:
    explicit RepeatRemover(std::map<CommentKey, std::size_t> allowed)
        : allowed_(std::move(allowed)) {}

private:
    bool wants(const Ref& node) override { return node.holds_comments(); }

    Step enter(Ref& node, FieldInfo /*field*/) override {
        if (Ref kept; drops_some(node.comments(), kept)) {
            node = with_span(with_comments(node, kept), {});
        }
        for (std::size_t i = 0; i < node.fields().size(); ++i) {
            const auto run = node.fields()[i].elements();
            if (run.empty() || run[0].kind() != kinds::comment) continue;
            if (Ref kept; drops_some(run, kept)) node = with_span(with_field_at(node, i, kept), {});
        }
        return Step::descend;
    }

    Ref rebuild(const Ref& node, std::span<Ref> fields) override {
        return with_span(Pass::rebuild(node, fields), {});
    }

    bool drops_some(std::span<const Ref> comments, Ref& kept) {
        std::vector<Ref> staying;
        for (const Ref& comment : comments) {
            const auto left = allowed_.find(key_of(comment));
            if (left != allowed_.end() && left->second == 0) continue;
            if (left != allowed_.end()) --left->second;
            staying.push_back(comment);
        }
        kept = copy_run(staying);
        return staying.size() < comments.size();
    }

    std::map<CommentKey, std::size_t> allowed_;
};

inline Ref headings_of(const Ref& node) {
    std::vector<Ref> kept;
    const auto own = node.comments();
    const auto is = [](Comment::Place place) {
        return [place](const Ref& comment) { return Comment(comment).place() == place; };
    };
    const auto last_above = std::find_if(own.rbegin(), own.rend(), is(Comment::Place::apart));
    kept.insert(kept.end(), own.begin(), last_above.base());
    for (auto it = std::find_if(own.begin(), own.end(), is(Comment::Place::below)); it != own.end();
         ++it) {
        if (Comment(*it).follows()) kept.push_back(Comment(*it).placed(Comment::Place::apart));
    }
    return copy_run(kept);
}

QUOTE_API Ref carry_comments(const Ref& before, Ref after) {
    if (!before.holds_comments() || after.identical(before)) return after;
    if (!after) return headings_of(before);

    CommentCensus census(before, after);
    std::vector<Ref> carried;
    const auto own = before.comments();
    for (const Ref* comment : census.lost()) {
        const bool is_own =
            !std::less()(comment, own.data()) && std::less()(comment, own.data() + own.size());
        carried.push_back(is_own ? *comment : Comment(*comment).moved());
    }
    if (auto allowed = census.repeated(); !allowed.empty()) {
        RepeatRemover remover(std::move(allowed));
        return keep_comments(carried, run_pass(after, {}, remover));
    }
    return keep_comments(carried, std::move(after));
}

} // namespace quote::detail
