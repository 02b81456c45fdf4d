#include "macro/stamps.hpp"

#include "quote/core/walk.hpp"

namespace quote::macro {
namespace {

/// Gives each node that takes a mark the number of its Marking instead.
class MarkingNoter final : public Pass {
public:
    explicit MarkingNoter(const Names& names) : names_(names) {}

private:
    Step enter(Ref& node, FieldInfo field) override {
        const Marking marking = names_.marking_of(node, field);
        if (marking != Marking::none) {
            node = with_mark(node, node.span(), static_cast<Mark>(marking));
        }
        return Step::descend;
    }

    const Names& names_;
};

/// Below its root.
bool has_marks_inside(const Ref& tree) {
    bool is_found = false;
    visit(tree, [&](const Ref& node) {
        is_found = is_found || (mark_of(node) != unmarked && !node.identical(tree));
        return !is_found;
    });
    return is_found;
}

} // namespace

struct Stamps::Stamper {
    Marks& marks;
    Mark shared;

    Mark mark_for(Marking marking) const {
        return marking == Marking::own ? marks.begin(shared) : shared;
    }

    Ref stamped(const Ref& node) const {
        return with_mark(node, node.span(), mark_for(static_cast<Marking>(mark_of(node))));
    }

    Turn enter(Edition& node, FieldInfo /*field*/) const {
        if (mark_of(node.original()) != unmarked) node.replace(stamped(node.original()));
        return Turn::descend;
    }
    static void before_field(const Ref& /*node*/, const Ref& /*field*/) {}
    static void leave(Edition& /*node*/, FieldInfo /*field*/) {}
    static void leave_replacement() {}
};

const Template& Stamps::stamp(const Template& written, Mark mark, const Location& place) {
    marks_.note_sort(mark, written.tag().root.sort);
    Prepared& it = prepared(written);
    if (!it.own) return written;
    Stamper stamper{marks_, mark};
    for (const auto& [node, marking] : it.open_nodes) {
        node->end = marked({}, stamper.mark_for(marking)).end;
    }
    for (const auto& [word, model, has_inner_marks] : it.closed_parts) {
        *word = has_inner_marks ? walker_.run(model, {}, stamper) : stamper.stamped(model);
    }

    const Ref& tree = it.own->tree();
    if (!place || mark_of(tree) == unmarked) return *it.own;
    // The script moves no marked node to `place`. Those below the root follow their parents.
    return placed_.emplace(it.own->with_tree(with_mark(tree, place, mark_of(tree))));
}

Stamps::Prepared& Stamps::prepared(const Template& written) {
    const Ref& tree = written.tree();
    if (const auto known = prepared_.find(tree.address()); known != prepared_.end()) {
        return known->second;
    }
    MarkingNoter noter(marks_.names());
    Ref noted = run_pass(tree, written.tag().root, noter);
    Prepared& it = prepared_.emplace(tree.address(), Prepared{tree}).first->second;
    if (noted.identical(tree)) return it;
    it.own = written.with_tree(std::move(noted));
    find_marks(it);
    return it;
}

/// Each cell on the way to a mark is the copy's own.
void Stamps::find_marks(Prepared& into) {
    std::vector<const Ref*> waiting{&into.own.value().tree()};
    while (!waiting.empty()) {
        const Ref& value = *waiting.back();
        waiting.pop_back();
        if (!value.has_holes()) {
            const bool has_inner_marks = has_marks_inside(value);
            if (has_inner_marks || mark_of(value) != unmarked) {
                into.closed_parts.push_back({const_cast<Ref*>(&value), value, has_inner_marks});
            }
            continue;
        }
        if (const Mark noted = mark_of(value); noted != unmarked) {
            into.open_nodes.push_back(
                {quote::detail::Cells::branch(value), static_cast<Marking>(noted)});
        }
        for (const Ref& part : value.is_node() ? value.fields() : value.elements()) {
            waiting.push_back(&part);
        }
    }
}

} // namespace quote::macro
