// The rules that have no parts: tokens, conditions and actions.
#pragma once

#include <array>
#include <string_view>
#include <type_traits>

#include "quote/core/fixed_string.hpp"
#include "quote/detail/syntax/control.hpp"

namespace quote::detail::kit {

/// The base of rules that read at least one token whenever they match.
struct Consuming {
    using rule_t = Consuming;
    using subs_t = pegtl::empty_list;
};

/// Gives a rule its name in "expected ..." messages.
template <FixedString name, class Rule>
struct named : Rule {
    static constexpr std::string_view description = name.view();
};

template <FixedString spelling>
inline constexpr TokenKind kind_spelled = token_kind(spelling.view());

/// A table in which each of the kinds stands at its remainder by the table's size.
template <TokenKind... members>
inline constexpr auto kind_table = [] {
    constexpr std::size_t largest = 512;
    constexpr std::size_t size = [] {
        for (std::size_t tried = sizeof...(members);; ++tried) {
            int uses[largest] = {};
            if ((... && (uses[members % tried]++ == 0))) return tried;
        }
    }();
    std::array<TokenKind, size> table{};
    ((table[members % size] = members), ...);
    return table;
}();

/// A kind must not be named twice.
template <FixedString... spellings>
constexpr bool is_one_of([[maybe_unused]] TokenKind kind) {
    if constexpr (sizeof...(spellings) <= 4) {
        return (... || (kind == kind_spelled<spellings>));
    } else {
        constexpr const auto& table = kind_table<kind_spelled<spellings>...>;
        return table[kind % static_cast<TokenKind>(table.size())] == kind;
    }
}

template <FixedString spelling>
struct token : Consuming {
    static constexpr std::string_view description = spelling.view();
    static constexpr TokenKind kind = kind_spelled<spelling>;
    static bool match(Input& input) { return input.skip(kind); }
};

/// These tokens in a row.
template <FixedString... spellings>
using tokens = seq<token<spellings>...>;

/// Any one of these tokens.
template <FixedString first, FixedString... others>
struct one_of : Consuming {
    static constexpr std::string_view description = first.view();
    static bool match(Input& input) {
        if (!is_one_of<first, others...>(input.peek())) return false;
        input.skip();
        return true;
    }
};

/// Any token but the end of the input.
struct any_token : Consuming {
    static constexpr std::string_view description = "more";
    static bool match(Input& input) { return input.peek() != end_of_input && (input.skip(), true); }
};

/// A token that yields its value.
template <FixedString spelling, class Value = Ref>
struct terminal : token<spelling> {
    template <class State>
    static bool read(Input& input, State& /*state*/) {
        check_yield<Value, State>();
        if (input.peek() != kind_spelled<spelling>) return false;
        input.shift();
        return true;
    }
};

struct any_terminal : any_token {
    template <class State>
    static bool read(Input& input, State& /*state*/) {
        check_yield<Ref, State>();
        return input.peek() != end_of_input && (input.shift(), true);
    }
};

/// Matches, and reads nothing, if `test(input)` holds.
template <auto test, FixedString name = "something else">
struct when : success {
    static constexpr std::string_view description = name.view();
    static bool match(Input& input) { return test(input); }
};

/// Matches, and reads nothing, if one of these tokens is next.
template <FixedString first, FixedString... others>
struct before : success {
    static constexpr std::string_view description = first.view();
    static bool match(Input& input) { return is_one_of<first, others...>(input.peek()); }
};

struct at_end : before<"the end of the input"> {};

/// Calls `action(input)`, `action(input, begin)` with the start of the enclosing value or node, or
/// `action(state)`. It matches unless that returns false. A lookahead skips it.
template <auto action>
struct act : success {
    template <class State>
    static bool read(Input& input, State& state) {
        if constexpr (requires { action(input); }) {
            return run(input);
        } else if constexpr (requires { action(state); }) {
            return run(state);
        } else {
            return run(input, state.begin);
        }
    }

private:
    static bool run(auto&... arguments) {
        if constexpr (std::is_void_v<decltype(action(arguments...))>) {
            action(arguments...);
            return true;
        } else {
            return action(arguments...);
        }
    }
};

/// Throws this message at the next token.
template <FixedString message>
struct refuse : Consuming {
    [[noreturn]] static bool match(Input& input) { input.fail(message.view()); }
};

template <class Condition, FixedString message>
struct refuse_if : opt<Condition, refuse<message>> {};

/// Throws "expected ..." at the next token.
template <FixedString name>
struct missing : must<named<name, failure>> {};

/// Reads nothing, and yields `compute(input)`.
template <auto compute>
struct computed : success {
    template <class State>
    static bool read(Input& input, State& /*state*/) {
        check_yield<decltype(compute(input)), State>();
        input.push(compute(input));
        return true;
    }
};

template <FixedString value>
Ref text_of(const Input& /*input*/) {
    return Ref::of_text(value.view());
}
template <FixedString value>
struct text : computed<text_of<value>> {};

inline Ref flag_that_is_set(const Input& /*input*/) { return Ref::of_flag(true); }
/// A flag or a hint that is set.
struct yes : computed<flag_that_is_set> {};

} // namespace quote::detail::kit
