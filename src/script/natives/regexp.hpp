// Str's regular expressions, as a program for a backtracking matcher. No library reads their
// syntax, and the standard one recurses for each character that a repetition takes.
#pragma once

#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

#include "script/program/value.hpp"

namespace quote::script {

struct Regexp final : Foreign {
    static constexpr std::string_view kind = "a regular expression";

    using Characters = std::bitset<256>;
    enum class Action : std::uint8_t {
        Take,         // a character of set number `operand`
        Mark,         // notes the position in that slot
        NeedProgress, // since that slot was marked
        RepeatGroup,  // the text of that group again
        Prefer,       // the next step, and else the one `operand` steps away
        Jump,         // by `operand` steps
        NeedLineStart,
        NeedLineEnd,
        NeedWordEdge,
        Accept,
    };
    struct Step {
        Action action;
        std::ptrdiff_t operand = 0;
    };

    /// Raises Failure for a faulty pattern.
    Regexp(std::string_view pattern, bool ignores_case);
    std::string_view description() const override { return kind; }

    std::vector<Step> steps;
    std::vector<Characters> sets;
    /// For each group, the slot of its start; that of its end is the next.
    std::vector<std::ptrdiff_t> groups;
    std::ptrdiff_t slot_count = 0;
};

/// Str takes texts to be Latin-1.
constexpr bool is_latin1_capital(unsigned c) {
    return (c >= 'A' && c <= 'Z') || (c >= 0xC0 && c <= 0xDE && c != 0xD7);
}

} // namespace quote::script
