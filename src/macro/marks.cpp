#include "macro/marks.hpp"

#include "macro/pass.hpp"
#include "quote/core/error.hpp"

namespace quote::macro {

Ref with_mark(const Ref& node, Span place, Mark mark) {
    place.end = mark == unmarked ? place.begin : mark_offset + mark;
    return with_span(node, place);
}

class Marks::Stamper : public Pass {
public:
    Stamper(Marks& marks, Mark mark) : marks_(marks), mark_(mark) {}

    bool wants(const Ref& node) override {
        return !marks_.site_ || node.span().source != marks_.site_.source.data();
    }

    Step enter(Ref& node, FieldInfo field) override {
        switch (marks_.names_.marking_of(node, field)) {
            case Marking::none: break;
            case Marking::shared: node = with_mark(node, node.span(), mark_); break;
            case Marking::own: node = with_mark(node, node.span(), marks_.begin(mark_)); break;
        }
        return Step::descend;
    }

private:
    Marks& marks_;
    Mark mark_;
};

void Marks::enter_call(std::uint32_t call, Location site) {
    call_ = call;
    site_ = std::move(site);
}

Mark Marks::begin(Mark enclosing) { return add({.enclosing = enclosing, .call = call_}); }

Mark Marks::add(Evaluation evaluation) {
    constexpr std::size_t most = 100'000'000;
    if (evaluations_.size() == most) throw Error("this file's macros build too many quotations");
    evaluations_.push_back(evaluation);
    return static_cast<Mark>(evaluations_.size() - 1);
}

Ref Marks::stamp(const Ref& tree, FieldInfo field, Mark mark) {
    evaluations_[mark].is_fragment = names_.is_fragment(field.sort);
    Stamper stamper(*this, mark);
    return run_pass(tree, field, stamper);
}

const Template& Marks::stamp(const Template& written, Mark mark, const Location& place) {
    Ref tree = stamp(written.tree(), written.tag().root, mark);
    if (tree.identical(written.tree())) return written;
    // The script moves no marked node to `place`. Those below the root follow their parents.
    if (place && mark_of(tree) != unmarked) tree = with_mark(tree, place, mark_of(tree));
    return stamped_.emplace(written.with_tree(std::move(tree)));
}

Mark Marks::renewed(Mark mark, std::uint32_t call) {
    if (mark == unmarked) return unmarked;
    Mark& known = renewed_[{mark, call}];
    if (known == unmarked) known = add({renewed(enclosing(mark), call), call, is_fragment(mark)});
    return known;
}

} // namespace quote::macro
