// The walk of the passes that see every node that macros make. Unlike `run_pass`, it calls no
// virtual function, and copies a node once however many of its parts change.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <span>
#include <utility>
#include <vector>

#include "macro/pass.hpp"

namespace quote::macro {

/// A node that is being walked, and what has become of it so far.
class Edition {
public:
    explicit Edition(const Ref& node) : node_(&node) {}

    const Ref& original() const { return *node_; }
    const Ref& now() const { return is_changed_ ? changed_ : *node_; }
    bool is_changed() const { return is_changed_; }

    void replace(Ref run) {
        changed_ = std::move(run);
        is_changed_ = true;
    }
    Ref take() { return std::move(changed_); }

    /// Nothing checks the value.
    void set_field(std::size_t index, Ref value) {
        if (!is_own()) replace(with_span(now(), now().span()));
        quote::detail::Branch& node = *quote::detail::Cells::branch(changed_);
        if (value.holds_comments()) node.holds_comments = true;
        node.words()[index] = std::move(value);
    }

    void set_span(Span span) { replace(with_span(now(), span)); }

private:
    /// A cell may change as long as no second Ref points to it.
    bool is_own() const {
        return is_changed_ && quote::detail::Cells::cell(changed_)->references == 1;
    }

    const Ref* node_;
    Ref changed_;
    bool is_changed_ = false;
};

enum class Turn : std::uint8_t {
    descend,
    /// The node is now any run, which is walked in its turn.
    replaced,
    /// The walk goes on after it.
    done,
};

/// A Visitor has the turns of a `Pass`, with an Edition for the node and its result. After a
/// `descend`, the children that are walked are those of the original.
template <class Visitor>
class Walker {
public:
    Ref run(const Ref& tree, FieldInfo field, Visitor& visitor) {
        if (!holds_syntax(tree)) return tree;
        // An error may have ended the last walk.
        open_.clear();
        elements_.clear();
        replacements_.clear();
        for (start(tree, field, visitor);;) {
            Frame& frame = open_.back();
            if (start_child(frame, visitor)) continue;
            close(frame, visitor);
            const bool is_changed = frame.edition.is_changed();
            Ref result = frame.edition.take();
            open_.pop_back();
            if (open_.empty()) return is_changed ? result : tree;
            if (is_changed) deliver(open_.back(), std::move(result));
        }
    }

private:
    enum class Stage : std::uint8_t { node, run, replacement };

    struct Frame {
        Edition edition;
        std::span<const Ref> children;
        /// Those of a node. The elements of a run share `field`.
        const FieldInfo* fields;
        FieldInfo field;
        Stage stage;
        /// If so, all the elements of the run are at the end of `elements_`.
        bool has_new_elements = false;
        std::uint32_t next = 0;
    };

    static bool is_run(Kind kind) { return kind == kinds::list || kind == kinds::rope; }
    static bool holds_syntax(const Ref& value) {
        return value.kind() > kinds::comment || is_run(value.kind());
    }

    void start(const Ref& value, FieldInfo field, Visitor& visitor) {
        Frame& frame = open_.emplace_back(Frame{Edition(value), {}, nullptr, field, Stage::run});
        if (is_run(value.kind())) {
            frame.children = value.elements();
            return;
        }
        switch (visitor.enter(frame.edition, field)) {
            case Turn::descend:
                frame.stage = Stage::node;
                frame.children = value.fields();
                frame.fields = info_of(value).fields.data();
                return;
            case Turn::replaced:
                frame.stage = Stage::replacement;
                frame.children = replacements_.emplace_back(frame.edition.now()).elements();
                return;
            case Turn::done: return;
        }
    }

    bool start_child(Frame& frame, Visitor& visitor) {
        while (frame.next < frame.children.size()) {
            const std::size_t index = frame.next++;
            const Ref& child = frame.children[index];
            if (!holds_syntax(child)) continue;
            const bool is_field = frame.stage == Stage::node;
            if (is_field) visitor.before_field(frame.edition.original(), child);
            start(child, is_field ? frame.fields[index] : frame.field, visitor);
            return true;
        }
        return false;
    }

    void close(Frame& frame, Visitor& visitor) {
        if (frame.stage == Stage::node) return visitor.leave(frame.edition, frame.field);
        if (frame.has_new_elements) {
            frame.edition.replace(Ref::of_runs(std::span(elements_).last(frame.children.size())));
            elements_.resize(elements_.size() - frame.children.size());
        }
        if (frame.stage == Stage::replacement) {
            replacements_.pop_back();
            visitor.leave_replacement();
        }
    }

    void deliver(Frame& parent, Ref result) {
        const std::size_t index = parent.next - 1;
        if (parent.stage == Stage::node) return parent.edition.set_field(index, std::move(result));
        if (!std::exchange(parent.has_new_elements, true)) {
            elements_.resize(elements_.size() + parent.children.size());
            std::ranges::copy(parent.children, elements_.end() - std::ssize(parent.children));
        }
        std::span(elements_).last(parent.children.size())[index] = std::move(result);
    }

    std::vector<Frame> open_;
    std::vector<Ref> elements_;
    /// A run of one is its own element, so these must not move.
    std::deque<Ref> replacements_;
};

} // namespace quote::macro
