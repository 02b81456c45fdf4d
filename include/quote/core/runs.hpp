// What a language's `*_of_list` and `list_of_*` helpers are.
#pragma once

#include <initializer_list>
#include <utility>
#include <vector>

#include "quote/core/tree.hpp"

namespace quote {

template <class Run>
struct Joiner {
    template <class Range>
    Run operator()(Range&& runs) const {
        return Run::of(std::forward<Range>(runs));
    }
    Run operator()(std::initializer_list<Run> runs) const { return Run::of(runs); }
};

template <class Run>
struct Splitter {
    std::vector<Run> operator()(const Run& run) const { return run.split(); }
};

} // namespace quote
