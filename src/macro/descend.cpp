#include "macro/descend.hpp"

#include <algorithm>
#include <vector>

namespace quote::macro {
namespace {

class Descent {
public:
    explicit Descent(Pass& pass) : pass_(pass) {}

    Ref run(const Ref& tree, FieldInfo field) {
        start(tree, field);
        while (!open_.empty()) {
            Frame& frame = open_.back();
            if (frame.next == frame.children().size()) {
                close();
            } else if (const std::size_t index = frame.next++; frame.role == Role::node) {
                pass_.before_field(frame.value, index);
                start(frame.value.fields()[index], frame.fields[index]);
            } else {
                start(frame.value.elements()[index], frame.field);
            }
        }
        return std::move(results_.back());
    }

private:
    enum class Role : std::uint8_t { node, run, replacement };

    struct Frame {
        Ref value;
        FieldInfo field;
        Role role;
        const FieldInfo* fields = nullptr;
        std::size_t next = 0;

        std::span<const Ref> children() const {
            return role == Role::node ? value.fields() : value.elements();
        }
    };

    void start(Ref value, FieldInfo field) {
        if (value.elements().size() > 1)
            return open_.push_back({std::move(value), field, Role::run});
        const bool is_syntax = value.kind() > kinds::comment;
        switch (is_syntax ? pass_.enter(value, field) : Pass::Step::skip) {
            case Pass::Step::skip: return results_.push_back(std::move(value));
            case Pass::Step::replaced:
                return open_.push_back({std::move(value), field, Role::replacement});
            case Pass::Step::descend:
                const FieldInfo* fields = info_of(value).fields.data();
                return open_.push_back({std::move(value), field, Role::node, fields});
        }
    }

    void close() {
        const Frame& frame = open_.back();
        const std::size_t count = frame.next;
        const auto children = std::span(results_).last(count);
        Ref result = frame.value;
        if (!std::ranges::equal(children, frame.children(), &Ref::identical)) {
            result = frame.role == Role::node ? pass_.rebuild(frame.value, children)
                                              : Ref::of_runs(children);
        }
        if (frame.role == Role::node) pass_.leave(frame.value, result, frame.field);
        if (frame.role == Role::replacement) pass_.leave_replacement();
        open_.pop_back();
        results_.resize(results_.size() - count);
        results_.push_back(std::move(result));
    }

    Pass& pass_;
    std::vector<Frame> open_;
    std::vector<Ref> results_;
};

} // namespace

Ref Pass::rebuild(const Ref& node, std::span<Ref> fields) {
    Ref result = Ref::of_node(node.kind(), fields, node.span());
    return node.comments().empty() ? result : result.with_comments(copy_run(node.comments()));
}

Ref descend(const Ref& tree, FieldInfo field, Pass& pass) { return Descent(pass).run(tree, field); }

} // namespace quote::macro
