#include "macro/descend.hpp"

#include <utility>
#include <vector>

namespace quote::macro {
namespace {

class Descent {
public:
    explicit Descent(Pass& pass) : pass_(pass) {}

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
            } else if (frame.role == Role::node) {
                pass_.before_field(frame.value, frame.next);
                start(children[frame.next], frame.fields[frame.next]);
            } else {
                start(children[frame.next], frame.field);
            }
        }
        return std::move(result_);
    }

private:
    enum class Role : std::uint8_t { node, run, replacement };

    struct Frame {
        Ref value;
        FieldInfo field;
        Role role;
        const FieldInfo* fields = nullptr;
        std::size_t next = 0;
        /// If so, all its children are at the end of `changed_`.
        bool is_changed = false;

        std::span<const Ref> children() const {
            return role == Role::node ? value.fields() : value.elements();
        }
    };

    static bool is_run(const Ref& value) {
        return value.kind() == kinds::list || value.kind() == kinds::rope;
    }
    static bool holds_syntax(const Ref& value) {
        return value.kind() > kinds::comment || is_run(value);
    }

    void start(Ref value, FieldInfo field) {
        if (is_run(value)) return open_.push_back({std::move(value), field, Role::run});
        switch (pass_.enter(value, field)) {
            case Pass::Step::skip: return deliver(std::move(value));
            case Pass::Step::replaced:
                return open_.push_back({std::move(value), field, Role::replacement});
            case Pass::Step::descend:
                const FieldInfo* fields = info_of(value).fields.data();
                return open_.push_back({std::move(value), field, Role::node, fields});
        }
    }

    void close() {
        Frame frame = std::move(open_.back());
        open_.pop_back();
        Ref result = frame.is_changed ? rebuild(frame) : frame.value;
        if (frame.role == Role::node) pass_.leave(frame.value, result, frame.field);
        if (frame.role == Role::replacement) pass_.leave_replacement();
        deliver(std::move(result));
    }

    Ref rebuild(const Frame& frame) {
        const auto children = std::span(changed_).last(frame.next);
        Ref result = frame.role == Role::node ? pass_.rebuild(frame.value, children)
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
    std::vector<Frame> open_;
    std::vector<Ref> changed_;
    Ref result_;
};

} // namespace

Ref Pass::rebuild(const Ref& node, std::span<Ref> fields) {
    Ref result = Ref::of_node(node.kind(), fields, node.span());
    return node.comments().empty() ? result : result.with_comments(copy_run(node.comments()));
}

Ref descend(const Ref& tree, FieldInfo field, Pass& pass) { return Descent(pass).run(tree, field); }

} // namespace quote::macro
