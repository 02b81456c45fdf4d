// What a parse found, as the steps of a stack machine. The script then runs its actions from it,
// since a native never calls the script back.
#pragma once

#include <cstdint>
#include <vector>

#include "quote/core/ref.hpp"
#include "script/grammar/symbol.hpp"

namespace quote::script::gram {

struct TraceStep {
    enum class Op : std::uint8_t {
        /// Pushes a token. A string's or a character's value is `literals[operand]`.
        token,
        /// Pushes `trees[operand]`.
        tree,
        drop,
        /// Replaces `operand` values by their list.
        list,
        /// Replaces `operand` values, none or one, by their option.
        option,
        /// Replaces the values of the rule `operand` by what its action gives.
        reduce,
    };

    Op op = Op::drop;
    TokenClass token = TokenClass::other;
    std::uint32_t operand = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

struct Trace {
    Source source;
    std::vector<TraceStep> steps = {};
    std::vector<Ref> literals = {};
    /// What the built-in entries read.
    std::vector<Ref> trees = {};
};

} // namespace quote::script::gram
