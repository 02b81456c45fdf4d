#include "macro/marks.hpp"

#include "macro/pass.hpp"
#include "quote/core/error.hpp"

namespace quote::macro {

Ref with_mark(const Ref& node, Span place, Mark mark) {
    return with_span(node, marked(place, mark));
}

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

Mark Marks::renewed(Mark mark, std::uint32_t call) {
    if (mark == unmarked) return unmarked;
    Mark& known = renewed_[{mark, call}];
    if (known == unmarked) known = add({renewed(enclosing(mark), call), call, is_fragment(mark)});
    return known;
}

} // namespace quote::macro
