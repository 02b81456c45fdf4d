// The rules of a static grammar that call its AddedRules.
#pragma once

#include "quote/detail/syntax/added.hpp"
#include "quote/detail/syntax/operators.hpp"

namespace quote::detail::kit {

template <auto sort, bool as_atom = false>
struct added : Consuming {
    static bool match(Input& input) {
        return is_one_of<"an added keyword", "an added prefix", "an added atom">(input.peek()) &&
               (input.skip(), true);
    }

    template <class State>
    static bool read(Input& input, State& /*state*/) {
        return input.added != nullptr && ask(input);
    }

private:
    [[gnu::noinline]] static bool ask(Input& input) {
        if (!is_at<added>(input)) return false;
        Ref value = input.added->read(input, static_cast<SortId>(sort), as_atom);
        if (!value) return false;
        input.push(std::move(value));
        return true;
    }
};

/// Among a climb's infixes. It reads its right operand too.
template <auto sort>
struct added_infix : token<"an added operator"> {
    template <class State>
    static bool read(Input& input, State& run) {
        return input.peek() == added_operator && ask(input, run.begin);
    }

    static int level(const Input& input) {
        return input.added->operator_level(input, static_cast<SortId>(sort));
    }

private:
    [[gnu::noinline]] static bool ask(Input& input, std::uint32_t begin) {
        const Ref operand = input.top();
        Ref value = input.added->read_operator(input, static_cast<SortId>(sort), operand, begin);
        if (!value) return false;
        input.top() = std::move(value);
        return true;
    }
};

} // namespace quote::detail::kit
