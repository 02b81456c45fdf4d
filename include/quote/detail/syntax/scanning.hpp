// What the lexers add to PEGTL: a few rules over bytes, and the way from a rule to its action.
//
//     struct word : plus<byte_if<is_letter>> {};
//     struct Words { void on(Matched<word> text); };
//
// Each rule that is written by hand derives from one of PEGTL's that consumes as it does, which is
// all that `analyze` needs to know.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>

#include "quote/core/fixed_string.hpp"
#include "quote/core/text.hpp"
#include "quote/detail/syntax/byte_input.hpp"
#include "quote/detail/syntax/bytes.hpp"

namespace quote::detail::scanning {

using pegtl::alnum, pegtl::alpha, pegtl::any, pegtl::digit, pegtl::odigit, pegtl::xdigit;
using pegtl::at, pegtl::disable, pegtl::eof, pegtl::if_then_else, pegtl::not_at, pegtl::success;
using pegtl::list, pegtl::until;
using pegtl::not_one, pegtl::one;
using pegtl::opt, pegtl::plus, pegtl::rep, pegtl::rep_opt, pegtl::seq, pegtl::sor, pegtl::star;

// Actions

/// The text that a Rule matched. A state has an action for the Rule if its `on` takes this; one
/// that returns false makes the Rule fail.
template <class Rule>
struct Matched : std::string_view {};

template <class Rule>
struct Action {
    template <class Match, class State>
    static auto apply(const Match& match, State& state) {
        return state.on(Matched<Rule>{match.string_view()});
    }
};

/// Calls a rule with no action directly, which spares the compiler three templates for each.
template <class Rule>
struct Control : pegtl::normal<Rule> {
    template <pegtl::apply_mode apply, pegtl::rewind_mode rewind, template <class...> class,
              template <class...> class, class State>
    static bool match(Input& input, State& state) {
        if constexpr (requires(Matched<Rule> text) { state.on(text); }) {
            return pegtl::match<Rule, apply, rewind, Action, scanning::Control>(input, state);
        } else if constexpr (requires { Rule::match(input); }) {
            return Rule::match(input);
        } else {
            return Rule::template match<apply, rewind, Action, scanning::Control>(input, state);
        }
    }
};

/// Runs a Rule at the start of `text`, and says how many bytes it took: none if it failed.
template <class Rule, class State>
QUOTE_FLATTENED QUOTE_OUTLINED std::size_t scan(std::string_view text, State& state) {
    Input input = input_of(text);
    const bool matches = pegtl::parse<Rule, Action, Control>(input, state);
    return matches ? static_cast<std::size_t>(input.current() - text.data()) : 0;
}

template <class Rule>
std::size_t scan(std::string_view text) {
    std::nullptr_t no_state = nullptr;
    return scan<Rule>(text, no_state);
}

/// For rules that are written by hand. It takes nothing if it fails.
template <class Rule, pegtl::apply_mode apply, class State>
bool attempt(Input& input, State& state) {
    return Control<Rule>::template match<apply, pegtl::rewind_mode::required, Action, Control>(
        input, state);
}

// Bytes and characters

template <FixedString text, std::size_t... index>
pegtl::string<text.chars[index]...> string_of(std::index_sequence<index...>);

template <FixedString text>
struct literal : decltype(string_of<text>(std::make_index_sequence<text.view().size()>())) {};

template <auto passes, char32_t limit = 0x100>
struct byte_if : any {
    static bool match(Input& input) {
        if (input.empty() || !bytes_that_pass<passes, limit>[input.peek_uint8()]) return false;
        advance(input, 1);
        return true;
    }
};

template <auto passes, char32_t limit = 0x100>
struct bytes_while : star<byte_if<passes, limit>> {
    static bool match(Input& input) {
        advance(input, count_passing<passes, limit>({input.current(), input.size()}));
        return true;
    }
};

template <FixedString bytes>
constexpr bool among(char32_t c) {
    return c < 0x80 && bytes.view().find(static_cast<char>(c)) != std::string_view::npos;
}
template <FixedString bytes>
constexpr bool except(char32_t c) {
    return !among<bytes>(c);
}

/// `opt<one<' '>>` without a branch, since half of all tokens have a space after them.
struct optional_space : opt<one<' '>> {
    static bool match(Input& input) {
        advance(input, !input.empty() && input.peek_char() == ' ' ? 1 : 0);
        return true;
    }
};

/// Alternatives that all start with the byte `first`, or with one in ASCII that it passes.
template <auto first, class... Alternatives>
struct starting : sor<Alternatives...> {
    static constexpr bool takes(char32_t c) {
        if constexpr (requires { first(c); }) {
            return c < 0x80 && first(static_cast<char>(c));
        } else {
            return c == first;
        }
    }
};

/// Goes straight to the first of these `starting` rules that takes the next byte, and tries no
/// other.
template <class... Cases>
struct by_first_byte : sor<Cases...> {
    template <pegtl::apply_mode apply, pegtl::rewind_mode, template <class...> class,
              template <class...> class, class State>
    static bool match(Input& input, State& state) {
        if (input.empty()) return false;
        return match_case<apply>(places[input.peek_uint8()], input, state,
                                 std::index_sequence_for<Cases...>());
    }

private:
    static constexpr auto places = [] {
        std::array<std::uint8_t, 256> table{};
        for (char32_t c = 0; c < table.size(); ++c) {
            void((... || (Cases::takes(c) || (++table[c], false))));
        }
        return table;
    }();

