// How PEGTL runs over tokens: the states that rules pass down, and the control class.
#pragma once

#include <string_view>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>
#include <tao/pegtl/version.hpp>
#include <type_traits>

#include "quote/detail/syntax/input.hpp"

namespace quote::detail::kit {

using pegtl::at;
using pegtl::failure;
using pegtl::if_must;
using pegtl::if_must_else;
using pegtl::if_then_else;
using pegtl::list;
using pegtl::list_must;
using pegtl::must;
using pegtl::not_at;
using pegtl::opt;
using pegtl::opt_must;
using pegtl::plus;
using pegtl::seq;
using pegtl::sor;
using pegtl::star;
using pegtl::star_must;
using pegtl::success;

/// The state of rules that yield a Handle, whose text starts at `begin`. A Ref may be anything.
template <class Handle>
struct Yielding {
    using Wanted = Handle;
    std::uint32_t begin;
};

/// The state of rules that fill the fields of a Node.
template <class Node>
struct Filling {
    using Built = Node;
    std::uint32_t begin;
};

template <class Handle>
concept Run = Handle::field.shape == FieldInfo::list;

/// Compiles only if a rule may yield a Value where the state is a State.
template <class Value, class State>
consteval void check_yield() {
    static_assert(
        requires { typename State::Wanted; }, "in a node, a value needs a field: use to<>");
    using Wanted = typename State::Wanted;
    static_assert(std::is_same_v<Value, Ref> || std::is_same_v<Wanted, Ref> ||
                      std::is_convertible_v<Value, Wanted>,
                  "this rule's value does not have the type that is wanted here");
}

/// What "expected ..." calls a rule: its own description, or that of its first part.
template <class Rule>
constexpr std::string_view description_of() {
    if constexpr (requires { Rule::description; }) {
        return Rule::description;
    } else if constexpr (std::is_same_v<typename Rule::subs_t, pegtl::empty_list>) {
        return "something else";
    } else {
        return []<class First, class... Rest>(pegtl::type_list<First, Rest...>) {
            return description_of<First>();
        }(typename Rule::subs_t{});
    }
}

inline constexpr auto building = static_cast<pegtl::apply_mode>(true);
#if TAO_PEGTL_VERSION_MAJOR < 4
inline constexpr auto any_rewinding = pegtl::rewind_mode::dontcare;
#else
inline constexpr auto any_rewinding = pegtl::rewind_mode::optional;
#endif

/// A rule of ours that builds something has `read`. It derives from the plain rule that matches the
/// same tokens, which is what a lookahead runs and what `analyze` sees. Every sequence rewinds,
/// whatever mode it is given, so one mode serves and each rule is compiled once.
template <class Rule>
struct Control {
    template <pegtl::apply_mode mode, pegtl::rewind_mode, template <class...> class Action,
              template <class...> class, class State>
    [[gnu::always_inline]] static bool match(Input& input, State& state) {
        if constexpr (mode == building && requires { Rule::read(input, state); }) {
            return Rule::read(input, state);
        } else if constexpr (requires { Rule::match(input); }) {
            return Rule::match(input);
        } else {
            return Rule::template match<mode, any_rewinding, Action, Control>(input, state);
        }
    }

    template <pegtl::apply_mode, pegtl::rewind_mode mode, template <class...> class,
              template <class...> class, class State>
    static auto guard(Input& input, State& /*state*/) {
        return input.mark<mode>();
    }

    template <class State>
    [[noreturn]] static void raise(const Input& input, State& /*state*/) {
        constexpr std::string_view description = description_of<Rule>();
        input.expected_token(description);
    }
};

/// Reads a Rule, if it is next.
template <class Rule, class State>
[[gnu::always_inline]] inline bool accept(Input& input, State&& state) {
    return Control<Rule>::template match<building, any_rewinding, pegtl::nothing, Control>(input,
                                                                                           state);
}

/// Whether a Rule is next. It reads nothing.
template <class Rule>
bool is_at(Input& input) {
    return accept<at<Rule>>(input, Yielding<Ref>{});
}

/// Reads a Rule or throws, and returns all that it yields as one run.
template <class Rule, class Handle = Ref>
Ref parse(Input& input) {
    const std::size_t base = input.height();
    Yielding<Handle> state{input.offset()};
    pegtl::parse<must<Rule>, pegtl::nothing, Control>(input, state);
    input.gather(base);
    return input.pop();
}

} // namespace quote::detail::kit
