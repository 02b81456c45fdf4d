#pragma once

#include <utility>
#include <vector>

#include "quote/detail/tree/comment.hpp"
#include "quote/detail/tree/rewriter.hpp"

namespace quote::detail {

class Rewriter {
public:
    explicit Rewriter(Pass& pass) : pass_(pass), wants_texts_(pass.wants_texts()) {}

    Ref run(const Ref& tree, FieldInfo field) {
        if (!holds_syntax(tree)) return tree;
        start(tree, field);
        while (!open_.empty()) {
            Frame& frame = open_.back();
            const auto children = frame.children();
            while (frame.next < children.size() && !holds_syntax(children[frame.next]))
                ++frame.next;
            if (frame.next == children.size()) {
                close();
            } else if (frame.stage == Stage::node) {
                pass_.before_field(frame.value, children[frame.next]);
                start(children[frame.next], frame.fields[frame.next]);
            } else {
                start(children[frame.next], frame.field);
            }
        }
        return std::move(result_);
    }

private:
    enum class Stage : std::uint8_t { node, run, replacement };

    struct Frame {
        Ref value;
        FieldInfo field;
        Stage stage;
        const FieldInfo* fields = nullptr;
        std::size_t next = 0;
        /// If so, all its children are at the end of `changed_`.
        bool is_changed = false;

        std::span<const Ref> children() const {
            return stage == Stage::node ? value.fields() : value.elements();
        }
    };

    static bool is_run(const Ref& value) {
        return value.kind() == kinds::list || value.kind() == kinds::rope;
    }
    bool holds_syntax(const Ref& value) const {
        return value.kind() > kinds::comment || is_run(value) || (wants_texts_ && value.is_text());
    }

    void start(const Ref& place, FieldInfo field) {
        if (place.is_text()) return deliver(pass_.rename(place, field));
        Ref value = place;
        if (is_run(value)) return open_.push_back({std::move(value), field, Stage::run});
        if (!pass_.wants(place)) return deliver(std::move(value));
        switch (pass_.enter(value, field)) {
            case Pass::Step::replaced:
                return open_.push_back({std::move(value), field, Stage::replacement});
            case Pass::Step::descend:
                const FieldInfo* fields = info_of(value).fields.data();
                return open_.push_back({std::move(value), field, Stage::node, fields});
        }
    }

    void close() {
        Frame frame = std::move(open_.back());
        open_.pop_back();
        Ref result = frame.is_changed ? rebuild(frame) : frame.value;
        if (frame.stage == Stage::node) pass_.leave(frame.value, result, frame.field);
        if (frame.stage == Stage::replacement) pass_.leave_replacement();
        deliver(std::move(result));
    }

    Ref rebuild(const Frame& frame) {
        const auto children = std::span(changed_).last(frame.next);
        Ref result = frame.stage == Stage::node ? pass_.rebuild(frame.value, children)
                                                : Ref::of_runs(children);
        changed_.resize(changed_.size() - children.size());
        return result;
    }

    /// Gives the innermost open frame the result for its next child.
    void deliver(Ref result) {
        if (open_.empty()) {
            result_ = std::move(result);
            return;
        }
        Frame& parent = open_.back();
        const auto children = parent.children();
        const std::size_t index = parent.next++;
        if (result.identical(children[index])) return;
        if (!std::exchange(parent.is_changed, true)) {
            changed_.insert(changed_.end(), children.begin(), children.end());
        }
        std::span(changed_).last(children.size())[index] = std::move(result);
    }

    Pass& pass_;
    bool wants_texts_;
    std::vector<Frame> open_;
    std::vector<Ref> changed_;
    Ref result_;
};

QUOTE_API Ref Pass::rebuild(const Ref& node, std::span<Ref> fields) {
    Ref result = node_of(node.kind(), fields, node.span());
    return node.comments().empty() ? result : with_comments(result, copy_run(node.comments()));
}

QUOTE_API Ref run_pass(const Ref& tree, FieldInfo field, Pass& pass) {
    return Rewriter(pass).run(tree, field);
}

QUOTE_API Ref keep_comments(std::span<const Ref> comments, Ref run) {
    if (comments.empty()) return run;
    std::vector<Ref> parts;
    for (const Ref& comment : comments) {
        if (!Comment(comment).follows()) parts.push_back(comment);
    }
    parts.push_back(std::move(run));
    for (const Ref& comment : comments) {
        if (Comment(comment).follows()) parts.push_back(comment);
    }
    return Ref::of_runs(parts);
}

} // namespace quote::detail