    /// Compilers make a table of jumps of this.
    template <pegtl::apply_mode apply, class State, std::size_t... index>
    static bool match_case(std::uint8_t place, Input& input, State& state,
                           std::index_sequence<index...> /*all*/) {
        bool matches = false;
        void((... || (place == index && (matches = attempt<Cases, apply>(input, state), true))));
        return matches;
    }
};

/// One character of UTF-8.
template <auto passes>
struct character_if : any {
    static bool match(Input& input) {
        if (byte_if<passes, 0x80>::match(input)) return true;
        if (input.empty() || input.peek_uint8() < 0x80) [[likely]]
            return false;
        const std::size_t size = wide_size({input.current(), input.size()});
        advance(input, size);
        return size > 0;
    }

private:
    QUOTE_OUTLINED static std::size_t wide_size(std::string_view rest) {
        const CodePoint c = decode_utf8(rest);
        return passes(c.value) ? c.size : 0;
    }
};

// What a parsing expression cannot say

/// Takes nothing, and matches if `holds(state)`.
template <auto holds>
struct when : success {
    template <pegtl::apply_mode, pegtl::rewind_mode, template <class...> class,
              template <class...> class, class State>
    static bool match(Input& /*input*/, State& state) {
        return holds(state);
    }
};

/// Takes as many bytes as `size_of(rest)` or `size_of(rest, state)` says, and fails for none.
template <auto size_of>
struct measured : any {
    template <pegtl::apply_mode, pegtl::rewind_mode, template <class...> class,
              template <class...> class, class State>
    static bool match(Input& input, State& state) {
        const std::string_view rest(input.current(), input.size());
        std::size_t size = 0;
        if constexpr (requires { size_of(rest); }) {
            size = size_of(rest);
        } else {
            size = size_of(rest, state);
        }
        advance(input, size);
        return size > 0;
    }
};

/// Goes just past the first Close that no Open pairs with. It counts, so it takes no recursion.
/// It follows its opening in a `seq`, which rewinds when it fails.
template <class Open, class Close, class Other>
struct until_unpaired : until<Close, sor<Open, Other>> {
    template <pegtl::apply_mode apply, pegtl::rewind_mode, template <class...> class,
              template <class...> class, class State>
    static bool match(Input& input, State& state) {
        for (std::size_t depth = 1; depth > 0;) {
            if (attempt<Close, apply>(input, state)) {
                --depth;
            } else if (attempt<Open, apply>(input, state)) {
                ++depth;
            } else if (!attempt<Other, apply>(input, state)) {
                return false;
            }
        }
        return true;
    }
};

} // namespace quote::detail::scanning
